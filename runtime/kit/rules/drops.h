// Drops something for the hero to pick up: a prefab in any mode, or an entry of a table that a mode has for that.
#pragma once

#include "kit/audit/audit.h"

// A table whose entries a mode can drop.
typedef struct {
    const TableType *table;
    const char *mode; // the only mode in which it works, or NULL
    void (*drop)(World *world, int32_t entry, Vec2 place);
    // Returns the blueprint of what is dropped, or NULL if it has none of its own. The function may be NULL.
    const Blueprint *(*blueprint)(const Content *content, int32_t entry);
} DropKind;

// Lets rules drop the entries of a table. `kind` must outlive the schema.
void drop_kind_register(Schema *schema, const DropKind *kind);

// Several tables may have an entry with one id. The first of them that works in the game's mode is used.
enum { DROP_MOST_MEANINGS = 4 };
typedef struct __attribute__((packed, aligned(4))) {
    const DropKind *kinds[DROP_MOST_MEANINGS];
    int32_t entries[DROP_MOST_MEANINGS];
    int32_t count;
} Drop;

// Finds what a text names, or reports that it names nothing. Call it from a word's `compile`, when all tables are read.
Drop drop_resolve(Loader *loader, const Node *name);

// Puts a drop at a place, within the step's budget for spawning.
void drop_at(World *world, const Drop *drop, Vec2 place);

// These serve the Need of a word that has a drop.
void drop_foresee(Audit *audit, const Drop *drop);
bool drop_suits(const ObjectFacts *object, const Drop *drop);
#define DROP_OF_OTHER_MODE "only another mode can drop this; name a prefab instead"

// Adds the action `dropItem` to a schema.
void drops_declare(Schema *schema);
