// A recording of a run, in memory. It is a list of segments, each a starting state and the inputs that followed. A load
// or a reload starts a new segment, and a rewind cuts the last one short.
#pragma once

#include "game/game.h"

// A segment has the state's hash after every so many of its steps.
enum { REPLAY_HASH_INTERVAL = 60 };

// The input from one of a segment's steps on, counted from 0.
typedef struct {
    int32_t from;
    InputState input;
} ReplayInput;

typedef struct {
    json_t *state;
    json_t *changes; // to the content, from this segment on, as content_export_changes gives them; or NULL
    int32_t steps;
    ReplayInput *inputs; // in order; before the first there is no input
    int32_t input_count;
    uint64_t *hashes; // [0] is of the starting state, and [n] is after n intervals
    uint64_t end_hash;
    bool practice;                    // it has been cut, by a rewind or a take-over, which its inputs don't show
    int32_t most_inputs, most_hashes; // the arrays have grown to hold this many
} Segment;

// A zeroed Replay is empty and ready.
typedef struct {
    Arena arena;
    const char *name; // of its file, if it was read from one
    int32_t rules;    // the GAME_RULES_VERSION that it was played by
    uint64_t seed;
    json_t *options; // how the run was started; for people, as the first state has it all
    json_t *result;  // how its file says that it ended, if it was read from one
    json_t *content; // of the first segment; NULL until it is first written or changed
    Segment *segments;
    int32_t segment_count;
} Replay;

// Starts an empty replay of a game made with these options.
void replay_begin(Replay *replay, const Content *content, GameOptions options);

// Starts a segment from the world as it is. Call replay_seal on the world of the last one first.
void replay_add_segment(Replay *replay, const World *world);

// Notes that the last segment is played with other content than the one before it. Gives whether any table differs.
bool replay_change_content(Replay *replay, const Content *before, const Content *after);

// The same for a replay that was read from a file, whose earlier content is known only as it was recorded.
void replay_resume_content(Replay *replay, const Content *content);

// The content that a segment is played with, as content_export gives it. The caller owns it.
json_t *replay_content_at(const Replay *replay, int32_t segment);

// A replay to be written while the original goes on. Nothing may be added to it. The two share their JSON, which
// neither ever changes.
void replay_copy(Replay *copy, const Replay *replay);

// Drops all but the first `count` segments.
void replay_keep_segments(Replay *replay, int32_t count);

// Adds the step that `world` has just played.
void replay_add_step(Replay *replay, const World *world);

// Notes the hash of the world at the end of the last segment.
void replay_seal(Replay *replay, const World *world);

// Drops all but the first `steps` of the last segment, and marks it as practice.
void replay_cut(Replay *replay, int32_t steps);

void replay_free(Replay *replay);

static inline Segment *replay_last(const Replay *replay)
{
    return &replay->segments[replay->segment_count - 1];
}

// Adds input from a step on, unless it is the same as before.
void segment_add_input(Segment *segment, Arena *arena, int32_t from, InputState input);

// Drops all but its first `steps`.
void segment_cut(Segment *segment, int32_t steps);

// The input of a step, counted from 0.
InputState segment_input(const Segment *segment, int32_t step);
