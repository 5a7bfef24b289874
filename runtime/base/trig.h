// Trigonometry that gives the same bits on every platform, which libm's does not.
#pragma once

#include "base/geometry.h"

#define TRIG_PI 3.14159265358979323846

// The unit vector (cosine, sine) of an angle. 0 is right and 90 is down; right angles are exact.
Vec2 trig_direction(float degrees);

// The angle of a vector, from -180 to 180. That of zero is 0.
float trig_angle(Vec2 direction);

static inline float trig_degrees(float radians)
{
    return (float)(radians * (180 / TRIG_PI));
}
