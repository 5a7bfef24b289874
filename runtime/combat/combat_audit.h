// Tells the audit which keys of weapons, movements and enemies can work where they are used.
#pragma once

#include "combat/weapon_def.h"
#include "kit/audit/audit.h"

// The needs of the action `setMovement` and of the action `setWeapons`.
extern const Need set_movement_need, set_weapons_need;

extern const Auditor combat_auditor;

// A volley is fired alone by the action `fire`. A gun's clock fires a mounted weapon, and also a held one, whose shots
// modifiers may change.
typedef enum { WEAPON_FIRED_ONCE, WEAPON_MOUNTED, WEAPON_HELD } WeaponUse;

// Notes one way in which content uses a weapon. Call this from an auditor's `place`.
void audit_note_weapon(Audit *audit, const WeaponDef *weapon, WeaponUse use);

// Judges the key `movement` of `owner`, which gives an object this entry of movement_table.
void audit_movement_key(const ObjectFacts *object, const Node *owner, int32_t pattern);
