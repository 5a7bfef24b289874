// What the autopilot wants in a dungeon: where to stand and what to shoot at. It knows nothing of danger.
#pragma once

#include "modes/dungeon/dungeon.h"

enum { OBJECTIVES_REMEMBERED = 64 };

// A zeroed Objectives with `random` set is ready.
typedef struct {
    Random random;
    ObjectId target;
    ObjectId errand; // the thing that it is fetching or opening
    int32_t errand_since;
    ObjectId given_up[OBJECTIVES_REMEMBERED];
    int32_t next_given_up;
    float enemy_life;   // of the room, when that last changed
    int32_t idle_since; // and the step
    Vec2 flank;         // the side of its quarry that it tries when its attacks come to nothing
} Objectives;

typedef struct {
    Vec2 goal;
    uint8_t distances[ROOM_CELLS]; // to that
    bool is_obstacle[ROOM_CELLS];  // what it must break on its way
    ObjectId target;               // or no object
    bool swaps;
} Objective;

Objective objectives_choose(Objectives *objectives, const World *world);

// The way to go now, of length 1 unless it is nearly there.
Vec2 objective_heading(const Objective *objective, const World *world);

// The way to attack, or zero.
Vec2 objective_aim(const Objective *objective, const World *world);
