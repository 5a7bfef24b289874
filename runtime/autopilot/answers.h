// Answers dialogue for the autopilot.
#pragma once

#include "game/game.h"

// The autopilot leaves a line up for this long, so that someone who watches can read some of it.
enum { ANSWERS_READING_STEPS = STEPS_PER_SECOND };

// A zeroed Answers has met no line.
typedef struct {
    uint8_t meetings[256]; // how often each line has been answered; lines may share a slot
} Answers;

// Returns `wanted` unless a line is waiting. Then it returns only an answer: that of `wanted` if it has one, none while
// the line is being read, and otherwise a choice.
//
// With seed 1 that is the first choice on offer, with seed 2 the second, and so on. Each time that a line comes again
// it gets the next choice, so that a conversation which goes round in a circle comes to an end.
InputState answers_apply(Answers *answers, uint64_t seed, const World *world, InputState wanted);
