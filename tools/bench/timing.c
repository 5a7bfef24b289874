// Reads clocks, repeats measurements, and computes percentiles.
#include "bench/timing.h"

#include <stdlib.h>

enum { REPEATS = 15 };

double clock_seconds(clockid_t clock)
{
    struct timespec now;
    BENCH_CHECK(clock_gettime(clock, &now) == 0, "cannot read a clock");
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double thread_seconds(void)
{
    return clock_seconds(CLOCK_THREAD_CPUTIME_ID);
}

void sleep_seconds(double seconds)
{
    nanosleep(&(struct timespec){.tv_sec = (time_t)seconds, .tv_nsec = (long)(fmod(seconds, 1) * 1e9)}, NULL);
}

void race(const Bench *bench, Contestant *contestants, int32_t count)
{
    for (int32_t repeat = 0; repeat < (bench->quick ? 1 : REPEATS); repeat++) {
        for (Contestant *contestant = contestants; contestant < contestants + count; contestant++) {
            if (contestant->run) {
                double cost = contestant->run(contestant->context);
                contestant->best = repeat == 0 ? cost : fmin(contestant->best, cost);
            }
        }
    }
}

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

void sort_times(double *times, int32_t count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
}

double percentile(const double *times, int32_t count, double share)
{
    return times[(int32_t)ceil(share * count) - 1];
}
