// A segment's inputs as one short text, so that ten minutes of a moving mouse take well under a megabyte.
//
// Each word is a number of steps to wait, then a letter and a value for each thing that changes after them:
// "0x127f1 40x0" holds right and fire from the start, and lets go of right 40 steps later.
#pragma once

#include "storage/replays/replay.h"

const char *input_text_write(const Segment *segment, Arena *arena);

// Adds to a segment whose `steps` is set. Gives NULL, or the place in `text` that is wrong.
const char *input_text_read(Segment *segment, Arena *arena, const char *text);
