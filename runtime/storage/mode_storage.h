// The hooks that a mode may add to saving and loading. A mode needs none of them, since its pools are saved and loaded
// as all others are.
#pragma once

#include "content/loader.h"
#include "modes/mode.h"
#include "world/tiles.h"

typedef struct {
    const char *from, *to;
} MovedObject;

// The objects that an update has moved or added since a save was written.
typedef struct {
    MovedObject *moves;
    int32_t move_count;
    const Blueprint **added; // the objects that the place is known to have gained since the save
    int32_t added_count;
    TileObject *added_tiles; // the objects of the kinds of tile that the place has gained
    int32_t added_tile_count;
} MovedObjects;

// Every function may be NULL.
typedef struct {
    // Adds keys to the summary that a save, a score and a replay each have.
    void (*write_summary)(const World *world, json_t *summary);
    // Adds what find_moved_objects will need to a save.
    void (*write_save)(const World *world, json_t *save);
    // Compares a whole save with the loader's content, which may have been updated since the save was written.
    MovedObjects (*find_moved_objects)(Loader *loader, const Node *save);
    // Returns the id of an entry to use in place of one that is gone, or NULL. `item` is the item of `pool` that names
    // the missing entry.
    const char *(*stand_in)(const Content *content, const PoolType *pool, const Node *item);
    // Runs after each load. `has_lost_enemy` says whether the save had an enemy that the content no longer has.
    void (*repair)(World *world, bool has_lost_enemy);
    // Migrates the mode's own part of stored state. `player` is the first item of the new pool of players.
    void (*migrate_version_1)(json_t *state, json_t *player, const Content *content);
} ModeStorage;

// Registers the storage of a mode that the program adds.
void mode_storage_register(Schema *schema, const Mode *mode, const ModeStorage *storage);

// Returns an empty ModeStorage for a mode that has none, and for NULL.
const ModeStorage *mode_storage(const Content *content, const Mode *mode);
