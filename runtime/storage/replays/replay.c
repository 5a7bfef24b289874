// Records the segments, inputs and hashes of a replay, and cuts them short after a rewind.
#include "storage/replays/replay.h"

#include "content/encode.h"
#include "content/export.h"
#include "world/state.h"

#include <string.h>

void replay_begin(Replay *replay, const Content *content, GameOptions options)
{
    *replay = (Replay){.rules = GAME_RULES_VERSION, .seed = options.seed};
    const Mode *mode = game_options_mode(content, options);
    replay->options = json_pack("{ss ss so sb}", mode->place_key, content_id(content, mode->places, options.place),
                                "difficulty", content_id(content, &difficulty_table, options.difficulty), "life",
                                encode_float(options.life), "invulnerable", options.invulnerable);
}

// Makes room for an item at `index`, in an array that may have been cut short and so have room already.
static void *make_room(Arena *arena, void *items, int32_t index, int32_t *most, size_t size)
{
    return index < *most ? items : arena_grow(arena, items, (*most)++, size);
}

static void add_hash(Replay *replay, const World *world)
{
    Segment *segment = replay_last(replay);
    int32_t index = segment->steps / REPLAY_HASH_INTERVAL;
    segment->hashes = make_room(&replay->arena, segment->hashes, index, &segment->hash_capacity, sizeof(uint64_t));
    segment->hashes[index] = state_hash(world);
}

void replay_add_segment(Replay *replay, const World *world)
{
    ARENA_PUSH(&replay->arena, replay->segments, replay->segment_count, (Segment){.state = state_write(world)});
    add_hash(replay, world);
}

json_t *replay_content_at(const Replay *replay, int32_t segment)
{
    json_t *content = json_incref(replay->content);
    for (int32_t i = 1; i <= segment; i++) {
        json_t *edited = content_export_apply(content, replay->segments[i].changes);
        json_decref(content);
        content = edited;
    }
    return content;
}

bool replay_note_content(Replay *replay, const Content *content)
{
    assert(replay->content);
    json_t *was = replay_content_at(replay, replay->segment_count - 1);
    json_t *now = content_export(content);
    replay_last(replay)->changes = content_export_changes(was, now);
    json_decref(was);
    json_decref(now);
    return replay_last(replay)->changes;
}

void replay_copy(Replay *copy, const Replay *replay)
{
    *copy = (Replay){.rules = replay->rules,
                     .seed = replay->seed,
                     .options = json_incref(replay->options),
                     .content = json_incref(replay->content)};
    for (int32_t i = 0; i < replay->segment_count; i++) {
        Segment segment = replay->segments[i];
        json_incref(segment.state);
        json_incref(segment.changes);
        segment.inputs = segment.input_count == 0 ? NULL
                                                  : arena_copy(&copy->arena, segment.inputs,
                                                               (size_t)segment.input_count * sizeof(ReplayInput));
        segment.hashes = arena_copy(&copy->arena, segment.hashes,
                                    (size_t)(segment.steps / REPLAY_HASH_INTERVAL + 1) * sizeof(uint64_t));
        ARENA_PUSH(&copy->arena, copy->segments, copy->segment_count, segment);
    }
}

void replay_keep_segments(Replay *replay, int32_t count)
{
    for (; replay->segment_count > count; replay->segment_count--) {
        json_decref(replay_last(replay)->state);
        json_decref(replay_last(replay)->changes);
    }
}

void segment_add_input(Segment *segment, Arena *arena, int32_t from, InputState input)
{
    InputState before = segment->input_count > 0 ? segment->inputs[segment->input_count - 1].input : (InputState){0};
    if (memcmp(&before, &input, sizeof input) != 0) {
        segment->inputs =
            make_room(arena, segment->inputs, segment->input_count, &segment->input_capacity, sizeof(ReplayInput));
        segment->inputs[segment->input_count++] = (ReplayInput){from, input};
    }
}

void replay_add_step(Replay *replay, const World *world)
{
    Segment *segment = replay_last(replay);
    segment_add_input(segment, &replay->arena, segment->steps, world->given_inputs[0]);
    if (++segment->steps % REPLAY_HASH_INTERVAL == 0) {
        add_hash(replay, world);
    }
}

void replay_seal(Replay *replay, const World *world)
{
    replay_last(replay)->end_hash = state_hash(world);
}

// Returns the number of a segment's inputs that begin before `step`.
static int32_t count_inputs_before(const Segment *segment, int32_t step)
{
    int32_t low = 0;
    for (int32_t high = segment->input_count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (segment->inputs[middle].from < step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void segment_cut(Segment *segment, int32_t steps)
{
    segment->input_count = count_inputs_before(segment, steps);
    segment->steps = steps;
}

void replay_cut(Replay *replay, int32_t steps)
{
    segment_cut(replay_last(replay), steps);
    replay_last(replay)->practice = true;
}

InputState segment_input(const Segment *segment, int32_t step)
{
    int32_t count = count_inputs_before(segment, step + 1);
    return count > 0 ? segment->inputs[count - 1].input : (InputState){0};
}

void replay_free(Replay *replay)
{
    replay_keep_segments(replay, 0);
    json_decref(replay->options);
    json_decref(replay->result);
    json_decref(replay->content);
    arena_free(&replay->arena);
    *replay = (Replay){0};
}
