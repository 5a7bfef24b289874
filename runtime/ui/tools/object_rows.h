// Adds the inspector's rows for live objects.
#pragma once

#include "ui/tools/panel.h"

// A row with the action `select` stands for the object whose slot is its argument.
void object_rows_list(Panel *panel, const World *world, int32_t select);
void object_rows_describe(Panel *panel, const World *world, ObjectId id, int32_t select);

// Returns what the inspector calls an object. Any id may be passed.
const char *object_rows_name(const World *world, ObjectId id);

// Describes a value of one of the kinds that state has, in a few words.
const char *object_rows_value(Arena *arena, const Content *content, const Field *field, const void *at);
