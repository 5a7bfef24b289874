// Reads modifiers from content, adds them up, and applies them to a weapon's volley.
#include "combat/shots/modifiers.h"

#include <math.h>

// However many modifiers slow a victim, it keeps some of its speed.
#define MOST_SLOW 0.75F

static const Field shot_fields[] = {
    FIELD_FLOAT(ShotModifiers, damage_plus, "damagePlus", .max = 1000,
                .help = "The fraction of the weapon's damage that is added to each shot. For example, 0.5 adds half."),
    FIELD_TIMES(ShotModifiers, damage_times, "damageTimes", "The factor that multiplies each shot's damage."),
    FIELD_TIMES(ShotModifiers, rate_times, "rateTimes", "The factor that multiplies how often the weapon fires."),
    FIELD_TIMES(ShotModifiers, speed_times, "speedTimes", "The factor that multiplies each shot's speed."),
    FIELD_TIMES(ShotModifiers, range_times, "rangeTimes",
                "The factor that multiplies each shot's lifetime, and so its range."),
    FIELD_TIMES(ShotModifiers, size_times, "sizeTimes", "The factor that multiplies each shot's size."),
    FIELD_INT(ShotModifiers, count, "count", .max = 16,
              .help = "The number of extra shots for each shot that the weapon fires."),
    FIELD_INT(ShotModifiers, pierce, "pierce", .max = 1000,
              .help = "The number of extra targets that each shot can hit."),
    FIELD_INT(ShotModifiers, bounces, "bounces", .max = 100,
              .help = "The number of extra times that each shot bounces off a wall."),
    FIELD_FLOAT(ShotModifiers, spread_degrees, "spreadDegrees", .max = 360,
                .help = "The angle that is added to the width of the fan of shots, in degrees."),
    FIELD_FLOAT(ShotModifiers, homing_degrees, "homingDegrees", .max = 90,
                .help = "The extra angle by which each shot turns toward the nearest enemy, in degrees per step."),
    FIELD_FLOAT(ShotModifiers, weave_degrees, "weaveDegrees", .max = 90,
                .help = "The angle by which each shot swings to either side, in degrees. If the weapon's own angle is "
                        "larger, that angle applies."),
    FIELD_EMBED(ShotModifiers, hit_effects, &hit_effects_shape),
};

const Shape shot_modifiers_shape = {SHAPE(ShotModifiers, shot_fields)};

ShotModifiers modifiers_begin(const WeaponDef *weapon)
{
    ShotModifiers modifiers;
    shape_defaults(&shot_modifiers_shape, &modifiers);
    modifiers.hit_effects = weapon->hit_effects;
    return modifiers;
}

// A field whose default is 1 is a factor, and is multiplied. Every other field is added.
static void add_fields(const Shape *shape, unsigned char *sum, const unsigned char *more)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        void *at = sum + field->offset;
        const void *other = more + field->offset;
        if (field->kind == FIELD_KIND_EMBED) {
            add_fields(field->shape, at, other);
        } else if (field->kind == FIELD_KIND_INT) {
            *(int32_t *)at = (int32_t)fmin(
                fmax(*(int32_t *)at + *(const int32_t *)other - field->initial, field_least(field)), field_most(field));
        } else {
            float value =
                field->initial == 1 ? *(float *)at * *(const float *)other : *(float *)at + *(const float *)other;
            *(float *)at = float_clamp(value, (float)field_least(field), (float)field_most(field));
        }
    }
}

void modifiers_add(ShotModifiers *sum, const ShotModifiers *more)
{
    add_fields(&shot_modifiers_shape, (unsigned char *)sum, (const unsigned char *)more);
}

static void change_shot(Shot *shot, const ShotModifiers *modifiers)
{
    Steering *steering = &shot->steering;
    shot->damage = float_min(shot->damage * (1 + modifiers->damage_plus) * modifiers->damage_times, HEALTH_MAX_LIFE);
    shot->hit_max =
        shot->hit_max + modifiers->pierce < WEAPON_MAX_HITS ? shot->hit_max + modifiers->pierce : WEAPON_MAX_HITS;
    shot_resize(shot, modifiers->size_times);
    steering->bounces = steering->bounces > 100 ? steering->bounces : steering->bounces + modifiers->bounces;
    steering->homing_degrees =
        float_max(steering->homing_degrees, float_min(steering->homing_degrees + modifiers->homing_degrees, 90));
    steering->weave_degrees = float_max(steering->weave_degrees, modifiers->weave_degrees);
    float lifetime = steering->lifetime > 0 ? (float)steering->lifetime : STEERING_USUAL_LIFETIME;
    steering->lifetime = (int32_t)float_clamp(roundf(lifetime * modifiers->range_times), 1, SLOT_MAX_STEPS);
    shot->hit_effects = modifiers->hit_effects;
    shot->hit_effects.slow = float_min(shot->hit_effects.slow, MOST_SLOW);
}

Volley volley_of(const WeaponDef *weapon, int32_t team, const ShotModifiers *modifiers)
{
    Volley volley = {shots_describe(weapon, team), weapon->count, weapon->spread_degrees, 1};
    if (modifiers) {
        change_shot(&volley.shot, modifiers);
        volley.count *= 1 + modifiers->count;
        volley.spread_degrees = float_min(volley.spread_degrees + modifiers->spread_degrees, 360);
        volley.speed_times = modifiers->speed_times;
    }
    return volley;
}
