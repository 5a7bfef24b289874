// The `health` component: life, a team, and a moment of safety after a hit.
#pragma once

#include "kit/rules/language.h"
#include "world/component.h"

#define HEALTH_MAX_LIFE 1e6F

enum { TEAM_HERO, TEAM_ENEMIES, TEAM_COUNT = 16 };

typedef enum { LIFE_BAR_ALWAYS, LIFE_BAR_DAMAGED, LIFE_BAR_BOSS, LIFE_BAR_NONE } LifeBar;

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
    HealthDef now;      // its settings, as the game has changed them
    int32_t hit_step;   // when it was last hurt
    int32_t safe_until; // the first step in which it can be hurt again
    Flag immortal;
} Health;

extern const ComponentType health_component;
extern const Shape health_look_shape;

// The condition `belowLife`. Its settings are a RuleTargetAmount.
extern const ConditionType below_life_condition;

// `amount` is the life really lost or gained.
extern const EventType damaged_event, healed_event, died_event;

static inline bool health_is_dead(const Health *health)
{
    return health->now.life <= 0;
}

// Whether a recent hit or upgrade shields it. The shield of a hit starts after that step, unless `firstHitOnly` is set.
static inline bool health_is_shielded(const World *world, const Health *health)
{
    int32_t step = world->state->step;
    return step < health->safe_until && (step != health->hit_step || health->now.first_hit_only);
}

// Shots pass through what can't be hurt.
static inline bool health_can_be_hurt(const World *world, const Health *health)
{
    return health->base.enabled && !health->immortal && !health_is_dead(health) && !health_is_shielded(world, health);
}

// The health on an object or its nearest ancestor that has one, or NULL.
static inline Health *health_above(const World *world, ObjectId id)
{
    return (Health *)component_above(world, id, &health_component);
}

// Takes life, if it can be hurt, and gives how much. `source` may be NO_OBJECT, and `where` places the effect. Death
// happens once.
float health_damage(World *world, Health *health, float amount, ObjectId source, Vec2 where);

// Takes all its life, even if it is shielded. Gives false if it is dead already, or immortal.
bool health_kill(World *world, Health *health, ObjectId source);

// Gives life to the living. It stops at the maximum, unless the health `overheals`. An amount of HEALTH_MAX_LIFE always
// fills it to just the maximum.
void health_heal(World *world, Health *health, float amount);

// Adds to the life of an object that has just been made, and raises its most if need be.
void health_add_starting_life(Health *health, float amount);

// Brings the dead back with this much life, with the same limit.
void health_revive(World *world, Health *health, float life);

// Shields it for the rest of this step and so many more, in place of any shield that it has.
void health_shield(World *world, Health *health, int32_t steps);

// Called once its `died` has been heard. Unless that revived it, it now respawns or is destroyed, if it is to.
void health_bury(World *world, ObjectId id);

void health_declare(Schema *schema);
