// The `health` component gives an object life, a team, and a moment of invulnerability after a hit.
#pragma once

#include "kit/rules/language.h"
#include "world/component.h"

#define HEALTH_MAX_LIFE 1e6F

enum { TEAM_HERO, TEAM_ENEMIES, TEAM_COUNT = 16 };

typedef enum { LIFE_BAR_ALWAYS, LIFE_BAR_DAMAGED, LIFE_BAR_BOSS, LIFE_BAR_NONE } LifeBar;

// The settings that affect only how a health is shown.
typedef struct {
    int32_t life_bar;
    int32_t title; // in phrase_table
    int32_t hurt_effect, death_effect;
} HealthLook;

typedef struct {
    float life, max_life;
    int32_t team;
    int32_t invulnerability;
    Flag overheals, first_hit_only, dies_at_one_hit, destroy_on_death;
    HealthLook look;
} HealthDef;

typedef struct {
    Component base;
    HealthDef now;      // the settings, as the game has changed them
    int32_t hit_step;   // the step in which the object was last hurt, or NONE
    int32_t safe_until; // the first step in which the object can be hurt again
    Flag immortal;
} Health;

extern const ComponentType health_component;
extern const Shape health_look_shape;

// The condition `belowLife`. Its settings are a RuleTargetAmount.
extern const ConditionType below_life_condition;

// `life` and `maxLife`, in this order.
extern const Property health_properties[];

// The `amount` of the first two events is the life that was really lost or gained.
extern const EventType damaged_event, healed_event, died_event;

// Returns whether the life is 0.
static inline bool health_is_dead(const Health *health)
{
    return health->now.life <= 0;
}

// Returns whether a recent hit, or health_shield, protects the object. The protection of a hit starts in the next step,
// unless `firstHitOnly` is set.
static inline bool health_is_shielded(const World *world, const Health *health)
{
    int32_t step = world->state->step;
    return step < health->safe_until && (step != health->hit_step || health->now.first_hit_only);
}

// Returns whether damage would take life now. Shots pass through an object that cannot be hurt.
static inline bool health_can_be_hurt(const World *world, const Health *health)
{
    return health->base.enabled && !health->immortal && !health_is_dead(health) && !health_is_shielded(world, health);
}

// Returns the health of an object, or else of its nearest ancestor that has one, or else NULL.
static inline Health *health_above(const World *world, ObjectId id)
{
    return (Health *)component_above(world, id, &health_component);
}

// Takes life if the object can be hurt, and returns how much it took. `source` is the attacker, and may be NO_OBJECT.
// The effect plays at `where`. An object that is dead already does not die again.
float health_damage(World *world, Health *health, float amount, ObjectId source, Vec2 where);

// Takes all the life, even if the object is shielded. Returns false if the object is dead already or immortal, or if
// the component is switched off. `source` may be NO_OBJECT.
bool health_kill(World *world, Health *health, ObjectId source);

// Gives the signal `kill` to an object if the victim is dead. The two functions above do this for their `source`, so it
// is only for a killer that they were not given, such as the attacker of a bullet.
void health_credit_kill(World *world, const Health *victim, ObjectId killer);

// Adds life to a living object. The life stops at `maxLife`, unless the health `overheals`. An amount of
// HEALTH_MAX_LIFE always stops at `maxLife`.
void health_heal(World *world, Health *health, float amount);

// Adds to the life of an object that has just been created, and raises its `maxLife` if necessary.
void health_add_starting_life(Health *health, float amount);

// Brings a dead object back with this much life, within the limits of health_heal. Does nothing to a living object.
void health_revive(World *world, Health *health, float life);

// Protects the object for the rest of this step and `steps` more. This replaces any protection that it has.
void health_shield(World *world, Health *health, int32_t steps);

// Starts the respawn of a dead object, or destroys the object if its settings say so. The kit calls this after the
// object's rules have answered `died`, so those rules can revive it first.
void health_finish_death(World *world, ObjectId id);

// Adds the component and its rule words to a schema.
void health_declare(Schema *schema);
