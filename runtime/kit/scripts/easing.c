// Builds each easing curve from the form that it has when it eases in, with no function that differs between platforms.
#include "kit/scripts/easing.h"

#include "base/trig.h"

const char *const easing_words[] = {
    "linear",     "inQuad",       "outQuad",   "inOutQuad", "inCubic",     "outCubic",  "inOutCubic",
    "inSine",     "outSine",      "inOutSine", "inBack",    "outBack",     "inOutBack", "inElastic",
    "outElastic", "inOutElastic", "inBounce",  "outBounce", "inOutBounce", NULL,
};

typedef enum { QUAD, CUBIC, SINE, BACK, ELASTIC, BOUNCE } Form;
enum { EASE_IN, EASE_OUT, EASE_IN_OUT, WAY_COUNT };

// With this much, `back` overshoots by a tenth.
#define OVERSHOOT 1.70158

// A ball falls from the height 1, and keeps half of its speed at each of three bounces.
static double height_of_ball(double time)
{
    double from_peak = time * 2.75;
    double speed = 1;
    for (int32_t bounce = 0; bounce < 3 && from_peak > speed; bounce++) {
        from_peak -= speed * 1.5;
        speed /= 2;
    }
    return speed * speed - from_peak * from_peak;
}

static double ease_in(Form form, double time)
{
    double cube = time * time * time;
    switch (form) {
    case QUAD:
        return time * time;
    case CUBIC:
        return cube;
    case SINE:
        return 1 - trig_direction((float)(time * 90)).x;
    case BACK:
        return cube + OVERSHOOT * (cube - time * time);
    case ELASTIC:
        return cube * cube * trig_direction((float)((1 - time) * 1200)).x;
    default:
        return height_of_ball(1 - time);
    }
}

double easing_apply(int32_t curve, double time)
{
    if (curve == 0) {
        return time;
    }
    Form form = (Form)((curve - 1) / WAY_COUNT);
    switch ((curve - 1) % WAY_COUNT) {
    case EASE_IN:
        return ease_in(form, time);
    case EASE_OUT:
        return 1 - ease_in(form, 1 - time);
    default:
        return time < 0.5 ? ease_in(form, 2 * time) / 2 : 1 - ease_in(form, 2 - 2 * time) / 2;
    }
}
