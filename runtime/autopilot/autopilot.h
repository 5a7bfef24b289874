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

// Does one small piece of the planning for the game's next step, which costs about as much as a step of the game.
// Returns true once the input is ready. A caller that must not wait calls this for as long as it has time, and goes on
// in its next frame. The input does not depend on how the calls are spread.
bool autopilot_think(Autopilot *autopilot, const Game *game);

// Returns the input for the game's next step, after whatever planning is left. In a scene, that may take many seconds.
// If the step does not follow the last one, as after a rewind, the autopilot drops its plans.
InputState autopilot_input(Autopilot *autopilot, const Game *game);

// Makes the autopilot as it was when it was created. Call this when another game takes the place of the last one.
void autopilot_reset(Autopilot *autopilot);

// How far a search for a way through a whole place has come.
typedef struct {
    int64_t steps; // that the search has played on its copy of the game
    float share;   // a guess at how much of the way has been found, from 0 to 1
} SearchProgress;

typedef enum {
    AUTOPILOT_PLAYS,
    AUTOPILOT_SEARCHES, // it is looking for a way through a whole place, which may take many seconds
    AUTOPILOT_GAVE_UP,  // it has found no way on, although it may still be walking to the furthest place that it found
} AutopilotActivity;

// Returns what the autopilot is doing, and sets `*progress` to that of its current or last search.
AutopilotActivity autopilot_activity(const Autopilot *autopilot, SearchProgress *progress);

// Returns whether the autopilot has found no way on in the game that it last played, and has gone as far as it could.
bool autopilot_is_stuck(const Autopilot *autopilot);

// Returns how many steps the autopilot has spent dodging, rather than going where it wanted to be.
int32_t autopilot_dodging_steps(const Autopilot *autopilot);

// What the pilots of all modes have. A pilot that remembers more has a struct of its own, which starts with this one.
typedef struct {
    Skill skill;
    uint64_t seed;
    Random random;
    bool has_jumped; // the step does not follow the last one: it is the pilot's first, or follows a load or a rewind

    // The pilot may use these as it likes. The autopilot frees them.
    Game *copy; // for trying out inputs; it starts empty
    Snapshot snapshot;
    Arena arena;

    // The pilot sets these, and the autopilot reports them.
    bool is_stuck, is_searching, has_given_up;
    SearchProgress progress;
    int32_t dodging_steps;
} Pilot;

// How the autopilot plays one mode.
typedef struct {
    size_t size;        // of the pilot's struct, whose own members start as zero
    const char *stream; // the name of the stream of random numbers that the pilot draws from
    // Returns the input for the game's next step. The game is never over when this is called.
    InputState (*input)(Pilot *pilot, const Game *game);

    // The rest is optional, and is for a pilot that plans by playing ahead. Before each `input`, `begin` is called
    // once, and then `think` until it returns true. Each call of `think` should play at most one step. If the game
    // jumps in the meantime, `begin` is called again.
    void (*begin)(Pilot *pilot, const Game *game);
    bool (*think)(Pilot *pilot);
    void (*release)(Pilot *pilot); // frees what the pilot's own members hold
} PilotType;

// Gives a pilot to a mode that the program has registered. `type` must outlive the schema.
void pilot_register(Schema *schema, const Mode *mode, const PilotType *type);

// Returns a mode's pilot, or NULL if it has none.
const PilotType *pilot_find(const Schema *schema, const Mode *mode);
