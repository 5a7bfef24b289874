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
