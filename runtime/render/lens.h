// Defines a fixed perspective camera that looks down on a flat world at 50 degrees. The simulation never knows of it.
#pragma once

#include "base/geometry.h"

#define LENS_SINE 0.766F
#define LENS_COSINE 0.643F
#define LENS_DISTANCE 900.0F

// Shots, sparks and the like are drawn this far above the floor.
#define LENS_AIR 14.0F

typedef struct {
    Vec2 focus;  // the point of the floor that it looks at
    Vec2 centre; // where that point is on the screen
    float zoom;  // how large things are there
} Lens;

// A point above the floor.
typedef struct {
    Vec2 ground;
    float height;
} Spot;

static inline Spot spot_mix(Spot from, Spot to, float share)
{
    return (Spot){vec_mix(from.ground, to.ground, share), float_mix(from.height, to.height, share)};
}

// Returns how large a thing at a spot is drawn.
static inline float lens_scale(const Lens *lens, Spot spot)
{
    float depth = LENS_DISTANCE - (spot.ground.y - lens->focus.y) * LENS_COSINE - spot.height * LENS_SINE;
    return lens->zoom * LENS_DISTANCE / float_max(depth, LENS_DISTANCE / 10);
}

static inline Vec2 lens_project(const Lens *lens, Spot spot)
{
    Vec2 offset = vec_subtract(spot.ground, lens->focus);
    offset.y = offset.y * LENS_SINE - spot.height * LENS_COSINE;
    return vec_add(lens->centre, vec_scale(offset, lens_scale(lens, spot)));
}

// Returns the point of the floor under a point of the screen. Toward the horizon it stays within a few rooms' reach.
static inline Vec2 lens_floor_under(const Lens *lens, Vec2 point)
{
    Vec2 seen = vec_scale(vec_subtract(point, lens->centre), 1 / lens->zoom);
    seen.y = float_max(seen.y, -LENS_DISTANCE * 0.9F);
    float y = seen.y * LENS_DISTANCE / (LENS_SINE * LENS_DISTANCE + seen.y * LENS_COSINE);
    return vec_add(lens->focus, (Vec2){seen.x * (1 - y * LENS_COSINE / LENS_DISTANCE), y});
}

// Returns how a direction along the floor looks, as a unit vector.
static inline Vec2 lens_direction(Vec2 direction)
{
    return vec_unit((Vec2){direction.x, direction.y * LENS_SINE});
}
