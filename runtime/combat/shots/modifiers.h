// Defines modifiers, which change a weapon's shots, for example with more damage or a wider fan. Any number of
// modifiers can be combined, with any weapon.
#pragma once

#include "combat/shots/shots.h"

typedef struct {
    float damage_plus, damage_times, rate_times, speed_times, range_times, size_times;
    int32_t count, pierce, bounces;
    float spread_degrees, homing_degrees, weave_degrees;
    HitEffects hit_effects;
} ShotModifiers;

extern const Shape shot_modifiers_shape;

// Declares a field whose value is a factor.
#define FIELD_TIMES(Type, member, key, its_help) \
    FIELD_FLOAT(Type, member, key, .initial = 1, .min = 0.01, .max = 100, .help = (its_help))

// Returns modifiers that do not change a weapon. Add other modifiers to them with modifiers_add.
ShotModifiers modifiers_begin(const WeaponDef *weapon);

// Adds or multiplies each member of `more` into `sum`. Each result stays within the limits of its field.
void modifiers_add(ShotModifiers *sum, const ShotModifiers *more);

// A volley is the group of shots that a weapon fires at one time.
typedef struct {
    Shot shot;
    int32_t count;
    float spread_degrees, speed_times;
} Volley;

// Returns what a weapon fires for a team. `modifiers` may be NULL.
Volley volley_of(const WeaponDef *weapon, int32_t team, const ShotModifiers *modifiers);
