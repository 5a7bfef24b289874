// The shoot-'em-up mode, which plays one wave after another until the last is cleared or the hero is dead.
#pragma once

#include "modes/mode.h"
#include "modes/shooter/waves.h"

// The number of waves that the practice controls for a long jump skip.
enum { SHOOTER_WAVE_JUMP = 5 };

// The run's statistics. No rule depends on them.
typedef struct {
    int32_t upgrades, retries;
    int32_t clean_waves;  // the waves that were cleared without a hit
    int32_t earlier_hits; // the hits that the players had taken when this wave began
    float best_life;
} ShooterTally;

typedef struct {
    int32_t wave;
    int32_t delay;      // the steps until the wave's first ships appear; 0 once they have
    int32_t clock;      // the steps since then, which time the later ships; it stops at the last of them
    float opening_life; // the most life that any hero had when the wave began
    ShooterTally tally;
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

// A retry restores the score that the wave began with. The hero gets the life that it began the wave with, or the
// wave's fair life if that is more.
extern const Mode shooter_mode;
extern const PoolType shooter_pool;

// Reports that a wave has begun. `detail` is the wave's id.
extern const EventType wave_event;

// Returns the least life with which the hero starts a wave on a retry or in practice, at a difficulty.
float shooter_fair_life(const Content *content, int32_t wave, int32_t difficulty);

// Replaces the ships in the field with all the wave's ships, each at its position, in the order of wave_spawn_at.
void shooter_show_whole_wave(World *world);

static inline ShooterState *shooter_state(const World *world)
{
    return world_pool(world, &shooter_pool)->items;
}

static inline const WaveDef *shooter_wave(const World *world)
{
    return wave_get(world->content, shooter_state(world)->wave);
}
