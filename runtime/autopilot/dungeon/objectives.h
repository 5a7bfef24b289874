// Decides where the dungeon pilot wants to stand and what it shoots at, without regard to danger.
#pragma once

#include "modes/dungeon/dungeon.h"

enum { OBJECTIVES_REMEMBERED = 64 };

// A zeroed Objectives is ready.
typedef struct {
    ObjectId target;
    ObjectId errand; // the object that the pilot is fetching or opening
    int32_t errand_since;
    ObjectId given_up[OBJECTIVES_REMEMBERED];
    int32_t next_given_up;
    float enemy_life;   // the total life of the room's monsters
    int32_t idle_since; // the step in which that total last changed
    Vec2 flank;         // the side of the target that the pilot tries when its attacks do no damage
} Objectives;

typedef struct {
    Vec2 goal;
    uint8_t distances[ROOM_CELLS]; // from each cell to the goal
    bool is_obstacle[ROOM_CELLS];  // the cells with something that the pilot must break to pass
    ObjectId target;               // or no object
    bool swaps;
} Objective;

Objective objectives_choose(Objectives *objectives, const World *world, Random *random);

// Returns the direction to move in. Its length is 1 unless the hero is nearly at the goal.
Vec2 objective_heading(const Objective *objective, const World *world);

// Returns the direction to attack in, or zero.
Vec2 objective_aim(const Objective *objective, const World *world);
