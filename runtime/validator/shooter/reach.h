// Finds waves that can't end, by reasoning rather than by playing: a failed attempt proves nothing.
#pragma once

#include "modes/shooter/waves.h"

typedef struct {
    const char *cause; // NULL if, for all that is known, the wave can end
    bool is_bonus;     // the ship to blame is in the list of bonuses
    int32_t spawn;     // that ship's index in its list
} Obstacle;

// Looks for a ship in the wave that no shot can reach or hurt, from any rung that a hero who starts with `life` can be
// on. Where a component of another program might make a difference, it finds nothing.
Obstacle reach_find_obstacle(const Content *content, int32_t wave, float life, Arena *arena);
