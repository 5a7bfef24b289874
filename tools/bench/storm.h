// Declares a game of packs/storm in its steady state, in which as many bullets end in each step as are fired.
#pragma once

#include "bench/bench.h"

enum { STORM_LIFE = 300, STORM_QUICK_BULLETS = 3000 };

typedef struct {
    Game *game;
    int32_t wanted;
    bool steers;

    // These are totals over the steps that storm_time has played.
    int64_t steps, bullet_steps, hits;
} Storm;

// Starts a storm of about `bullets` bullets. `steering` holds further keys of their weapon, or is NULL for straight
// bullets.
Storm storm_start(Bench *bench, int32_t bullets, const char *steering);

// Plays a few steps, and returns the seconds that it takes to step one bullet.
double storm_time(void *context);

typedef struct {
    double count;     // the mean number of bullets
    double life;      // their mean life, in steps
    double hit_share; // the fraction of the ended bullets that hit
} StormCensus;

// Call this after storm_time. It fails unless the bullets have the expected number, lifetime, hits and movement.
StormCensus storm_check(Storm *storm);
