// Declares functions that play the built-in dungeon with parts of it replaced. JSON here has single quotes.
#pragma once

#include "modes/dungeon/equipment.h"
#include "modes/dungeon/monsters.h"
#include "support/scenes.h"

#define AIMING(x, y) ((InputState){.aim_x = (x)*INPUT_AXIS_FULL, .aim_y = (y)*INPUT_AXIS_FULL})

const Content *descent_content(void);

// Starts a game in a dungeon. The game lasts until the program ends.
Game *descend(const Content *content, const char *preset, uint64_t seed);

// Starts a run whose first room has these nine rows, with `monsters` for their digits, and a hero that can take many
// hits. `tables` are further top-level keys, each followed by a comma.
Game *descend_into(const char *tables, const char *monsters, const char *rows);

// Returns the first room of a kind.
int32_t room_of_kind(const Game *game, RoomKind kind);

// Kills every monster, and those that they leave, and steps until the room is cleared.
void slay_all(Game *game);

// Puts the hero somewhere in its room.
void put_hero(Game *game, double x, double y);

void give_item(Game *game, const char *item);
