// Takes keyframes within a memory budget, and restores a game from them.
#include "storage/replays/rewind.h"

#include <string.h>

enum { CLOSEST_SPACING = REWIND_STEPS / (REWIND_KEYFRAMES - 2) };

static const size_t budget = (size_t)REWIND_BUDGET_MIB << 20;

size_t rewind_bytes(const Rewind *rewind)
{
    size_t bytes = 0;
    for (int32_t i = 0; i < rewind->count; i++) {
        bytes += rewind->keyframes[i].snapshot.capacity;
    }
    return bytes;
}

static void drop_oldest(Rewind *rewind)
{
    snapshot_free(&rewind->keyframes[0].snapshot);
    memmove(rewind->keyframes, rewind->keyframes + 1, (size_t)--rewind->count * sizeof(Keyframe));
}

// Returns the number of steps between keyframes of this size, such that ten seconds of them fit in the budget.
static int32_t spacing_for(size_t size)
{
    size_t affordable = budget / size;
    int32_t spacing = affordable > 2 ? (int32_t)(REWIND_STEPS / (affordable - 2)) + 1 : REWIND_STEPS;
    return spacing > CLOSEST_SPACING ? spacing : CLOSEST_SPACING;
}

void rewind_note(Rewind *rewind, const World *world, int32_t offset)
{
    rewind->furthest = offset > rewind->furthest ? offset : rewind->furthest;
    const Keyframe *newest = rewind->count > 0 ? &rewind->keyframes[rewind->count - 1] : NULL;
    if (newest && offset - newest->offset < spacing_for(newest->snapshot.capacity)) {
        return;
    }
    size_t needed = snapshot_capacity_for(world);
    while (rewind->count == REWIND_KEYFRAMES || (rewind->count > 0 && rewind_bytes(rewind) + needed > budget)) {
        drop_oldest(rewind);
    }
    if (needed <= budget) {
        rewind->keyframes[rewind->count] = (Keyframe){.offset = offset};
        snapshot_take(&rewind->keyframes[rewind->count++].snapshot, world);
    }
}

int32_t rewind_earliest(const Rewind *rewind, int32_t offset)
{
    int32_t earliest = rewind->count > 0 ? rewind->keyframes[0].offset : offset;
    return earliest > rewind->furthest - REWIND_STEPS ? earliest : rewind->furthest - REWIND_STEPS;
}

int32_t rewind_steps_to_replay(const Rewind *rewind, int32_t offset)
{
    for (int32_t i = rewind->count - 1; i >= 0; i--) {
        if (rewind->keyframes[i].offset <= offset) {
            return offset - rewind->keyframes[i].offset;
        }
    }
    return 0;
}

void rewind_to(Rewind *rewind, Game *game, const Segment *segment, int32_t offset)
{
    while (rewind->keyframes[rewind->count - 1].offset > offset) {
        snapshot_free(&rewind->keyframes[--rewind->count].snapshot);
    }
    const Keyframe *keyframe = &rewind->keyframes[rewind->count - 1];
    snapshot_restore(&keyframe->snapshot, game->world);
    for (int32_t step = keyframe->offset; step < offset; step++) {
        InputState inputs[WORLD_MAX_PLAYERS] = {segment_input(segment, step)};
        game_step(game, inputs);
    }
    game->world->event_count = 0;
}

void rewind_clear(Rewind *rewind)
{
    while (rewind->count > 0) {
        drop_oldest(rewind);
    }
    rewind->furthest = 0;
}
