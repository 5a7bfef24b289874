// Declares the Markdown table of results. Each workload runs in its own process, so the rows are kept in files until
// the end.
#pragma once

#include "bench/bench.h"

typedef struct {
    const char *workload;
    double ours, baseline;
    const char *unit;    // the unit of both figures
    const char *against; // what the baseline is
    double most;         // the highest ratio that meets the target, or 0 if there is none
    const char *target;  // describes the target, if the ratio alone is unclear
    const char *detail;  // follows our figure; may be NULL
    const char *skipped; // why there is no baseline, or NULL
} TableRow;

void table_add_row(Bench *bench, TableRow row);

// Adds a measurement that has no baseline.
void table_add_figure(Bench *bench, const char *name, const char *pattern, ...) PRINTF_LIKE(3, 4);

// Adds a note on the work that a workload really did.
void table_add_note(Bench *bench, const char *pattern, ...) PRINTF_LIKE(2, 3);

void table_print(Bench *bench);
