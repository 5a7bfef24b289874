// Plays a game as a person would, through InputState alone.
//
// The autopilot is deterministic, and never changes the game that it looks at. It hands the work to the pilot of the
// game's mode. In a mode without a pilot, it presses nothing and is stuck.
#pragma once

#include "game/game.h"

typedef enum {
    SKILL_BEST,  // knows what every random draw will be, and so shows whether a place can be cleared at all
    SKILL_HUMAN, // reacts a quarter of a second late, misjudges what it sees, and cannot foresee random draws
} Skill;

// The skills' names. The list ends with NULL.
extern const char *const skill_words[];

typedef struct Autopilot Autopilot;

// `seed` is for the autopilot's own choices and mistakes. The content must outlive the autopilot.
Autopilot *autopilot_create(const Content *content, Skill skill, uint64_t seed);
void autopilot_destroy(Autopilot *autopilot);

// Returns the input for the game's next step. After a load or a rewind, the autopilot starts afresh.
InputState autopilot_input(Autopilot *autopilot, const Game *game);

// Returns whether the autopilot has found no way on in the game that it last played, and has gone as far as it could.
bool autopilot_is_stuck(const Autopilot *autopilot);

// Returns how many steps the autopilot has spent dodging, rather than going where it wanted to be.
int32_t autopilot_dodging_steps(const Autopilot *autopilot);

// How the autopilot plays one mode. `state` is `size` bytes that start as zero. Only `input` is required.
typedef struct {
    size_t size;
    void (*open)(void *state, const Content *content, Skill skill, uint64_t seed);
    // The game is never over when this is called.
    InputState (*input)(void *state, const Game *game);
    bool (*is_stuck)(const void *state);
    int32_t (*dodging_steps)(const void *state);
    void (*close)(void *state);
} PilotType;

// Gives a pilot to a mode that the program has registered. `type` must outlive the schema.
void pilot_register(Schema *schema, const Mode *mode, const PilotType *type);

// Returns a mode's pilot, or NULL if it has none.
const PilotType *pilot_find(const Schema *schema, const Mode *mode);
