// Spawns laser beams, and runs each through its warning and its time to live.
#include "combat/shots/beams.h"

#include "base/trig.h"
#include "combat/patterns/actor.h"
#include "combat/patterns/emitters.h"
#include "combat/shots/shot_hits.h"
#include "combat/shots/victims.h"
#include "kit/solids.h"
#include "world/transform.h"
#include "world/work.h"

// A beam that turns by more degrees than this in one step has jumped, and hurts nothing in between.
#define FASTEST_SWEEP 45.5F
enum { MOST_TESTS_BETWEEN = 64 };

static const EventType warning_event = {.name = "warning", .object_key = "by", .detail_key = "weapon"};

static const Field beam_fields[] = {
    FIELDS_OF_ANCHOR(Beam),
    FIELD_INT(Beam, shot, "shot", .max = FIELD_LIMIT,
              .help = "The index of the beam's description in the pool of shots."),
    FIELD_INT(Beam, serial, "serial", .max = FIELD_LIMIT,
              .help = "The number that identifies the beam in the list of objects that shots have hurt."),
    FIELD_ATTACKER(Beam),
    FIELD_INT(Beam, script, "script", .max = FIELD_LIMIT,
              .help = "The index of the beam's script, or 0 if it has none."),
    FIELD_POINT(Beam, direction, "direction", .help = "The direction of the beam, as a vector of length 1."),
    FIELD_INT(Beam, age, "age", .max = 2 * SLOT_MAX_STEPS,
              .help = "The number of steps since the beam's warning began."),
    FIELD_FLAG(Beam, spent, "spent", .help = "Whether the beam has hurt as many targets as it may."),
    FIELD_FLAG(Beam, is_first, "isFirst", .initial = true, .cosmetic = true,
               .help = "Whether the beam is the first of its volley, and so plays the weapon's sound."),
};

static const Shape beam_shape = {SHAPE(Beam, beam_fields)};

static const char *verify_beam(const World *world, const void *item)
{
    const Beam *beam = item;
    return fabsf(vec_length(beam->direction) - 1) > 0.01F ? "its \"direction\" must have a length of 1"
                                                          : shots_verify_index(world, beam->shot);
}

const PoolType beam_pool = {
    .name = "beams", .shape = &beam_shape, .fixed = 4 * WEAPON_MAX_MOUNTS, .per_object = 1, .verify = verify_beam};

Beam *beams_spawn(World *world, const Launch *launch, Anchor anchor, Vec2 direction)
{
    Pool *pool = world_pool(world, &beam_pool);
    Beam beam = {
        .anchor = {anchor.owner, transform_clamp(anchor.muzzle), transform_clamp(anchor.offset)},
        .shot = launch->shot,
        .serial = victims_take_serials(world, 1),
        .attacker = launch->attacker,
        .direction = direction,
        .is_first = launch->is_first,
    };
    if (!world_append(world, pool, &beam)) {
        return NULL;
    }
    if (launch->weapon->warning > 0) {
        world_emit(world, (Event){.type = &warning_event,
                                  .object = launch->owner,
                                  .detail = launch->weapon->id,
                                  .position = launch->muzzle,
                                  .sound = CUE(launch->is_first ? launch->weapon->warning_sound : NONE)});
    }
    return pool_at(pool, pool->count - 1);
}

static float distance_to_edge(float start, float direction, float low, float high)
{
    return direction == 0 ? INFINITY : ((direction > 0 ? high : low) - start) / direction;
}

float beam_length(const World *world, Vec2 start, Vec2 direction)
{
    Rect field = world->areas[AREA_FIELD];
    float length = float_max(float_min(distance_to_edge(start.x, direction.x, field.left, field.right),
                                       distance_to_edge(start.y, direction.y, field.top, field.bottom)),
                             0);
    Sweep path = {.start = start, .travel = vec_scale(direction, length)};
    return solids_exist(world) ? length * solids_cast(world, &(CollisionFilter){.flies = true}, path).time : length;
}

static void burn(World *world, const Pool *targets, Beam *beam, Vec2 start, Vec2 direction)
{
    const Shot *shot = pool_at(world_pool(world, &shot_pool), beam->shot);
    Vec2 travel = vec_scale(direction, beam_length(world, start, direction));
    beam->spent = shot_hit_targets(
        world, targets, &(Flight){shot, beam->serial, start, travel, true, beam->anchor.owner, beam->attacker});
}

// A turning beam is also tested in between, so that its far end cannot jump over a target.
static void burn_between(World *world, const Pool *targets, Beam *beam, Vec2 start, Vec2 before)
{
    const Shot *shot = pool_at(world_pool(world, &shot_pool), beam->shot);
    float degrees = trig_angle(vec_rotate(beam->direction, (Vec2){before.x, -before.y}));
    float length = float_max(beam_length(world, start, before), beam_length(world, start, beam->direction));
    float gaps = fabsf(degrees) * (float)(TRIG_PI / 180) * length / float_max(2 * shot->extent.radius, 1);
    int32_t count = fabsf(degrees) > FASTEST_SWEEP ? 0 : (int32_t)float_min(gaps, MOST_TESTS_BETWEEN);
    for (int32_t i = 1; i <= count && !beam->spent && work_may_go_on(world); i++) {
        burn(world, targets, beam, start, vec_rotate(before, trig_direction(degrees * (float)i / (float)(count + 1))));
    }
}

// Runs one step of a beam, and returns whether the beam continues.
static bool step_beam(World *world, const Pool *targets, Beam *beam)
{
    const WeaponDef *weapon =
        weapon_get(world->content, ((const Shot *)pool_at(world_pool(world, &shot_pool), beam->shot))->weapon);
    const Vec2 before = beam->direction;
    if (anchor_is_lost(world, &beam->anchor) || beam->age >= weapon->warning + weapon->time_to_live) {
        return false;
    }
    if (beam->script != 0 && !emitters_run_beam(world, beam)) {
        return false;
    }
    if (beam->script == 0 && beam->age > weapon->warning && weapon->sweep_degrees != 0) {
        beam->direction = vec_unit(vec_rotate(before, trig_direction(weapon->sweep_degrees)));
    }
    Vec2 start = anchor_position(world, &beam->anchor);
    if (beam->age == weapon->warning) {
        shots_announce(world, &(Launch){beam->anchor.owner, weapon, beam->shot, start, .is_first = beam->is_first}, 1);
    }
    if (beam->age > weapon->warning && (before.x != beam->direction.x || before.y != beam->direction.y)) {
        burn_between(world, targets, beam, start, before);
    }
    if (beam->age++ >= weapon->warning && !beam->spent && work_may_go_on(world)) {
        burn(world, targets, beam, start, beam->direction);
    }
    return true;
}

void beam_release(World *world, const Beam *beam)
{
    victims_forget(world, beam->serial);
    actor_free(world, beam->script);
}

void beams_step(World *world, const Pool *targets)
{
    Pool *beams = world_pool(world, &beam_pool);
    Beam *items = beams->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < beams->count; i++) {
        if (step_beam(world, targets, &items[i])) {
            items[kept++] = items[i];
        } else {
            beam_release(world, &items[i]);
        }
    }
    beams->count = kept;
}
