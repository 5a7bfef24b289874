// Sets the budget for each kind of work, and reports the kinds that use theirs up.
#include "world/work.h"

// A budget of this many units takes a few hundredths of a second, which is already more than a step has.
enum { USUAL_BUDGET = 15000000 };

const EventType work_cut_event = {.name = "workCut", .detail_key = "work"};
const EventType rules_cut_event = {.name = "rulesCut", .object_key = "at"};

// A budget is `fixed`, plus `per_object` for each object slot in use, plus `per_bullet` for each bullet that
// `game.limits` allows. WORK_ACTIONS counts actions and conditions, and WORK_RULES counts the work that they cause.
static const struct {
    const char *name;
    int64_t fixed, per_object, per_bullet;
    const char *explanation;
} kinds[WORK_KIND_COUNT] = {
    [WORK_OTHER] = {.fixed = INT64_MAX},
    [WORK_ACTIONS] = {.fixed = 100000, .per_object = 100},
    [WORK_RULES] = {.fixed = USUAL_BUDGET, .per_object = 1000},
    [WORK_SPAWNING] = {"spawning", USUAL_BUDGET, 500, 0,
                       "rules spawned too many objects in one step, or attached them over 1,000 deep, so some were "
                       "left out; does an object spawn itself?"},
    [WORK_FIRING] = {"firing", USUAL_BUDGET, 0, 20,
                     "too many shots were fired in one step, so some were left out; does a weapon split into itself?"},
    [WORK_PATTERNS] = {"patterns", USUAL_BUDGET, 0, 100,
                       "patterns ran too many actions in one step, so one of them was stopped and the others waited; "
                       "does a pattern repeat or call itself without a wait?"},
    [WORK_HOMING] = {"homing", USUAL_BUDGET, 0, 20,
                     "too many homing shots had too many targets, so some did not turn; use fewer of either"},
    [WORK_HITS] = {"hits", USUAL_BUDGET, 0, 100,
                   "too many shots crossed too many targets or solids, so some waited for the next step; are "
                   "thousands of objects in one place?"},
    [WORK_MOVING] = {"moving", USUAL_BUDGET, 1000, 0,
                     "too many bodies pressed on each other, so some did not move; are thousands of them in one "
                     "place?"},
    [WORK_MOVING_HEROES] = {"movingHeroes", USUAL_BUDGET, 0, 0,
                            "a hero touched too many solids to finish its move; is it far larger than the tiles?"},
    [WORK_AREAS] = {"areas", USUAL_BUDGET, 1000, 0,
                    "too many hitboxes and zones covered too many objects, so some did nothing; are thousands of "
                    "them in one place?"},
};

void work_renew(World *world)
{
    for (WorkKind kind = 0; kind < WORK_KIND_COUNT; kind++) {
        world->work->done[kind] = 0;
        world->work->budget[kind] = kinds[kind].fixed + kinds[kind].per_object * world->object_pool->count +
                                    kinds[kind].per_bullet * world->game->limits.bullets;
    }
}

void work_report_cut(World *world, WorkKind kind, ObjectId at)
{
    kind = kind == WORK_ACTIONS ? WORK_RULES : kind;
    if (!world->work->was_cut[kind]) {
        world->work->was_cut[kind] = true;
        world_emit_warning(world, (Event){.type = kind == WORK_RULES ? &rules_cut_event : &work_cut_event,
                                          .object = at,
                                          .detail = kinds[kind].name});
    }
}

const char *work_explain_cut(const Event *event)
{
    assert(event->type == &work_cut_event);
    WorkKind kind = 0;
    while (kinds[kind].name != event->detail) {
        kind++;
    }
    return kinds[kind].explanation;
}
