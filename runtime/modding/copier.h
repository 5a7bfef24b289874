// Fills a new folder. Each function gives false or NULL once it has put what went wrong in `problem`.
#pragma once

#include "base/arena.h"

#include <jansson.h>

typedef struct {
    Arena *arena;
    const char *name, *json_name; // if not NULL, what takes the place of @NAME@ in Markdown and within JSON's quotes
    const char *problem;
} Copier;

// Keeps errno as the cause of a failure, and passes `succeeded` on.
bool copier_check(Copier *copier, bool succeeded, const char *verb, const char *path);

// Makes sure of an empty folder. Gives its real path, which has its name even if it was given as ".".
const char *copier_claim(Copier *copier, const char *folder);

// These make the folders that they need.
bool copier_write(Copier *copier, const char *path, const void *bytes, size_t size);
bool copier_copy_file(Copier *copier, const char *from, const char *to);

// It takes over `json`.
bool copier_write_json(Copier *copier, const char *path, json_t *json);

// Hidden files are left out.
bool copier_copy_folder(Copier *copier, const char *from, const char *to);
