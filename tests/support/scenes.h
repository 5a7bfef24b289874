// Small scenes made in memory. JSON here has single quotes.
#pragma once

#include "kit/kit.h"
#include "modes/scene/scene.h"
#include "support/play.h"

// For a list of solids: its top is at y 400.
#define FLOOR "{'left': -5000, 'top': 400, 'width': 10000, 'height': 80}"

#define MOVING(x, y) ((InputState){.move_x = (int32_t)((x)*INPUT_AXIS_FULL), .move_y = (int32_t)((y)*INPUT_AXIS_FULL)})
#define RIGHT MOVING(1, 0)
#define LEFT MOVING(-1, 0)
#define JUMPING ((InputState){.held = action_bit(ACTION_JUMP)})
#define JUMPING_RIGHT ((InputState){.move_x = INPUT_AXIS_FULL, .held = action_bit(ACTION_JUMP)})

// A game in the scene `here`. `tables` are further top-level keys, each followed by a comma.
Game *play_scene_with(const char *tables, const char *solids, const char *objects);

// The pattern makes the items of the list of objects.
Game *play_scene(const char *solids, const char *pattern, ...) PRINTF_LIKE(2, 3);

// A game in the scene `here` of the JSON that the pattern makes.
Game *play_scenes(const char *pattern, ...) PRINTF_LIKE(1, 2);

// The hero: a 16x24 platformer with controls, speed 3 and gravity 0.4, whose feet are at `y`. `motion` and `components`
// are further keys.
const char *runner(double x, double y, const char *motion, const char *components);

// An object with a name, these components, and any further keys.
const char *thing(const char *name, double x, double y, const char *components, const char *keys);

const char *box(double left, double top, double width, double height);

Motion *play_motion(const Game *game, const char *name);
float play_variable(const Game *game, const char *name);

// Where the hero's feet are.
Vec2 feet(const Game *game);
