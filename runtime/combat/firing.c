// Aims a volley, turns it along its spiral, and spawns its bullets or beams.
#include "combat/firing.h"

#include "base/trig.h"
#include "combat/patterns/emitters.h"
#include "combat/shots/beams.h"
#include "combat/shots/bullets_controller.h"
#include "kit/heroes.h"
#include "world/transform.h"
#include "world/work.h"

// The pool of spirals is sorted by the slots of their owners.
typedef struct {
    ObjectId owner;
    int32_t weapon;
    float degrees;
} Spiral;

static const Field spiral_fields[] = {
    FIELD_OBJECT(Spiral, owner, "owner",
                 .help = "The object that fires the spiral. A bullet that splits has no owner."),
    FIELD_NAME(Spiral, weapon, "weapon", .table = &weapon_table, .expendable = true,
               .help = "The weapon that fires the spiral."),
    FIELD_FLOAT(Spiral, degrees, "spunDegrees", .min = -360, .max = 360,
                .help = "The angle by which the next volley is turned, in degrees."),
};

static const Shape spiral_shape = {SHAPE(Spiral, spiral_fields)};

const PoolType spiral_pool = {.name = "spirals", .shape = &spiral_shape, .fixed = 1024, .per_object = 4};

Emitter emitter_at(int32_t team, Vec2 muzzle, Vec2 heading)
{
    return (Emitter){
        .team = team, .muzzle = muzzle, .heading = heading, .aim_offset = {0, 1}, .speed_multiplier = 1, .mount = NONE};
}

Emitter emitter_on(const World *world, ObjectId owner, Vec2 local_muzzle, Vec2 heading)
{
    assert(object_exists(world, owner));
    Emitter emitter =
        emitter_at(team_of(world, owner), transform_point(transform_world(world, owner), local_muzzle), heading);
    emitter.owner = owner;
    emitter.attacker = attacker_pack(owner);
    emitter.local_muzzle = local_muzzle;
    return emitter;
}

int32_t team_of(const World *world, ObjectId id)
{
    const Health *health = health_above(world, id);
    return health ? health->now.team : TEAM_ENEMIES;
}

static ObjectId nearest_opponent(const World *world, int32_t team, Vec2 point)
{
    const Pool *healths = component_pool(world, &health_component)->pool;
    world_add_work(world, 2 * (int64_t)healths->count);
    ObjectId nearest = NO_OBJECT;
    float least = INFINITY;
    for (const Health *health = healths->items, *end = health + healths->count; health < end; health++) {
        if (!component_runs(world, &health->base) || health->now.team == team || health_is_dead(health)) {
            continue;
        }
        ObjectId id = health->base.owner;
        float distance = vec_length(vec_subtract(transform_world(world, id)->position, point));
        if (distance < least &&
            (world->settings.homes_on_static_bodies || object_traits(world, id)->body.type != BODY_STATIC)) {
            nearest = id;
            least = distance;
        }
    }
    return nearest;
}

ObjectId aim_target(const World *world, int32_t team, Vec2 point, ObjectId chosen)
{
    if (object_exists(world, chosen)) {
        return chosen;
    }
    return team == TEAM_HERO ? nearest_opponent(world, team, point) : player_hero(world, player_nearest(world, point));
}

// With nothing to aim at, the weapon fires along the emitter's heading.
static Vec2 aimed_heading(const World *world, const Emitter *emitter)
{
    ObjectId target = aim_target(world, emitter->team, emitter->muzzle, emitter->target);
    if (!object_exists(world, target)) {
        return emitter->heading;
    }
    Vec2 gap = vec_subtract(transform_world(world, target)->position, emitter->muzzle);
    float distance = vec_length(gap);
    return distance > 0.001F ? vec_rotate(emitter->aim_offset, (Vec2){gap.y / distance, -gap.x / distance})
                             : emitter->aim_offset;
}

static int64_t slot_of(const void *item)
{
    return ((const Spiral *)item)->owner.index;
}

// Returns the angle that the world keeps for an owner and a weapon, or NULL if the pool is full.
static float *shared_spiral(World *world, ObjectId owner, const WeaponDef *weapon)
{
    Pool *pool = world_pool(world, &spiral_pool);
    Spiral *spirals = pool->items;
    int32_t at = pool_lower_bound(pool, slot_of, owner.index);
    for (; at < pool->count && spirals[at].owner.index == owner.index; at++) {
        if (spirals[at].weapon == weapon->index && object_same(spirals[at].owner, owner)) {
            return &spirals[at].degrees;
        }
    }
    return world_insert(world, pool, at, &(Spiral){owner, weapon->index, 0}) ? &spirals[at].degrees : NULL;
}

static Vec2 spin(World *world, const WeaponDef *weapon, const Emitter *emitter, Vec2 heading)
{
    float *degrees = emitter->spun_degrees ? emitter->spun_degrees : shared_spiral(world, emitter->owner, weapon);
    if (degrees) {
        heading = vec_rotate(heading, trig_direction(*degrees));
        *degrees = fmodf(*degrees + weapon->spin_degrees, 360);
    }
    return heading;
}

// The bullets that do not fit in the pool still use up their random numbers, but they cost no time.
static void spawn_bullets(World *world, Launch launch, const Volley *volley, Vec2 heading, float speed_times)
{
    enum { BLOCK = 64 };
    const Range speed = launch.weapon->speed;
    const int32_t fitting = bullets_room(world, volley->count);
    for (int32_t first = 0; first < fitting; first += BLOCK) {
        int32_t count = fitting - first < BLOCK ? fitting - first : BLOCK;
        float degrees[BLOCK];
        Vec2 velocities[BLOCK];
        for (int32_t i = 0; i < count; i++) {
            degrees[i] = fan_degrees(volley->count, volley->spread_degrees, first + i);
        }
        trig_directions(world->lanes, degrees, count, velocities);
        Random random = world->state->combat;
        for (int32_t i = 0; i < count; i++) {
            velocities[i] = vec_scale(vec_rotate(heading, velocities[i]),
                                      random_float(&random, speed.min, speed.max) * speed_times);
        }
        world->state->combat = random;
        launch.is_first = first == 0;
        bullets_spawn(world, &launch, velocities, count);
    }
    bullets_drop(world, &launch, volley->count - fitting);
    random_skip(&world->state->combat, speed.min < speed.max ? (uint64_t)(volley->count - fitting) : 0);
}

static void spawn_beams(World *world, Launch launch, const Volley *volley, Vec2 heading, Vec2 local_muzzle)
{
    world_add_work(world, COST_OF_HIT * (int64_t)volley->count);
    for (int32_t i = 0; i < volley->count; i++) {
        launch.is_first = i == 0;
        beams_spawn(world, &launch, (Anchor){launch.owner, .muzzle = local_muzzle},
                    fan_direction(volley->count, volley->spread_degrees, heading, i));
    }
}

static void fire_volley(World *world, const WeaponDef *weapon, const Emitter *emitter)
{
    world_add_work(world, COST_OF_HIT);
    if (weapon->pattern != NONE && emitters_is_running(world, weapon, emitter)) {
        return;
    }
    Vec2 heading = weapon->aimed ? aimed_heading(world, emitter) : emitter_heading(world, weapon, emitter);
    heading = weapon->spin_degrees != 0 ? spin(world, weapon, emitter, heading) : heading;
    Volley volley = volley_of(weapon, emitter->team, emitter->modifiers);
    float haste =
        emitter->team == TEAM_HERO ? 1 : difficulty_get(world->content, world->state->difficulty)->enemy_shot_speed;
    float speed_times = emitter->speed_multiplier * haste * volley.speed_times;
    if (weapon->pattern != NONE) {
        for (int32_t i = 0; i < volley.count; i++) {
            emitters_start(world, weapon, emitter, fan_direction(volley.count, volley.spread_degrees, heading, i),
                           speed_times, i == 0);
        }
        return;
    }
    Launch launch = {.owner = emitter->owner,
                     .weapon = weapon,
                     .shot = shots_find_or_add(world, &volley.shot),
                     .muzzle = emitter->muzzle,
                     .attacker = emitter->attacker};
    if (launch.shot != NONE && weapon->type == WEAPON_LASER) {
        spawn_beams(world, launch, &volley, heading, emitter->local_muzzle);
    } else if (launch.shot != NONE) {
        spawn_bullets(world, launch, &volley, heading, speed_times);
    }
}

void weapon_fire(World *world, const WeaponDef *weapon, const Emitter *emitter)
{
    if (weapon->type == WEAPON_LASER && !object_exists(world, emitter->owner)) {
        return; // a loaded bullet may split into a weapon that has since become a laser
    }
    WorkKind outer = work_begin(world, WORK_FIRING);
    if (work_may_go_on(world)) {
        fire_volley(world, weapon, emitter);
    }
    work_end(world, outer);
}

static bool is_in_use(const World *world, const void *item)
{
    const Spiral *spiral = item;
    return spiral->weapon != NONE && (spiral->owner.generation == 0 || object_exists(world, spiral->owner));
}

void spirals_sweep(World *world)
{
    pool_keep_only(world_pool(world, &spiral_pool), world, is_in_use);
}
