// Declares functions that make small scenes in memory. JSON here has single quotes.
#pragma once

#include "kit/kit.h"
#include "modes/scene/scene.h"
#include "support/play.h"

// This is a floor for a list of solids. Its top is at y = 400.
#define FLOOR "{'left': -5000, 'top': 400, 'width': 10000, 'height': 80}"

#define MOVING(x, y) ((InputState){.move_x = (int32_t)((x)*INPUT_AXIS_FULL), .move_y = (int32_t)((y)*INPUT_AXIS_FULL)})
#define RIGHT MOVING(1, 0)
#define LEFT MOVING(-1, 0)
#define JUMPING ((InputState){.held = action_bit(ACTION_JUMP)})
#define JUMPING_RIGHT ((InputState){.move_x = INPUT_AXIS_FULL, .held = action_bit(ACTION_JUMP)})

// Starts a game in the scene `here`. `tables` are further top-level keys, each followed by a comma.
Game *play_scene_with(const char *tables, const char *solids, const char *objects);

// Starts a game in a scene. The pattern makes the items of the scene's list of objects.
Game *play_scene(const char *solids, const char *pattern, ...) PRINTF_LIKE(2, 3);

// Starts a game in the scene `here` of the JSON that the pattern makes.
Game *play_scenes(const char *pattern, ...) PRINTF_LIKE(1, 2);

// Returns the JSON of a hero whose feet are at `y`. It is a 16x24 platformer with controls, speed 3 and gravity 0.4.
// `motion` and `components` are further keys.
const char *runner(double x, double y, const char *motion, const char *components);

// Returns the JSON of an object with a name, these components, and any further keys.
const char *thing(const char *name, double x, double y, const char *components, const char *keys);

const char *box(double left, double top, double width, double height);

Motion *play_motion(const Game *game, const char *name);
float play_variable(const Game *game, const char *name);

// Returns where the hero's feet are.
Vec2 feet(const Game *game);
