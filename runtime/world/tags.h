// Tags and groups, and finding objects by them. The two work alike, and are kept apart so that their names can't clash.
//
// A name must be used by the content or added to the schema with schema_add_name.
#pragma once

#include "world/object.h"
#include "world/player.h"

// A tag or a group. One that the content doesn't know is on no object, and can't be put on one.
typedef struct {
    int32_t number;
} Label;

Label tag_named(const World *world, const char *name);
Label group_named(const World *world, const char *name);

// Gives false for an unknown label.
bool label_add(World *world, ObjectId id, Label label);
void label_remove(World *world, ObjectId id, Label label);

typedef enum { MATCH_ANY, MATCH_ALL } Match;

bool label_has(const World *world, ObjectId id, Label label);
bool labels_match(const World *world, ObjectId id, Match match, const Label *labels, int32_t count);

// A search, in order of slot. With labels it reads the index, 64 objects at a time. Without, it visits every object.
//
//     Query query = {.labels = &flying, .label_count = 1};
//     for (ObjectId id; query_next(world, &query, &id);) {
//
// Objects may be made, changed and destroyed between calls. Destroyed ones are not found.
typedef struct {
    const Label *labels;
    int32_t label_count;
    Match match;
    bool (*accept)(const World *world, ObjectId id, void *context); // may be NULL
    void *context;
    int32_t next_slot;
} Query;

bool query_next(const World *world, Query *query, ObjectId *found);

// For the world's own use.

void tags_create_index(World *world, Arena *arena);
void tags_rebuild_index(World *world);

// Makes the index agree with one object's traits.
void tags_index_object(World *world, int32_t slot);
