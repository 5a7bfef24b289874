// Changes to a weapon's shots, such as more damage or a wider fan. Any number of them combine, with any weapon.
#pragma once

#include "combat/shots/shots.h"

typedef struct {
    float damage_plus, damage_times, rate_times, speed_times, range_times, size_times;
    int32_t count, pierce, bounces;
    float spread_degrees, homing_degrees, weave_degrees;
    HitEffects hit_effects;
} ShotModifiers;

extern const Shape shot_modifiers_shape;

// A field that multiplies something.
#define FIELD_TIMES(Type, member, key, its_help) \
    FIELD_FLOAT(Type, member, key, .initial = 1, .min = 0.01, .max = 100, .help = (its_help))

// Returns modifiers that leave a weapon as it is. Add others to them.
ShotModifiers modifiers_begin(const WeaponDef *weapon);

// Adds or multiplies each member of `more` into `sum`, which stays within what content could say.
void modifiers_add(ShotModifiers *sum, const ShotModifiers *more);

// What a weapon fires at one time.
typedef struct {
    Shot shot;
    int32_t count;
    float spread_degrees, speed_times;
} Volley;

// Returns what a weapon fires for a team. `modifiers` may be NULL.
Volley volley_of(const WeaponDef *weapon, int32_t team, const ShotModifiers *modifiers);
