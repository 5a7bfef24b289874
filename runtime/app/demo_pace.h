// Makes the title's demo give way to the menu, by watching how much work each frame takes.
//
// The demo rests at first, which shows what a frame costs without it. If frames then cost much more, it rests again and
// gets one more try. If that fails too, it stops. Nothing of the demo is recorded, so it may depend on the clock.
#pragma once

#include "base/types.h"

// With a zeroed DemoPace, the demo plays.
typedef struct {
    int32_t resting_steps;   // that are still to be left out
    int32_t probation_steps; // that the demo must still play on time before an earlier delay is forgiven
    bool has_stopped;
    bool has_measured;   // whether the latest rest has had a frame
    double bare_seconds; // the cheapest frame of the latest rest
    double delay;        // the seconds by which the demo has lately made frames late
} DemoPace;

// Begins the short rest in which the title appears and takes input.
void demo_pace_begin(DemoPace *pace);

// Call this when a step is due. Returns whether the demo may play it.
bool demo_pace_take_step(DemoPace *pace);

// Call this after each frame of the title, with the seconds that its steps and its drawing took.
void demo_pace_note_frame(DemoPace *pace, double seconds);

// Returns whether the demo is neither resting nor stopped, and so may be drawn.
static inline bool demo_pace_is_playing(const DemoPace *pace)
{
    return pace->resting_steps == 0 && !pace->has_stopped;
}
