// Loops that the compiler vectorises, built once for any processor and once more for those with AVX2.
//
// They use only operations that IEEE 754 fixes, a lane at a time, so every width gives the same bits. To see that gcc
// still vectorises one, compile its file with -fopt-info-vec.
#pragma once

typedef enum { LANES_USUAL, LANES_AVX2, LANES_COUNT } Lanes; // on x86-64, the usual ones are SSE2's

// For a function of the loop, which must be compiled into each of its callers.
#define LANES_INLINE static inline __attribute__((always_inline))

#ifdef __x86_64__
#define LANES_WIDE __attribute__((target("avx2")))
#else
#define LANES_WIDE
#endif

// Defines `name`, a table by Lanes of functions that call `body` with a `const Job *`.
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

static inline Lanes lanes_widest(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") ? LANES_AVX2 : LANES_USUAL;
#else
    return LANES_USUAL;
#endif
}
