// Declares starcrypt-sim, which plays a game without a window or sound, as fast as it can.
#pragma once

#include "content/content.h"

// Runs the whole program for content of this schema, and returns its exit status.
int sim_main(int argc, char **argv, const Schema *schema);
