// The limiter turns the mix down for as long as it would clip, and brings it back up gently.
#pragma once

#include <stddef.h>

// The loudest sample that comes out.
#define LIMITER_CEILING 0.95F

// A zeroed Limiter is ready.
typedef struct {
    float excess; // how far above the ceiling the mix has lately been
} Limiter;

// Scales the samples in place, so that none is louder than LIMITER_CEILING.
void limiter_apply(Limiter *limiter, float *samples, size_t count);
