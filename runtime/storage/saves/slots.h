// The slots that saved games lie in: what each is called, what it holds, and which one Continue takes.
//
// A save is the store's key "save.SLOT". Each game has an autosave and a quick save. Trial runs, and runs with each set
// of mods, have their own, so that they never take those of a real run.
#pragma once

#include "storage/summary.h"

#define SLOT_KEY_PREFIX "save."

// These are followed by a number.
#define SLOT_REPLACED_PREFIX "replaced-"
#define SLOT_OPENED_PREFIX "opened-"

typedef enum { SLOT_MANUAL, SLOT_AUTO, SLOT_QUICK, SLOT_OPENED, SLOT_REPLACED } SlotKind;

typedef struct {
    const char *slot;
    SlotKind kind;
    Summary summary;
    const char *run;     // the id of the run that it is a moment of
    const char *sitting; // and of the stretch of play, from a start or a load, that wrote it; or ""
    uint64_t identity;   // tells it from every other save, whatever slot it moves to
    bool is_autosave;    // it is one, or was one before it was replaced
    bool is_trial;
    bool is_toy;    // it is of a scene in which there is no progress to make
    bool has_ended; // its run has since been won, or lost for good
} SavedGame;

typedef struct {
    SavedGame *items; // in the order in which they were written
    int32_t count;
} SaveList;

// The saves among a pack's keys in the store.
SaveList slots_list(json_t *keys, Arena *arena);

// NULL if the slot is empty.
const SavedGame *slots_find(const SaveList *list, const char *slot);

// The slot of a game's autosave or quick save, such as "auto-shooter" or "quick-practice-scene-cave".
const char *slots_name(SlotKind kind, const World *world, bool is_trial, Arena *arena);

// A key with this prefix and a number that is higher than any among `keys`.
const char *slots_free_key(json_t *keys, const char *prefix, Arena *arena);

// Whether a run has barely begun, so that it is not worth the place of any other.
bool slots_is_empty_run(const Summary *summary);

// The save that Continue loads with these mods on, or NULL.
const SavedGame *slots_latest(const SaveList *list, const Content *content);

// The newest save of a real run of one game with these mods, or NULL if none is under way. `game` is its game_key.
const SavedGame *slots_under_way(const SaveList *list, const Content *content, const char *game);
