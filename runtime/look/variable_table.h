// The `variables` table: numbers that rules keep, and that a text shows by their ids, as in "{coins}".
#pragma once

#include "content/content.h"

enum { VARIABLES_MOST = 1024 };

// How long a value lasts, and who has one.
typedef enum { SCOPE_SCENE, SCOPE_GAME, SCOPE_OBJECT } VariableScope;

typedef struct {
    float initial, min, max;
    int32_t scope;
} VariableDef;

extern const TableType variable_table;

static inline const VariableDef *variable_def(const Content *content, int32_t variable)
{
    return content_entry(content, &variable_table, variable);
}
