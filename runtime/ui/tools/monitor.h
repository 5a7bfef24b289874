// Gathers what the inspector shows from step to step: the latest events, and where the time goes.
#pragma once

#include "game/game.h"
#include "ui/tools/panel.h"

enum { MONITOR_LINES = 200, MONITOR_TIMED_STEPS = 30 };

// There is a timer for each part of a step, and then one for drawing.
enum { MONITOR_DRAWING = STEP_PART_COUNT, MONITOR_TIMERS };

typedef struct {
    int32_t step, count; // equal events in a row share a line
    const EventType *type;
    char about[96];
} MonitorLine;

// A zeroed Monitor is empty and ready.
typedef struct {
    MonitorLine lines[MONITOR_LINES];
    int64_t line_count; // counts every line since the start
    bool shows_all;

    float seconds[MONITOR_TIMERS][MONITOR_TIMED_STEPS]; // the latest of each
    int64_t timings[MONITOR_TIMERS];
    int32_t searches; // how often the last step searched the solids
} Monitor;

// Call this after each step.
void monitor_note_events(Monitor *monitor, const World *world);
void monitor_note_time(Monitor *monitor, int32_t timer, double seconds);

// Does the same as game_step, and times each part.
void monitor_step(Monitor *monitor, Game *game, const InputState *input);

void monitor_describe_events(const Monitor *monitor, Panel *panel);
void monitor_describe_profile(const Monitor *monitor, Panel *panel, const World *world);
