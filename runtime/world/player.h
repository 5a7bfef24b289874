// The players of a game. Each player has an input, a score, a tally, and a hero, which is the object that they play.
//
// A player is known by a number from 0, and a game always has at least one. Every `player` argument must be below
// player_count. kit/heroes.h finds the nearest hero, and says whether all the players are out.
#pragma once

#include "world/object.h"

// The largest score that JSON, and every program that reads it, holds exactly.
#define PLAYER_MAX_SCORE 999999999999999

// A player's statistics, which the menus show. No rule depends on them.
typedef struct {
    int32_t kills, hits_taken;
} PlayerTally;

typedef struct {
    ObjectId hero; // the hero at the end of an earlier step; call player_hero for the current one
    Int64 score;
    Int64 opening_score; // the score when the current place began
    Int64 held;          // a bit for each input action that was down in the last step
    PlayerTally tally;
} Player;

extern const PoolType player_pool;

// Returns the number of players, from 1 to WORLD_MAX_PLAYERS.
static inline int32_t player_count(const World *world)
{
    return world->player_pool->count;
}

// Returns a player's state. The pointer is valid for as long as the world.
static inline Player *player_get(const World *world, int32_t player)
{
    assert(player >= 0 && player < player_count(world));
    return (Player *)world->player_pool->items + player;
}

// Returns a player's input for this step. The next step overwrites it.
static inline const InputState *player_input(const World *world, int32_t player)
{
    assert(player >= 0 && player < player_count(world));
    return &world->inputs[player];
}

// Adds a player between steps, and returns the new number. Returns NONE if there are WORLD_MAX_PLAYERS already.
int32_t player_add(World *world);

// Returns the object that a player plays, or NO_OBJECT. A player keeps an object for as long as it has the tag "hero".
// A player who has none takes the first object with that tag that no other player has.
ObjectId player_hero(const World *world, int32_t player);

// Returns the player whose hero is this object or one of its ancestors, or NONE. Any id may be passed.
int32_t player_of(const World *world, ObjectId id);

// These functions return whether an InputAction went down, or came up, in this step.
bool player_pressed(const World *world, int32_t player, int32_t action);
bool player_released(const World *world, int32_t player, int32_t action);

// Adds points to a player's score. `points` may be negative. The score stays between 0 and PLAYER_MAX_SCORE.
void player_add_score(World *world, int32_t player, int32_t points);

// Adds one to a statistic, unless it has reached the most that a save can hold.
void tally_count(int32_t *statistic);

// These functions return the sum over all the players, up to the most that a save can hold.
int64_t players_score(const World *world);
PlayerTally players_tally(const World *world);

// Stores each player's hero. Call it when a step has ended, and after changing the world between steps.
void players_note_heroes(World *world);

// Stores which input actions are down, so that the next step can tell a press and a release.
void players_note_input(World *world);
