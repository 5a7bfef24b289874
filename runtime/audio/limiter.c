// Implements a peak limiter with an instant attack and an exponential release.
#include "audio/limiter.h"

#include "base/geometry.h"

// The share of the excess that is left after a sample. At 44.1 kHz in stereo it halves in 80 ms.
#define RELEASE 0.9999F

// An excess below this is dropped. Otherwise it would decay into denormal numbers, which are slow.
#define NEGLIGIBLE 1e-4F

void limiter_apply(Limiter *limiter, float *samples, size_t count)
{
    float excess = limiter->excess;
    for (size_t i = 0; i < count; i++) {
        excess = float_max(excess > NEGLIGIBLE ? excess * RELEASE : 0, fabsf(samples[i]) - LIMITER_CEILING);
        samples[i] *= LIMITER_CEILING / (LIMITER_CEILING + excess);
    }
    limiter->excess = excess;
}
