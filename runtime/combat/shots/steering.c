#include "combat/shots/steering.h"

#include "base/trig.h"
#include "combat/intensity.h"
#include "kit/motion.h"

static const Field steering_fields[] = {
    FIELD_FLOAT(Steering, acceleration, "acceleration", .min = -MOTION_MAX_SPEED, .max = MOTION_MAX_SPEED,
                .help = "Added to a bullet's speed each step. Below 0 it slows."),
    FIELD_FLOAT(Steering, min_speed, "minSpeed", .initial = 0.5, .min = 0.01, .max = MOTION_MAX_SPEED,
                .help = "The speed at which it stops slowing."),
    FIELD_FLOAT(Steering, max_speed, "maxSpeed", .initial = MOTION_MAX_SPEED, .min = 0.01, .max = MOTION_MAX_SPEED,
                .help = "The speed at which it stops gaining."),
    FIELD_FLOAT(Steering, curve_degrees, "curveDegrees", .min = -180, .max = 180,
                .help = "How far it turns each step, clockwise."),
    FIELD_FLOAT(Steering, weave_degrees, "weaveDegrees", .min = -180, .max = 180,
                .help = "How far it swings to either side of its heading, clockwise first."),
    FIELD_INT(Steering, weave_steps, "weaveSteps", .initial = 60, .min = 2, .max = SLOT_MAX_STEPS,
              .help = "How long a swing there and back takes."),
    FIELD_FLOAT(Steering, homing_degrees, "homingDegrees", .max = 180,
                .help = "The most that it turns toward the nearest target each step."),
    FIELD_INT(Steering, homing_steps, "homingSteps", .initial = 90, .max = SLOT_MAX_STEPS,
              .help = "How long it homes."),
    FIELD_INT(Steering, bounces, "bounces", .max = 100, .help = "How often it bounces off the field's edges."),
    FIELD_INT(Steering, lifetime, "lifetime", .max = SLOT_MAX_STEPS,
              .help = "Steps until it ends or splits. With 0 that is never, or 1,200 for one that steers."),
};

const Shape steering_shape = {SHAPE(Steering, steering_fields)};

// How far it has swung at an age. It starts at one extreme, so that it weaves about the line that it was fired along.
static float swing(const Steering *steering, int32_t age)
{
    float phase = 360 * (float)(age % steering->weave_steps) / (float)steering->weave_steps;
    return age < 0 ? 0 : steering->weave_degrees * trig_direction(phase).x;
}

float steering_turn_degrees(const Steering *steering, int32_t age)
{
    return steering->curve_degrees + (swing(steering, age) - swing(steering, age - 1));
}
