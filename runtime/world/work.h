// Bounds the work of a step, so that no content can hang the game.
//
// Loops count their work with world_add_work. The work goes to the current kind, and each kind has its own budget, so
// that a flood of one kind does not stop the others:
//
//     WorkKind outer = work_begin(world, WORK_AREAS);
//     for (int32_t i = 0; i < count && work_may_go_on(world); i++) { ... }
//     work_end(world, outer);
//
// The count decides what happens in the game. So it must depend only on state: never on a clock, a cache or the lanes.
#pragma once

#include "world/world.h"

// The work of some common jobs, roughly in proportion to their times.
enum {
    COST_OF_TRANSFORM = 4,
    COST_OF_BULLET = 8,
    COST_OF_PATTERN_ACTION = 8,
    COST_OF_SHAPE_TEST = 12,
    COST_OF_SEARCH = 16,
    COST_OF_HIT = 32,
    COST_OF_COMPONENT = 64,
    COST_OF_OBJECT = 64,
    BYTES_MOVED_PER_UNIT = 64,
};

// Reports that a kind of work has used up its budget, or met another bound. `detail` names the kind. Each kind is
// reported once in a game. The rules report their two kinds as rules_cut_event instead.
extern const EventType work_cut_event;

// Forgets the work done so far, and sets the budgets for a new step.
void work_renew(World *world);

// Makes a kind current. Returns the kind that was current, for work_end.
static inline WorkKind work_begin(const World *world, WorkKind kind)
{
    WorkKind outer = world->work->current;
    world->work->current = kind;
    return outer;
}

static inline void work_end(const World *world, WorkKind outer)
{
    world->work->current = outer;
}

// Returns whether a kind of work is still within its budget.
static inline bool work_is_within_budget(const World *world, WorkKind kind)
{
    return world->work->done[kind] <= world->work->budget[kind];
}

// Emits the event for a kind of work that was cut short, unless this game has emitted it before. `at` is the object
// whose work was cut, or NO_OBJECT.
void work_report_cut(World *world, WorkKind kind, ObjectId at);

// Returns whether the current kind of work is still within its budget, and reports the cut if it is not.
static inline bool work_may_go_on(World *world)
{
    if (work_is_within_budget(world, world->work->current)) {
        return true;
    }
    work_report_cut(world, world->work->current, (ObjectId){0});
    return false;
}

// Returns what a work_cut_event means for the game and what the author can do about it, as a sentence without its
// capital letter and full stop.
const char *work_explain_cut(const Event *event);
