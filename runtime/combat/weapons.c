#include "combat/weapons.h"

#include "base/trig.h"
#include "combat/beams.h"
#include "combat/bullets_controller.h"
#include "world/tags.h"
#include "world/transform.h"

enum { LONGEST_WAIT = 100 * SLOT_MAX_STEPS };

static const Field gun_fields[] = {
    FIELD_OBJECT(Gun, owner, "owner", .required = true, .help = "The object that carries it."),
    FIELD_NAME(Gun, mount, "mount", .table = &mount_table, .expendable = true,
               .help = "Its mount in the content. A gun that has lost it is dropped."),
    FIELD_INT(Gun, wait, "wait", .max = LONGEST_WAIT, .help = "Steps to sit out before its slot acts."),
    FIELD_INT(Gun, slot, "slot", .max = SLOT_MAX_COUNT, .help = "The slot that acts next."),
    FIELD_INT(Gun, acted, "acted", .max = 1000000, .help = "How often that slot has acted."),
    FIELD_INT(Gun, burst_left, "burstLeft", .max = 10000, .help = "Volleys left in its burst."),
    FIELD_FLOAT(Gun, spun_degrees, "spunDegrees", .min = -360, .max = 360, .help = "How far its spiral has turned."),
    FIELD_FLAG(Gun, manual, "manual", .help = "Whether it waits for the trigger."),
    FIELD_FLAG(Gun, follows, "follows", .help = "Whether it fires with the gun before it."),
};

static const Shape gun_shape = {SHAPE(Gun, gun_fields)};

const PoolType gun_pool = {.name = "guns", .shape = &gun_shape, .fixed = 4 * WEAPON_MAX_MOUNTS, .per_object = 16};

static const MountDef *mount_of(const World *world, const Gun *gun)
{
    return content_entry(world->content, &mount_table, gun->mount);
}

static int32_t team_of(const World *world, ObjectId owner)
{
    const Health *health = health_above(world, owner);
    return health ? health->now.team : TEAM_ENEMIES;
}

static int32_t scale_wait(const World *world, const MountDef *mount, int32_t wait)
{
    double scale = mount->facing > 0 ? difficulty_get(world->content, world->state->difficulty)->enemy_wait : 1;
    return (int32_t)floor(wait * scale + 0.5);
}

static int32_t draw_wait(World *world, const MountDef *mount, int32_t slot)
{
    return scale_wait(world, mount, slot_draw(&mount->weapon->intensity.items[slot], &world->state->combat));
}

void weapons_trim_waits(World *world)
{
    const Pool *guns = world_pool(world, &gun_pool);
    for (Gun *gun = guns->items, *end = gun + guns->count; gun < end; gun++) {
        const MountDef *mount = gun->mount == NONE ? NULL : mount_of(world, gun);
        int32_t longest = mount ? mount->weapon->burst_gap : 0;
        for (int32_t i = 0; mount && i < mount->weapon->intensity.count; i++) {
            int32_t wait = scale_wait(world, mount, mount->weapon->intensity.items[i].max);
            longest = wait > longest ? wait : longest;
        }
        gun->wait = gun->wait < longest ? gun->wait : longest;
    }
}

// `old_count` guns at the start of the pool may be the owner's former ones.
static void add_gun(World *world, Pool *guns, int32_t old_count, Gun gun, const MountDef *mount)
{
    gun.mount = mount->index;
    for (int32_t i = 0; i < old_count; i++) {
        const Gun *old = pool_at(guns, i);
        if (object_same(old->owner, gun.owner) && old->manual == gun.manual && old->mount != NONE &&
            mount_of(world, old)->weapon == mount->weapon) {
            Gun heir = *old;
            heir.mount = gun.mount;
            heir.follows = gun.follows;
            world_append(world, guns, &heir);
            return;
        }
    }
    gun.wait = gun.manual || gun.follows ? 0 : draw_wait(world, mount, 0);
    world_append(world, guns, &gun);
}

static bool is_first_of_its_weapon(MountList mounts, int32_t index)
{
    for (int32_t i = 0; i < index; i++) {
        if (mounts.items[i].weapon == mounts.items[index].weapon) {
            return false;
        }
    }
    return true;
}

static void add_automatic_guns(World *world, Pool *guns, int32_t old_count, ObjectId owner, WeaponsDef def)
{
    const MountDef *mounts = def.mounts.items;
    for (int32_t i = 0; i < def.mounts.count; i++) {
        if (def.is_sync_weapon && !is_first_of_its_weapon(def.mounts, i)) {
            continue;
        }
        add_gun(world, guns, old_count, (Gun){.owner = owner}, &mounts[i]);
        for (int32_t j = i + 1; def.is_sync_weapon && j < def.mounts.count; j++) {
            if (mounts[j].weapon == mounts[i].weapon) {
                add_gun(world, guns, old_count, (Gun){.owner = owner, .follows = true}, &mounts[j]);
            }
        }
    }
}

// Removes the owner's guns from among the first `old_count`.
static void remove_guns(Pool *guns, int32_t old_count, ObjectId owner)
{
    Gun *items = guns->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < guns->count; i++) {
        if (i >= old_count || !object_same(items[i].owner, owner)) {
            items[kept++] = items[i];
        }
    }
    guns->count = kept;
}

void weapons_arm(World *world, ObjectId owner, MountList manual, WeaponsDef automatic)
{
    Pool *guns = world_pool(world, &gun_pool);
    int32_t old_count = guns->count;
    for (int32_t i = 0; i < manual.count; i++) {
        add_gun(world, guns, old_count, (Gun){.owner = owner, .manual = true}, &manual.items[i]);
    }
    add_automatic_guns(world, guns, old_count, owner, automatic);
    remove_guns(guns, old_count, owner);
}

// Turns a direction so that straight ahead points at the hero.
static Vec2 aim(const World *world, Vec2 muzzle, Vec2 direction)
{
    ObjectId hero = world_hero(world);
    Vec2 gap = object_exists(world, hero) ? vec_subtract(transform_world(world, hero)->position, muzzle) : (Vec2){0, 0};
    float distance = vec_length(gap);
    return distance > 0.001F ? vec_rotate(direction, (Vec2){gap.y / distance, -gap.x / distance}) : direction;
}

void weapons_launch(World *world, Launch launch, Vec2 heading, float speed_multiplier, Vec2 local_muzzle)
{
    const WeaponDef *weapon = launch.weapon;
    for (int32_t i = 0; i < weapon->count && launch.shot != NONE; i++) {
        launch.direction = weapon_fan_direction(weapon, heading, i);
        launch.is_first = i == 0;
        if (weapon->type == WEAPON_LASER) {
            beams_spawn(world, &launch, local_muzzle);
        } else {
            float speed = random_float(&world->state->combat, weapon->speed.min, weapon->speed.max);
            bullets_spawn(world, &launch, speed * speed_multiplier);
        }
    }
}

static void fire_volley(World *world, Launch launch, int32_t team, Vec2 heading, float speed_multiplier,
                        Vec2 local_muzzle)
{
    launch.shot = shots_intern(world, launch.weapon, team);
    weapons_launch(world, launch, heading, speed_multiplier, local_muzzle);
}

static float enemy_haste(const World *world)
{
    return difficulty_get(world->content, world->state->difficulty)->enemy_shot_speed;
}

void weapons_fire_bullets(World *world, ObjectId owner, const WeaponDef *weapon, int32_t team, Vec2 muzzle,
                          Vec2 heading)
{
    bool enemy = team != TEAM_HERO;
    if (weapon->type != WEAPON_LASER) {
        heading = enemy && weapon->aimed ? aim(world, muzzle, (Vec2){0, 1}) : heading;
        fire_volley(world, (Launch){.owner = owner, .weapon = weapon, .muzzle = muzzle}, team, heading,
                    enemy ? enemy_haste(world) : 1, (Vec2){0, 0});
    }
}

void weapons_fire_from(World *world, ObjectId owner, const WeaponDef *weapon, Vec2 local_muzzle, Vec2 heading)
{
    int32_t team = team_of(world, owner);
    Launch launch = {
        .owner = owner, .weapon = weapon, .muzzle = transform_point(transform_world(world, owner), local_muzzle)};
    heading = team != TEAM_HERO && weapon->aimed ? aim(world, launch.muzzle, (Vec2){0, 1}) : heading;
    fire_volley(world, launch, team, heading, team != TEAM_HERO ? enemy_haste(world) : 1, local_muzzle);
}

static void fire(World *world, Gun *gun, const MountDef *mount)
{
    const WeaponDef *weapon = mount->weapon;
    const Transform *transform = transform_world(world, gun->owner);
    Vec2 local = {mount->position.x,
                  mount->position.y + mount->facing * object_traits(world, gun->owner)->body.height / 2};
    Launch launch = {.owner = gun->owner, .weapon = weapon, .muzzle = transform_point(transform, local)};
    bool enemy = mount->facing > 0;
    Vec2 heading = enemy && weapon->aimed ? aim(world, launch.muzzle, mount->direction)
                                          : vec_rotate(mount->direction, transform->turn);
    if (weapon->spin_degrees != 0) {
        heading = vec_rotate(heading, trig_direction(gun->spun_degrees));
        gun->spun_degrees = fmodf(gun->spun_degrees + weapon->spin_degrees, 360);
    }
    fire_volley(world, launch, team_of(world, gun->owner), heading,
                mount->speed_multiplier * (enemy ? enemy_haste(world) : 1), local);
}

// The current slot acts, and the gun waits. Gives whether the slot was one that fires.
static bool act(World *world, Gun *gun, const MountDef *mount)
{
    IntensityList slots = mount->weapon->intensity;
    gun->slot %= slots.count; // a save may be from when the weapon had more
    const IntensitySlot *slot = &slots.items[gun->slot];
    gun->burst_left = gun->burst_left > 0        ? gun->burst_left - 1
                      : slot->type == SLOT_SHOOT ? mount->weapon->burst - 1
                                                 : 0;
    if (gun->burst_left > 0) {
        gun->wait = mount->weapon->burst_gap;
        return true;
    }
    gun->wait = draw_wait(world, mount, gun->slot);
    if (++gun->acted >= slot->repeat) {
        gun->acted = 0;
        gun->slot = mount->weapon->is_random_intensity ? random_int(&world->state->combat, 0, slots.count - 1)
                                                       : (gun->slot + 1) % slots.count;
    }
    return slot->type == SLOT_SHOOT;
}

void weapons_step(World *world)
{
    const ComponentPool *carriers = component_pool(world, &weapons_component);
    Pool *guns = world_pool(world, &gun_pool);
    Gun *items = guns->items;
    int32_t kept = 0;
    bool fires = false;
    for (int32_t i = 0; i < guns->count; i++) {
        const Weapons *weapons = component_in(carriers, items[i].owner);
        if (!weapons || items[i].mount == NONE) {
            continue;
        }
        if (kept != i) {
            items[kept] = items[i];
        }
        Gun *gun = &items[kept++];
        if (!component_runs(world, &weapons->base)) {
            continue;
        }
        if (!gun->follows) {
            bool due = gun->wait == 0 && (!gun->manual || weapons->trigger || gun->burst_left > 0);
            gun->wait -= gun->wait > 0;
            fires = due && act(world, gun, mount_of(world, gun));
        }
        if (fires) {
            fire(world, gun, mount_of(world, gun));
        }
    }
    guns->count = kept;
}

static const Field def_fields[] = {
    FIELD_LIST(WeaponsDef, mounts, "weapons", .shape = &enemy_mount_shape, .most = WEAPON_MAX_MOUNTS,
               .help = "Its mounts. Each keeps its own time."),
    FIELD_FLAG(WeaponsDef, is_sync_weapon, "isSyncWeapon", .help = "Whether mounts of one weapon fire together."),
};

const Shape weapons_def_shape = {SHAPE(WeaponsDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Weapons, base),
    FIELD_FLAG(Weapons, trigger, "trigger", .help = "Whether fire is held."),
};

static const Shape state_shape = {SHAPE(Weapons, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    add_automatic_guns(world, world_pool(world, &gun_pool), 0, ((Weapons *)item)->base.owner,
                       *(const WeaponsDef *)settings);
}

// The guns of a destroyed object are dropped by the next step, but this one could be armed again before that.
static void detach(World *world, void *item)
{
    weapons_arm(world, ((Weapons *)item)->base.owner, (MountList){0}, (WeaponsDef){0});
}

const ComponentType weapons_component = {
    .part = {.name = "weapons", .settings = &weapons_def_shape, .help = "Enemy weapons, as on a ship."},
    .state = &state_shape,
    .attach = attach,
    .detach = detach,
};
