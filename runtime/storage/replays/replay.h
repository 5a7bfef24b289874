// A replay, which is the recording of a run in memory.
// A replay is a list of segments, each with a starting state and the inputs that followed. A load or a reload starts a
// new segment, and a rewind cuts the last one short.
#pragma once

#include "game/game.h"

// A segment stores the state's hash at this interval of steps.
enum { REPLAY_HASH_INTERVAL = 60 };

// The input that applies from one of a segment's steps onward. Steps are counted from 0.
typedef struct {
    int32_t from;
    InputState input;
} ReplayInput;

typedef struct {
    json_t *state;
    json_t *changes; // the edits of the content at this segment, from content_export_changes; or NULL
    int32_t steps;
    ReplayInput *inputs; // in order; before the first item, nothing is pressed
    int32_t input_count;
    uint64_t *hashes; // [0] is the hash of the starting state, and [n] is the hash after n intervals
    uint64_t end_hash;
    bool practice;                         // a rewind or a take-over has cut the segment, which its inputs do not show
    int32_t input_capacity, hash_capacity; // the capacities of the two arrays
} Segment;

// A zeroed Replay is empty and ready.
typedef struct {
    Arena arena;
    const char *name; // the name of its file, if it was read from one
    int32_t rules;    // the GAME_RULES_VERSION that the replay was played by
    uint64_t seed;
    json_t *options; // how the run was started; only for people to read, since the first state has it all
    json_t *result;  // the ending that its file states, if it was read from one
    json_t *content; // the first segment's content; NULL until the replay is first written or the content changes
    Segment *segments;
    int32_t segment_count;
} Replay;

// Starts an empty replay of a game made with these options.
void replay_begin(Replay *replay, const Content *content, GameOptions options);

// Starts a segment from the world as it is. First call replay_seal with the world of the previous segment.
void replay_add_segment(Replay *replay, const World *world);

// Records that the last segment is played with this content, and returns whether any table differs from the previous
// segment's. The replay's own `content` must be set.
bool replay_note_content(Replay *replay, const Content *content);

// Returns the content that a segment is played with, in the form of content_export. The caller owns the result.
json_t *replay_content_at(const Replay *replay, int32_t segment);

// Makes a copy that can be written while the original goes on. Nothing may be added to the copy. The two share their
// JSON, which neither ever changes.
void replay_copy(Replay *copy, const Replay *replay);

// Drops all but the first `count` segments.
void replay_keep_segments(Replay *replay, int32_t count);

// Adds the step that `world` has just played.
void replay_add_step(Replay *replay, const World *world);

// Stores the hash of the world at the end of the last segment.
void replay_seal(Replay *replay, const World *world);

// Drops all but the first `steps` of the last segment, and marks it as practice.
void replay_cut(Replay *replay, int32_t steps);

void replay_free(Replay *replay);

static inline Segment *replay_last(const Replay *replay)
{
    return &replay->segments[replay->segment_count - 1];
}

// Adds the input that applies from a step onward, unless it is the same as before.
void segment_add_input(Segment *segment, Arena *arena, int32_t from, InputState input);

// Drops all but the first `steps` of a segment.
void segment_cut(Segment *segment, int32_t steps);

// Returns the input of a step, counted from 0.
InputState segment_input(const Segment *segment, int32_t step);
