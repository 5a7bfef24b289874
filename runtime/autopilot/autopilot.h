// Plays as a person at a keyboard would: through InputState alone, in eight directions at one speed.
//
// Every few steps it picks a place worth being at, then tries routes there on a copy of the game until it finds one on
// which nothing hits it. It is deterministic, and never changes the game that it looks at. In a scene
// it has one skill, and works as explorer.h says; in a dungeon, as delver.h does.
#pragma once

#include "game/game.h"

typedef enum {
    SKILL_BEST,  // knows what every random draw will be; shows that something can be cleared at all
    SKILL_HUMAN, // a quarter of a second late, a little unsure of what it sees, and blind to draws to come
} Skill;

// Ends with NULL.
extern const char *const skill_words[];

typedef struct Autopilot Autopilot;

// `seed` is for its own choices and slips.
Autopilot *autopilot_create(const Content *content, Skill skill, uint64_t seed);
void autopilot_destroy(Autopilot *autopilot);

// The input for the game's next step. After a load or a rewind it starts afresh.
InputState autopilot_input(Autopilot *autopilot, const Game *game);

// Whether it has found no way through a scene or a dungeon, and has gone as far as it could.
bool autopilot_is_stuck(const Autopilot *autopilot);

// How many steps it has spent getting out of the way, rather than going where it wanted to be.
int32_t autopilot_dodging_steps(const Autopilot *autopilot);
