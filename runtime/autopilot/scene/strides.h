// Chooses strides. A stride is an input that is held for some steps, and a path through a scene is a list of them.
#pragma once

#include "autopilot/scene/guide.h"

typedef struct {
    uint32_t held, pressed;
    int8_t move_x, move_y, aim_x, aim_y;
    int32_t steps;
    int32_t answer; // to a line of dialogue, in the first step
} Stride;

// Returns the input for one step of a stride.
static inline InputState stride_input(const Stride *stride, int32_t step)
{
    return (InputState){stride->move_x,
                        stride->move_y,
                        stride->aim_x,
                        stride->aim_y,
                        .held = stride->held,
                        .pressed = step == 0 ? stride->pressed : 0,
                        .answer = step == 0 ? stride->answer : 0};
}

// Returns a random stride to follow `last`. It keeps to `heading.way` unless that is zero.
Stride stride_choose(const World *world, Stride last, Heading heading, Random *random);

// Returns a stride that gives a random answer to the waiting line, and may then stand still for the rest of a cutscene.
Stride stride_answer(const World *world, Random *random);

// A list of strides, and how far it has been played.
typedef struct {
    Stride *strides;
    int32_t count;
    int32_t played, step; // the whole strides, and the steps of the next one
} ScenePath;

static inline bool scene_path_is_over(const ScenePath *path)
{
    return path->played == path->count;
}

// Returns the input for a path's next step, which is empty once the path is over.
InputState scene_path_next(ScenePath *path);
