// Keeps the values of variables. look/variable_table.h describes how content declares them.
//
// Each `variable` argument is an index in variable_table.
#pragma once

#include "kit/rules/language.h"
#include "look/variable_table.h"

extern const PoolType variable_pool;

// Returns a variable's value. If its scope is `object`, `owner` says whose value is meant, and all the objects of a
// tree share one value. For other scopes, `owner` may be NO_OBJECT.
float variable_get(const World *world, int32_t variable, ObjectId owner);

// Sets a variable, within its `min` and `max`. `owner` is as for variable_get.
void variable_set(World *world, int32_t variable, ObjectId owner, float value);

// Forgets every variable whose scope is not the whole game.
void variables_forget_local(World *world);

// Stores the value of every variable when a wave, scene or room begins.
void variables_note_opening(World *world);

// Restores the values that variables_note_opening stored.
void variables_restore_opening(World *world);

// Forgets the variables of objects that are gone.
void variables_sweep(World *world);

// Gives one object the values of all the variables that another has of its own. Both must exist.
void variables_copy(World *world, ObjectId from, ObjectId to);

// Returns a variable as expressions use it.
const Property *variable_property(Loader *loader, int32_t variable);

// Adds the condition `variable` to the language.
void variables_declare(Schema *schema);
