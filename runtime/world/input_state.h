// A player's input for one step, whatever the device.
// The simulation knows nothing else of the outside world. The input is made of integers, so that a recording plays back
// exactly.
#pragma once

#include "base/geometry.h"
#include "base/types.h"

#include <assert.h>

#define INPUT_AXIS_FULL 127
#define INPUT_POINTER_GRID 16 // the pointer's units in one logical pixel
#define INPUT_PACK_ACTIONS 16
#define INPUT_ANSWER_SKIP (-1)
#define INPUT_LAST_ANSWER 8

typedef enum {
    ACTION_FIRE, // a scene calls this action "attack"
    ACTION_JUMP,
    ACTION_NEXT_WAVE,
    ACTION_PREVIOUS_WAVE,
    ACTION_FORWARD_WAVES,
    ACTION_BACK_WAVES,
    ACTION_EXTRA_LIFE,
    ACTION_BUILT_IN_COUNT,
    ACTION_FIRST_OF_PACK = 32 - INPUT_PACK_ACTIONS, // the pack's `game.actions` start here, in order of id
} InputAction;

typedef struct {
    int32_t move_x, move_y;       // from -INPUT_AXIS_FULL to INPUT_AXIS_FULL; right and down are positive
    int32_t aim_x, aim_y;         // the same range, from a second stick
    Flag pointing;                // whether the pointer is in use: it steers a ship, and aims in a scene
    int32_t pointer_x, pointer_y; // in logical pixels times INPUT_POINTER_GRID
    uint32_t held;                // a bit for each action that is down
    uint32_t pressed;             // a bit for each action that went down since the last step, even if it is up again
    // The reply to a line of dialogue, for one step: 0 for none, the number of a choice from 1, or INPUT_ANSWER_SKIP. A
    // line without choices takes any number.
    int32_t answer;
} InputState;

// Returns an action's bit in `held` and `pressed`. Here and below, `action` must be from 0 to 31.
static inline uint32_t action_bit(int32_t action)
{
    assert(action >= 0 && action < ACTION_FIRST_OF_PACK + INPUT_PACK_ACTIONS);
    return 1U << action;
}

// Returns whether an action is down. A tap that is shorter than a step counts as held for that step.
static inline bool input_held(const InputState *input, int32_t action)
{
    return (input->held | input->pressed) & action_bit(action);
}

// Returns whether an action went down since the last step.
static inline bool input_pressed(const InputState *input, int32_t action)
{
    return input->pressed & action_bit(action);
}

// Returns the direction of movement. Its length is at most 1, so a diagonal is no faster than a straight line.
static inline Vec2 input_move(const InputState *input)
{
    return vec_limit((Vec2){(float)input->move_x / INPUT_AXIS_FULL, (float)input->move_y / INPUT_AXIS_FULL}, 1);
}

// Returns the direction of the second stick. Each axis is from -1 to 1.
static inline Vec2 input_aim(const InputState *input)
{
    return (Vec2){(float)input->aim_x / INPUT_AXIS_FULL, (float)input->aim_y / INPUT_AXIS_FULL};
}

// Returns the pointer's position in logical pixels. The position has a meaning only while `pointing` is set.
static inline Vec2 input_pointer(const InputState *input)
{
    return (Vec2){(float)input->pointer_x / INPUT_POINTER_GRID, (float)input->pointer_y / INPUT_POINTER_GRID};
}

// Converts a value from -1 to 1 to the units of an axis. A value outside that range is clamped.
static inline int32_t input_axis(float value)
{
    return (int32_t)roundf(float_clamp(value, -1, 1) * INPUT_AXIS_FULL);
}

// Puts the pointer at a position in logical pixels, and sets `pointing`. Each coordinate is clamped to a million.
static inline void input_point_at(InputState *input, Vec2 point)
{
    input->pointing = true;
    input->pointer_x = (int32_t)roundf(float_clamp(point.x, -1e6F, 1e6F) * INPUT_POINTER_GRID);
    input->pointer_y = (int32_t)roundf(float_clamp(point.y, -1e6F, 1e6F) * INPUT_POINTER_GRID);
}
