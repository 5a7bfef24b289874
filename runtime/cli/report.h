// The JSON Lines that describe a game to scripts.
#pragma once

#include "world/world.h"

// One line for each event of the last step.
void report_events(const World *world, FILE *stream);

// One line: the step, status, hash, score, hero and other objects.
void report_state(const World *world, FILE *stream);
