// Measures a frame of the open game as it is really drawn, and reports what a player on a phone could not read or
// press.
#pragma once

#include "app/rig.h"

typedef struct {
    CanvasMark mark; // its text ends with a zero
    bool is_in_world;
} Drawn;

typedef struct {
    Drawn *items;
    int32_t count;
} Drawing;

// Draws a frame in which no time passes, and returns its marks. They last until the next call.
Drawing drawing_now(void);

// Returns the first text that contains `part`, or NULL.
const Drawn *drawing_find_text(Drawing drawing, const char *part);
int32_t drawing_count(Drawing drawing, MarkKind kind);

typedef struct {
    bool allows_ellipsis;   // the frame has texts that are too long for any screen
    bool checks_world_text; // the world's texts stand still, so they must not overlap each other
} Leeway;

// Prints each text under 12 pixels, each button under 40, and whatever overlaps, is cut short or is off the screen.
// Returns how many such faults there are.
int32_t drawing_faults(Drawing drawing, const char *name, Leeway leeway);
