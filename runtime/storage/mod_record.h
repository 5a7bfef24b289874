// Records which mods a running game has on, so that the next game can tell that this one crashed or hung with them.
//
// Each running game has one file, running/N.json in its pack's folder, and holds the lock beside that file. The game
// removes the file when it exits. The system releases the lock however the game ends, so a file whose lock is free has
// been abandoned. Nothing else reads these files, and the store is not touched.
#pragma once

#include "base/file.h"

// A zeroed ModRecord has no file.
typedef struct {
    Arena arena;
    const char *path;
    int lock;
} ModRecord;

// Makes the record name these mods, or removes it if there are none. If the folder cannot be written, there is simply
// no record.
void mod_record_write(ModRecord *record, const char *pack_folder, FileList mods);

// Removes the record, and leaves the ModRecord zeroed.
void mod_record_remove(ModRecord *record);

// Leaves the file for the next game to find, as a crash does, and leaves the ModRecord zeroed.
void mod_record_abandon(ModRecord *record);

// Returns the mods that the abandoned records name. A mod may be listed more than once.
FileList mod_records_read_abandoned(const char *pack_folder, Arena *arena);

void mod_records_remove_abandoned(const char *pack_folder);
