// The `variables` table declares the numbers that rules keep. A text shows one by its id, as in "{coins}".
#pragma once

#include "content/content.h"

enum { VARIABLES_MOST = 1024 };

// Says how long a value lasts, and whether each object has its own.
typedef enum { SCOPE_PLACE, SCOPE_GAME, SCOPE_OBJECT } VariableScope;

typedef struct {
    float initial, min, max;
    int32_t scope;
} VariableDef;

extern const TableType variable_table;

static inline const VariableDef *variable_def(const Content *content, int32_t variable)
{
    return (const VariableDef *)content_entry(content, &variable_table, variable);
}

// Returns whether a variable is the one that every game has without declaring it, which is `rank`.
static inline bool variable_is_built_in(const Content *content, int32_t variable)
{
    return !content_table(content, &variable_table)->entries[variable].node;
}

// Adds the variable `rank` to a schema. A pack's own variable of that name takes its place.
void rank_declare(Schema *schema);

// Sets the rank with which a game starts. `node` is the key that says so, or NULL.
void rank_set_initial(Loader *loader, const Node *node, float rank);
