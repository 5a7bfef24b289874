// Whole games in the store, under the key "save.SLOT". A loaded game goes on exactly as it would have.
#pragma once

#include "game/game.h"
#include "storage/store.h"
#include "storage/summary.h"

#define SAVES_KEY_PREFIX "save."

// The slot of the HUD's Store and Load buttons. The menu offers it and the next few numbers.
#define SAVES_QUICK_SLOT "1"

// Each game has an autosave, in a slot that is its game_key after this prefix. The last one of the run before is kept
// in that slot with the suffix.
#define SAVES_AUTO_PREFIX "auto-"
#define SAVES_EARLIER_SUFFIX "-earlier"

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

const char *saves_auto_slot(const Game *game, Arena *arena);

// Copies a game's autosave, if there is one, to its earlier slot, so that a new run doesn't erase the last one's
// progress.
bool saves_keep_autosave(const char *folder, const Game *game, Diagnostics *diagnostics);

bool saves_remove(const char *folder, const char *slot, const Content *content, Diagnostics *diagnostics);
