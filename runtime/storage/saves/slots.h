// The slots that hold saved games: what each slot is called, what it holds, and which one Continue loads.
//
// A save is stored under the key "save.SLOT". Each game has an autosave and a quick save. Trial runs, and runs with
// each set of mods, have slots of their own, so that they never replace the saves of a real run.
#pragma once

#include "storage/summary.h"

#define SLOT_KEY_PREFIX "save."

// A number follows each of these prefixes.
#define SLOT_REPLACED_PREFIX "replaced-"
#define SLOT_OPENED_PREFIX "opened-"

typedef enum { SLOT_MANUAL, SLOT_AUTO, SLOT_QUICK, SLOT_OPENED, SLOT_REPLACED } SlotKind;

typedef struct {
    const char *slot;
    SlotKind kind;
    Summary summary;
    const char *run;    // the id of the run that the save belongs to
    const char *period; // the id of the PlayPeriod that wrote the save, or ""
    uint64_t identity;  // tells this save from every other, whatever slot it moves to
    bool is_autosave;   // the save is an autosave, or was one before it was replaced
    bool is_trial;
    bool is_toy;    // the save is of a scene in which there is no progress to make
    bool has_ended; // the save's run has since been won, or lost for good
} SavedGame;

typedef struct {
    SavedGame *items; // in the order in which they were written
    int32_t count;
} SaveList;

// Returns the saves among a pack's keys in the store.
SaveList slots_list(json_t *keys, Arena *arena);

// Returns the save in a slot, or NULL if the slot is empty.
const SavedGame *slots_find(const SaveList *list, const char *slot);

// Returns the slot of a game's autosave or quick save, such as "auto-shooter" or "quick-practice-scene-cave".
const char *slots_name(SlotKind kind, const World *world, bool is_trial, Arena *arena);

// Returns an unused key for a slot with this prefix. Its number is higher than that of any such slot among `keys`.
const char *slots_free_key(json_t *keys, const char *prefix, Arena *arena);

// Returns whether a run has barely begun, so that its save should not replace any other.
bool slots_is_empty_run(const Summary *summary);

// Returns the save that Continue loads with the content's mods, or NULL.
const SavedGame *slots_latest(const SaveList *list, const Content *content);

// Returns the newest save of a real run of one game with the content's mods, or NULL if no such run is under way.
// `game` is the game_key.
const SavedGame *slots_under_way(const SaveList *list, const Content *content, const char *game);
