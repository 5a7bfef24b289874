// Declares functions that run child processes and measure their memory on Linux.
//
// A child's peak includes what its parent held when it began, so a workload that measures memory stays small itself.
#pragma once

#include "bench/bench.h"

#include <sys/types.h>

#define MEBIBYTE (1024.0 * 1024.0)

typedef struct {
    int status;     // the exit status, or 128 plus the signal
    double seconds; // processor time, summed over all its threads
    double peak_bytes;
} Usage;

// Returns zeroed memory in which a child can leave its results. The memory lasts as long as this process.
void *process_share(size_t size);

typedef void ProcessWork(Bench *bench, void *context);

// Does the work in a copy of this process, and waits.
Usage process_try(Bench *bench, ProcessWork *work, void *context);

// Works like process_try, but this process fails if the child fails.
Usage process_do(Bench *bench, ProcessWork *work, void *context);

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PROGRAM(name) (BENCH_PROGRAMS "/" name)

// Returns the path of the file that holds the standard output of the last program that was started.
const char *process_output_path(Bench *bench);

// Starts a program, and returns its process id. `arguments` ends with NULL.
pid_t process_start(Bench *bench, const char *const *arguments);
Usage process_wait(pid_t id);

// Starts a program and waits for it to end. This process fails if the program fails.
Usage process_run(Bench *bench, const char *const *arguments);

// Runs a script of baselines/, and returns the JSON that it prints, or NULL if there is no Node.
json_t *process_run_node(Bench *bench, const char *script, int32_t size, int32_t steps);

// Returns the text that follows "key:" on a line of a file in /proc, or "unknown".
const char *process_read_fact(Bench *bench, const char *path, const char *key);

// Returns this process's own memory, without the pages of programs and libraries.
double process_resident_bytes(Bench *bench);

// Returns how far this process's resident memory is now below its peak.
double process_bytes_below_peak(Bench *bench);
