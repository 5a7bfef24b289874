// Lays out a floor's rooms on a grid, from a seed and nothing else.
//
// The boss's room is a dead end at least three doors from the start, and no room is further away. A treasure room and
// a shop are in other dead ends. A secret room touches two or more rooms, but not the boss's, and has a hidden door to
// each. Hidden doors do not count for the other rules.
#pragma once

#include "modes/dungeon/presets.h"
#include "world/object.h"

typedef struct {
    int32_t x, y; // up is y - 1
    int32_t kind;
    int32_t layout, flip;
    int32_t doors, hidden; // a bit for each Side; a hidden door has its bit in both
    int32_t first_item;    // the number of items in the floor's earlier rooms

    // These members change during play.
    Flag is_seen, is_visited, is_cleared;
    ObjectId holder; // the parent of the room's objects while the hero is elsewhere
} Room;

// Fills `rooms`, with the starting room first, and returns their number. This always succeeds.
int32_t floor_plan(const Content *content, const DungeonDef *dungeon, uint64_t seed, int32_t floor,
                   Room rooms[FLOOR_MOST_ROOMS]);

// Returns the index of the room on one side of a room, whether or not a door leads there, or NONE.
int32_t floor_neighbour(const Room *rooms, int32_t count, int32_t room, Side side);
