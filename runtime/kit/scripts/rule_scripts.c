// Keeps the waiting scripts of objects in one list, in the order in which they began.
//
// The record at index 0 heads that list: its `next` is the first script, and its `parent` is the last.
#include "kit/scripts/rule_scripts.h"

#include "kit/health.h"
#include "kit/lifetime.h"
#include "kit/rules/budget.h"
#include "kit/rules/variables.h"
#include "kit/state_machine.h"
#include "look/variable_table.h"
#include "world/player.h"
#include "world/transform.h"

static const Field script_fields[] = {
    FIELD_ACTIONS(ScriptDef, actions, "do", .required = true, .help = "The script's actions."),
    FIELD_NAMED_VALUES(ScriptDef, parameters, "with",
                       .help = "The script's parameters, each with its default. Its expressions use them by name."),
    FIELD_ID(ScriptDef, id),
};

static const Shape script_shape = {SHAPE(ScriptDef, script_fields), .shorthand = 1, .finish = script_def_finish};

const TableType script_table = {
    .name = "scripts",
    .noun = "script",
    .help = "This table holds lists of actions that any rule can run with `call`.",
    .shape = &script_shape,
    .is_late = true,
    .warn_unused = true,
};

const Dialect rule_dialect = {.scripts = &script_table};

static const Field thread_fields[] = {
    FIELD_EMBED(RuleThread, thread, &thread_shape),
    FIELD_OBJECT(RuleThread, self, "self", .help = "The object that runs the script."),
    FIELD_OBJECT(RuleThread, other, "other", .help = "The second object of the signal that started the script."),
    FIELD_FLOAT(RuleThread, amount, "amount", .help = "The number that came with that signal."),
    FIELD_EMBED(RuleThread, visit, &state_visit_shape),
    FIELD_FLAG(RuleThread, outlives_self, "outlivesSelf",
               .help = "Whether the script goes on if its object is removed."),
    FIELD_FLAG(RuleThread, has_stand_in, "hasStandIn",
               .help = "Whether `self` only marks where the script's own object was removed."),
    FIELD_FLAG(RuleThread, follows_hero, "followsHero",
               .help = "Whether the script goes on when the hero leaves the place where its object was removed."),
    FIELD_FLAG(RuleThread, ignores_sleep, "ignoresSleep",
               .help = "Whether the script goes on although its object is inactive."),
    FIELD_FLAG(RuleThread, is_of_step, "isOfStep", .help = "Whether the script runs a list of `step` actions."),
    FIELD_INT(RuleThread, skips_until, "skipsUntil", .max = INT32_MAX,
              .help = "The step before which the script passes over its lines of dialogue."),
};

static const Shape rule_thread_shape = {SHAPE(RuleThread, thread_fields)};

ThreadPools rule_scripts_pools(const World *world)
{
    return (ThreadPools){world_pool(world, &rule_thread_pool), world_pool(world, &rule_frame_pool)};
}

static RuleThread *script_at(ThreadPools pools, int32_t index)
{
    return (RuleThread *)thread_at(pools, index);
}

int32_t rule_scripts_first(const World *world)
{
    ThreadPools pools = rule_scripts_pools(world);
    return pools.threads->count > 0 ? thread_at(pools, 0)->next : 0;
}

static const char *verify_scripts(const World *world, Arena *arena)
{
    ThreadPools pools = rule_scripts_pools(world);
    ThreadCheck check = thread_check_begin(arena, world, pools, &rule_dialect);
    thread_check_list(&check, rule_scripts_first(world));
    int32_t last = 0;
    for (int32_t index = rule_scripts_first(world); index != 0 && check.is_sound;
         index = thread_at(pools, index)->next) {
        last = index;
    }
    bool is_sound = check.is_sound && (pools.threads->count == 0 || thread_at(pools, 0)->parent == last);
    return is_sound ? NULL : "the links between its waiting scripts are damaged";
}

const PoolType rule_thread_pool = {.name = "scripts",
                                   .shape = &rule_thread_shape,
                                   .fixed = 1024,
                                   .per_object = 4,
                                   .needs_every_item = true,
                                   .verify_whole = verify_scripts};
const PoolType rule_frame_pool = {
    .name = "scriptFrames", .shape = &script_frame_shape, .fixed = 4096, .per_object = 8, .needs_every_item = true};
const PoolType stand_in_pool = {.name = "standIns", .scratch_size = sizeof(ObjectId), .per_object = 1};

static int32_t add_thread(Runner *runner)
{
    const RuleContext *context = &runner->context;
    int32_t index = thread_pool_take(context->world, runner->pools.threads);
    if (index != 0) {
        Thread *head = thread_at(runner->pools, 0);
        thread_at(runner->pools, head->parent)->next = index;
        runner->previous = head->parent;
        head->parent = index;
        RuleThread *script = script_at(runner->pools, index);
        script->self = context->self;
        script->other = context->other;
        script->amount = float_clamp(context->amount, -(float)FIELD_LIMIT, (float)FIELD_LIMIT);
        script->visit = context->visit;
        const RuleThread *starter = runner->index != 0 ? script_at(runner->pools, runner->index) : NULL;
        if (starter && object_same(starter->self, script->self)) {
            script->has_stand_in = starter->has_stand_in;
            script->follows_hero = starter->follows_hero;
        }
    }
    return index;
}

static bool is_asleep(const World *world, const RuleThread *script)
{
    const Component *source = script->visit.object.generation != 0
                                  ? component_get(world, script->visit.object, machine_types[script->visit.machine])
                                  : component_get(world, script->self, &rules_component);
    return !world->awake[script->self.index] || (source && !source->enabled);
}

// Lets a script go on whatever it has just done to its own object.
static void excuse(const World *world, RuleThread *script)
{
    script->outlives_self |= object_destroyed(world, script->self);
    script->ignores_sleep = script->outlives_self || is_asleep(world, script);
}

static void note_wait(Runner *runner)
{
    RuleThread *script = (RuleThread *)runner->thread;
    script->outlives_self = runner->context.outlives_self;
    excuse(runner->context.world, script);
}

// The record is free again at once, so that a loop can start any number of scripts that do not wait.
static void note_early_end(Runner *runner)
{
    if (runner->thread->next == 0) {
        thread_at(runner->pools, runner->previous)->next = 0;
        thread_at(runner->pools, 0)->parent = runner->previous;
        thread_free(runner->pools, runner->index);
    }
}

static const ScriptHost host = {add_thread, note_wait, note_early_end};

// Returns the script's index if it waits, and otherwise 0.
static int32_t run_list(const RuleContext *context, ActionList actions)
{
    Thread unkept = {.frame = {.point = NONE}};
    Runner runner;
    runner.context = *context;
    runner.host = &host;
    runner.pools = rule_scripts_pools(context->world);
    runner.thread = &unkept;
    runner.index = runner.depth = 0;
    WorkKind outer = work_begin(context->world, WORK_RULES);
    runner_start(&runner, actions.routine->entry);
    work_end(context->world, outer);
    return runner.thread->has_ended ? 0 : runner.index;
}

void actions_run(const RuleContext *context, ActionList actions)
{
    if (actions.count > 0) {
        run_list(context, actions);
    }
}

void actions_run_each_step(const RuleContext *context, ActionList actions, int32_t *script)
{
    if (*script != 0) {
        ThreadPools pools = rule_scripts_pools(context->world);
        const RuleThread *last = *script < pools.threads->count ? script_at(pools, *script) : NULL;
        if (last && last->is_of_step && !last->thread.has_ended && object_same(last->self, context->self) &&
            state_visit_is_same(last->visit, context->visit)) {
            return;
        }
    }
    *script = actions.count > 0 ? run_list(context, actions) : 0;
    if (*script != 0) {
        script_at(rule_scripts_pools(context->world), *script)->is_of_step = true;
    }
}

bool conditions_hold(const RuleContext *context, ConditionList conditions)
{
    if (conditions.count == 0) {
        return true;
    }
    WorkKind outer = work_begin(context->world, WORK_RULES);
    bool holds = language_spend(context, 1) && expression_value(conditions.routine->test, context) != 0;
    work_end(context->world, outer);
    return holds;
}

// Returns whether what the script belongs to is gone: its object, its state, or the script that waits for it.
static bool is_orphaned(const World *world, ThreadPools pools, const RuleThread *script)
{
    bool has_lost_object =
        script->outlives_self ? !object_exists(world, script->self) : object_destroyed(world, script->self);
    return has_lost_object || state_visit_is_over(world, script->visit) ||
           (script->thread.parent != 0 && thread_at(pools, script->thread.parent)->has_ended);
}

// What a list of a `parallel` does to its object counts as done by the scripts that wait for that list.
static void excuse_parents(const World *world, ThreadPools pools, const RuleThread *script)
{
    if (!object_destroyed(world, script->self) && !is_asleep(world, script)) {
        return;
    }
    for (int32_t index = script->thread.parent; index != 0; index = thread_at(pools, index)->parent) {
        RuleThread *parent = script_at(pools, index);
        if (!object_same(parent->self, script->self) || parent->outlives_self) {
            return;
        }
        world_add_work(world, 1);
        excuse(world, parent);
    }
}

// Runs a script, and then each script that was waiting only for the last one to end.
static void resume(World *world, ThreadPools pools, int32_t index)
{
    Runner runner;
    runner.host = &host;
    runner.pools = pools;
    for (; index != 0 && !is_orphaned(world, pools, script_at(pools, index)); index = runner.awoken) {
        const RuleThread *script = script_at(pools, index);
        runner.context = (RuleContext){world,          script->self,  script->other,
                                       script->amount, script->visit, .outlives_self = script->outlives_self};
        if (!language_spend(&runner.context, 0)) {
            return;
        }
        runner_resume(&runner, index);
        excuse_parents(world, pools, script);
    }
}

// A stand-in is inactive while its place is put away.
static bool stands_still(const World *world, const RuleThread *script)
{
    return script->has_stand_in ? !script->follows_hero && !world->awake[script->self.index]
                                : !script->ignores_sleep && is_asleep(world, script);
}

void rule_scripts_step(World *world)
{
    ThreadPools pools = rule_scripts_pools(world);
    WorkKind outer = work_begin(world, WORK_RULES);
    for (int32_t index = rule_scripts_first(world); index != 0; index = thread_at(pools, index)->next) {
        RuleThread *script = script_at(pools, index);
        if (script->thread.has_ended) {
            continue;
        }
        if (is_orphaned(world, pools, script)) {
            resume(world, pools, thread_end(world, pools, &script->thread));
        } else if (stands_still(world, script)) {
            script->thread.wake += script->thread.wake < WORLD_LAST_STEP;
            thread_trim_wait(world, &script->thread);
        } else if (script->thread.wake <= world->state->step) {
            resume(world, pools, index);
        }
    }
    work_end(world, outer);
}

// Returns where the stand-in of a script's object is noted, so that all its scripts get the same one.
static ObjectId *stand_in_for(const World *world, const RuleThread *script)
{
    return pool_at(world_pool(world, &stand_in_pool), script->self.index);
}

static ObjectId create_stand_in(World *world, ObjectId original)
{
    ObjectId stand_in = object_create(world, NULL, NO_OBJECT);
    if (object_exists(world, stand_in)) {
        transform_teleport(world, stand_in, transform_world(world, original)->position);
        component_add(world, stand_in, &lifetime_component, NULL);
        variables_copy(world, original, stand_in);
    }
    return stand_in;
}

// Returns whether a hero has made the script's object go without killing it, as by collecting it.
static bool was_taken_by_hero(const World *world, const RuleThread *script)
{
    const Health *health = health_above(world, script->self);
    return object_exists(world, script->other) && player_of(world, script->other) != NONE &&
           !(health && health_is_dead(health));
}

// The stand-in lasts for as long as a script renews its lifetime.
static void renew_stand_in(World *world, RuleThread *script)
{
    if (script->outlives_self && object_destroyed(world, script->self)) {
        ObjectId *stand_in = stand_in_for(world, script);
        if (stand_in->generation == 0) {
            *stand_in = create_stand_in(world, script->self);
        }
        script->follows_hero |= !script->has_stand_in && was_taken_by_hero(world, script);
        script->self = *stand_in;
        script->visit = (StateVisit){0};
        script->has_stand_in = true;
    }
    Lifetime *lifetime = script->has_stand_in ? component_get(world, script->self, &lifetime_component) : NULL;
    if (lifetime) {
        lifetime->remaining = 2;
    }
}

void rule_scripts_end_step(World *world)
{
    ThreadPools pools = rule_scripts_pools(world);
    for (int32_t index = rule_scripts_first(world); index != 0; index = thread_at(pools, index)->next) {
        RuleThread *script = script_at(pools, index);
        if (!script->thread.has_ended && is_orphaned(world, pools, script)) {
            thread_end(world, pools, &script->thread);
        } else if (!script->thread.has_ended) {
            *stand_in_for(world, script) = NO_OBJECT;
        }
    }
    int32_t last = 0;
    for (int32_t index = rule_scripts_first(world), next = 0; index != 0; index = next) {
        next = thread_at(pools, index)->next;
        if (thread_at(pools, index)->has_ended) {
            thread_at(pools, last)->next = next;
            thread_free(pools, index);
        } else {
            renew_stand_in(world, script_at(pools, index));
            last = index;
        }
    }
    if (last != 0) {
        thread_at(pools, 0)->parent = last;
    } else {
        pools.threads->count = pools.frames->count = 0;
    }
}

// Returns whether a list that the script is in changes a variable that lasts the whole game.
static bool changes_game_variable(const World *world, ThreadPools pools, const RuleThread *script)
{
    for (const ScriptFrame *frame = &script->thread.frame; frame;
         frame = frame->below != 0 ? pool_at(pools.frames, frame->below) : NULL) {
        const Routine *routine = frame->point == NONE ? NULL : point_get(world->content, frame->point)->routine;
        for (int32_t i = 0; routine && i < routine->mention_count; i++) {
            const Mention *mention = &routine->mentions[i];
            if (mention->is_changed && mention->property->table == &variable_table &&
                variable_def(world->content, mention->property->index)->scope == SCOPE_GAME) {
                return true;
            }
        }
    }
    return false;
}

void rule_scripts_carry_on(World *world, Carrying carrying)
{
    ThreadPools pools = rule_scripts_pools(world);
    for (int32_t index = rule_scripts_first(world); index != 0; index = thread_at(pools, index)->next) {
        *stand_in_for(world, script_at(pools, index)) = NO_OBJECT;
    }
    for (int32_t index = rule_scripts_first(world); index != 0; index = thread_at(pools, index)->next) {
        RuleThread *script = script_at(pools, index);
        if (script->follows_hero && !script->thread.has_ended && object_exists(world, script->self) &&
            (carrying == CARRY_ALL || changes_game_variable(world, pools, script))) {
            renew_stand_in(world, script);
        }
    }
}

void rule_scripts_end_outlivers(World *world)
{
    ThreadPools pools = rule_scripts_pools(world);
    for (int32_t index = rule_scripts_first(world); index != 0; index = thread_at(pools, index)->next) {
        RuleThread *script = script_at(pools, index);
        if (script->has_stand_in && !script->thread.has_ended) {
            thread_end(world, pools, &script->thread);
        }
    }
}

void rule_scripts_trim_waits(World *world)
{
    ThreadPools pools = rule_scripts_pools(world);
    for (int32_t index = rule_scripts_first(world); index != 0; index = thread_at(pools, index)->next) {
        thread_trim_wait(world, thread_at(pools, index));
    }
}
