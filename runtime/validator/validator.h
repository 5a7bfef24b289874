// Declares starcrypt-validate, which runs the loader's checks, and the game's own decoders on every image and sound.
#pragma once

#include "content/content.h"

// Runs the whole program for content of this schema, and returns its exit status. It needs no display or audio device.
int validator_main(int argc, char **argv, const Schema *schema);
