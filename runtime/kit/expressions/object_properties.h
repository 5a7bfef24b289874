// Declares the properties that every object has, such as `x` and `age`, and those of the game, such as `score`.
#pragma once

#include "kit/rules/language.h"

// Ends with a zeroed item.
extern const Property object_properties[];

// Returns a property that is the distance, or else the direction, to the object `who`. NONE means the hero that belongs
// to the property's object.
const Property *property_of_gap(Arena *arena, int32_t who, bool is_angle);

// Returns a property that is the number of objects with a tag. It stops counting once it is above `enough`.
const Property *property_of_count(Arena *arena, int32_t tag, double enough);
