// Reads a bullet's steering from content, and calculates how far the bullet turns.
#include "combat/shots/steering.h"

#include "base/trig.h"
#include "combat/intensity.h"
#include "kit/motion.h"

static const Field steering_fields[] = {
    FIELD_FLOAT(
        Steering, acceleration, "acceleration", .min = -MOTION_MAX_SPEED, .max = MOTION_MAX_SPEED,
        .help = "The speed that a bullet gains in each step, in pixels per step. A negative value slows the bullet."),
    FIELD_FLOAT(Steering, min_speed, "minSpeed", .initial = 0.5, .min = 0.01, .max = MOTION_MAX_SPEED,
                .help = "The speed at which a bullet stops slowing down, in pixels per step."),
    FIELD_FLOAT(Steering, max_speed, "maxSpeed", .initial = MOTION_MAX_SPEED, .min = 0.01, .max = MOTION_MAX_SPEED,
                .help = "The speed at which a bullet stops accelerating, in pixels per step."),
    FIELD_FLOAT(Steering, curve_degrees, "curveDegrees", .min = -180, .max = 180,
                .help = "The angle by which a bullet turns clockwise, in degrees per step."),
    FIELD_FLOAT(Steering, weave_degrees, "weaveDegrees", .min = -180, .max = 180,
                .help = "The angle by which a bullet swings to either side of its direction, in degrees. A positive "
                        "angle swings clockwise first."),
    FIELD_INT(Steering, weave_steps, "weaveSteps", .initial = 60, .min = 2, .max = SLOT_MAX_STEPS,
              .help = "How long a weaving bullet takes to swing to both sides and back, in steps."),
    FIELD_FLOAT(Steering, homing_degrees, "homingDegrees", .max = 180,
                .help = "The largest angle by which a bullet turns toward the nearest target, in degrees per step."),
    FIELD_INT(Steering, homing_steps, "homingSteps", .initial = 90, .max = SLOT_MAX_STEPS,
              .help = "How long a bullet keeps turning toward targets, in steps."),
    FIELD_INT(Steering, bounces, "bounces", .max = 100,
              .help = "How many times a bullet bounces off solids and the edges of the playing field."),
    FIELD_INT(Steering, lifetime, "lifetime", .max = SLOT_MAX_STEPS,
              .help = "How long a bullet flies before it disappears or splits, in steps. With 0, a straight bullet has "
                      "no limit, and one that steers lasts 1,200 steps."),
};

const Shape steering_shape = {SHAPE(Steering, steering_fields)};

// Returns a bullet's angle from its first direction. The swing starts at its largest, so that the bullet weaves evenly
// around the line that it was fired along.
static float swing(const Steering *steering, int32_t age)
{
    float phase = 360 * (float)(age % steering->weave_steps) / (float)steering->weave_steps;
    return age < 0 ? 0 : steering->weave_degrees * trig_direction(phase).x;
}

Vec2 steering_turn(const Steering *steering, int32_t age)
{
    float degrees = steering->curve_degrees + (swing(steering, age) - swing(steering, age - 1));
    return degrees == 0 ? (Vec2){0, 0} : trig_direction(degrees);
}

const Vec2 *steering_list_turns(Arena *arena, const Steering *steering)
{
    if (steering->weave_degrees == 0 || steering->weave_steps > STEERING_USUAL_LIFETIME) {
        return NULL;
    }
    Vec2 *turns = ARENA_NEW(arena, Vec2, steering->weave_steps + 1);
    for (int32_t age = 0; age <= steering->weave_steps; age++) {
        turns[age] = steering_turn(steering, age);
    }
    return turns;
}
