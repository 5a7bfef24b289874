// Problems found in content or a save, each with its place. A zeroed Diagnostics is empty and ready.
#pragma once

#include "base/arena.h"

#include <jansson.h>
#include <stdio.h>

// Problems of one severity past this many are counted, but not kept.
enum { DIAGNOSTICS_KEPT = 1000 };

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    const char *code; // such as "unknown-name"; scripts depend on these
    const char *file;
    int32_t line, column; // from 1, in characters; 0 when the problem is with the whole file
    const char *path;     // such as "enemies.raider.movement"
    const char *message;
    const char *excerpt;             // the line, or the part of a long line around the problem
    int32_t mark_start, mark_length; // the problem's characters in `excerpt`
    int32_t repeats;                 // further places with the same cause
} Diagnostic;

typedef struct {
    Arena arena;
    Diagnostic *items;
    int32_t count;
    int32_t errors, warnings;
} Diagnostics;

// Whether one more of this severity would be kept.
bool diagnostics_has_room(const Diagnostics *diagnostics, Severity severity);

// Copies `diagnostic` and its texts. Gives its index, or NONE if it was only counted.
int32_t diagnostics_add(Diagnostics *diagnostics, Diagnostic diagnostic);

// Orders by file and position. Indices change.
void diagnostics_sort(Diagnostics *diagnostics);

// There must be one.
const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics);

// "file:line:column", or "file".
const char *diagnostic_place(const Diagnostic *diagnostic, Arena *arena);

// The message, with the number of repeats.
const char *diagnostic_message(const Diagnostic *diagnostic, Arena *arena);

// Prints them as a compiler would.
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);

// Prints them, then frees them.
void diagnostics_flush(Diagnostics *diagnostics, FILE *stream);

// {"errors": N, "warnings": N, "diagnostics": [...]}. The caller owns it.
json_t *diagnostics_to_json(const Diagnostics *diagnostics);

void diagnostics_free(Diagnostics *diagnostics);
