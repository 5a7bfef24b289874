// The shoot-'em-up: one wave after another, until the last is cleared or the hero is dead.
#pragma once

#include "modes/mode.h"
#include "modes/shooter/waves.h"

// How far the practice controls that skip several waves go.
enum { SHOOTER_WAVE_JUMP = 5 };

// The run's statistics. No rule depends on them.
typedef struct {
    int32_t upgrades, retries;
    int32_t clean_waves;  // cleared without a hit
    int32_t earlier_hits; // the hits that the players had taken when this wave began
    float best_life;
} Tally;

typedef struct {
    int32_t wave;
    int32_t delay;      // steps until the wave's ships appear; 0 once they have
    int32_t clock;      // steps since then, by which reinforcements come; it stops at the last of them
    float opening_life; // the most that a hero had when the wave began
    Tally tally;
} ShooterState;

// The items of shooter_mode.readouts.
typedef enum {
    READOUT_WAVE,
    READOUT_WAVE_NUMBER,
    READOUT_WAVES,
    READOUT_WAVE_TITLE,
    READOUT_LEVEL,
    READOUT_LEVEL_TITLE
} ShooterReadout;

// A retry has the score that the wave began with, and that life or its fair life, whichever is more.
extern const Mode shooter_mode;
extern const PoolType shooter_pool;

// A wave has begun. `detail` is its id.
extern const EventType wave_event;

// The least life that a wave is started with by itself, at a difficulty.
float shooter_fair_life(const Content *content, int32_t wave, int32_t difficulty);

// Replaces the wave's ships with all of them, each in its place, in the order of wave_spawn_at.
void shooter_show_whole_wave(World *world);

static inline ShooterState *shooter_state(const World *world)
{
    return world_pool(world, &shooter_pool)->items;
}

static inline const WaveDef *shooter_wave(const World *world)
{
    return wave_get(world->content, shooter_state(world)->wave);
}
