// A game in a line: what a menu shows of a save, a score or a replay without opening it.
#pragma once

#include "game/game.h"

typedef struct {
    const char *game; // as game_key gives it
    const char *mode;
    const char *course; // as Mode.course returns it, or ""
    const char *place;  // the id of its wave, scene or dungeon
    int32_t floor;      // of a dungeon, or 0
    const char *difficulty;
    const char *mods; // their names and versions, with commas between
    uint64_t mod_set; // the same for the same mods in any order and of any version; 0 for none
    Status status;
    int64_t score;
    int32_t step;
    int32_t time; // the steps played, which are fewer than `step` after a dungeon was begun again
    bool practice;
    int64_t date; // seconds since 1970, or 0 if it is unknown
} Summary;

// An object that describes the game as it is now. The caller owns it, and may add keys.
json_t *summary_write(const World *world);

// Summary.mods and Summary.mod_set for the mods in use.
const char *summary_mods(const Content *content, Arena *arena);
uint64_t summary_mod_set(const Content *content);

// Whatever is missing or wrong in `json` reads as empty.
Summary summary_read(const json_t *json, Arena *arena);
