// Seeded streams of random numbers (SplitMix64).
//
// Make one draw per statement: compilers evaluate arguments in different orders.
#pragma once

#include "base/hash.h"
#include "base/types.h"

typedef struct {
    Bits64 state;
} Random;

// Starts a stream. Streams with the same seed and different purposes are independent.
static inline Random random_stream(uint64_t seed, const char *purpose)
{
    return (Random){hash_chain(hash_text(purpose), seed)};
}

// Advances a stream as `count` calls of random_bits would.
static inline void random_skip(Random *random, uint64_t count)
{
    random->state += count * 0x9e3779b97f4a7c15U;
}

// Returns 32 random bits.
static inline uint32_t random_bits(Random *random)
{
    random_skip(random, 1);
    return (uint32_t)(hash_scramble(random->state) >> 32);
}

// Returns a whole number from `min` to `max`, both included. If `min` is not below `max`, the stream does not advance.
static inline int32_t random_int(Random *random, int32_t min, int32_t max)
{
    if (min >= max) {
        return min;
    }
    uint64_t choices = (uint64_t)((int64_t)max - min + 1);
    return (int32_t)(min + (int64_t)((random_bits(random) * choices) >> 32));
}

// Returns a number from `min` up to `max`. If `min` is not below `max`, the stream does not advance.
static inline float random_float(Random *random, float min, float max)
{
    if (min >= max) {
        return min;
    }
    return min + (max - min) * ((float)(random_bits(random) >> 8) * 0x1p-24F);
}

// Returns -1 or 1.
static inline int32_t random_sign(Random *random)
{
    return random_bits(random) & 1 ? 1 : -1;
}
