// 64-bit hashes for comparing states. They are the same on every platform, but they are not cryptographic.
#pragma once

#include <stdint.h>

// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
static inline uint64_t hash_scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

// Adds `value` to a running hash. Order matters.
static inline uint64_t hash_chain(uint64_t hash, uint64_t value)
{
    return hash_scramble(hash * 0x9e3779b97f4a7c15U + hash_scramble(value) + 1);
}

// Returns the FNV-1a hash of a text.
static inline uint64_t hash_text(const char *text)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    }
    return hash;
}
