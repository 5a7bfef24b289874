// Helps to write loops that the compiler vectorises (SIMD). Each loop is built once for any processor, and once more
// for processors with AVX2. A few are also built for AVX-512.
//
// Such a loop may use only operations whose result IEEE 754 fixes, one lane at a time, so that every width gives the
// same bits. To see whether gcc still vectorises a loop, compile its file with -fopt-info-vec.
#pragma once

// On x86-64, the usual ones are SSE2's.
typedef enum { LANES_USUAL, LANES_AVX2, LANES_AVX512, LANES_COUNT } Lanes;

// Marks a function that the loop calls. It must be compiled into each of its callers.
#define LANES_INLINE static inline __attribute__((always_inline))

#ifdef __x86_64__
#define LANES_WIDE __attribute__((target("avx2")))
#define LANES_WIDEST __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl")))
#else
#define LANES_WIDE
#define LANES_WIDEST
#endif

#define LANES_VERSION(target, version, body, Job) \
    target static void body##_##version(const Job *job) \
    { \
        body(job); \
    }

// Defines `name`, an array of functions that is indexed by Lanes. Each calls `body` with a `const Job *`.
#define LANES_TABLE(name, body, Job) \
    LANES_VERSION(, usual, body, Job) \
    LANES_VERSION(LANES_WIDE, wide, body, Job) \
    static void (*const name[LANES_COUNT])(const Job *) = {body##_usual, body##_wide, body##_wide}

// Does the same with a version for AVX-512. Use it only for a loop that never adds to a product. AVX-512 can fuse the
// two into one rounding, and gcc 12 sometimes does so although the build forbids it.
#define LANES_TABLE_512(name, body, Job) \
    LANES_VERSION(, usual, body, Job) \
    LANES_VERSION(LANES_WIDE, wide, body, Job) \
    LANES_VERSION(LANES_WIDEST, widest, body, Job) \
    static void (*const name[LANES_COUNT])(const Job *) = {body##_usual, body##_wide, body##_widest}

// Returns the widest instruction set that this processor has.
static inline Lanes lanes_widest(void)
{
#ifdef __x86_64__
    // The first processors with AVX-512 slow their clock when they use it. They all lack VBMI2.
    if (__builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")) {
        return LANES_AVX512;
    }
    return __builtin_cpu_supports("avx2") ? LANES_AVX2 : LANES_USUAL;
#else
    return LANES_USUAL;
#endif
}
