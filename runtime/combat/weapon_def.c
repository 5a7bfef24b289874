// Reads weapons and mounts from content.
#include "combat/weapon_def.h"

#include "base/trig.h"
#include "combat/patterns/pattern_def.h"
#include "kit/scripts/call_words.h"
#include "look/effects.h"
#include "look/sounds.h"
#include "look/sprites.h"

// This is the size of a bullet, or the width of a beam, that has neither a sprite nor a hit box.
#define PLAIN_SHOT_SIDE 8.0F

const TableType weapon_table = {.name = "weapons", .noun = "weapon", .derived = true, .exact = true};
const TableType mount_table = {.name = "mounts", .noun = "weapon mount", .derived = true, .exact = true};

static const char *const type_words[] = {"bullet", "pulsePlasma", "laser", "curvedLaser", NULL};

static const Field laser_sprite_fields[] = {
    FIELD_NAME(LaserSprites, beam, "beamSprite", .table = &sprite_table,
               .help = "The picture that is stretched along the beam. Its width is the beam's width."),
    FIELD_NAME(LaserSprites, shine, "shineSprite", .table = &sprite_table,
               .help = "The picture that is drawn at the start of the beam."),
};

static const Shape laser_sprites_shape = {SHAPE(LaserSprites, laser_sprite_fields)};

static void check_arguments(Loader *loader, const Node *node, const WeaponDef *weapon)
{
    const Node *with = node_get(node, "with");
    if (weapon->pattern != NONE && pattern_get(loader->content, weapon->pattern)->script.actions.routine) {
        script_check_arguments(loader, &pattern_get(loader->content, weapon->pattern)->script, with);
    }
    for (int32_t i = 0; with && i < with->count; i++) {
        if (node_at(&with->children[i], "value")->kind == NODE_TEXT) {
            loader_error(loader, &with->children[i], "wrong-type",
                         "a weapon gives its pattern only numbers; put the expression into the pattern");
        }
    }
}

static void finish_weapon(Loader *loader, const Node *node, void *value)
{
    WeaponDef *weapon = value;
    weapon->index = loader_add_here(loader, &weapon_table, node, weapon);
    check_arguments(loader, node, weapon);
    if ((weapon->type == WEAPON_LASER || weapon->type == WEAPON_CURVED_LASER) && weapon->laser_sprites.beam != NONE) {
        weapon->sprite = weapon->laser_sprites.beam;
    }
    if (weapon->type == WEAPON_BULLET) {
        weapon->hit_max = 1;
    }
    weapon->weave_turns = steering_list_turns(loader->arena, &weapon->steering);
    weapon->size = weapon->sprite != NONE ? sprite_get(loader->content, weapon->sprite)->size
                                          : (Vec2){PLAIN_SHOT_SIDE, PLAIN_SHOT_SIDE};
}

static const Field weapon_fields[] = {
    FIELD_ID(WeaponDef, id),
    FIELD_WORD(WeaponDef, type, "type", .words = type_words,
               .help = "The kind of shot. A `bullet` ends at its first hit, a `pulsePlasma` flies on through its "
                       "targets, and a `laser` is a beam. A `curvedLaser` flies like a `pulsePlasma`, and the path "
                       "behind it hurts too."),
    FIELD_NAME(WeaponDef, sprite, "sprite", .alias = "animatedSprite", .table = &sprite_table,
               .help = "The picture of each bullet, which also sets the bullet's size."),
    FIELD_STRUCT(WeaponDef, laser_sprites, "sprites", .shape = &laser_sprites_shape,
                 .help = "The pictures of a laser's beam."),
    FIELD_FLAG(WeaponDef, turns, "turns",
               .help = "Whether each bullet's picture turns so that its top points the way that the bullet flies."),
    FIELD_STRUCT(WeaponDef, hit_box, "hitBox", .shape = &hit_area_shape,
                 .help = "The area with which a bullet hits, or the width with which a beam hits. By default the "
                         "shot's whole sprite."),
    FIELD_STRUCT(WeaponDef, speed, "speed", .shape = &range_shape, .initial = 4,
                 .help = "The speed of each bullet, in pixels per step. If you give a range, each bullet gets a random "
                         "speed from it."),
    FIELD_FLOAT(WeaponDef, hit_points, "hitPoints", .initial = 1, .max = HEALTH_MAX_LIFE,
                .help = "The life that a target loses when a shot hits it."),
    FIELD_INT(
        WeaponDef, hit_max, "hitMax", .initial = WEAPON_MAX_HITS, .min = 1, .max = WEAPON_MAX_HITS,
        .help =
            "The number of targets that one `pulsePlasma` or `laser` shot can hurt. It hurts each target only once."),
    FIELD_INT(WeaponDef, time_to_live, "timeToLive", .initial = 30, .min = 1, .max = SLOT_MAX_STEPS,
              .help = "How long a laser's beam lasts, in steps."),
    FIELD_INT(WeaponDef, warning, "warning", .max = SLOT_MAX_STEPS,
              .help = "How long a harmless line shows where a laser's beam will appear, in steps."),
    FIELD_FLOAT(WeaponDef, sweep_degrees, "sweepDegrees", .min = -45, .max = 45,
                .help =
                    "The angle by which a laser's beam turns clockwise once its warning is over, in degrees per step."),
    FIELD_INT(WeaponDef, tail_steps, "tailSteps", .initial = 30, .min = 1, .max = 1000,
              .help = "The length of a `curvedLaser`, as the number of steps in which it flies that far."),
    FIELD_NAME(WeaponDef, pattern, "pattern", .table = &pattern_table,
               .help = "The pattern that the weapon starts each time that it fires, unless that is still running. The "
                       "weapon's other keys then describe the pattern's bullets."),
    FIELD_NAMED_VALUES(WeaponDef, arguments, "with", .help = "The numbers for the pattern's parameters, by name."),
    FIELD_SLOTS(WeaponDef, intensity, "intensity", .initial = 60,
                .help = "The timing slots that say when the weapon fires. A single number is a fixed wait after each "
                        "volley, in steps."),
    FIELD_FLAG(WeaponDef, is_random_intensity, "isRandomIntensity",
               .help = "Whether the weapon picks its next timing slot at random, rather than in order."),
    FIELD_INT(WeaponDef, count, "count", .initial = 1, .min = 1, .max = 1000,
              .help = "The number of shots in one volley. `spreadDegrees` spreads them into a fan."),
    FIELD_FLOAT(
        WeaponDef, spread_degrees, "spreadDegrees", .max = 360,
        .help =
            "The angle between the outermost shots of a volley, in degrees. With 360, the shots form an even ring."),
    FIELD_FLAG(
        WeaponDef, aimed, "aimed",
        .help =
            "Whether the weapon fires at the nearest hero. A weapon of the hero's team fires at the nearest enemy."),
    FIELD_FLOAT(WeaponDef, spin_degrees, "spinDegrees", .min = -360, .max = 360,
                .help = "The angle by which each volley is turned clockwise from the previous one, in degrees. This "
                        "makes a spiral."),
    FIELD_INT(WeaponDef, burst, "burst", .initial = 1, .min = 1, .max = 10000,
              .help = "The number of volleys that the weapon fires each time that a timing slot shoots. The slot's "
                      "wait follows the last volley."),
    FIELD_INT(WeaponDef, burst_gap, "burstGap", .initial = 5, .max = SLOT_MAX_STEPS,
              .help = "The wait between the volleys of a burst, in steps."),
    FIELD_EMBED(WeaponDef, steering, &steering_shape),
    FIELD_EMBED(WeaponDef, hit_effects, &hit_effects_shape),
    FIELD_NAME(WeaponDef, sound, "sound", .table = &sound_table, .help = "The sound that plays when the weapon fires."),
    FIELD_NAME(WeaponDef, warning_sound, "warningSound", .table = &sound_table,
               .help = "The sound that plays when a laser's warning begins."),
    FIELD_NAME(WeaponDef, effect, "effect", .table = &effect_table,
               .help = "The effect that plays at the muzzle when the weapon fires."),
    FIELD_NAME(WeaponDef, trail, "trail", .table = &effect_table,
               .help = "The effect that each bullet leaves behind as it flies."),
    FIELD_DERIVED(WeaponDef, size),
    FIELD_DERIVED(WeaponDef, index),
    FIELD_DERIVED(WeaponDef, split),
    FIELD_DERIVED(WeaponDef, is_bullet_kind),
    FIELD_DERIVED(WeaponDef, weave_turns),
    FIELD_IGNORED("laserSprite"),
};

static const Shape weapon_shape = {SHAPE(WeaponDef, weapon_fields), .finish = finish_weapon};

const WeaponDef *weapon_add_plain(Loader *loader, const char *id, int32_t pattern)
{
    WeaponDef *weapon = ARENA_NEW(loader->arena, WeaponDef, 1);
    shape_defaults(&weapon_shape, weapon);
    weapon->id = id;
    weapon->pattern = pattern;
    weapon->hit_max = 1;
    weapon->split = NONE;
    weapon->size = (Vec2){PLAIN_SHOT_SIDE, PLAIN_SHOT_SIDE};
    weapon->index = loader_add(loader, &weapon_table, id, weapon);
    return weapon;
}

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

// This runs after the whole table is read, because a weapon may split into one that comes later in the table.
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
                   .help = "The weapon into which a bullet splits when its `lifetime` ends. That weapon fires one " \
                           "volley in the bullet's direction.")

static const Field hero_entry_fields[] = {ENTRY_FIELDS(&hero_weapon_table)};
static const Field enemy_entry_fields[] = {ENTRY_FIELDS(&enemy_weapon_table)};

static const Shape hero_entry_shape = {SHAPE(WeaponEntry, hero_entry_fields), .finish = finish_entry};
static const Shape enemy_entry_shape = {SHAPE(WeaponEntry, enemy_entry_fields), .finish = finish_entry};

const TableType hero_weapon_table = {
    .name = "heroWeapons",
    .alias = "playerWeaponConfiguration",
    .noun = "hero weapon",
    .help = "This table holds the weapons that the hero gets from the ladder or from a dungeon's items.",
    .shape = &hero_entry_shape,
    .finish = link_hero_splits,
    .warn_unused = true,
};

const TableType enemy_weapon_table = {
    .name = "enemyWeapons",
    .alias = "enemyWeaponConfiguration",
    .noun = "enemy weapon",
    .help = "This table holds the weapons of enemies, and of other objects with the component `weapons`.",
    .shape = &enemy_entry_shape,
    .finish = link_enemy_splits,
    .warn_unused = true,
};

const WeaponDef *weapon_resolve(Loader *loader, const Node *name)
{
    bool is_heros = content_find(loader->content, &enemy_weapon_table, name->text) == NONE &&
                    content_find(loader->content, &hero_weapon_table, name->text) != NONE;
    const TableType *table = is_heros ? &hero_weapon_table : &enemy_weapon_table;
    int32_t index = loader_resolve(loader, table, name);
    return index == NONE ? NULL : &((const WeaponEntry *)content_entry(loader->content, table, index))->weapon;
}

Vec2 fan_direction(int32_t count, float spread_degrees, Vec2 heading, int32_t index)
{
    return vec_rotate(heading, trig_direction(fan_degrees(count, spread_degrees, index)));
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
    FIELD_NAME(MountDef, entry, "weapon", .table = (weapons), .required = true, \
               .help = "The weapon that this mount fires."), \
        FIELD_POINT(MountDef, position, "position", \
                    .help = "The offset from the middle of the ship's front edge to the muzzle, in pixels."), \
        FIELD_FLOAT(MountDef, angle, "angle", .min = -1000, .max = 1000, \
                    .help = "The direction in which the mount fires, in radians: 0 is right, and 1.5708 is down. By " \
                            "default the way that the ship faces."), \
        FIELD_FLOAT(MountDef, speed_multiplier, "speedMultiplier", .initial = 1, .max = 1000, \
                    .help = "The factor that multiplies the speed of this mount's bullets."), \
        FIELD_DERIVED(MountDef, weapon), FIELD_DERIVED(MountDef, facing), FIELD_DERIVED(MountDef, has_angle), \
        FIELD_DERIVED(MountDef, direction), FIELD_DERIVED(MountDef, index)

static const Field hero_mount_fields[] = {MOUNT_FIELDS(&hero_weapon_table)};
static const Field enemy_mount_fields[] = {MOUNT_FIELDS(&enemy_weapon_table)};

const Shape hero_mount_shape = {SHAPE(MountDef, hero_mount_fields), .finish = finish_hero_mount};
const Shape enemy_mount_shape = {SHAPE(MountDef, enemy_mount_fields), .finish = finish_enemy_mount};
