// JSON values that remember where they were written, so that a problem can be placed after packs are merged.
#pragma once

#include "content/json/source.h"

typedef enum { NODE_NULL, NODE_FLAG, NODE_NUMBER, NODE_TEXT, NODE_LIST, NODE_OBJECT } NodeKind;

typedef struct Node {
    NodeKind kind;
    bool appends;  // a list from a key that ends in "+": it goes after the list beneath it
    bool lone;     // such a list, of a field whose one item may be written by itself
    bool replaces; // an object that took the place of something else: nothing beneath it shows through
    const char *key;
    double number; // also 1 or 0 for a flag
    const char *text;
    struct Node *children; // an object's are sorted by key, ignoring letter case
    int32_t count;
    const Origin *origin;
} Node;

// Such keys are for comments and for other programs.
static inline bool key_is_ignored(const char *key)
{
    return key[0] == '_' || key[0] == '$';
}

// Copies a parsed value.
Node node_from_json(Arena *arena, json_t *json, const Origin *origin);

// Sorts an object's members, as node_get needs. Members whose keys differ only in case stay in the order of their
// files.
void node_sort(Node *object);

// An object's member in any letter case, or NULL if it is absent or null.
const Node *node_get(const Node *object, const char *key);

// The member even if it is null, which is how a mod or an heir removes one.
const Node *node_find(const Node *object, const char *key);

// The member, or else the object itself: the best place to report a problem with `key`.
const Node *node_at(const Node *object, const char *key);

// Whether two values are the same, wherever they were written. Either may be NULL.
bool node_equals(const Node *a, const Node *b);

// "a number", "a list" and so on.
const char *node_kind_phrase(const Node *node);
