// What the player asks for in one step, whatever the device. It is all that the simulation knows of the outside, and is
// made of integers so that a recording plays back exactly.
#pragma once

#include "base/geometry.h"
#include "base/types.h"

enum {
    INPUT_AXIS_FULL = 127,
    INPUT_POINTER_GRID = 16, // a pointer's units to a logical pixel
    INPUT_PACK_ACTIONS = 16,
};

typedef enum {
    ACTION_FIRE, // a scene calls it "attack"
    ACTION_JUMP,
    ACTION_NEXT_WAVE,
    ACTION_PREVIOUS_WAVE,
    ACTION_FORWARD_WAVES,
    ACTION_BACK_WAVES,
    ACTION_EXTRA_LIFE,
    ACTION_BUILT_IN_COUNT,
    ACTION_FIRST_OF_PACK = 32 - INPUT_PACK_ACTIONS, // `game.actions` follow, in order of id
} InputAction;

typedef struct {
    int32_t move_x, move_y; // -INPUT_AXIS_FULL to INPUT_AXIS_FULL
    int32_t aim_x, aim_y;   // likewise, from a second stick
    Flag pointing;          // whether the pointer is in use: it steers a ship, and aims in a scene
    int32_t pointer_x, pointer_y;
    uint32_t held;    // a bit for each action that is down
    uint32_t pressed; // and for each that went down since the last step, even if it is up again
} InputState;

static inline uint32_t action_bit(int32_t action)
{
    return 1U << action;
}

// A tap shorter than a step counts as held for that step.
static inline bool input_held(const InputState *input, int32_t action)
{
    return (input->held | input->pressed) & action_bit(action);
}

static inline bool input_pressed(const InputState *input, int32_t action)
{
    return input->pressed & action_bit(action);
}

// The direction asked for. A diagonal is no longer than a straight one.
static inline Vec2 input_move(const InputState *input)
{
    return vec_limit((Vec2){(float)input->move_x / INPUT_AXIS_FULL, (float)input->move_y / INPUT_AXIS_FULL}, 1);
}

static inline Vec2 input_aim(const InputState *input)
{
    return (Vec2){(float)input->aim_x / INPUT_AXIS_FULL, (float)input->aim_y / INPUT_AXIS_FULL};
}

static inline Vec2 input_pointer(const InputState *input)
{
    return (Vec2){(float)input->pointer_x / INPUT_POINTER_GRID, (float)input->pointer_y / INPUT_POINTER_GRID};
}

static inline int32_t input_axis(float value)
{
    return (int32_t)roundf(float_clamp(value, -1, 1) * INPUT_AXIS_FULL);
}

static inline void input_point_at(InputState *input, Vec2 point)
{
    input->pointing = true;
    input->pointer_x = (int32_t)roundf(float_clamp(point.x, -1e6F, 1e6F) * INPUT_POINTER_GRID);
    input->pointer_y = (int32_t)roundf(float_clamp(point.y, -1e6F, 1e6F) * INPUT_POINTER_GRID);
}
