// Lays out a floor's rooms on a grid, from a seed and nothing else.
//
// The boss is in a dead end, at least three doors from the start, and no room is further. A treasure room and a shop
// are in other dead ends. A secret room touches two or more rooms but not the boss's, and has a hidden door to each,
// which none of those rules count.
#pragma once

#include "modes/dungeon/presets.h"
#include "world/object.h"

typedef struct {
    int32_t x, y; // up is y - 1
    int32_t kind;
    int32_t layout, flip;
    int32_t doors, hidden; // a bit for each Side; the hidden are among the doors
    int32_t first_item;    // its place among the floor's items

    // As the game goes on.
    Flag is_seen, is_visited, is_cleared;
    ObjectId holder; // of its objects, while the hero is elsewhere
} Room;

// Fills `rooms`, of which the first is the start, and gives their number. It always succeeds.
int32_t floor_plan(const Content *content, const DungeonDef *dungeon, uint64_t seed, int32_t floor,
                   Room rooms[FLOOR_MOST_ROOMS]);

// The index of the room next to one, whether or not a door leads there, or NONE.
int32_t floor_neighbour(const Room *rooms, int32_t count, int32_t room, Side side);
