// Clocks, and the best of several repeats.
#pragma once

#include "bench/bench.h"

#include <time.h>

double clock_seconds(clockid_t clock);

// The processor time of this thread, which leaves out the time that other programs take.
double thread_seconds(void);

void sleep_seconds(double seconds);

typedef struct {
    double (*run)(void *context); // one repeat; gives its cost. NULL for one that is left out
    void *context;
    double best;
} Contestant;

// They take turns, so that a busy spell of the machine falls on all alike. Each keeps its lowest cost.
void race(const Bench *bench, Contestant *contestants, int32_t count);

// Sorts from the lowest.
void sort_times(double *times, int32_t count);

// The least of sorted times that this share of them don't exceed.
double percentile(const double *times, int32_t count, double share);
