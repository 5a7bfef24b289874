// Computes sines, cosines and angles from Taylor series, using only operations that every platform rounds alike.
#include "base/trig.h"

static bool is_bounded(float degrees)
{
    return fabsf(degrees) < 1e6F;
}

// fmodf is exact, so it agrees everywhere, but it is slow.
static float bound(float degrees)
{
    return is_bounded(degrees) ? degrees : fmodf(degrees, 360);
}

LANES_INLINE Vec2 direction_of(double bounded)
{
    int32_t quarters = (int32_t)(bounded * (1.0 / 90) + (bounded < 0 ? -0.5 : 0.5));
    double x = (bounded - quarters * 90.0) * (TRIG_PI / 180);

    // These are Taylor series. Within 45 degrees of zero their error is far below a float's precision. The terms are
    // paired so that the processor can work on several at once.
    double x2 = x * x;
    double x4 = x2 * x2;
    double x8 = x4 * x4;
    float sine = (float)(x * ((1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040)) +
                              x8 * (1.0 / 362880 - x2 * (1.0 / 39916800))));
    float cosine =
        (float)((1 - x2 * 0.5) + x4 * (1.0 / 24 - x2 * (1.0 / 720)) + x8 * (1.0 / 40320 - x2 * (1.0 / 3628800)));

    float across = (uint32_t)quarters & 1 ? -sine : cosine;
    float down = (uint32_t)quarters & 1 ? cosine : sine;
    return (Vec2){(uint32_t)quarters & 2 ? -across : across, (uint32_t)quarters & 2 ? -down : down};
}

Vec2 trig_direction(float degrees)
{
    return direction_of(bound(degrees));
}

typedef struct {
    const float *degrees;
    Vec2 *directions;
    int32_t count;
} Angles;

LANES_INLINE void find_directions(const Angles *job)
{
    const Angles angles = *job;
    for (int32_t i = 0; i < angles.count; i++) {
        Vec2 direction = direction_of(angles.degrees[i]);
        angles.directions[i].x = direction.x;
        angles.directions[i].y = direction.y;
    }
}

LANES_TABLE(direction_finders, find_directions, Angles);

void trig_directions(Lanes lanes, float *degrees, int32_t count, Vec2 *directions)
{
    int has_large = 0;
    for (int32_t i = 0; i < count; i++) {
        has_large |= !is_bounded(degrees[i]);
    }
    for (int32_t i = 0; i < count && has_large; i++) {
        degrees[i] = bound(degrees[i]);
    }
    direction_finders[lanes](&(Angles){degrees, directions, count});
}

float trig_angle(Vec2 direction)
{
    double across = fabsf(direction.x);
    double down = fabsf(direction.y);
    double x = across == 0 && down == 0 ? 0 : fmin(across, down) / fmax(across, down);

    // Halving the angle twice brings it to where the Taylor series is good.
    x /= 1 + sqrt(1 + x * x);
    x /= 1 + sqrt(1 + x * x);
    double xx = x * x;
    double degrees =
        4 * x * (1 - xx * (1.0 / 3 - xx * (1.0 / 5 - xx * (1.0 / 7 - xx * (1.0 / 9 - xx / 11))))) * (180 / TRIG_PI);
    degrees = down > across ? 90 - degrees : degrees;
    degrees = direction.x < 0 ? 180 - degrees : degrees;
    return (float)(direction.y < 0 ? -degrees : degrees);
}
