// Has the autopilot play one wave: at its best skill to see whether the wave can be cleared, and at its human skill to
// see how hard the wave is.
#pragma once

#include "autopilot/autopilot.h"
#include "validator/shooter/reach.h"
#include "validator/trials.h"

enum {
    TRIAL_MAX_MINUTES = 10, // of play, for one attempt
    TRIAL_BEST_ATTEMPTS = 3,
    TRIAL_HUMAN_ATTEMPTS = 8,
    TRIAL_FAIR_ATTEMPTS = 4,
};

typedef struct {
    bool cleared, died;
    int32_t steps, hits_taken, peak_bullets, dodging_steps;
    double damage;  // done to ships and to their parts
    float progress; // the damage, as a share of itself plus the life that the wave's ships had left
    uint64_t seed;
    Skill skill;
} Attempt;

typedef struct {
    int32_t wave;
    float life;              // the hero's life at the start
    const char *replay_path; // where to write `shown`, or NULL; afterwards NULL unless it was written

    Obstacle obstacle;
    Attempt shown; // the first attempt that cleared the wave, or else the first of all
    int32_t human_clears;
    float human_hits, human_seconds; // on average
    float difficulty;
    // The results of the human skill at the wave's fair life. They are 0 if the content gives no fair life.
    float fair_life, fair_seconds;
    int32_t fair_clears;
    TrialLimits limits;

    Arena arena;
    Diagnostics diagnostics; // of writing the replay
} WaveTrial;

// Fills in all that follows `replay_path`. The result depends on nothing but the content, the wave and the life, and
// trials may run side by side on threads.
void wave_trial_run(void *item, const Content *content);

static inline bool wave_trial_is_unfair(const WaveTrial *trial)
{
    return trial->fair_life > 0 && 2 * trial->fair_clears < TRIAL_FAIR_ATTEMPTS;
}

void wave_trial_free(void *item);

static inline const WaveTrial *wave_trial_at(const Trials *trials, int32_t index)
{
    return trials_at(trials, index);
}

// Returns "cleared", "died", "out of time" or "cannot end".
const char *wave_trial_outcome(const WaveTrial *trial);
