// The simulation's one face: a pure function of content, seed and inputs.
//
// A game touches nothing outside itself and its immutable content, so many can run side by side on threads. Snapshots
// and the state's hash and JSON are in world/snapshot.h and world/state.h, and take `game->world`.
#pragma once

#include "modes/duel.h"
#include "modes/mode.h"
#include "world/player.h"

enum {
    STEPS_PER_SECOND = 60,

    // Raise this when a correction makes some input play out differently, so that old replays can say so.
    GAME_RULES_VERSION = 2,
};

typedef struct {
    Arena arena;
    World *world;
} Game;

// Every table and component of the runtime. A program may register more before it loads content.
Schema game_schema(void);

// The first mode that the content has anything for, or NULL. game_create needs there to be one.
const Mode *game_first_mode(const Content *content);

const Mode *game_options_mode(const Content *content, GameOptions options);

// The mode that a world is being played in. Only an empty one has none.
const Mode *game_mode(const World *world);

// Tells a pack's games apart, each of which has its own autosave and best scores: "shooter", or "scene-" and the id of
// the scene that it starts at.
const char *game_key(const World *world, Arena *arena);
const char *game_key_of(const char *mode, const char *course, Arena *arena);

// The content must outlive the game. The new game's events are those of its start.
Game *game_create(const Content *content, GameOptions options);

// A game with nothing in it, for a snapshot or a save to fill.
Game *game_create_empty(const Content *content);

// A new game that begins this one's wave or scene again. Its events are those of its start.
Game *game_retry(const Game *game);

// Makes a game whole whose world was changed between steps.
void game_settle(Game *game);

// Notes that the score has had help. It changes nothing that the game does, and not its hash.
void game_mark_practice(Game *game);

// Makes the heroes immortal, and marks the game as practice.
void game_make_invulnerable(Game *game);

// Plays one step. `inputs` has one item for each player. It allocates nothing, and does nothing once the game has
// ended.
void game_step(Game *game, const InputState *inputs);

// The parts of a step, in order.
typedef enum {
    STEP_INPUT,
    STEP_BEHAVIOUR,
    STEP_PHYSICS,
    STEP_BULLETS,
    STEP_HITS,
    STEP_ANIMATION,
    STEP_END,
    STEP_PART_COUNT,
} StepPart;

// For a profiler: playing each part in turn is game_step, if the game can step.
bool game_can_step(const Game *game);
void game_step_part(Game *game, const InputState *inputs, StepPart part);

void game_destroy(Game *game);

static inline bool game_is_over(const Game *game)
{
    return game->world->state->status != STATUS_PLAYING;
}

// Returns whether the world's place is only for show, and so leaves no autosave, score or replay.
bool game_is_toy(const World *world);

// Returns whether an event of the last step marks a point that is worth an autosave.
bool game_is_milestone(const World *world, const Event *event);

// Returns the sound that should be looping, or NONE.
int32_t game_music(const World *world);
