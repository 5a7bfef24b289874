// Writes the JSON Lines that describe a game to scripts.
#pragma once

#include "world/world.h"

#include <jansson.h>

// Prints one line for each event of the last step.
void report_events(const World *world, FILE *stream);

// Prints one line with the step, status, hash, place, score, hero and other objects.
void report_state(const World *world, FILE *stream);

// Does the same, with the position of every bullet.
void report_state_and_bullets(const World *world, FILE *stream);

// Prints `line`, and releases it.
void report_line(json_t *line, FILE *stream);
