// Declares clocks, and a way to take the best of several measurements.
#pragma once

#include "bench/bench.h"

#include <time.h>

double clock_seconds(clockid_t clock);

// Returns the processor time of this thread, which leaves out the time that other programs take.
double thread_seconds(void);

void sleep_seconds(double seconds);

typedef struct {
    double (*run)(void *context); // runs once and returns the cost; NULL leaves this contestant out
    void *context;
    double best;
} Contestant;

// Runs the contestants in turns, so that a busy machine slows them all alike. Each keeps its lowest cost in `best`.
void race(const Bench *bench, Contestant *contestants, int32_t count);

// Sorts the times with the lowest first.
void sort_times(double *times, int32_t count);

// Returns the lowest time that the fraction `share` of the times do not exceed. The times must be sorted.
double percentile(const double *times, int32_t count, double share);
