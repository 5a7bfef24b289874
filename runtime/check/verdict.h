// Turns trials into diagnostics, each at the place in the content that is to blame.
#pragma once

#include "check/trial.h"

// `trials` are in playing order.
void verdict_report(const Content *content, const Trial *trials, int32_t count, Diagnostics *diagnostics);

// Whether a wave has a ship with a boss's life bar.
bool verdict_has_boss(const WaveDef *wave);
