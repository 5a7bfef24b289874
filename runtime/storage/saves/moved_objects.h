// Follows a scene's objects from a save to an updated scene.
//
// An object with no name of its own is known by what and where it is, as in "scenes.deck.objects.coin@80,380", so
// moving it changes its id. A save lists the objects that its scene had, and loading pairs each one that has gone with
// the nearest new one of its kind. A dungeon's hero and stairs are followed to whatever prefab now has that job.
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
    const Blueprint **added; // objects that the scene is known to have gained since
    int32_t added_count;
    TileObject *added_tiles; // and those of the kinds of tile that it has gained
    int32_t added_tile_count;
} MovedObjects;

// Adds "placed" and "placedByTiles" to the save of a scene: the labels of its objects, such as ["hero", "coin@80,380"],
// and the kinds of object that its tiles make.
void moved_objects_write(const World *world, json_t *save);

// Compares a whole save with the content of the loader.
MovedObjects moved_objects_match(Loader *loader, const Node *save);

// Today's id for a moved object or for something within it, such as its rules. Any other id is given back.
const char *moved_objects_rename(const MovedObjects *moved, const char *id, Arena *arena);
