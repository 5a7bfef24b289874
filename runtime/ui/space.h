// Keeps track of the parts of the window that are in use, so that one widget can find a place clear of the others.
#pragma once

#include "base/geometry.h"
#include "base/types.h"

enum { SPACE_MOST_BOXES = 64 };

// A zeroed Space is empty.
typedef struct {
    Rect boxes[SPACE_MOST_BOXES];
    int32_t count;
} Space;

// A full Space ignores further boxes.
void space_take(Space *space, Rect box);

bool space_is_free(const Space *space, Rect box);

// Moves `box` to the nearest place in `room` that is at least `gap` away from every taken box. If there is none, it
// returns false and only moves `box` into `room`.
bool space_find(const Space *space, Rect room, float gap, Rect *box);
