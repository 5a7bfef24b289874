// Declares the scenes' sections of the HTML report. Each is one of TrialType.write_report.
#pragma once

#include "validator/scene/scene_trial.h"

void report_scenes_introduction(FILE *page, const Trials *trials, Arena *arena);
void report_scenes_tiles(FILE *page, const Trials *trials, Arena *arena);
void report_scenes_details(FILE *page, const Trials *trials, Arena *arena);
