// Makes a weighted random choice among several entrants, in one pass and without a list.
#pragma once

#include "base/random.h"

typedef struct {
    int32_t winner; // NONE while no entrant has had any weight
    float total;
} Lottery;

#define LOTTERY_EMPTY ((Lottery){NONE, 0})

// Adds an entrant. Its chance of being the final winner is its part of the total weight.
static inline void lottery_enter(Lottery *lottery, Random *random, int32_t entrant, float weight)
{
    if (weight > 0) {
        lottery->total += weight;
        float ticket = random_float(random, 0, lottery->total);
        lottery->winner = ticket < weight || lottery->winner == NONE ? entrant : lottery->winner;
    }
}
