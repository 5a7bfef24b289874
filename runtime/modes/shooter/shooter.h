// The shoot-'em-up: one wave after another, until the last is cleared or the hero is dead.
#pragma once

#include "modes/shooter/waves.h"

// What saves and scores call this mode.
#define SHOOTER_MODE "shooter"

// How far the practice controls that skip several waves go.
enum { SHOOTER_WAVE_JUMP = 5 };

// What the hero had when the wave began.
typedef struct {
    float life;
    Int64 score;
} Opening;

// The run's statistics. No rule depends on them.
typedef struct {
    int32_t kills, hits_taken, upgrades, retries;
    int32_t clean_waves; // cleared without a hit
    Flag was_hit;        // in this wave
    float best_life;
} Tally;

typedef struct {
    int32_t wave;
    int32_t delay; // steps until the wave's ships appear; 0 once they have
    int32_t clock; // steps since then, by which reinforcements come; it stops at the last of them
    Flag practice; // a practice control or option has been used
    Opening opening;
    Tally tally;
} ShooterState;

extern const PoolType shooter_pool;

// A wave has begun. `detail` is its id.
extern const EventType wave_event;

// Adds the shooter's tables and components to a schema, after combat's.
void shooter_declare(Schema *schema);

// Gives a new world the shooter's areas.
void shooter_prepare(World *world);

// Spawns the hero and begins a wave. A `life` of 0 is the wave's fair life.
void shooter_start(World *world, int32_t wave, float life);

// The least life that a wave is started with by itself, at a difficulty.
float shooter_fair_life(const Content *content, int32_t wave, int32_t difficulty);

// Begins the wave again with the score that it began with, and that life or its fair life, whichever is more.
void shooter_retry(World *world);

// Replaces the wave's ships with all of them, each in its place, in the order of wave_placement.
void shooter_show_whole_wave(World *world);

// Call at the start of a step: obeys the practice controls.
void shooter_begin_step(World *world);

// Call after the world's step has ended: moves the hero on the ladder, and ends the wave or the game.
void shooter_end_step(World *world);

static inline ShooterState *shooter_state(const World *world)
{
    return world_pool(world, &shooter_pool)->items;
}

static inline const WaveDef *shooter_wave(const World *world)
{
    return wave_get(world->content, shooter_state(world)->wave);
}
