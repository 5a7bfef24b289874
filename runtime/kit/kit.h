// The parts of the kit, put together for a game to use.
#pragma once

#include "kit/controls.h"
#include "kit/hitbox.h"
#include "kit/physics/physics.h"
#include "kit/rules/signals.h"
#include "kit/rules/variables.h"
#include "kit/touches.h"
#include "kit/zones.h"

// Adds the kit's tables, pools, components, actions and conditions to a schema.
void kit_declare(Schema *schema);

// Call at the start of a step, and when the world has been made or restored.
void kit_prepare(World *world);

// Hitboxes hit, and zones act. Call it when everything is where it will be.
void kit_touch(World *world);

// Call after the world's step has ended.
void kit_end_step(World *world);

// A mode calls this when a wave, scene or other place begins. It notes the scores and the variables for a retry, and
// ends the music that a rule has put on.
void kit_begin_place(World *world);

// A mode calls this first in a retry. The game goes on, with the scores and the variables that the place began with.
void kit_retry_place(World *world);
