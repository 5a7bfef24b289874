// Runs the game that the autopilot plays behind the title. It is silent, and nothing of it is kept.
#pragma once

#include "autopilot/autopilot.h"
#include "render/world_view.h"

// A zeroed Demo has not begun.
typedef struct {
    Game *game;
    Autopilot *autopilot;
    int32_t cursor; // for DemoType.create_game
    int32_t place, steps_left;
} Demo;

// Returns the index of the first mode that has a demo for this content, or NONE.
int32_t demo_mode(const Content *content);

// Lets the demo's autopilot do a small piece of its planning. Returns true once demo_step will not have to wait for it.
bool demo_think(Demo *demo, const Content *content, WorldView *world_view);

// Plays a step. When a place is over, the demo goes on to the next one.
void demo_step(Demo *demo, const Content *content, WorldView *world_view);

// Returns the sprite behind the demo's place, or NONE.
int32_t demo_background(const Demo *demo, const Content *content);

// Draws the demo's whole field within `room`, if the demo has begun.
void demo_draw(const Demo *demo, WorldView *world_view, Rect room, float between);

void demo_end(Demo *demo);
