// The `patterns` table. A pattern is a script for an emitter, whose bullets may run scripts of their own.
#pragma once

#include "kit/scripts/routine.h"

// Says where 0 degrees points in a pattern.
typedef enum { ANGLES_USUAL, ANGLES_BULLETML } PatternAngles;

typedef struct {
    ScriptDef script;
    ScriptList scripts;
    Text bulletml;
    float margin, speed;
    int32_t angles;
    Flag has_speed;
    Flag fires_own; // one of its own words may fire a bullet of the weapon that started it
} PatternDef;

extern const TableType pattern_table;

// The words of patterns. Its dialect is pattern_dialect.
extern const ChoiceFamily pattern_family;
extern const Dialect pattern_dialect;

static inline const PatternDef *pattern_get(const Content *content, int32_t pattern)
{
    return (const PatternDef *)content_entry(content, &pattern_table, pattern);
}

// Returns whether a pattern, or one that it calls, may fire a bullet of the weapon that started it.
bool pattern_uses_own_bullet(const PatternDef *pattern);

// Returns the pattern whose words are being compiled.
const PatternDef *pattern_being_compiled(const Compiler *compiler);
