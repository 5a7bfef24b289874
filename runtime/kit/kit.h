// The parts of the kit, put together for a game to use.
#pragma once

#include "kit/controls.h"
#include "kit/hitbox.h"
#include "kit/physics/physics.h"
#include "kit/rules/signals.h"
#include "kit/rules/variables.h"
#include "kit/touches.h"
#include "kit/zones.h"

// For the list of pools that a world is created with.
#define KIT_POOLS \
    &target_pool, &target_box_pool, &target_grid_pool, &signal_pool, &rule_budget_pool, &body_grid_pool, &body_pool, \
        &moved_pool, &overlap_pool, &strike_pool, &touch_pool, &variable_pool, &held_pool, &stats_pool

// Adds the kit's components, actions and conditions to a schema.
void kit_declare(Schema *schema);

// Adds the tables that gather what rules name. They go after every table that may hold rules.
void kit_declare_last(Schema *schema);

// Call at the start of a step, and when the world has been made or restored.
void kit_prepare(World *world);

// Hitboxes hit, and zones act. Call it when everything is where it will be.
void kit_touch(World *world);

// Call after the world's step has ended.
void kit_end_step(World *world);
