// Defines timing slots, which content lists under `intensity`. A slot is a random length of time for a weapon or a
// move.
#pragma once

#include "base/random.h"
#include "content/content.h"

enum { SLOT_MAX_STEPS = 1000000, SLOT_MAX_COUNT = 1000 };

typedef enum { SLOT_SHOOT, SLOT_PAUSE } SlotType;

typedef struct {
    int32_t min, max;
    int32_t type;
    int32_t repeat;
} IntensitySlot;

typedef LIST(IntensitySlot) IntensityList;

extern const Shape slot_shape;

// Declares a field that holds a list of slots. A single number means one slot of exactly that length.
#define FIELD_SLOTS(...) FIELD_LIST(__VA_ARGS__, .shape = &slot_shape, .lone = true, .least = 1, .most = SLOT_MAX_COUNT)

// Returns a random length from a slot, in steps.
static inline int32_t slot_draw(const IntensitySlot *slot, Random *random)
{
    return random_int(random, slot->min, slot->max);
}
