// Runs instructions within the step's budget, and moves scripts between the runner and their threads.
#include "kit/scripts/runner.h"

#include "kit/rules/budget.h"

#include <string.h>

// Each script that is started by a running one takes room on the C stack.
enum { DEEPEST_FORK = 64 };

const Instruction *runner_exit(Runner *runner)
{
    runner->awoken = thread_end(runner->context.world, runner->pools, runner->thread);
    return NULL;
}

// A script whose point is gone from the content has nothing left to do.
static const Instruction *load(Runner *runner)
{
    const ScriptPoint *point = thread_load(runner->context.world, runner->pools, runner->thread, runner->slots);
    return point ? point->resume : &end_instruction;
}

static const Instruction *run_end(Runner *runner, const Instruction *end)
{
    (void)end;
    if (runner->thread->frame.below == 0) {
        return runner_exit(runner);
    }
    thread_pop(runner->pools, runner->thread);
    return load(runner);
}

const Instruction end_instruction = {run_end, .is_bookkeeping = true};

// A script that is running when the budget is used up ends. If it waited, an endless loop would take every later
// budget.
void runner_start(Runner *runner, const Instruction *first)
{
    runner->context.locals = runner->slots;
    runner->awoken = 0;
    runner->has_acted = false;
    for (const Instruction *at = first; at;) {
        bool is_action = !at->is_bookkeeping;
        at = at == &end_instruction || language_spend(&runner->context, 1) ? at->run(runner, at) : runner_exit(runner);
        runner->has_acted |= is_action;
    }
}

void runner_resume(Runner *runner, int32_t index)
{
    runner->index = index;
    runner->thread = thread_at(runner->pools, index);
    runner->depth = 0;
    runner_start(runner, load(runner));
}

bool runner_keep(Runner *runner)
{
    if (runner->index != 0) {
        return true;
    }
    runner->index = runner->host->add_thread(runner);
    if (runner->index == 0) {
        runner_exit(runner);
        return false;
    }
    Thread *kept = thread_at(runner->pools, runner->index);
    kept->frame = runner->thread->frame;
    runner->thread = kept;
    return true;
}

static bool store(Runner *runner, int32_t point)
{
    World *world = runner->context.world;
    return thread_store(world, runner->pools, runner->thread, point, runner->slots,
                        point_get(world->content, point)->slot_count);
}

const Instruction *runner_wait(Runner *runner, int32_t point, int32_t wake)
{
    if (!runner_keep(runner)) {
        return NULL;
    }
    if (!store(runner, point)) {
        return runner_exit(runner);
    }
    runner->thread->wake = wake;
    if (runner->host->note_wait) {
        runner->host->note_wait(runner);
    }
    return NULL;
}

const Instruction *runner_wait_steps(Runner *runner, const Instruction *instruction, int32_t steps)
{
    Thread *thread = runner->thread;
    int32_t made_up = steps < thread->lag ? steps : thread->lag;
    thread->lag -= made_up;
    return steps == made_up
               ? instruction->next
               : runner_wait(runner, instruction->point, runner->context.world->state->step + steps - made_up);
}

const Instruction *runner_call(Runner *runner, const Routine *routine, const double *arguments, int32_t point)
{
    if (point != NONE && !(store(runner, point) && thread_push(runner->context.world, runner->pools, runner->thread))) {
        return runner_exit(runner);
    }
    memcpy(runner->slots, arguments, (size_t)routine->parameters.count * sizeof *arguments);
    return routine->entry;
}

void runner_fork(Runner *runner, const Instruction *first, ObjectId self, int32_t slot_count, bool is_awaited)
{
    World *world = runner->context.world;
    if (runner->depth == DEEPEST_FORK) {
        work_report_cut(world, world->work->current, runner->context.self);
        return;
    }
    Runner child;
    memcpy(&child, runner, offsetof(Runner, slots) + (size_t)slot_count * sizeof(double));
    if (!object_same(self, runner->context.self)) {
        child.context.self = self;
        child.context.outlives_self = false;
    }
    child.depth++;
    child.index = child.host->add_thread(&child);
    if (child.index != 0) {
        child.thread = thread_at(child.pools, child.index);
        child.thread->parent = is_awaited ? runner->index : 0;
        runner->thread->children += is_awaited;
        runner_start(&child, first);
        if (child.thread->has_ended && child.host->note_early_end) {
            child.host->note_early_end(&child);
        }
    }
}
