// Writes the waves' sections of the HTML report.
#pragma once

#include "validator/shooter/wave_trial.h"

void report_waves_introduction(FILE *page, const Trials *trials, Arena *arena);
void report_waves_tiles(FILE *page, const Trials *trials, Arena *arena);
void report_waves_curve(FILE *page, const Trials *trials, Arena *arena);
void report_waves_tables(FILE *page, const Trials *trials, Arena *arena);
