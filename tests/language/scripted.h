// Declares functions that play small scripts, and look at what they do. JSON here has single quotes.
#pragma once

#include "kit/scripts/rule_scripts.h"
#include "support/packs.h"
#include "support/scenes.h"

// These are top-level keys. `own` belongs to each object, and `kept` lasts from scene to scene.
#define VARIABLES \
    "'variables': {'n': 0, 'm': 0, 'two': 2, 'own': {'scope': 'object', 'initial': 5}, 'kept': {'scope': 'game'}},"

#define COUNT "{'add': 1, 'to': 'n'}"

// Returns the JSON of a game whose scene has the object `it` at (100, 50), with these components, and then `others`.
// `tables` are further top-level keys beside VARIABLES, each followed by a comma.
const char *scripted_json(const char *tables, const char *components, const char *others);

// Starts such a game.
Game *scripted_game(const char *tables, const char *components, const char *others);

// Starts a game in which `it` begins with these actions, in step 1. `scripts` are the entries of that table.
Game *scripted(const char *scripts, const char *actions);

// Plays, and returns each change of the variable `n` with its step, as in "1:5 11:6".
const char *changes(Game *game, int32_t steps);

#define assert_changes(game, steps, expected) assert_string_equal(changes(game, steps), expected)

int32_t waiting_scripts(const Game *game);

// Returns the compiled actions of an entry of `scripts`.
const Instruction *script_entry(const Content *content, const char *id);

// Opens a state as a save. Returns NULL if it is refused, and then puts the first message into `*problem`.
Game *open_state(const Content *content, json_t *state, const char **problem);

// Saves a game, and opens the save with some content. It fails the test if the save is refused.
Game *through_save(const Game *game, const Content *content);
