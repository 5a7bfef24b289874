// What --play does with a dungeon's preset: the autopilot makes one run through it.
#pragma once

#include "content/diagnostics.h"
#include "game/game.h"

// A run without an end, or a longer one, counts as cleared after this many floors.
enum { DESCENT_MOST_FLOORS = 3 };

// The hero can't die, so that one bad fight hides nothing after it.
typedef struct {
    int32_t dungeon;
    const char *replay_path; // or NULL

    bool is_cleared;
    int32_t steps, hits_taken, peak_bullets, rooms;
    int32_t floor, layout; // where it ended
    uint64_t seed;
    Diagnostics problems; // of writing the replay
} Descent;

// Descents may run side by side on threads.
void descent_run(Descent *descent, const Content *content);

// Adds a warning if the autopilot got stuck.
void descent_report(Descent *descent, const Content *content, Diagnostics *diagnostics);

// An entry of the validator's `played`. The caller owns it.
json_t *descent_to_json(const Descent *descent, const Content *content);

void descents_print(const Descent *descents, int32_t count, const Content *content, FILE *stream);
