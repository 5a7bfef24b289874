// Charges the work of rules and patterns to their budgets for the step.
#pragma once

#include "kit/rules/language.h"
#include "world/work.h"

// Each action or condition costs 1, and so does looking at this many objects in a search for a name.
enum { OBJECTS_TO_A_COST = 16 };

// Counts `cost` actions. Returns false, and reports the cut, if the budget is used up.
static inline bool language_spend(const RuleContext *context, int32_t cost)
{
    World *world = context->world;
    if (world->work->current == WORK_PATTERNS) {
        world_add_work(world, COST_OF_PATTERN_ACTION * (int64_t)cost);
        return work_may_go_on(world);
    }
    world->work->done[WORK_ACTIONS] += cost;
    if (work_is_within_budget(world, WORK_ACTIONS) && work_is_within_budget(world, WORK_RULES)) {
        return true;
    }
    work_report_cut(world, WORK_RULES, context->self);
    return false;
}
