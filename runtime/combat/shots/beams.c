// Spawns laser beams, and runs each through its warning and its time to live.
#include "combat/shots/beams.h"

#include "combat/shots/shot_hits.h"
#include "combat/shots/victims.h"
#include "kit/solids.h"
#include "world/transform.h"
#include "world/work.h"

static const EventType warning_event = {.name = "warning", .object_key = "by", .detail_key = "weapon"};

static const Field beam_fields[] = {
    FIELD_OBJECT(Beam, owner, "owner", .required = true,
                 .help = "The object that fires the beam. The beam moves with that object."),
    FIELD_INT(Beam, shot, "shot", .max = FIELD_LIMIT,
              .help = "The index of the beam's description in the pool of shots."),
    FIELD_INT(Beam, serial, "serial", .max = FIELD_LIMIT,
              .help = "The number that identifies the beam in the list of objects that shots have hurt."),
    FIELD_POINT(Beam, muzzle, "muzzle",
                .help = "The offset from the owner's centre to the start of the beam, in pixels."),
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

void beams_spawn(World *world, const Launch *launch, Vec2 local_muzzle, Vec2 direction)
{
    Beam beam = {
        .owner = launch->owner,
        .shot = launch->shot,
        .serial = victims_take_serials(world, 1),
        .muzzle = transform_clamp(local_muzzle),
        .direction = direction,
        .is_first = launch->is_first,
    };
    if (world_append(world, world_pool(world, &beam_pool), &beam) && launch->weapon->warning > 0) {
        world_emit(world, (Event){.type = &warning_event,
                                  .object = launch->owner,
                                  .detail = launch->weapon->id,
                                  .position = launch->muzzle,
                                  .sound = CUE(launch->is_first ? launch->weapon->warning_sound : NONE)});
    }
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

// Runs one step of a beam, and returns whether the beam continues.
static bool step_beam(World *world, const Pool *targets, Beam *beam)
{
    const Shot *shot = pool_at(world_pool(world, &shot_pool), beam->shot);
    const WeaponDef *weapon = weapon_get(world->content, shot->weapon);
    if (!object_exists(world, beam->owner) || !world->awake[beam->owner.index] ||
        beam->age >= weapon->warning + weapon->time_to_live) {
        return false;
    }
    Vec2 start = transform_point(transform_world(world, beam->owner), beam->muzzle);
    if (beam->age == weapon->warning) {
        shots_announce(world, &(Launch){beam->owner, weapon, beam->shot, start, beam->is_first}, 1);
    }
    if (beam->age++ >= weapon->warning && !beam->spent && work_may_go_on(world)) {
        Vec2 travel = vec_scale(beam->direction, beam_length(world, start, beam->direction));
        beam->spent = shot_hit_targets(world, targets, &(Flight){shot, beam->serial, start, travel, true, beam->owner});
    }
    return true;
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
            victims_forget(world, items[i].serial);
        }
    }
    beams->count = kept;
}
