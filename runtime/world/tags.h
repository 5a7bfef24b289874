// Puts tags and groups on objects, and finds objects by them.
//
// Tags and groups work alike, and are kept apart so that their names cannot clash. A name is known if the content uses
// it, or if it was added with schema_add_name. Every function that takes an id needs that object to exist.
#pragma once

#include "world/object.h"

// A tag or a group. A label that the content does not know is on no object, and cannot be put on one.
typedef struct {
    int32_t number;
} Label;

// These functions return the label with a name, or an unknown label. A label is valid in any world of the same content.
Label tag_named(const World *world, const char *name);
Label group_named(const World *world, const char *name);

// Puts a label on an object. Returns false if the label is unknown.
bool label_add(World *world, ObjectId id, Label label);

// Takes a label off an object. Does nothing if the object does not have the label.
void label_remove(World *world, ObjectId id, Label label);

// Returns whether an object has a label.
bool label_has(const World *world, ObjectId id, Label label);

typedef enum { MATCH_ANY, MATCH_ALL } Match;

// A search for objects, in order of slot. With labels, it reads an index of 64 objects at a time. Without labels, it
// visits every object.
//
//     Query query = {.labels = &flying, .label_count = 1};
//     for (ObjectId id; query_next(world, &query, &id);) {
//
// Objects may be created, changed and destroyed between calls. Destroyed objects are not found.
typedef struct {
    const Label *labels;
    int32_t label_count;
    Match match;
    bool (*accept)(const World *world, ObjectId id, void *context); // may be NULL
    void *context;
    int32_t next_slot;
} Query;

// Writes the next matching object to `found` and returns true, or returns false at the end. `next_slot` must be 0 at
// the first call, and `labels` must last until the search ends.
bool query_next(const World *world, Query *query, ObjectId *found);

// The rest is for the world's own use.

// Allocates the index of labels. The pool of objects must exist already.
void tags_create_index(World *world, Arena *arena);

// Makes the index agree with the traits of all objects.
void tags_rebuild_index(World *world);

// Makes the index agree with one object's traits.
void tags_index_object(World *world, int32_t slot);
