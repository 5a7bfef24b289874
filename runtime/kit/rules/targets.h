// Finds the objects that a rule word names.
#pragma once

#include "kit/rules/language.h"

// A search for the objects with a name, in the subtree at `root`, or in the whole world if `root` is NONE. If `name` is
// NONE, the search gives only `single`.
typedef struct {
    int32_t name, root, slot, end;
    ObjectId single;
} TargetSearch;

// Starts a search for all the objects that an entry of who_table names.
TargetSearch targets_begin(const RuleContext *context, int32_t who);

// Finds the next object, which exists. Returns false after the last.
bool targets_next(const RuleContext *context, TargetSearch *search, ObjectId *found);

// Returns the point from which a rule measures: the position of its object, or of its bullet.
Vec2 context_position(const RuleContext *context);

// Offers the names of objects as corrections for a misspelled word.
void who_suggest(Loader *loader, Suggestion *suggestion);

// Adds "self", "other", "parent" and "hero" to a schema.
void targets_declare(Schema *schema);
