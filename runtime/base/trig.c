#include "base/trig.h"

Vec2 trig_direction(float degrees)
{
    // fmod and floor are exact, so they agree everywhere.
    double within_turn = fmod(degrees, 360);
    double quarters = floor(within_turn / 90 + 0.5);
    double x = (within_turn - quarters * 90) * (TRIG_PI / 180);

    // Taylor series. Within 45 degrees of zero their error is far below a float's precision.
    double xx = x * x;
    float sine = (float)(x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72 * (1 - xx / 110))))));
    float cosine = (float)(1 - xx / 2 * (1 - xx / 12 * (1 - xx / 30 * (1 - xx / 56 * (1 - xx / 90)))));

    switch ((unsigned)(quarters + 4) % 4) {
    case 0:
        return (Vec2){cosine, sine};
    case 1:
        return (Vec2){-sine, cosine};
    case 2:
        return (Vec2){-cosine, -sine};
    default:
        return (Vec2){sine, -cosine};
    }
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
