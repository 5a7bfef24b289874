// The simulation's one face: a pure function of content, seed and inputs.
//
// A game touches nothing outside itself and its immutable content, so many can run side by side on threads. Snapshots
// and the state's hash and JSON are in world/snapshot.h and world/state.h, and take `game->world`.
#pragma once

#include "world/world.h"

enum {
    STEPS_PER_SECOND = 60,

    // Raise this when a correction makes some input play out differently, so that old replays can say so.
    GAME_RULES_VERSION = 1,
};

typedef struct {
    uint64_t seed;
    int32_t wave;       // NONE for the first
    int32_t difficulty; // NONE for the content's usual one
    float life;         // 0 for the content's
    bool invulnerable;
} GameOptions;

#define GAME_OPTIONS(its_seed) ((GameOptions){.seed = (its_seed), .wave = NONE, .difficulty = NONE})

typedef struct {
    Arena arena;
    World *world;
} Game;

// Every table and component of the runtime. A program may register more before it loads content.
Schema game_schema(void);

// Whether the content has anything to play. game_create needs it to.
bool game_is_playable(const Content *content);

// The content must outlive the game. The new game's events are those of its start.
Game *game_create(const Content *content, GameOptions options);

// A game with nothing in it, for a snapshot or a save to fill.
Game *game_create_empty(const Content *content);

// A new game that begins this one's wave again: see shooter_retry. Its events are those of its start.
Game *game_retry(const Game *game);

// Notes that the score has had help. It changes nothing that the game does, and not its hash.
void game_mark_practice(Game *game);

// Makes the hero immortal, and marks the game as practice.
void game_make_invulnerable(Game *game);

// Plays one step. It allocates nothing, and does nothing once the game has ended.
void game_step(Game *game, const InputState *input);

void game_destroy(Game *game);

static inline bool game_is_over(const Game *game)
{
    return game->world->state->status != STATUS_PLAYING;
}
