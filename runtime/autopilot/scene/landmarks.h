// Sums up a moment of a scene, so that the path search can tell a new situation from one that it has been in.
#pragma once

#include "world/world.h"

typedef struct {
    uint64_t place;     // roughly where the hero is
    uint64_t situation; // the place, with what is near it and what has been opened, found and defeated
    float life;         // the hero's; 0 if it is dead or gone
    bool is_steady;     // the hero could stay where it is, as it is not in the middle of a jump or a fall
    bool is_riding;     // the hero stands on something that moves
    Vec2 position;
    Vec2 to_foe; // from the hero to the nearest enemy that is close, or zero

    // The search sets these from the way that led here.
    uint64_t choice; // a hash of the last choice in a dialogue, or 0
    int32_t lines;   // how many lines of dialogue have followed each other directly
} Landmarks;

Landmarks landmarks_of(const World *world);
