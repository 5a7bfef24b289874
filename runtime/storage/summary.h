// The summary of a game, which is what a menu shows of a save, a score or a replay without opening it.
#pragma once

#include "game/game.h"

typedef struct {
    const char *game; // as game_key returns it
    const char *mode;
    const char *starting_place; // as Mode.starting_place returns it, or ""
    const char *place;          // the id of the wave, scene or dungeon
    int32_t floor;              // the floor of a dungeon, or 0
    const char *difficulty;
    const char *mods; // the mods' names and versions, with commas between them
    uint64_t mod_set; // a hash of the mods' names that ignores their order and versions; 0 for no mods
    GameStatus status;
    int64_t score;
    int32_t step;
    int32_t time; // the steps played, which are fewer than `step` after a dungeon was begun again
    bool practice;
    int64_t date; // seconds since 1970, or 0 if it is unknown
} Summary;

// Returns a JSON object that describes the game as it is now. The caller owns the result, and may add keys.
json_t *summary_write(const World *world);

// These functions return Summary.mods and Summary.mod_set for the mods in use.
const char *summary_mods(const Content *content, Arena *arena);
uint64_t summary_mod_set(const Content *content);

// Reads a summary, with its texts in `arena`. A value that is missing or wrong in `json` reads as empty.
Summary summary_read(const json_t *json, Arena *arena);

// Returns a copy of the text under a key of a summary's JSON, or "" if there is no text.
const char *summary_text(const json_t *json, const char *key, Arena *arena);
