// Creates games and plays their steps. A game is a pure function of its content, seed and inputs.
//
// A game touches nothing outside itself and its immutable content, so many can run side by side on threads. Snapshots
// and the state's hash and JSON are in world/snapshot.h and world/state.h, and take `game->world`.
#pragma once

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

// Returns a schema with every table, component and mode of the runtime. A program may register more before it loads
// content.
Schema game_schema(void);

// Returns the first mode that the content has a place for, or NULL if there is none.
const Mode *game_first_mode(const Content *content);

// Returns the mode that a game with these options would be played in, or NULL if there is none.
const Mode *game_options_mode(const Content *content, GameOptions options);

// Returns the mode that a world is being played in. Returns NULL only for the world of game_create_empty, until that is
// filled.
const Mode *game_mode(const World *world);

// Returns a key that tells a pack's games apart, since each has its own autosave and best scores. The key is the mode's
// name, as in "shooter". If the mode has a `starting_place`, that id follows, as in "scene-cave". The text is allocated
// in `arena`.
const char *game_key(const World *world, Arena *arena);

// Returns the same key from a mode's name and the id of a starting place, which may be "".
const char *game_key_of(const char *mode, const char *starting_place, Arena *arena);

// Creates a game, which the caller frees with game_destroy. The content must outlive the game, and game_options_mode
// must find a mode. The new game's events are those of its start.
Game *game_create(const Content *content, GameOptions options);

// Creates a game with nothing in it, for a snapshot or a save to fill. It cannot be stepped until then. The content
// must outlive the game, and the caller frees the game with game_destroy.
Game *game_create_empty(const Content *content);

// Creates a game that begins the current place of `game` again. Its events are those of its start. `game` must have a
// mode, and is not changed. The caller frees the new game with game_destroy.
Game *game_retry(const Game *game);

// Delivers waiting signals, removes destroyed objects and updates derived data. Call it after changing the world
// between steps.
void game_settle(Game *game);

// Marks the game as practice, which means that the score has had help. This changes neither the play nor the hash.
void game_mark_practice(Game *game);

// Makes the heroes immortal, and marks the game as practice.
void game_make_invulnerable(Game *game);

// Plays one step, which is 1 / STEPS_PER_SECOND seconds. `inputs` must have one item for each player, and the game must
// have a mode. A step allocates nothing. Once the game has ended, this only clears the events.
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

// Returns whether the game is still being played, and has not reached WORLD_LAST_STEP.
bool game_can_step(const Game *game);

// Plays one part of a step, for a profiler. If game_can_step is true, playing each part in order equals game_step.
void game_step_part(Game *game, const InputState *inputs, StepPart part);

// Frees a game and its world, but not its content. `game` may be NULL.
void game_destroy(Game *game);

// Returns whether the game has been won or lost.
static inline bool game_is_over(const Game *game)
{
    return game->world->state->status != STATUS_PLAYING;
}

// Returns whether the world's place is only for show, and so leaves no autosave, score or replay. The world must have a
// mode.
bool game_is_toy(const World *world);

// Returns whether an event of the last step marks a point that is worth an autosave. The world must have a mode.
bool game_is_milestone(const World *world, const Event *event);

// Returns the index of the sound that should be looping, or NONE. The world must have a mode.
int32_t game_music(const World *world);
