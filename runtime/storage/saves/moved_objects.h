// The objects that an update has moved or added since a save was written. Each mode finds its own: see mode_storage.h.
#pragma once

#include "content/loader.h"
#include "world/blueprint.h"
#include "world/tiles.h"

typedef struct {
    const char *from, *to;
} MovedObject;

typedef struct {
    MovedObject *moves;
    int32_t move_count;
    const Blueprint **added; // the objects that the place is known to have gained since the save
    int32_t added_count;
    TileObject *added_tiles; // the objects of the kinds of tile that the place has gained
    int32_t added_tile_count;
} MovedObjects;

// Returns the current id of a moved object, or of something within it, such as its rules. Any other id is returned as
// it is.
const char *moved_objects_rename(const MovedObjects *moved, const char *id, Arena *arena);
