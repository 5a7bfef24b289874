// The components that have an area, for code that treats them alike.
#pragma once

#include "kit/hit_area.h"
#include "world/component.h"

enum { AREA_COMPONENT_COUNT = 6 };

// The settings of each start with a HitArea, and its state has one after its Component.
extern const ComponentType *const area_components[AREA_COMPONENT_COUNT];

static inline const HitArea *area_of(const Component *item)
{
    return (const HitArea *)(item + 1);
}
