// Helps to write loops that the compiler vectorises (SIMD). Each loop is built once for any processor, and once more
// for processors with AVX2.
//
// Such a loop may use only operations whose result IEEE 754 fixes, one lane at a time, so that every width gives the
// same bits. To see whether gcc still vectorises a loop, compile its file with -fopt-info-vec.
#pragma once

typedef enum { LANES_USUAL, LANES_AVX2, LANES_COUNT } Lanes; // on x86-64, the usual ones are SSE2's

// Marks a function that the loop calls. It must be compiled into each of its callers.
#define LANES_INLINE static inline __attribute__((always_inline))

#ifdef __x86_64__
#define LANES_WIDE __attribute__((target("avx2")))
#else
#define LANES_WIDE
#endif

// Defines `name`, an array of functions that is indexed by Lanes. Each calls `body` with a `const Job *`.
#define LANES_TABLE(name, body, Job) \
    static void body##_usual(const Job *job) \
    { \
        body(job); \
    } \
    LANES_WIDE static void body##_wide(const Job *job) \
    { \
        body(job); \
    } \
    static void (*const name[LANES_COUNT])(const Job *) = {body##_usual, body##_wide}

// Returns the widest instruction set that this processor has.
static inline Lanes lanes_widest(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") ? LANES_AVX2 : LANES_USUAL;
#else
    return LANES_USUAL;
#endif
}
