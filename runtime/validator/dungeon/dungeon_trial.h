// Has the autopilot play one dungeon preset: once with ample life to see that it can be finished, and on several seeds
// at its human skill to see how it goes.
#pragma once

#include "autopilot/autopilot.h"
#include "modes/dungeon/dungeon.h"
#include "validator/trials.h"

enum {
    TRIAL_AMPLE_LIFE = 100000, // the hero must not die, or one bad fight would hide everything after it
    TRIAL_MOST_FLOORS = 3,     // a longer or endless run counts as cleared after this many floors
    TRIAL_HUMAN_RUNS = 3,
};

typedef struct {
    Room room;           // as it was when the floor began
    int32_t steps, hits; // no steps means that the hero never came here
} RoomRecord;

typedef struct {
    RoomRecord *rooms;
    int32_t room_count;
    int32_t theme;
} FloorRecord;

typedef enum { RUN_CLEARED, RUN_DIED, RUN_STUCK } RunOutcome;

typedef struct {
    Skill skill;
    uint64_t seed;
    RunOutcome outcome;
    int32_t steps, hits_taken, peak_bullets, rooms;
    FloorRecord floors[TRIAL_MOST_FLOORS];
    int32_t floor_count;
    int32_t last_room; // on the last floor
} DungeonRun;

typedef struct {
    int32_t dungeon;
    const char *replay_path; // for the first run, or NULL

    // The first run is at the best skill, with ample life. The others are at human skill, with the preset's own life.
    DungeonRun runs[1 + TRIAL_HUMAN_RUNS];
    int32_t run_count;
    TrialLimits limits;

    Arena arena;
    Diagnostics problems; // from writing the replay
} DungeonTrial;

// These two take a DungeonTrial.
void dungeon_trial_run(void *item, const Content *content);
void dungeon_trial_free(void *item);

// Returns "cleared", "died" or "stuck".
const char *dungeon_run_outcome(const DungeonRun *run);

// Returns the layout of the room in which a run ended.
const LayoutDef *dungeon_run_last_layout(const DungeonRun *run, const Content *content);

static inline const DungeonTrial *dungeon_trial_at(const Trials *trials, int32_t index)
{
    return trials_at(trials, index);
}
