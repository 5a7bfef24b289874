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
