// The game that the autopilot plays behind the title. It is silent, and nothing of it is kept.
#pragma once

#include "autopilot/autopilot.h"
#include "render/world_view.h"

// A zeroed Demo has not begun.
typedef struct {
    Game *game;
    Autopilot *autopilot;
    int32_t next_place; // where to look for the next wave to show
    int32_t wave, steps_left;
} Demo;

// Plays a step, going on to the next of its waves when one is over.
void demo_step(Demo *demo, const Content *content, WorldView *world_view);

void demo_end(Demo *demo);
