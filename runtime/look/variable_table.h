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
