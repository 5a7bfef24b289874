// Converts stereo of any rate to the rate of the mix, with a windowed sinc filter. Sound that has that rate already
// passes through unchanged.
//
// The position is kept as an exact fraction, so the result does not depend on the sizes of the pieces that go in or
// come out. That is what makes a loop seamless, and SDL's own converters do not promise it.
#pragma once

#include "base/arena.h"

// Writes up to `most` frames, and sets `rate` to theirs. Returns their number, which is 0 only at the end.
typedef int32_t FrameSource(void *context, float *frames, int32_t most, int32_t *rate);

typedef struct Resampler Resampler;

// Returns a resampler that takes its frames from `source`, at rates of up to SOUND_HIGHEST_RATE.
Resampler *resampler_create(Arena *arena, FrameSource *source, void *context);

// Writes `count` frames and returns that number, or a lower one if the source has ended.
int32_t resampler_read(Resampler *resampler, float *frames, int32_t count);
