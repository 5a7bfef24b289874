// Puts the parts of the kit together, and has the calls that a game makes to them in each step.
#pragma once

#include "kit/controls.h"
#include "kit/hitbox.h"
#include "kit/physics/physics.h"
#include "kit/rules/signals.h"
#include "kit/rules/variables.h"
#include "kit/scripts/dialogue.h"
#include "kit/scripts/rule_scripts.h"
#include "kit/touches.h"
#include "kit/zones.h"

// Adds the kit's tables, pools, components, actions and conditions to a schema.
void kit_declare(Schema *schema);

// Renews the rules' budget and the grids of solid bodies. Call it at the start of a step, and after a world has been
// created or restored.
void kit_prepare(World *world);

// Applies the hitboxes and then the zones. Call it after everything has moved.
void kit_touch(World *world);

// Drops the variables of removed objects, and stores the players' input. Call it after world_end_step.
void kit_end_step(World *world);

// Stores the scores and the variables for a retry, and ends any music that a rule has started. A mode calls this when a
// wave, scene or other place begins.
void kit_begin_place(World *world);

// Resumes the game with the scores and the variables that the place began with. A mode calls this first in a retry.
void kit_retry_place(World *world);
