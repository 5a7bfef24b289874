// Declares functions that make small content in memory and play games on it.
//
// JSON here has single quotes. Content and games from these functions last until the test program ends.
#pragma once

#include "combat/combat.h"
#include "game/game.h"
#include "modes/shooter/shooter.h"
#include "support/testing.h"
#include "world/state.h"
#include "world/tags.h"
#include "world/transform.h"

// This pack uses every kind of weapon, movement and ship.
#define PLAY_VARIED_PACK TEST_HOME "/tests/game/varied"

#define IDLE ((InputState){0})
#define FIRING ((InputState){.held = action_bit(ACTION_FIRE)})
#define PRESSING(action) ((InputState){.pressed = action_bit(action)})

#define assert_near(value, expected) play_assert_near(value, expected, 0.001, __FILE__, __LINE__)
#define assert_within(value, expected, margin) play_assert_near(value, expected, margin, __FILE__, __LINE__)
#define assert_at(point, its_x, its_y) (assert_near((point).x, its_x), assert_near((point).y, its_y))
void play_assert_near(double value, double expected, double margin, const char *file, int line);

// Lays `json` over a pack, or over the stage if `pack` is NULL. Returns NULL after errors.
//
// The stage is 640x480, with the enemies above y 320 and the hero below. The hero is 20x20, unarmed, at (320, 400),
// with life 1, speed 5 and no invulnerability. Wave 1 holds a `post`: a 20x20 enemy with life 100 at (20, 20).
const Content *play_try_content(const Schema *schema, const char *pack, const char *json, Diagnostics *diagnostics);

// Works like play_try_content with the game's schema, but fails the test on any error.
const Content *play_content(const char *pack, const char *json);

// Keeps a game, which may be NULL, until the program ends.
Game *play_keep(Game *game);

// Starts a game with seed 1 on the stage, under the JSON that the pattern makes.
Game *play(const char *pattern, ...) PRINTF_LIKE(1, 2);

// Returns the JSON for one ship in a wave's list.
const char *placed(const char *id, double x, double y);

void play_steps(Game *game, int32_t steps, InputState input);

// Counts the events of the last step that have this name. If `about` is not NULL, it must be their object or detail.
int32_t play_events(const Game *game, const char *name, const char *about);

// Plays, and counts such events.
int32_t play_count(Game *game, int32_t steps, InputState input, const char *name, const char *about);

// Plays until such an event, and returns its step. Fails after 10,000 steps.
int32_t play_until(Game *game, InputState input, const char *name, const char *about);

// These find an object by its name, and fail the test if there is none.
ObjectId play_object(const Game *game, const char *name);
Vec2 play_position(const Game *game, const char *name);
Health *play_health(const Game *game, const char *name);

// Returns how many objects have the name.
int32_t play_census(const Game *game, const char *name);

// Returns input that depends only on the seed and the step. It holds keys, the pointer and fire, each for a while.
InputState play_random_input(uint64_t seed, int32_t step);
void play_randomly(Game *game, uint64_t seed, int32_t steps);
