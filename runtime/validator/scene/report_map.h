// Draws a scene for the report, with the autopilot's way through it.
#pragma once

#include "validator/scene/scene_trial.h"

// Writes the pictures of the objects that the scenes start with. Call it once, before map_write.
void map_define_objects(FILE *page, const Trials *trials, Arena *arena);

void map_write(FILE *page, const SceneTrial *trial, const Content *content, Arena *arena);
void map_write_legend(FILE *page);
