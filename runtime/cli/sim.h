// starcrypt-sim: the game without window or sound, as fast as it goes.
#pragma once

#include "content/content.h"

// The whole program, for content of this schema. Gives its exit status.
int sim_main(int argc, char **argv, const Schema *schema);
