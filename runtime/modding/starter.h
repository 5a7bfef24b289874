// Makes a new mod or pack from one of the folders in starters/.
#pragma once

#include "cli/home.h"
#include "content/content.h"

// The names of the starters, as the help lists them. The default is the only one that is a mod.
#define STARTER_MOD "mod"
#define STARTER_PACKS "shooter, dungeon, platformer or topdown"

bool starter_exists(const char *name);

typedef struct {
    const Schema *schema;
    Home home;
    const char *example; // the name of a starter
    const char *folder;  // missing or empty
} StarterRequest;

// Returns NULL, or else what went wrong.
const char *starter_create(Arena *arena, const StarterRequest *request);

// Prints the commands that play, edit and check the new folder. `program` is how this program was called.
void starter_print_next_steps(Arena *arena, const StarterRequest *request, const char *program, FILE *stream);
