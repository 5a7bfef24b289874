// A game in a line: what a menu shows of a save, a score or a replay without opening it.
#pragma once

#include "game/game.h"

typedef struct {
    const char *game;  // as game_key gives it
    const char *place; // its wave or scene
    const char *difficulty;
    const char *mods; // their names and versions, with commas between
    Status status;
    int64_t score;
    int32_t step;
    bool practice;
    int64_t date; // seconds since 1970, or 0 if it is unknown
} Summary;

// An object that describes the game as it is now. The caller owns it, and may add keys.
json_t *summary_write(const World *world);

// The same words as Summary.mods, for the mods in use.
const char *summary_mods(const Content *content, Arena *arena);

// Whatever is missing or wrong in `json` reads as empty, since nothing but a menu depends on it.
Summary summary_read(const json_t *json, Arena *arena);
