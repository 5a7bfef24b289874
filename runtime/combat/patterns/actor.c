// Runs the threads of one actor, and follows their ramps.
#include "combat/patterns/actor.h"

#include "base/trig.h"
#include "combat/firing.h"
#include "combat/patterns/emitters.h"
#include "combat/patterns/pattern_def.h"
#include "combat/patterns/scripted_bullets.h"
#include "combat/shots/beams.h"
#include "world/work.h"

#define AS_BITS ", as the bits of a double."

static const Field ramp_fields[] = {
    FIELD_BITS(Ramp, from, "from", .help = "The value at the start" AS_BITS),
    FIELD_BITS(Ramp, to, "to", .help = "The value at the end" AS_BITS),
    FIELD_INT(Ramp, start, "start", .help = "The step in which the change began.", .min = -FIELD_LIMIT,
              .max = INT32_MAX),
    FIELD_INT(Ramp, end, "end", .max = INT32_MAX, .help = "The step in which it ends, or 0 if there is no change."),
};

static const Shape ramp_shape = {SHAPE(Ramp, ramp_fields)};

#define FIELDS_OF_CHANNEL(channel, key, what) \
    FIELD_BITS(PatternThread, values[channel], key, .help = "The " what AS_BITS), \
        FIELD_STRUCT(PatternThread, ramps[channel], key "Change", .shape = &ramp_shape, \
                     .help = "How the script is changing the " what ".")

static const Field thread_fields[] = {
    FIELD_EMBED(PatternThread, thread, &thread_shape),
    FIELD_INT(PatternThread, barrage, "barrage", .max = FIELD_LIMIT,
              .help = "The index of the barrage that the script belongs to."),
    FIELD_OBJECT(PatternThread, target, "target",
                 .help = "The object that the script aims at, if a rule has chosen one."),
    FIELDS_OF_CHANNEL(CHANNEL_DIRECTION, "direction", "direction in degrees from up"),
    FIELDS_OF_CHANNEL(CHANNEL_SPEED, "speed", "speed"),
    FIELDS_OF_CHANNEL(CHANNEL_DRIFT_X, "driftX", "drift to the right"),
    FIELDS_OF_CHANNEL(CHANNEL_DRIFT_Y, "driftY", "drift downward"),
    FIELD_FLAG(PatternThread, has_last_direction, "hasLastDirection",
               .help = "Whether the script has given a direction."),
    FIELD_FLAG(PatternThread, has_last_speed, "hasLastSpeed", .help = "Whether the script has given a speed."),
    FIELD_FLOAT(PatternThread, last_speed, "lastSpeed", .help = "The last speed that the script gave."),
    FIELD_BITS(PatternThread, last_direction, "lastDirection",
               .help = "The last direction that the script gave" AS_BITS),
};

static const Shape pattern_thread_shape = {SHAPE(PatternThread, thread_fields)};

static bool is_sound_value(double value)
{
    return fabs(value) <= 2 * FIELD_LIMIT;
}

static const char *verify_thread(const World *world, const void *item)
{
    const PatternThread *thread = item;
    bool is_sound = is_sound_value(thread->last_direction) && thread->barrage < world_pool(world, &barrage_pool)->count;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        const Ramp *ramp = &thread->ramps[channel];
        is_sound &= is_sound_value(thread->values[channel]) && is_sound_value(ramp->from) && is_sound_value(ramp->to) &&
                    (ramp->end == 0 || (ramp->start < ramp->end && ramp->start <= world->state->step));
    }
    return is_sound ? NULL : "the script of a pattern is damaged";
}

static void check_scripts_in(ThreadCheck *check, const PoolType *type, size_t offset, bool is_needed)
{
    const Pool *pool = world_pool(check->world, type);
    for (int32_t i = 0; i < pool->count; i++) {
        int32_t script = type->by_column ? ((const int32_t *)pool_column(pool, offset))[i]
                                         : *(const int32_t *)((const char *)pool_at(pool, i) + offset);
        check->is_sound &= script != 0 || !is_needed;
        thread_check_list(check, script);
    }
}

static const char *verify_links(const World *world, Arena *arena)
{
    ThreadCheck check = thread_check_begin(arena, world, actor_pools(world), &pattern_dialect);
    check_scripts_in(&check, &scripted_bullet_pool, offsetof(ScriptedBullet, script), false);
    check_scripts_in(&check, &beam_pool, offsetof(Beam, script), false);
    check_scripts_in(&check, &emitter_pool, offsetof(PatternEmitter, script), true);
    check_scripts_in(&check, &helper_pool, offsetof(PatternEmitter, script), true);
    if (bullets_count(world) > world->game->limits.bullets) {
        return "it has more bullets than \"game.limits\" leaves room for";
    }
    return check.is_sound ? NULL : "the links between the scripts of its patterns are damaged";
}

const PoolType pattern_thread_pool = {.name = "patternScripts",
                                      .shape = &pattern_thread_shape,
                                      .fixed = 16384,
                                      .per_bullet = 1,
                                      .most_bullets = MOST_SCRIPTED_BULLETS,
                                      .is_packed = true,
                                      .verify = verify_thread,
                                      .verify_whole = verify_links};
const PoolType pattern_frame_pool = {.name = "patternFrames",
                                     .shape = &script_frame_shape,
                                     .fixed = 16384,
                                     .per_bullet = 1,
                                     .most_bullets = MOST_SCRIPTED_BULLETS,
                                     .is_packed = true};

ThreadPools actor_pools(const World *world)
{
    return (ThreadPools){world_pool(world, &pattern_thread_pool), world_pool(world, &pattern_frame_pool)};
}

static PatternThread *pattern_thread_at(ThreadPools pools, int32_t index)
{
    return (PatternThread *)pools.threads->items + index;
}

int32_t actor_create(World *world, ThreadPools pools, int32_t barrage, double direction, double speed)
{
    int32_t script = thread_pool_take(world, pools.threads);
    if (script != 0) {
        PatternThread *first = pattern_thread_at(pools, script);
        first->barrage = barrage;
        first->values[CHANNEL_DIRECTION] = direction;
        first->values[CHANNEL_SPEED] = speed;
    }
    return script;
}

void actor_free(World *world, int32_t script)
{
    ThreadPools pools = actor_pools(world);
    for (int32_t next = 0; script != 0; script = next) {
        next = thread_at(pools, script)->next;
        thread_free(pools, script);
    }
}

static int32_t add_thread(Runner *runner)
{
    int32_t index = thread_pool_take(runner->context.world, runner->pools.threads);
    Thread *last = runner->thread;
    for (; last->next != 0; last = thread_at(runner->pools, last->next)) {
        world_add_work(runner->context.world, 1);
    }
    last->next = index;
    return index;
}

static const ScriptHost host = {.add_thread = add_thread};

static void prepare_runner(Runner *runner, Actor *actor)
{
    runner->context =
        (RuleContext){actor->world, attacker_unpack(actor->world, actor->attacker), .position = &actor->position};
    runner->host = &host;
    runner->owner = actor;
    runner->pools = actor->pools;
}

static double slope_of(const Ramp *ramp)
{
    return (ramp->to - ramp->from) / ((double)ramp->end - ramp->start);
}

static void follow_ramps(Actor *actor, PatternThread *thread, int32_t step)
{
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Ramp *ramp = &thread->ramps[channel];
        if (ramp->end != 0 && step >= ramp->end) {
            actor->first->values[channel] = ramp->to;
            *ramp = (Ramp){0};
        } else if (ramp->end != 0) {
            actor->first->values[channel] = ramp->from + slope_of(ramp) * ((double)step - ramp->start);
        }
    }
}

// Adds a thread's part to a course. Returns whether the thread has anything left to do.
static bool plan_thread(const PatternThread *thread, int32_t step, Course *course)
{
    bool is_busy = !thread->thread.has_ended;
    if (is_busy && thread->thread.wake < course->due) {
        course->due = thread->thread.wake;
    }
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        const Ramp *ramp = &thread->ramps[channel];
        if (ramp->end != 0) {
            course->rates[channel] = slope_of(ramp);
            course->due = ramp->end < course->due ? ramp->end : course->due;
            is_busy = true;
        }
    }
    course->due = course->due > step ? course->due : step + 1;
    return is_busy;
}

// Frees the threads that have nothing left to do, except the first. Of several ramps of one value, the last one counts.
static void plan_course(Actor *actor)
{
    const int32_t step = actor->world->state->step;
    Course *course = &actor->course;
    *course = (Course){.due = actor->is_lagging ? step + 1 : THREAD_JOINING};
    course->is_finished = !plan_thread(actor->first, step, course);
    for (Thread *previous = &actor->first->thread; previous->next != 0;) {
        PatternThread *thread = pattern_thread_at(actor->pools, previous->next);
        if (plan_thread(thread, step, course) || thread->thread.children > 0) {
            course->is_finished = false;
            previous = &thread->thread;
        } else {
            int32_t next = thread->thread.next;
            thread_free(actor->pools, previous->next);
            previous->next = next;
        }
    }
}

void actor_run(Actor *actor)
{
    World *world = actor->world;
    const int32_t step = world->state->step;
    actor->first = pattern_thread_at(actor->pools, actor->script);
    // A thread must see what the later ones have made of the values, up to the last step.
    for (int32_t index = actor->first->thread.next; index != 0; index = thread_at(actor->pools, index)->next) {
        follow_ramps(actor, pattern_thread_at(actor->pools, index), step - 1);
        world_add_work(world, COST_OF_PATTERN_ACTION);
    }
    Runner runner;
    prepare_runner(&runner, actor);
    for (int32_t index = actor->script; index != 0; index = thread_at(actor->pools, index)->next) {
        PatternThread *thread = pattern_thread_at(actor->pools, index);
        follow_ramps(actor, thread, step);
        bool is_due = !thread->thread.has_ended && thread->thread.wake <= step;
        for (int32_t due = is_due ? index : 0; due != 0 && work_may_go_on(world); due = runner.awoken) {
            runner_resume(&runner, due);
        }
    }
    plan_course(actor);
}

void actor_start(Actor *actor, const Routine *routine, NamedValues arguments)
{
    Runner runner;
    prepare_runner(&runner, actor);
    actor->first = pattern_thread_at(actor->pools, actor->script);
    runner.thread = &actor->first->thread;
    runner.index = actor->script;
    runner.depth = 0;
    for (int32_t i = 0; i < routine->parameters.count; i++) {
        runner.slots[i] = expression_value(routine->defaults[i], &runner.context);
        for (int32_t given = 0; given < arguments.count; given++) {
            if (text_compare_folded(arguments.items[given].id, routine->parameters.items[i].id) == 0) {
                runner.slots[i] = arguments.items[given].value;
            }
        }
    }
    runner_start(&runner, routine->entry);
    plan_course(actor);
}

Launch actor_launch(const Actor *actor)
{
    const World *world = actor->world;
    return (Launch){attacker_unpack(world, actor->attacker),
                    weapon_get(world->content, barrage_at(world, actor->first->barrage)->weapon), .shot = actor->shot,
                    .muzzle = actor->position, .attacker = actor->attacker};
}

Vec2 bearing_direction(double bearing)
{
    bearing = fabs(bearing) < 720 ? bearing : fmod(bearing, 360);
    return trig_direction((float)(bearing - BEARING_OF_RIGHT));
}

Vec2 actor_velocity(const World *world, const PatternThread *first)
{
    const Double *values = first->values;
    Vec2 own = vec_scale(bearing_direction(values[CHANNEL_DIRECTION]), (float)values[CHANNEL_SPEED]);
    Vec2 drift = {(float)values[CHANNEL_DRIFT_X], (float)values[CHANNEL_DRIFT_Y]};
    return vec_limit(vec_scale(vec_add(own, drift), barrage_at(world, first->barrage)->speed_times),
                     FASTEST_SCRIPTED_BULLET);
}

double actor_aim(const Actor *actor, ObjectId goal)
{
    const World *world = actor->world;
    ObjectId chosen = goal.generation != 0 ? goal : actor->first->target;
    ObjectId target = aim_target(world, barrage_at(world, actor->first->barrage)->team, actor->position, chosen);
    if (!object_exists(world, target)) {
        return actor->first->values[CHANNEL_DIRECTION];
    }
    Vec2 gap = vec_subtract(transform_world(world, target)->position, actor->position);
    return trig_angle((Vec2){-gap.y, gap.x});
}

void actors_end_step(World *world)
{
    ThreadPools pools = actor_pools(world);
    bool has_actors = world_pool(world, &scripted_bullet_pool)->count + world_pool(world, &emitter_pool)->count +
                          world_pool(world, &helper_pool)->count >
                      0;
    const Pool *beams = world_pool(world, &beam_pool);
    for (int32_t i = 0; i < beams->count && !has_actors; i++) {
        has_actors = ((const Beam *)pool_at(beams, i))->script != 0;
    }
    if (!has_actors) {
        pools.threads->count = pools.frames->count = world_pool(world, &barrage_pool)->count = 0;
    }
}
