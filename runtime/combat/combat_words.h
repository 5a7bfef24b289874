// Defines the actions with which a rule fires a weapon, summons an enemy, or changes an object's weapons and movement.
#pragma once

#include "combat/weapons.h"
#include "kit/rules/language.h"

typedef struct {
    int32_t who;
    WeaponsDef weapons;
} WeaponsChange;

// Phases compile to these three actions. Their settings are a WeaponsChange, a RuleTargetValue and a RuleTarget.
extern const ActionType set_weapons_action, set_movement_action;

// Adds the actions of combat to a schema.
void combat_words_declare(Schema *schema);
