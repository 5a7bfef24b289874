// Declares a game of packs/storm in its steady state, in which as many bullets end in each step as are fired.
#pragma once

#include "bench/bench.h"

enum { STORM_LIFE = 300, STORM_EMITTERS = 10, STORM_QUICK_BULLETS = 3000 };

typedef struct {
    Game *game;
    int32_t wanted;
    int32_t life; // how many steps a bullet should last on average
    bool steers;

    // These are totals over the steps that storm_time has played.
    int64_t steps, bullet_steps, hits;
} Storm;

// Describes a storm. Only `bullets` is needed.
typedef struct {
    int32_t bullets;
    const char *keys;  // further keys of the bullets' weapon
    bool steers;       // whether those keys make the bullets leave their straight lines
    const char *scene; // JSON that adds a scene, which is played in place of the wave
    int32_t life;      // by default STORM_LIFE
} StormPlan;

Storm storm_start(Bench *bench, StormPlan plan);

// Plays a few steps, and returns the seconds that it takes to step one bullet.
double storm_time(void *context);

typedef struct {
    double count;     // the mean number of bullets
    double life;      // their mean life, in steps
    double hit_share; // the fraction of the ended bullets that hit
} StormCensus;

// Call this after storm_time. It fails unless the bullets have the expected number, lifetime, hits and movement.
StormCensus storm_check(Storm *storm);
