// Chooses where the hero would like to be if nothing were shooting at it: under an upgrade, or below a target.
#pragma once

#include "autopilot/shooter/route.h"
#include "world/world.h"

// A zeroed Aim is ready.
typedef struct {
    double enemy_life; // the enemies' total life at the last call
    int32_t idle_steps;
    Vec2 shift;     // tried when nothing is being hurt, as the guns may not point straight ahead
    int32_t choice; // which target to try at such a time
    bool is_trying;
} Aim;

// Plans the journey of a world's hero, which must exist. `steps` have passed since the last call.
Journey goal_choose(Aim *aim, World *world, int32_t steps, Random *random);
