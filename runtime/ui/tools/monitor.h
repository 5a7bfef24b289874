// What the inspector gathers from step to step: the latest events, and where the time goes.
#pragma once

#include "game/game.h"
#include "ui/tools/panel.h"

enum { MONITOR_LINES = 200, MONITOR_TIMED_STEPS = 30 };

// The parts of a step, and then this.
enum { MONITOR_DRAWING = STEP_PART_COUNT, MONITOR_TIMERS };

typedef struct {
    int32_t step, count; // like events in a row share a line
    const EventType *type;
    char about[96];
} MonitorLine;

// A zeroed Monitor is empty and ready.
typedef struct {
    MonitorLine lines[MONITOR_LINES];
    int64_t line_count; // ever
    bool shows_all;

    float seconds[MONITOR_TIMERS][MONITOR_TIMED_STEPS]; // the latest of each
    int64_t timings[MONITOR_TIMERS];
    int32_t searches; // of the solids, in the last step
} Monitor;

// Call after each step.
void monitor_note_events(Monitor *monitor, const World *world);
void monitor_note_time(Monitor *monitor, int32_t timer, double seconds);

// game_step, with each part timed.
void monitor_step(Monitor *monitor, Game *game, const InputState *input);

void monitor_describe_events(const Monitor *monitor, Panel *panel);
void monitor_describe_profile(const Monitor *monitor, Panel *panel, const World *world);
