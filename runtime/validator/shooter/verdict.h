// Turns trials into diagnostics, each at the place in the content that is to blame.
#pragma once

#include "validator/shooter/wave_trial.h"

void verdict_report(const Trials *trials, Diagnostics *diagnostics);
