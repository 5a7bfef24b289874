// Fills a new folder, either wholly or not at all. After a failure, a function sets `problem` and returns false or
// NULL.
#pragma once

#include "base/file.h"

#include <jansson.h>

// A text in a copied file, and what takes its place in JSON and in Markdown.
typedef struct {
    const char *placeholder, *json, *markdown;
} Substitution;

typedef struct {
    Arena *arena;
    const Substitution *substitutions;
    int32_t substitution_count;
    FileList made; // the files and folders that the copier has created, oldest first
    const char *problem;
} Copier;

// Keeps errno as the cause of a failure, and passes `succeeded` on.
bool copier_check(Copier *copier, bool succeeded, const char *verb, const char *path);

// Makes sure that the folder exists and is empty. Returns its real path, which has its name even if it was given as
// ".". From here until copier_finish, Ctrl-C makes the next write fail, and does not end the program.
const char *copier_claim(Copier *copier, const char *folder);

// Call this after copier_claim, whatever that returned. After a problem, it removes all that the copier has created.
// Returns the problem, or NULL.
const char *copier_finish(Copier *copier);

// These make the folders that they need.
bool copier_write(Copier *copier, const char *path, const void *bytes, size_t size);
bool copier_print(Copier *copier, const char *path, FilePrinter *print, const void *context);
bool copier_copy_file(Copier *copier, const char *from, const char *to);

// This function releases `json`.
bool copier_write_json(Copier *copier, const char *path, json_t *json);

// Hidden files are left out.
bool copier_copy_folder(Copier *copier, const char *from, const char *to);
