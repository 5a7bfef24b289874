// Collects the problems found in content or in a save, each with its place. A zeroed Diagnostics is empty and ready to
// use.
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

// Returns whether one more problem of this severity would be kept.
bool diagnostics_has_room(const Diagnostics *diagnostics, Severity severity);

// Copies `diagnostic` and its texts. Returns its index, or NONE if it was only counted.
int32_t diagnostics_add(Diagnostics *diagnostics, Diagnostic diagnostic);

// Sorts the problems by file and position. This changes their indices.
void diagnostics_sort(Diagnostics *diagnostics);

// Returns the first error. There must be at least one.
const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics);

// Returns "file:line:column", or "file" for a problem with a whole file.
const char *diagnostic_place(const Diagnostic *diagnostic, Arena *arena);

// Returns the message, followed by the number of repeats.
const char *diagnostic_message(const Diagnostic *diagnostic, Arena *arena);

// Prints the problems as a compiler would.
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);

// Prints the problems, and then frees them.
void diagnostics_flush(Diagnostics *diagnostics, FILE *stream);

// Returns {"errors": N, "warnings": N, "diagnostics": [...]}. The caller owns the result.
json_t *diagnostics_to_json(const Diagnostics *diagnostics);

// Frees the problems, and leaves the list empty and ready to use.
void diagnostics_free(Diagnostics *diagnostics);
