// Easing curves, which say how a tween speeds up and slows down.
#pragma once

#include "base/types.h"

// The names of the curves. The list starts with "linear", and ends with NULL.
extern const char *const easing_words[];

// Returns how far a tween has come when the fraction `time` of it has passed. Every curve goes from 0 to 1.
double easing_apply(int32_t curve, double time);
