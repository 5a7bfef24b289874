// Stores a segment's inputs as one short text, so that ten minutes of a moving mouse take well under a megabyte.
// Each word is a number of steps to wait, and then a letter and a value for each thing that changes after the wait. For
// example, "0x127f1 40x0" holds right and fire from the start, and lets go of right 40 steps later.
#pragma once

#include "storage/replays/replay.h"

const char *input_text_write(const Segment *segment, Arena *arena);

// Adds the inputs in `text` to a segment whose `steps` is set. Returns NULL, or else the place in `text` that is wrong.
const char *input_text_read(Segment *segment, Arena *arena, const char *text);
