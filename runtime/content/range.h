// A range of numbers that the game draws from at random, and the check that a minimum is not above its maximum.
#pragma once

#include "content/field.h"

typedef struct {
    float min, max;
} Range;

// Reads a Range within 0 to 1,000. One number sets both ends.
extern const Shape range_shape;

// Reports a `min` that is above its `max`. Call this from the `finish` of a shape that has both keys.
void range_check(Loader *loader, const Node *node, double min, double max);
