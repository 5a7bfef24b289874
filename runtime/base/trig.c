#include "base/trig.h"

#include <stdint.h>

Vec2 trig_direction(float degrees)
{
    // fmod is exact, so it agrees everywhere, but it is slow.
    double bounded = fabsf(degrees) < 1e6F ? degrees : fmod(degrees, 360);
    int32_t quarters = (int32_t)(bounded * (1.0 / 90) + (bounded < 0 ? -0.5 : 0.5));
    double x = (bounded - quarters * 90.0) * (TRIG_PI / 180);

    // Taylor series. Within 45 degrees of zero their error is far below a float's precision. The terms are paired so
    // that the processor can work on several at once.
    double x2 = x * x;
    double x4 = x2 * x2;
    double x8 = x4 * x4;
    float sine = (float)(x * ((1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040)) +
                              x8 * (1.0 / 362880 - x2 * (1.0 / 39916800))));
    float cosine =
        (float)((1 - x2 * 0.5) + x4 * (1.0 / 24 - x2 * (1.0 / 720)) + x8 * (1.0 / 40320 - x2 * (1.0 / 3628800)));

    Vec2 turn = (uint32_t)quarters & 1 ? (Vec2){-sine, cosine} : (Vec2){cosine, sine};
    return (uint32_t)quarters & 2 ? (Vec2){-turn.x, -turn.y} : turn;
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
