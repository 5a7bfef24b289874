// The parts of combat, put together for a mode to use.
#pragma once

#include "combat/shots/beams.h"
#include "combat/shots/bullet_loops.h"
#include "combat/shots/bullets_controller.h"
#include "combat/weapons.h"

// Adds the tables and components of combat to a schema, after the kit's.
void combat_declare(Schema *schema);

// Guns fire, then bullets and beams hit. Call it after the physics phase, when everything is where it will be.
void combat_step(World *world);

// Removes every bullet and beam.
void combat_clear_shots(World *world);

// After the content has been edited: gives each ship the guns and movement that its entry, or its phase, now has.
void combat_reload(World *world, const World *before);
