// The JSON Lines that describe a game to scripts.
#pragma once

#include "world/world.h"

// One line for each event of the last step.
void report_events(const World *world, FILE *stream);

// One line: the step, status, hash, score, hero and other objects.
void report_state(const World *world, FILE *stream);

// The rooms of a dungeon's floor, as a seed lays them out.
void report_floor(const Content *content, int32_t dungeon, uint64_t seed, int32_t floor, FILE *stream);
