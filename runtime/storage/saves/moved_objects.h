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
    const Blueprint **added; // objects that the place is known to have gained since
    int32_t added_count;
    TileObject *added_tiles; // and those of the kinds of tile that it has gained
    int32_t added_tile_count;
} MovedObjects;

// Today's id for a moved object or for something within it, such as its rules. Any other id is given back.
const char *moved_objects_rename(const MovedObjects *moved, const char *id, Arena *arena);
