#include "combat/weapon_def.h"

#include "base/trig.h"
#include "look/effects.h"
#include "look/sounds.h"
#include "look/sprites.h"

// The size of a bullet, and the width of a beam, that has neither a sprite nor a hit box.
#define PLAIN_SHOT_SIDE 8.0F

const TableType weapon_table = {.name = "weapons", .noun = "weapon", .derived = true, .exact = true};
const TableType mount_table = {.name = "mounts", .noun = "weapon mount", .derived = true, .exact = true};

static const char *const type_words[] = {"bullet", "pulsePlasma", "laser", NULL};

static const Field laser_sprite_fields[] = {
    FIELD_NAME(LaserSprites, beam, "beamSprite", .table = &sprite_table,
               .help = "Stretched along the beam, whose width it gives."),
    FIELD_NAME(LaserSprites, shine, "shineSprite", .table = &sprite_table, .help = "Drawn at the muzzle."),
};

static const Shape laser_sprites_shape = {SHAPE(LaserSprites, laser_sprite_fields)};

static void finish_weapon(Loader *loader, const Node *node, void *value)
{
    WeaponDef *weapon = value;
    weapon->index = loader_add_here(loader, &weapon_table, node, weapon);
    if (weapon->type == WEAPON_LASER && weapon->laser_sprites.beam != NONE) {
        weapon->sprite = weapon->laser_sprites.beam;
    }
    if (weapon->type == WEAPON_BULLET) {
        weapon->hit_max = 1;
    }
    weapon->size = weapon->sprite != NONE ? sprite_get(loader->content, weapon->sprite)->size
                                          : (Vec2){PLAIN_SHOT_SIDE, PLAIN_SHOT_SIDE};
}

static const Field weapon_fields[] = {
    FIELD_ID(WeaponDef, id),
    FIELD_WORD(WeaponDef, type, "type", .words = type_words,
               .help = "A bullet ends at its first hit, pulsePlasma flies on, and a laser reaches the field's edge."),
    FIELD_NAME(WeaponDef, sprite, "sprite", .alias = "animatedSprite", .table = &sprite_table,
               .help = "A bullet's picture, which also gives its size."),
    FIELD_STRUCT(WeaponDef, laser_sprites, "sprites", .shape = &laser_sprites_shape, .help = "A laser's pictures."),
    FIELD_FLAG(WeaponDef, turns, "turns", .help = "Whether a bullet is drawn with its top pointing along its path."),
    FIELD_STRUCT(WeaponDef, hit_box, "hitBox", .shape = &hit_area_shape,
                 .help = "Where a bullet hits, or how wide a beam does. By default all of its sprite."),
    FIELD_STRUCT(WeaponDef, speed, "speed", .shape = &range_shape, .initial = 4,
                 .help = "A bullet's speed: a number, or a range to draw from."),
    FIELD_FLOAT(WeaponDef, hit_points, "hitPoints", .initial = 1, .max = HEALTH_MAX_LIFE,
                .help = "The life that a hit takes."),
    FIELD_INT(WeaponDef, hit_max, "hitMax", .initial = WEAPON_MAX_HITS, .min = 1, .max = WEAPON_MAX_HITS,
              .help = "How many targets pulsePlasma or a laser hurts, once each."),
    FIELD_INT(WeaponDef, time_to_live, "timeToLive", .initial = 30, .min = 1, .max = SLOT_MAX_STEPS,
              .help = "How long a laser burns."),
    FIELD_INT(WeaponDef, warning, "warning", .max = SLOT_MAX_STEPS,
              .help = "How long a harmless line shows where a laser will burn."),
    FIELD_SLOTS(WeaponDef, intensity, "intensity", .initial = 60, .help = "When it fires: slots, or a fixed wait."),
    FIELD_FLAG(WeaponDef, is_random_intensity, "isRandomIntensity",
               .help = "Whether the next slot is drawn at random, rather than taken in order."),
    FIELD_INT(WeaponDef, count, "count", .initial = 1, .min = 1, .max = 1000, .help = "Shots fired at once, in a fan."),
    FIELD_FLOAT(WeaponDef, spread_degrees, "spreadDegrees", .max = 360,
                .help = "From one edge of the fan to the other. 360 is an even ring."),
    FIELD_FLAG(WeaponDef, aimed, "aimed",
               .help = "Whether it fires at the nearest hero. A weapon of the hero's team fires at the nearest enemy."),
    FIELD_FLOAT(WeaponDef, spin_degrees, "spinDegrees", .min = -360, .max = 360,
                .help = "How far each volley is turned from the last, clockwise, which makes a spiral."),
    FIELD_INT(WeaponDef, burst, "burst", .initial = 1, .min = 1, .max = 10000,
              .help = "Volleys fired each time that a slot fires, before its wait."),
    FIELD_INT(WeaponDef, burst_gap, "burstGap", .initial = 5, .max = SLOT_MAX_STEPS, .help = "The wait between them."),
    FIELD_EMBED(WeaponDef, steering, &steering_shape),
    FIELD_EMBED(WeaponDef, hit_effects, &hit_effects_shape),
    FIELD_NAME(WeaponDef, sound, "sound", .table = &sound_table, .help = "Played as it fires."),
    FIELD_NAME(WeaponDef, warning_sound, "warningSound", .table = &sound_table,
               .help = "Played as a laser's warning begins."),
    FIELD_NAME(WeaponDef, effect, "effect", .table = &effect_table, .help = "Shown at the muzzle as it fires."),
    FIELD_NAME(WeaponDef, trail, "trail", .table = &effect_table, .help = "An effect that each bullet leaves behind."),
    FIELD_DERIVED(WeaponDef, size),
    FIELD_DERIVED(WeaponDef, index),
    FIELD_DERIVED(WeaponDef, split),
    FIELD_IGNORED("laserSprite"),
};

static const Shape weapon_shape = {SHAPE(WeaponDef, weapon_fields), .finish = finish_weapon};

static void finish_entry(Loader *loader, const Node *node, void *value)
{
    WeaponEntry *entry = value;
    Steering *steering = &entry->weapon.steering;
    entry->weapon.split = NONE;
    if (entry->split_into != NONE && (steering->lifetime == 0 || entry->weapon.type == WEAPON_LASER)) {
        loader_error(loader, node_at(node, "splitInto"), "missing-key",
                     "\"splitInto\" needs a bullet with a \"lifetime\", at the end of which it splits");
    }
    if (steering->lifetime == 0 && steering_steers(steering)) {
        steering->lifetime = STEERING_USUAL_LIFETIME;
    }
}

// A weapon may split into one that comes later in its table.
static void link_splits(Loader *loader, const TableType *type)
{
    const Table *table = loader_table(loader, type);
    for (int32_t i = 0; i < table->ids.count; i++) {
        WeaponEntry *entry = table->entries[i].value;
        const WeaponDef *piece = entry->split_into == NONE ? NULL : table->entries[entry->split_into].value;
        if (piece && piece->type == WEAPON_LASER) {
            loader_error(loader, node_at(table->entries[i].node, "splitInto"), "wrong-type",
                         "a bullet cannot split into a laser, as a beam needs a ship to follow");
        }
        entry->weapon.split = piece ? piece->index : NONE;
    }
}

static void link_hero_splits(Loader *loader)
{
    link_splits(loader, &hero_weapon_table);
}

static void link_enemy_splits(Loader *loader)
{
    link_splits(loader, &enemy_weapon_table);
}

#define ENTRY_FIELDS(own_table) \
    FIELD_EMBED(WeaponEntry, weapon, &weapon_shape), \
        FIELD_NAME(WeaponEntry, split_into, "splitInto", .table = (own_table), \
                   .help = "A weapon that is fired along a bullet's path, from where its `lifetime` ends.")

static const Field hero_entry_fields[] = {ENTRY_FIELDS(&hero_weapon_table)};
static const Field enemy_entry_fields[] = {ENTRY_FIELDS(&enemy_weapon_table)};

static const Shape hero_entry_shape = {SHAPE(WeaponEntry, hero_entry_fields), .finish = finish_entry};
static const Shape enemy_entry_shape = {SHAPE(WeaponEntry, enemy_entry_fields), .finish = finish_entry};

const TableType hero_weapon_table = {
    .name = "heroWeapons",
    .alias = "playerWeaponConfiguration",
    .noun = "hero weapon",
    .help = "The weapons that the ladder gives the hero.",
    .shape = &hero_entry_shape,
    .finish = link_hero_splits,
    .warn_unused = true,
};

const TableType enemy_weapon_table = {
    .name = "enemyWeapons",
    .alias = "enemyWeaponConfiguration",
    .noun = "enemy weapon",
    .help = "The enemies' weapons.",
    .shape = &enemy_entry_shape,
    .finish = link_enemy_splits,
    .warn_unused = true,
};

Vec2 fan_direction(int32_t count, float spread_degrees, Vec2 heading, int32_t index)
{
    float degrees = 0;
    if (spread_degrees == 360) {
        degrees = 360 * (float)index / (float)count;
    } else if (count > 1) {
        degrees = spread_degrees * ((float)index / (float)(count - 1) - 0.5F);
    }
    return vec_rotate(heading, trig_direction(degrees));
}

static void finish_mount(Loader *loader, const Node *node, MountDef *mount, const TableType *weapons, float facing)
{
    mount->weapon = content_entry(loader->content, weapons, mount->entry);
    mount->facing = facing;
    mount->has_angle = node_get(node, "angle") != NULL;
    mount->direction = mount->has_angle ? trig_direction(trig_degrees(mount->angle)) : (Vec2){0, facing};
    mount->index = loader_add_here(loader, &mount_table, node, mount);
}

static void finish_hero_mount(Loader *loader, const Node *node, void *value)
{
    finish_mount(loader, node, value, &hero_weapon_table, -1);
}

static void finish_enemy_mount(Loader *loader, const Node *node, void *value)
{
    finish_mount(loader, node, value, &enemy_weapon_table, 1);
}

#define MOUNT_FIELDS(weapons) \
    FIELD_NAME(MountDef, entry, "weapon", .table = (weapons), .required = true, .help = "What it fires."), \
        FIELD_POINT(MountDef, position, "position", .help = "The muzzle, from the middle of the ship's front edge."), \
        FIELD_FLOAT(MountDef, angle, "angle", .min = -1000, .max = 1000, \
                    .help = "In radians: 0 is right, and 1.5708 is down. By default straight ahead."), \
        FIELD_FLOAT(MountDef, speed_multiplier, "speedMultiplier", .initial = 1, .max = 1000, \
                    .help = "Multiplies the weapon's speed."), \
        FIELD_DERIVED(MountDef, weapon), FIELD_DERIVED(MountDef, facing), FIELD_DERIVED(MountDef, has_angle), \
        FIELD_DERIVED(MountDef, direction), FIELD_DERIVED(MountDef, index)

static const Field hero_mount_fields[] = {MOUNT_FIELDS(&hero_weapon_table)};
static const Field enemy_mount_fields[] = {MOUNT_FIELDS(&enemy_weapon_table)};

const Shape hero_mount_shape = {SHAPE(MountDef, hero_mount_fields), .finish = finish_hero_mount};
const Shape enemy_mount_shape = {SHAPE(MountDef, enemy_mount_fields), .finish = finish_enemy_mount};
