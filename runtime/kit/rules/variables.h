// The values of variables. See look/variable_table.h for what they are.
#pragma once

#include "look/variable_table.h"
#include "world/object.h"

extern const PoolType variable_pool;

// `owner` says whose it is, for a variable that each object has. A tree of objects shares its root's. It may otherwise
// be NO_OBJECT.
float variable_get(const World *world, int32_t variable, ObjectId owner);

// The value is kept between the variable's `min` and `max`.
void variable_set(World *world, int32_t variable, ObjectId owner, float value);

// Forgets every variable whose scope is not the whole game.
void variables_forget_local(World *world);

// The first of these notes every variable's value, and the second goes back to those values.
void variables_note_opening(World *world);
void variables_restore_opening(World *world);

// Forgets those of objects that are gone.
void variables_sweep(World *world);

// Adds `set`, `add` and `variable` to the language.
void variables_declare(Schema *schema);
