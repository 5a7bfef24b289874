// Removes bullets and beams, for the action `clearShots`.
#pragma once

#include "kit/rules/language.h"

// With the defaults of its settings, it removes every shot of every team.
extern const ActionType clear_shots_action;
