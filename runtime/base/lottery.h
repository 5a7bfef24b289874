// Draws one of several entrants by weight, in one pass and without a list.
#pragma once

#include "base/random.h"

typedef struct {
    int32_t winner; // NONE while no entrant has had any weight
    float total;
} Lottery;

#define LOTTERY_EMPTY ((Lottery){NONE, 0})

static inline void lottery_enter(Lottery *lottery, Random *random, int32_t entrant, float weight)
{
    if (weight > 0) {
        lottery->total += weight;
        float ticket = random_float(random, 0, lottery->total);
        lottery->winner = ticket < weight || lottery->winner == NONE ? entrant : lottery->winner;
    }
}
