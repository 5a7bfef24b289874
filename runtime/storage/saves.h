// Whole games in the store, under the key "save.SLOT". A loaded game goes on exactly as it would have.
#pragma once

#include "game/game.h"
#include "modes/shooter/shooter.h"
#include "storage/store.h"
#include "storage/summary.h"

// The slot of the HUD's Store and Load buttons. The menu offers it and the next few numbers.
#define SAVES_QUICK_SLOT "1"

// Each mode has an autosave, and keeps the last one of the run before.
#define SAVES_AUTO_SLOT "auto-" SHOOTER_MODE
#define SAVES_EARLIER_SLOT SAVES_AUTO_SLOT "-earlier"

typedef struct {
    const char *slot;
    Summary summary;
} SavedGame;

typedef struct {
    SavedGame *items; // in the order of the file
    int32_t count;
} SaveList;

// `folder` holds save.json. Problems are added to `diagnostics`.

bool saves_write(const char *folder, const char *slot, const Game *game, Diagnostics *diagnostics);

// A new game, or NULL.
Game *saves_read(const char *folder, const char *slot, const Content *content, Diagnostics *diagnostics);

SaveList saves_list(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics);

// NULL if the slot is empty.
const SavedGame *saves_find(const SaveList *list, const char *slot);

// Copies the autosave, if there is one, to SAVES_EARLIER_SLOT, so that a new run doesn't erase the last one's progress.
bool saves_keep_autosave(const char *folder, const Content *content, Diagnostics *diagnostics);

bool saves_remove(const char *folder, const char *slot, const Content *content, Diagnostics *diagnostics);
