// Defines weapons and their mounts. The tables `heroWeapons` and `enemyWeapons` have the same keys.
#pragma once

#include "combat/intensity.h"
#include "combat/shots/hit_effects.h"
#include "combat/shots/steering.h"
#include "content/range.h"
#include "kit/scripts/routine.h"

enum { WEAPON_MAX_MOUNTS = 256, WEAPON_MAX_HITS = 1000000 };

typedef enum { WEAPON_BULLET, WEAPON_PULSE_PLASMA, WEAPON_LASER, WEAPON_CURVED_LASER } WeaponType;

typedef struct {
    int32_t beam, shine;
} LaserSprites;

typedef struct {
    Text id;
    int32_t type;
    int32_t sprite;
    LaserSprites laser_sprites;
    Flag turns;
    HitArea hit_box;
    Range speed;
    float hit_points;
    int32_t hit_max;
    int32_t time_to_live, warning;
    float sweep_degrees;
    int32_t tail_steps;
    int32_t pattern; // in pattern_table, or NONE
    NamedValues arguments;
    IntensityList intensity;
    Flag is_random_intensity;
    int32_t count;
    float spread_degrees;
    Flag aimed;
    float spin_degrees;
    int32_t burst, burst_gap;
    Steering steering;
    HitEffects hit_effects;
    int32_t sound, warning_sound, effect, trail;
    Vec2 size;                            // the size of a bullet's picture; for a beam, x is its width
    int32_t index;                        // the weapon's own index in weapon_table
    int32_t split;                        // the index of the weapon that its bullets split into, or NONE
    Flag is_bullet_kind;                  // a pattern names the weapon for what its bullets are like
    const Vec2 *ALIGNED_TO_4 weave_turns; // from steering_list_turns
} WeaponDef;

// An entry of `heroWeapons` or `enemyWeapons`. Its bullets can split only into a weapon of the same table.
typedef struct {
    WeaponDef weapon;
    int32_t split_into;
} WeaponEntry;

typedef struct {
    int32_t entry; // the index in `heroWeapons` or `enemyWeapons`
    Vec2 position;
    float angle;
    float speed_multiplier;
    const WeaponDef *ALIGNED_TO_4 weapon;
    float facing; // used if the object has no `forward`: -1 (up) for the ladder's mounts, and otherwise 1 (down)
    Flag has_angle;
    Vec2 direction;
    int32_t index; // in mount_table
} MountDef;

typedef LIST(MountDef) MountList;

extern const TableType hero_weapon_table, enemy_weapon_table;
extern const Shape hero_mount_shape, enemy_mount_shape;

// These list every weapon and every mount by its path, such as "enemies.raider.weapons[0]", so that saves can name
// them.
extern const TableType weapon_table, mount_table;

static inline const WeaponDef *weapon_get(const Content *content, int32_t index)
{
    return content_entry(content, &weapon_table, index);
}

// Returns whether a weapon's shots always fly straight along the directions of its fan.
static inline bool weapon_flies_straight(const WeaponDef *weapon)
{
    return !steering_steers(&weapon->steering) && weapon->steering.bounces == 0 && weapon->split == NONE &&
           weapon->spin_degrees == 0 && weapon->sweep_degrees == 0 && weapon->pattern == NONE;
}

// Returns the weapon with a name in `enemyWeapons`, or else in `heroWeapons`. Returns NULL after reporting that there
// is none.
const WeaponDef *weapon_resolve(Loader *loader, const Node *name);

// Adds a weapon to weapon_table that fires a pattern, and has every other key at its default. `id` must last as long as
// the content.
const WeaponDef *weapon_add_plain(Loader *loader, const char *id, int32_t pattern);

// Returns the angle from the middle of a fan of `count` shots to one of them.
static inline float fan_degrees(int32_t count, float spread_degrees, int32_t index)
{
    if (spread_degrees == 360) {
        return 360 * (float)index / (float)count;
    }
    return count > 1 ? spread_degrees * ((float)index / (float)(count - 1) - 0.5F) : 0;
}

// Returns the direction of one shot in a fan of `count` shots, whose middle points along `heading`.
Vec2 fan_direction(int32_t count, float spread_degrees, Vec2 heading, int32_t index);
