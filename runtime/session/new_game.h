// A NewGame says how the next game starts: its mode, place, difficulty and seed.
#pragma once

#include "game/game.h"

typedef enum {
    SEEDS_FRESH,    // each game gets a new seed
    SEEDS_REPEATED, // each game gets the first game's seed, unless its place insists on another
    SEEDS_FORCED,   // each game gets the first game's seed, as with --seed
} SeedPolicy;

typedef struct {
    GameOptions options;     // of the game that is being played, so that it can start again
    int32_t menu_difficulty; // what the menus start a game with, or NONE for the usual difficulty
    char typed_seed[24];     // the digits that the player has typed for the next game, or "" for a random seed

    SeedPolicy seed_policy;
    uint64_t first_seed;
    uint64_t entropy;       // fresh seeds are drawn from this
    int32_t (*today)(void); // returns the date in UTC, as in 20240131
} NewGame;

// Chooses the game that a menu offers. `mode` is an index for mode_get. A `place` of NONE is the mode's first.
void new_game_choose(NewGame *new_game, int32_t mode, int32_t place);

// Chooses the same game as `world`: the same mode, first place and difficulty. `start` is the place where its run
// began.
void new_game_follow(NewGame *new_game, const World *world, int32_t start);

// Chooses a seed, and returns a game that the caller owns.
Game *new_game_create(NewGame *new_game, const Content *content);

// Turns the choices' indices from those of the content `from` into those of `to`. What `to` lacks becomes the default.
// Returns whether `to` has the chosen mode and place.
bool new_game_translate(NewGame *new_game, const Content *from, const Content *to);
