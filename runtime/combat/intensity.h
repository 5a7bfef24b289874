// Intensity slots: stretches of random length that pace a weapon or a movement.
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

// A list of slots. A lone number stands for one slot of just that length.
#define FIELD_SLOTS(...) FIELD_LIST(__VA_ARGS__, .shape = &slot_shape, .lone = true, .least = 1, .most = SLOT_MAX_COUNT)

static inline int32_t slot_draw(const IntensitySlot *slot, Random *random)
{
    return random_int(random, slot->min, slot->max);
}
