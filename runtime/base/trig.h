// Trigonometry that gives the same bits on every platform. Use it in the simulation, because libm's results differ.
#pragma once

#include "base/geometry.h"
#include "base/lanes.h"

#include <stdint.h>

#define TRIG_PI 3.14159265358979323846

// Returns the unit vector (cosine, sine) of an angle. 0 is right and 90 is down. Right angles are exact.
Vec2 trig_direction(float degrees);

// Does what trig_direction does for many angles, several at a time. It may subtract whole turns from the items of
// `degrees`.
void trig_directions(Lanes lanes, float *degrees, int32_t count, Vec2 *directions);

// Returns the sine of a fraction of a turn, from 0 to 1, to within 0.00001. It is several times faster than
// trig_direction.
static inline float trig_wave(float turns)
{
    float x = fabsf(fabsf(turns - 0.25F) - 0.5F) - 0.25F;
    float xx = x * x;
    return x * (6.283164F - xx * (41.33713F - xx * (81.34077F - xx * 70.99343F)));
}

// Returns the angle of a vector in degrees, from -180 to 180. The zero vector has the angle 0.
float trig_angle(Vec2 direction);

// Converts radians to degrees.
static inline float trig_degrees(float radians)
{
    return (float)(radians * (180 / TRIG_PI));
}
