// Joins weapons, shots, enemies and movements into one layer that a mode can use.
#pragma once

#include "combat/shots/beams.h"
#include "combat/shots/bullets_controller.h"
#include "combat/weapons.h"

// Adds the tables and components of combat to a schema, after the kit's.
void combat_declare(Schema *schema);

// Fires the guns that are due, and then lets bullets and beams hit. Call this after the physics phase, when every
// object has moved.
void combat_step(World *world);

// Removes every bullet and beam.
void combat_clear_shots(World *world);

// The pools that it empties. The list ends with NULL. They hold indices into each other, so if one loses an item, all
// must be emptied.
extern const PoolType *const shot_pools[];

// Gives each ship the guns and the movement that its entry, or its phase, has after a hot reload.
void combat_reload(World *world, const World *before);
