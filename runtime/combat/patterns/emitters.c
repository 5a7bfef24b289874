// Starts, runs and ends emitters. There are few of them, so each runs in every step.
#include "combat/patterns/emitters.h"

#include "base/trig.h"
#include "combat/patterns/pattern_def.h"
#include "combat/patterns/scripted_bullets.h"
#include "combat/weapons.h"
#include "kit/state_machine.h"
#include "world/work.h"

static const Field emitter_fields[] = {
    FIELDS_OF_ANCHOR(PatternEmitter),
    FIELD_INT(PatternEmitter, script, "script", .max = FIELD_LIMIT, .help = "The index of the emitter's script."),
    FIELD_INT(PatternEmitter, born, "born", .max = WORLD_LAST_STEP,
              .help = "The step in which the emitter was started."),
    FIELD_ATTACKER(PatternEmitter),
    FIELD_NAME(PatternEmitter, weapon, "weapon", .table = &weapon_table, .expendable = true,
               .help = "The weapon that started the emitter."),
    FIELD_NAME(PatternEmitter, mount, "mount", .table = &mount_table, .expendable = true,
               .help = "The mount that holds that weapon, if one does."),
    // This follows from the weapon until the content is edited, so the hash leaves it out.
    FIELD_NAME(PatternEmitter, pattern, "pattern", .table = &pattern_table, .expendable = true, .cosmetic = true,
               .help = "The pattern that the weapon had when it started the emitter."),
    FIELD_EMBED(PatternEmitter, visit, &state_visit_shape),
    FIELD_FLAG(PatternEmitter, has_begun, "hasBegun", .help = "Whether the pattern has run its first action."),
    FIELD_FLAG(PatternEmitter, is_quiet, "isQuiet", .cosmetic = true,
               .help = "Whether another emitter of the same volley plays the weapon's sound and effect."),
};

static const Shape emitter_shape = {SHAPE(PatternEmitter, emitter_fields)};

const PoolType emitter_pool = {.name = "emitters", .shape = &emitter_shape, .fixed = 4096, .per_object = 1};
const PoolType helper_pool = {.name = "helpers", .shape = &emitter_shape, .fixed = 16384, .is_packed = true};

static int64_t slot_of(const void *item)
{
    return ((const PatternEmitter *)item)->anchor.owner.index;
}

Vec2 emitter_heading(const World *world, const WeaponDef *weapon, const Emitter *emitter)
{
    bool faces_down = weapon->pattern != NONE && !emitter->is_directed &&
                      pattern_get(world->content, weapon->pattern)->angles == ANGLES_BULLETML;
    return faces_down ? (Vec2){0, 1} : emitter->heading;
}

// Returns an object's next emitter, or NULL. Start with `*cursor` at NONE.
static PatternEmitter *next_of(const World *world, ObjectId owner, int32_t *cursor)
{
    const Pool *pool = world_pool(world, &emitter_pool);
    PatternEmitter *emitters = pool->items;
    for (*cursor = *cursor == NONE ? pool_lower_bound(pool, slot_of, owner.index) : *cursor;
         *cursor < pool->count && slot_of(&emitters[*cursor]) == owner.index;) {
        PatternEmitter *emitter = &emitters[(*cursor)++];
        world_add_work(world, 2);
        if (object_same(emitter->anchor.owner, owner)) {
            return emitter;
        }
    }
    return NULL;
}

// Returns whether an emitter has lost its ship, its gun or its state.
static bool is_orphaned(const World *world, const PatternEmitter *emitter)
{
    if (emitter->anchor.owner.generation == 0) {
        return false;
    }
    const Component *weapons = component_get(world, emitter->anchor.owner, &weapons_component);
    return anchor_is_lost(world, &emitter->anchor) || emitter->weapon == NONE ||
           state_visit_is_over(world, emitter->visit) || (emitter->mount != NONE && (!weapons || !weapons->enabled));
}

// A pattern whose last wait ends in this step counts as ended, so that a gun can start the next without a gap.
static bool goes_on(const World *world, const PatternEmitter *emitter)
{
    ThreadPools pools = actor_pools(world);
    for (int32_t index = emitter->script; index != 0; index = thread_at(pools, index)->next) {
        const PatternThread *thread = (const PatternThread *)thread_at(pools, index);
        const ScriptFrame *frame = &thread->thread.frame;
        bool only_ends = thread->thread.wake <= world->state->step && frame->below == 0 && frame->point != NONE &&
                         point_get(world->content, frame->point)->resume == &end_instruction;
        if (!only_ends || thread->thread.next != 0) {
            return true;
        }
    }
    return false;
}

bool emitters_is_running(const World *world, const WeaponDef *weapon, const Emitter *emitter)
{
    int32_t cursor = NONE;
    for (const PatternEmitter *running; (running = next_of(world, emitter->owner, &cursor));) {
        if (running->weapon == weapon->index && running->mount == emitter->mount &&
            running->born < world->state->step && !is_orphaned(world, running) && goes_on(world, running)) {
            return true;
        }
    }
    return false;
}

// A pattern that a dying ship starts would end at once, so it stands on its own.
static bool moves_with_owner(const World *world, ObjectId owner)
{
    const Health *health = health_above(world, owner);
    return !object_destroyed(world, owner) && !(health && health_is_dead(health) && health->now.destroy_on_death);
}

static Barrage barrage_of(const World *world, const WeaponDef *weapon, const Emitter *emitter, float speed_times)
{
    return (Barrage){.weapon = weapon->index,
                     .sprite = NONE,
                     .tint = COLOR_WHITE,
                     .scale = 1,
                     .team = emitter->team,
                     .speed_times = float_min(speed_times, (float)FIELD_LIMIT),
                     .margin = pattern_get(world->content, weapon->pattern)->margin,
                     .has_modifiers = emitter->modifiers != NULL,
                     .modifiers = emitter->modifiers ? *emitter->modifiers : modifiers_begin(weapon)};
}

void emitters_start(World *world, const WeaponDef *weapon, const Emitter *emitter, Vec2 heading, float speed_times,
                    bool is_first)
{
    world_add_work(world, COST_OF_OBJECT);
    Barrage wanted = barrage_of(world, weapon, emitter, speed_times);
    int32_t barrage = barrage_find_or_add(world, &wanted);
    double direction = trig_angle((Vec2){-heading.y, heading.x});
    ThreadPools pools = actor_pools(world);
    int32_t script =
        barrage == NONE ? 0 : actor_create(world, pools, barrage, direction < 0 ? direction + 360 : direction, 0);
    if (script == 0) {
        return;
    }
    ((PatternThread *)thread_at(pools, script))->target = emitter->target;
    PatternEmitter started = {{.offset = transform_clamp(emitter->muzzle)},
                              script,
                              world->state->step,
                              emitter->attacker,
                              weapon->index,
                              .mount = emitter->mount,
                              .pattern = weapon->pattern,
                              .is_quiet = !is_first};
    Pool *pool = world_pool(world, &helper_pool);
    int32_t at = pool->count;
    if (moves_with_owner(world, emitter->owner)) {
        started.anchor = (Anchor){emitter->owner, .muzzle = transform_clamp(emitter->local_muzzle)};
        started.anchor.offset = transform_clamp(vec_subtract(emitter->muzzle, anchor_position(world, &started.anchor)));
        started.visit = emitter->visit;
        pool = world_pool(world, &emitter_pool);
        at = pool_lower_bound(pool, slot_of, emitter->owner.index + 1);
    }
    if (!world_insert(world, pool, at, &started)) {
        actor_free(world, script);
    }
}

void emitters_add_helper(World *world, Vec2 position, int32_t script, int32_t attacker)
{
    PatternEmitter helper = {{.offset = position}, script, world->state->step, attacker, NONE, NONE, NONE,
                             .has_begun = true};
    if (!world_append(world, world_pool(world, &helper_pool), &helper)) {
        actor_free(world, script);
    }
}

// The emitter is removed in the next emitters_step.
void emitters_stop(World *world, ObjectId owner, int32_t weapon)
{
    int32_t cursor = NONE;
    for (PatternEmitter *emitter; (emitter = next_of(world, owner, &cursor));) {
        emitter->weapon = weapon == NONE || emitter->weapon == weapon ? NONE : emitter->weapon;
    }
}

void emitters_remove_helpers(World *world, bool (*takes)(const void *context, int32_t team, Vec2 point),
                             const void *context)
{
    Pool *pool = world_pool(world, &helper_pool);
    PatternEmitter *helpers = pool->items;
    int32_t kept = 0;
    world_add_work(world, 2 * (int64_t)pool->count);
    for (int32_t i = 0; i < pool->count; i++) {
        const PatternThread *first = (const PatternThread *)thread_at(actor_pools(world), helpers[i].script);
        if (takes(context, barrage_at(world, first->barrage)->team, helpers[i].anchor.offset)) {
            actor_free(world, helpers[i].script);
        } else {
            helpers[kept++] = helpers[i];
        }
    }
    pool->count = kept;
}

// Moves an anchor by its actor's velocity, and by however far the scripts have moved that actor from `before`.
static void move_anchor(Anchor *anchor, const Actor *actor, Vec2 before)
{
    Vec2 travel = vec_add(vec_subtract(actor->position, before), actor_velocity(actor->world, actor->first));
    anchor->offset = transform_clamp(vec_add(anchor->offset, travel));
}

// Returns whether the emitter goes on.
static bool run_emitter(World *world, PatternEmitter *emitter)
{
    if (is_orphaned(world, emitter)) {
        return false;
    }
    // A helper that was fired in this step first runs and moves in the next one.
    if ((emitter->has_begun && emitter->born == world->state->step) || !work_may_go_on(world)) {
        return true;
    }
    world_add_work(world, COST_OF_HIT);
    Vec2 position = transform_clamp(anchor_position(world, &emitter->anchor));
    Actor actor = {world,         actor_pools(world), emitter->script,
                   emitter->born, emitter->attacker,  &emitter->anchor,
                   position,      .shot = NONE,       .has_fired = emitter->is_quiet};
    if (emitter->has_begun) {
        actor_run(&actor);
    } else {
        const WeaponDef *weapon = emitter->weapon == NONE ? NULL : weapon_get(world->content, emitter->weapon);
        if (!weapon || weapon->pattern == NONE) {
            return false;
        }
        emitter->has_begun = true;
        actor_start(&actor, pattern_get(world->content, weapon->pattern)->script.actions.routine, weapon->arguments);
    }
    move_anchor(&emitter->anchor, &actor, position);
    Rect reach = rect_grow(world->areas[AREA_FIELD], barrage_at(world, actor.first->barrage)->margin);
    bool has_left = emitter->weapon == NONE && !rect_contains(reach, emitter->anchor.offset);
    return !actor.course.is_finished && !actor.has_vanished && !has_left;
}

// Scripts may add helpers to the end of the pool meanwhile.
static void step_pool(World *world, Pool *pool)
{
    PatternEmitter *emitters = pool->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        if (run_emitter(world, &emitters[i])) {
            emitters[kept++] = emitters[i];
        } else {
            actor_free(world, emitters[i].script);
        }
    }
    pool->count = kept;
}

void emitters_step(World *world)
{
    step_pool(world, world_pool(world, &emitter_pool));
    step_pool(world, world_pool(world, &helper_pool));
}

// The bullet takes the beam's script over.
static void replace_with_bullet(Actor *actor, const Launch *launch, Beam *beam)
{
    if (!actor->has_vanished && scripted_bullets_have_room(actor->world, launch)) {
        scripted_bullets_spawn(actor->world, launch, actor->first->values[CHANNEL_DIRECTION], 0, beam->script);
        beam->script = 0;
    }
    actor->has_vanished = true;
}

bool emitters_run_beam(World *world, Beam *beam)
{
    WorkKind outer = work_begin(world, WORK_PATTERNS);
    Vec2 position = transform_clamp(anchor_position(world, &beam->anchor));
    Actor actor = {world,          actor_pools(world), beam->script, world->state->step - beam->age,
                   beam->attacker, &beam->anchor,      position,     .shot = beam->shot};
    if (beam->age > 0 && work_may_go_on(world)) {
        actor_run(&actor);
        move_anchor(&beam->anchor, &actor, position);
        beam->direction = bearing_direction(actor.first->values[CHANNEL_DIRECTION]);
        Launch launch = actor_launch(&actor);
        if (launch.weapon->type != WEAPON_LASER) {
            replace_with_bullet(&actor, &launch, beam);
        } else {
            beam->shot = actor.shot;
        }
        if (actor.course.is_finished && vec_is_zero(actor_velocity(world, actor.first))) {
            actor_free(world, beam->script);
            beam->script = 0;
        }
    }
    work_end(world, outer);
    return !actor.has_vanished;
}
