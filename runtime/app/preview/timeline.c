// Plays a pattern's steps, and keeps evenly spaced snapshots of them within a budget of memory.
#include "app/preview/timeline.h"

#include "kit/rules/variables.h"
#include "modes/preview/preview.h"

enum { FIRST_INTERVAL = 30, KEYFRAME_BUDGET = 256 << 20 };

// Forgets the keyframes after a step, and where the pattern ends.
static void forget_after(Timeline *timeline, int32_t step)
{
    while (timeline->keyframe_count * timeline->interval > step) {
        snapshot_free(&timeline->keyframes[--timeline->keyframe_count]);
    }
    timeline->end = 0;
}

// Returns the move that applies in a step, or NULL.
static const TargetMove *move_at(const Timeline *timeline, int32_t step)
{
    int32_t low = 0;
    for (int32_t high = timeline->move_count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (timeline->moves[middle].step <= step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &timeline->moves[low - 1] : NULL;
}

static void go_to_start(Timeline *timeline)
{
    World *world = timeline->game->world;
    snapshot_restore(&timeline->start, world);
    variable_set(world, preview_rank_variable(world->content), preview_state(world)->emitter, timeline->rank);
    if (move_at(timeline, 0)) {
        preview_put_target(world, move_at(timeline, 0)->point);
    }
    game_settle(timeline->game);
}

void timeline_set_rank(Timeline *timeline, float rank)
{
    forget_after(timeline, 0);
    timeline->interval = FIRST_INTERVAL;
    timeline->rank = rank;
    go_to_start(timeline);
}

void timeline_open(Timeline *timeline, Game *game, GameOptions options, float rank)
{
    Game *fresh = game_create(game->world->content, options);
    snapshot_take(&timeline->start, fresh->world);
    game_destroy(fresh);
    timeline->game = game;
    timeline_set_rank(timeline, rank);
}

void timeline_close(Timeline *timeline)
{
    forget_after(timeline, 0);
    snapshot_free(&timeline->start);
    arena_free(&timeline->arena);
    *timeline = (Timeline){0};
}

static bool is_crowded(const Timeline *timeline)
{
    size_t bytes = 0;
    for (int32_t i = 0; i < timeline->keyframe_count; i++) {
        bytes += timeline->keyframes[i].capacity;
    }
    return timeline->keyframe_count == TIMELINE_MOST_KEYFRAMES || bytes > KEYFRAME_BUDGET;
}

static void drop_every_other_keyframe(Timeline *timeline)
{
    for (int32_t i = 0; i < timeline->keyframe_count; i++) {
        Snapshot keyframe = timeline->keyframes[i];
        timeline->keyframes[i] = (Snapshot){0};
        if (i % 2 == 1) {
            timeline->keyframes[i / 2] = keyframe;
        } else {
            snapshot_free(&keyframe);
        }
    }
    timeline->keyframe_count /= 2;
    timeline->interval *= 2;
}

void timeline_step(Timeline *timeline)
{
    InputState inputs[WORLD_MAX_PLAYERS] = {0};
    const TargetMove *move = move_at(timeline, timeline_position(timeline) + 1);
    if (move) {
        input_point_at(inputs, move->point);
    }
    game_step(timeline->game, inputs);
    if (!game_can_step(timeline->game)) {
        timeline->end = timeline_position(timeline);
    } else if (timeline_position(timeline) == (int64_t)(timeline->keyframe_count + 1) * timeline->interval) {
        snapshot_take(&timeline->keyframes[timeline->keyframe_count++], timeline->game->world);
        if (is_crowded(timeline)) {
            drop_every_other_keyframe(timeline);
        }
    }
}

void timeline_jump_toward(Timeline *timeline, int32_t goal)
{
    int32_t count = goal / timeline->interval;
    count = count < timeline->keyframe_count ? count : timeline->keyframe_count;
    int32_t position = timeline_position(timeline);
    if (position <= goal && position >= count * timeline->interval) {
        return;
    }
    if (count == 0) {
        go_to_start(timeline);
    } else {
        snapshot_restore(&timeline->keyframes[count - 1], timeline->game->world);
    }
}

void timeline_fix_target(Timeline *timeline, Vec2 point)
{
    arena_free(&timeline->arena);
    timeline->moves = NULL;
    timeline->move_count = 0;
    TargetMove move = {0, point};
    ARENA_PUSH(&timeline->arena, timeline->moves, timeline->move_count, move);
    timeline_set_rank(timeline, timeline->rank);
}

void timeline_move_target(Timeline *timeline, Vec2 point)
{
    TargetMove move = {timeline_position(timeline) + 1, point};
    forget_after(timeline, move.step - 1);
    int32_t kept = timeline->move_count;
    while (kept > 0 && timeline->moves[kept - 1].step >= move.step) {
        kept--;
    }
    if (kept < timeline->move_count) {
        timeline->moves[kept] = move;
        timeline->move_count = kept + 1;
    } else {
        ARENA_PUSH(&timeline->arena, timeline->moves, timeline->move_count, move);
    }
}
