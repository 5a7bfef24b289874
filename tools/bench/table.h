// The results, as Markdown. Workloads run in processes of their own, so their lines gather in files until the end.
#pragma once

#include "bench/bench.h"

typedef struct {
    const char *workload;
    double ours, baseline;
    const char *unit;    // of both
    const char *against; // what the baseline is
    double most;         // the highest ratio that meets the target, or 0 if there is none
    const char *target;  // if "at most so many times" doesn't say it well
    const char *detail;  // follows our figure; may be NULL
    const char *skipped; // why there is no baseline, or NULL
} TableRow;

void table_add_row(Bench *bench, TableRow row);

// A measurement that has no baseline.
void table_add_figure(Bench *bench, const char *name, const char *pattern, ...) PRINTF_LIKE(3, 4);

// What a workload really did.
void table_add_note(Bench *bench, const char *pattern, ...) PRINTF_LIKE(2, 3);

void table_print(Bench *bench);
