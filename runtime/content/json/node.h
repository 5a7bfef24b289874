// A Node is a JSON value that remembers where it was written, so that a problem can be located after packs are merged.
#pragma once

#include "content/json/source.h"

typedef enum { NODE_NULL, NODE_FLAG, NODE_NUMBER, NODE_TEXT, NODE_LIST, NODE_OBJECT } NodeKind;

typedef struct Node {
    NodeKind kind;
    bool appends;  // this list's key ends in "+", so its items go after those of the list beneath
    bool lone;     // this list's field allows a single item without brackets
    bool replaces; // this object replaced another value, so it is not merged with anything beneath
    const char *key;
    double number; // also 1 or 0 for a flag
    const char *text;
    struct Node *children; // an object's are sorted by key, ignoring letter case
    int32_t count;
    const Origin *origin;
} Node;

// Returns whether a key starts with _ or $. Such keys are for comments and for other programs.
static inline bool key_is_ignored(const char *key)
{
    return key[0] == '_' || key[0] == '$';
}

// Copies a value that jansson has parsed.
Node node_from_json(Arena *arena, json_t *json, const Origin *origin);

// Sorts an object's members, as node_get needs. Members whose keys differ only in case stay in the order of their
// files.
void node_sort(Node *object);

// Sorts every object within a value.
void node_sort_deeply(Node *node);

// Returns an object's member, in any letter case. Returns NULL if the member is absent or null.
const Node *node_get(const Node *object, const char *key);

// Returns the text of a member, or NULL if the member is absent or is not a text.
const char *node_get_text(const Node *object, const char *key);

// Returns the member even if it is null. A mod, or an entry with `extends`, removes a member by making it null.
const Node *node_find(const Node *object, const char *key);

// Returns the member, or else the object itself. This is the best place to report a problem with `key`.
const Node *node_at(const Node *object, const char *key);

// Returns whether two values are equal, wherever they were written. Either may be NULL.
bool node_equals(const Node *a, const Node *b);

// Returns how many values lie within a value. An object in a list counts twice, as it does when it is decoded.
int64_t node_count_values(const Node *node);

// Returns "a number", "a list" and so on, for messages.
const char *node_kind_phrase(const Node *node);
