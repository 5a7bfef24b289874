// Turns trials into diagnostics, each at the place in the content that is to blame.
#pragma once

#include "check/trial.h"

// `trials` are in playing order.
void verdict_report(const Content *content, const Trial *trials, int32_t count, Diagnostics *diagnostics);
