// A Timeline takes a pattern's game to any step, backwards or forwards, by playing it again from a snapshot.
//
// A step depends only on the content, the rank and the target's path. When one of them changes, the timeline goes back
// to the start, and its owner plays up to the same step again.
#pragma once

#include "game/game.h"
#include "world/snapshot.h"

enum { TIMELINE_MOST_KEYFRAMES = 64 };

// From this step on, the target is at this point.
typedef struct {
    int32_t step;
    Vec2 point;
} TargetMove;

// A zeroed Timeline has no game.
typedef struct {
    Game *game; // borrowed
    float rank;
    int32_t end; // the step in which the pattern ends, or 0 until that has been played

    Snapshot start;                              // step 0, before the rank and the target are set
    Snapshot keyframes[TIMELINE_MOST_KEYFRAMES]; // the one at index i holds the step (i + 1) * interval
    int32_t keyframe_count, interval;

    Arena arena;
    TargetMove *moves; // in order of step; without any, the target stays where the mode puts it
    int32_t move_count;
} Timeline;

// Takes `game` back to step 0 of a game with these options. The target's path stays.
void timeline_open(Timeline *timeline, Game *game, GameOptions options, float rank);
void timeline_close(Timeline *timeline);

static inline int32_t timeline_position(const Timeline *timeline)
{
    return timeline->game->world->state->step;
}

// Returns whether the target moves at some time, and does not stand at one point from the start.
static inline bool timeline_has_path(const Timeline *timeline)
{
    return timeline->move_count > 0 && timeline->moves[timeline->move_count - 1].step > 0;
}

// Plays one step, unless the pattern has ended.
void timeline_step(Timeline *timeline);

// Goes to the latest known step that is not after `goal`, unless the game is between that step and the goal already.
void timeline_jump_toward(Timeline *timeline, int32_t goal);

// These two go back to step 0.
void timeline_set_rank(Timeline *timeline, float rank);
void timeline_fix_target(Timeline *timeline, Vec2 point);

// Moves the target from the next step on, and forgets what came after this step.
void timeline_move_target(Timeline *timeline, Vec2 point);
