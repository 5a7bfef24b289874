// Gives objects their guns, and fires each gun from its mount.
#include "combat/weapons.h"

#include "combat/firing.h"
#include "combat/patterns/emitters.h"
#include "kit/controls.h"
#include "kit/facing.h"
#include "world/transform.h"
#include "world/work.h"

static const Field gun_fields[] = {
    FIELD_OBJECT(Gun, owner, "owner", .required = true, .help = "The object that carries the gun."),
    FIELD_NAME(
        Gun, mount, "mount", .table = &mount_table, .expendable = true,
        .help = "The mount that describes the gun in the content. If the mount no longer exists, the gun is removed."),
    FIELD_EMBED(Gun, clock, &gun_clock_shape),
    FIELD_FLAG(Gun, manual, "manual", .help = "Whether the gun fires only while the player holds fire."),
    FIELD_FLAG(Gun, follows, "follows", .help = "Whether the gun fires together with the previous gun."),
};

static const Shape gun_shape = {SHAPE(Gun, gun_fields)};

const PoolType gun_pool = {.name = "guns", .shape = &gun_shape, .fixed = 4 * WEAPON_MAX_MOUNTS, .per_object = 16};

static const MountDef *mount_of(const World *world, const Gun *gun)
{
    return content_entry(world->content, &mount_table, gun->mount);
}

static GunPace pace_of(const World *world, const Gun *gun)
{
    return gun_pace(world, team_of(world, gun->owner));
}

void weapons_trim_waits(World *world)
{
    const Pool *guns = world_pool(world, &gun_pool);
    for (Gun *gun = guns->items, *end = gun + guns->count; gun < end; gun++) {
        const MountDef *mount = gun->mount == NONE ? NULL : mount_of(world, gun);
        int32_t longest = mount ? mount->weapon->burst_gap : 0;
        for (int32_t i = 0; mount && i < mount->weapon->intensity.count; i++) {
            int32_t wait = gun_pace_apply(pace_of(world, gun), mount->weapon->intensity.items[i].max);
            longest = wait > longest ? wait : longest;
        }
        gun->clock.wait = gun->clock.wait < longest ? gun->clock.wait : longest;
    }
}

// Adds a gun. If one of the first `old_count` guns has the same owner and weapon, the new gun continues its clock.
static void add_gun(World *world, Pool *guns, int32_t old_count, Gun gun, const MountDef *mount)
{
    gun.mount = mount->index;
    for (int32_t i = 0; i < old_count; i++) {
        const Gun *old = pool_at(guns, i);
        if (object_same(old->owner, gun.owner) && old->manual == gun.manual && old->mount != NONE &&
            mount_of(world, old)->weapon == mount->weapon) {
            Gun continued = *old;
            continued.mount = gun.mount;
            continued.follows = gun.follows;
            world_append(world, guns, &continued);
            return;
        }
    }
    if (!gun.manual && !gun.follows) {
        gun.clock.wait =
            gun_pace_apply(pace_of(world, &gun), slot_draw(mount->weapon->intensity.items, &world->state->combat));
    }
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
    world_add_work(world, (int64_t)def.mounts.count * (COST_OF_SEARCH + (def.is_sync_weapon ? def.mounts.count : 0)));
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

// Removes an owner's guns from among the first `old_count` guns: either those that came from the ladder, or all the
// others.
static void remove_guns(World *world, int32_t old_count, ObjectId owner, bool from_ladder)
{
    Pool *guns = world_pool(world, &gun_pool);
    Gun *items = guns->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < guns->count; i++) {
        bool goes = i < old_count && object_same(items[i].owner, owner) &&
                    (items[i].mount == NONE || (mount_of(world, &items[i])->facing < 0) == from_ladder);
        if (!goes) {
            items[kept++] = items[i];
        } else if (items[i].mount != NONE) {
            emitters_stop(world, owner, mount_of(world, &items[i])->weapon->index);
        }
    }
    world_add_work(world, 2 * (int64_t)guns->count);
    guns->count = kept;
}

void weapons_arm(World *world, ObjectId owner, MountList manual, MountList automatic)
{
    Pool *guns = world_pool(world, &gun_pool);
    int32_t old_count = guns->count;
    for (int32_t i = 0; i < manual.count; i++) {
        add_gun(world, guns, old_count, (Gun){.owner = owner, .manual = true}, &manual.items[i]);
    }
    add_automatic_guns(world, guns, old_count, owner, (WeaponsDef){.mounts = automatic});
    remove_guns(world, old_count, owner, true);
}

void weapons_set(World *world, ObjectId owner, const WeaponsDef *def)
{
    Pool *guns = world_pool(world, &gun_pool);
    Component *weapons = component_add(world, owner, &weapons_component, NULL);
    if (weapons) {
        weapons->enabled = true;
        remove_guns(world, guns->count, owner, false);
        add_automatic_guns(world, guns, 0, owner, *def);
    }
}

// A mount without an `angle` points the way that its object faces. Its position is measured from the front edge.
static void fire(World *world, Gun *gun, const MountDef *mount)
{
    const Body *body = &object_traits(world, gun->owner)->body;
    Vec2 usual = {0, mount->facing};
    Vec2 front = mount->has_angle ? usual : facing_forward_or(world, gun->owner, usual);
    Vec2 muzzle = vec_add(mount->position, vec_multiply(front, (Vec2){body->width / 2, body->height / 2}));
    Vec2 heading = transform_direction(transform_world(world, gun->owner), mount->has_angle ? mount->direction : front);
    Emitter emitter = emitter_on(world, gun->owner, muzzle, heading);
    emitter.aim_offset = vec_scale(mount->direction, mount->facing);
    emitter.speed_multiplier = mount->speed_multiplier;
    emitter.spun_degrees = &gun->clock.spun_degrees;
    emitter.is_directed = mount->has_angle || mount->facing < 0;
    emitter.mount = mount->index;
    weapon_fire(world, mount->weapon, &emitter);
}

// Returns whether the gun fires in this step.
static bool tick(World *world, Gun *gun)
{
    const WeaponDef *weapon = mount_of(world, gun)->weapon;
    // The trigger matters only when the wait is over, and reading it for every gun in every step would be slow.
    bool is_triggered = !gun->manual || (gun->clock.wait == 0 && controls_intent(world, gun->owner).fires);
    GunTurn turn = gun_clock_tick(&gun->clock, weapon, is_triggered);
    if (turn != GUN_WAITS) {
        gun_clock_advance(world, &gun->clock, weapon, pace_of(world, gun));
    }
    return turn == GUN_FIRES;
}

void weapons_step(World *world)
{
    const ComponentPool *carriers = component_pool(world, &weapons_component);
    Pool *guns = world_pool(world, &gun_pool);
    Gun *items = guns->items;
    int32_t kept = 0;
    bool fires = false;
    for (int32_t i = 0; i < guns->count; i++) {
        const Component *weapons = component_in(carriers, items[i].owner);
        if (!weapons || items[i].mount == NONE) {
            continue;
        }
        if (kept != i) {
            items[kept] = items[i];
        }
        Gun *gun = &items[kept++];
        if (!component_runs(world, weapons)) {
            continue;
        }
        fires = gun->follows ? fires : tick(world, gun);
        if (fires) {
            fire(world, gun, mount_of(world, gun));
        }
    }
    guns->count = kept;
}

static const Field def_fields[] = {
    FIELD_LIST(
        WeaponsDef, mounts, "weapons", .shape = &enemy_mount_shape, .most = WEAPON_MAX_MOUNTS,
        .help =
            "The mounts that hold the object's weapons. Each mount has its own timer, unless `isSyncWeapon` is true."),
    FIELD_FLAG(WeaponsDef, is_sync_weapon, "isSyncWeapon",
               .help = "Whether all mounts that hold the same weapon fire at the same moment."),
};

const Shape weapons_def_shape = {SHAPE(WeaponsDef, def_fields)};

static void attach(World *world, void *item, const void *settings)
{
    add_automatic_guns(world, world_pool(world, &gun_pool), 0, ((Component *)item)->owner,
                       *(const WeaponsDef *)settings);
}

// The next step would remove the guns anyway, but the object could get the component again before then.
static void detach(World *world, void *item)
{
    ObjectId owner = ((Component *)item)->owner;
    weapons_arm(world, owner, (MountList){0}, (MountList){0});
    remove_guns(world, world_pool(world, &gun_pool)->count, owner, false);
}

const ComponentType weapons_component = {
    .part = {.name = "weapons",
             .settings = &weapons_def_shape,
             .help = "Gives the object weapons from `enemyWeapons`, which fire automatically for the object's team.",
             .example = "This turret shoots at the hero about once a second. "
                        "{'enemyWeapons': {'dart': {'speed': 3, 'aimed': true}}} "
                        "{'position': [400, 300], 'body': {'width': 24, 'height': 24}, 'render': {}, 'components': "
                        "{'weapons': {'weapons': [{'weapon': 'dart'}]}}}"},
    .state = &component_shape,
    .attach = attach,
    .detach = detach,
};
