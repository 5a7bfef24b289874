// Lists the components that have an area, for code that treats them alike.
#pragma once

#include "kit/hit_area.h"
#include "world/component.h"

enum { AREA_COMPONENT_COUNT = 6 };

// The settings of each of these components start with a HitArea.
extern const ComponentType *const area_components[AREA_COMPONENT_COUNT];

// Returns the area of an item of one of those components.
const HitArea *area_of(const ComponentType *type, const Component *item);
