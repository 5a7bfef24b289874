// Plays a game as a person would, through InputState alone.
//
// The autopilot is deterministic, and never changes the game that it looks at. It hands the work to the pilot of the
// game's mode. In a mode without a pilot, it presses nothing and is stuck.
#pragma once

#include "game/game.h"
#include "world/snapshot.h"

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

// What the pilots of all modes have. A pilot that remembers more has a struct of its own, which starts with this one.
typedef struct {
    Skill skill;
    Random random;
    bool has_jumped; // the step does not follow the last one: it is the pilot's first, or follows a load or a rewind

    // The pilot may use these as it likes. The autopilot frees them.
    Game *copy; // for trying out inputs; it starts empty
    Snapshot snapshot;
    Arena arena;

    // The pilot sets these, and the autopilot reports them.
    bool is_stuck;
    int32_t dodging_steps;
} Pilot;

// How the autopilot plays one mode.
typedef struct {
    size_t size;        // of the pilot's struct, whose own members start as zero
    const char *stream; // the name of the stream of random numbers that the pilot draws from
    // Returns the input for the game's next step. The game is never over when this is called.
    InputState (*input)(Pilot *pilot, const Game *game);
} PilotType;

// Gives a pilot to a mode that the program has registered. `type` must outlive the schema.
void pilot_register(Schema *schema, const Mode *mode, const PilotType *type);

// Returns a mode's pilot, or NULL if it has none.
const PilotType *pilot_find(const Schema *schema, const Mode *mode);
