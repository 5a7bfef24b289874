// Declares the dungeons' sections of the HTML report. Each is one of TrialType.write_report.
#pragma once

#include "validator/dungeon/dungeon_trial.h"

void report_dungeons_introduction(FILE *page, const Trials *trials, Arena *arena);
void report_dungeons_tiles(FILE *page, const Trials *trials, Arena *arena);
void report_dungeons_details(FILE *page, const Trials *trials, Arena *arena);
