// Has the autopilot search one scene and play the path that it finds, and keeps what the report shows of that.
#pragma once

#include "autopilot/scene/path_search.h"
#include "validator/trials.h"

enum { SCENE_TRIAL_SEED = 1 };

typedef struct {
    Vec2 at;
    bool is_after_jump; // the hero did not walk here from the last point, but was teleported
} RoutePoint;

typedef struct {
    Vec2 at;
    int32_t count;
} DeathSpot;

typedef struct {
    int32_t scene;
    const char *replay_path; // or NULL

    // What the search found.
    SearchOutcome outcome;
    SearchProgress progress;
    bool is_walled_off;
    const char *excuse;   // why a search that gave up says little about this scene, or NULL
    const uint8_t *roles; // a Role for each blueprint
    Rect *explored;       // where the hero has been in any try
    int32_t explored_count;
    DeathSpot *deaths;
    int32_t death_spot_count, death_count;
    TrialLimits limits;

    // What happened on the path.
    int32_t steps, hits_taken, peak_bullets;
    int32_t next;      // the scene that the path leads to, or NONE
    RoutePoint *route; // empty if the scene has no hero
    int32_t route_count;
    Vec2 *hits;
    int32_t hit_count;

    Arena arena;
    Diagnostics problems; // from writing the replay
} SceneTrial;

// Starts the game that a trial plays. The caller frees it.
Game *scene_trial_start(const SceneTrial *trial, const Content *content);

// These two take a SceneTrial.
void scene_trial_run(void *item, const Content *content);
void scene_trial_free(void *item);

// Returns "cleared", "no goal" or "gave up".
const char *scene_trial_outcome(const SceneTrial *trial);

// Returns a clause that says how the trial ended. For a search that gave up, it says how far that got, and why it
// stopped.
const char *scene_trial_account(const SceneTrial *trial, const Content *content, Arena *arena);

static inline const SceneTrial *scene_trial_at(const Trials *trials, int32_t index)
{
    return trials_at(trials, index);
}

typedef struct {
    int32_t cleared, with_goal;
} SceneTotals;

SceneTotals scene_trials_total(const Trials *trials);
