// Makes a new mod or pack from one of the folders in starters/.
#pragma once

#include "cli/home.h"
#include "content/content.h"

// The first is the default, and the only one that is a mod. It ends with NULL.
extern const char *const starter_names[];

typedef struct {
    const Schema *schema;
    Home home;
    const char *example; // one of starter_names
    const char *folder;  // missing or empty
} StarterRequest;

// Gives NULL, or else what went wrong.
const char *starter_create(Arena *arena, const StarterRequest *request);

// Prints the commands that play, edit and check the new folder. `program` is how this program was called.
void starter_print_next_steps(Arena *arena, const StarterRequest *request, const char *program, FILE *stream);
