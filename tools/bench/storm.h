// A game of packs/storm in its steady state, in which as many bullets end in each step as are fired.
#pragma once

#include "bench/bench.h"

enum { STORM_LIFE = 300, STORM_QUICK_BULLETS = 3000 };

typedef struct {
    Game *game;
    int32_t wanted;
    bool steers;

    // Over the steps that storm_time has played.
    int64_t steps, bullet_steps, hits;
} Storm;

// About so many bullets. `steering` is further keys of their weapon, or NULL for straight ones.
Storm storm_start(Bench *bench, int32_t bullets, const char *steering);

// Plays a few steps, and gives the seconds of one bullet's step.
double storm_time(void *context);

typedef struct {
    double count;     // the mean
    double life;      // likewise, in steps
    double hit_share; // of the bullets that end
} StormCensus;

// Call it after storm_time. It fails unless the bullets are as many as wanted, last as long, hit, and move as told.
StormCensus storm_check(Storm *storm);
