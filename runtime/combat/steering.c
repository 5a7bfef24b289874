#include "combat/steering.h"

#include "base/trig.h"
#include "combat/slots.h"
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

// The way to the nearest target of another team, or zero.
static Vec2 nearest_gap(Vec2 position, int32_t team, const Pool *targets)
{
    Vec2 nearest = {0, 0};
    float least = INFINITY;
    for (int32_t i = 0; i < targets->count; i++) {
        const Target *target = (const Target *)targets->items + i;
        Vec2 gap = vec_subtract(swept_end(&target->area), position);
        float squared = gap.x * gap.x + gap.y * gap.y;
        if (target->team != team && target->multiplier > 0 && !target->is_scenery && squared < least) {
            least = squared;
            nearest = gap;
        }
    }
    return nearest;
}

static Vec2 home(Vec2 velocity, Vec2 gap, float most_degrees)
{
    float lengths = vec_length(velocity) * vec_length(gap);
    if (lengths < 1e-6F) {
        return velocity;
    }
    Vec2 needed = {(velocity.x * gap.x + velocity.y * gap.y) / lengths,
                   (velocity.x * gap.y - velocity.y * gap.x) / lengths};
    Vec2 most = trig_direction(needed.y < 0 ? -most_degrees : most_degrees);
    return vec_rotate(velocity, needed.x >= most.x ? needed : most);
}

Vec2 steering_apply(const Steering *steering, Vec2 position, Vec2 velocity, int32_t age, int32_t team,
                    const Pool *targets)
{
    float degrees = steering->curve_degrees;
    if (steering->weave_degrees != 0) {
        degrees += swing(steering, age) - swing(steering, age - 1);
    }
    velocity = degrees != 0 ? vec_rotate(velocity, trig_direction(degrees)) : velocity;
    if (steering->homing_degrees != 0 && age < steering->homing_steps) {
        velocity = home(velocity, nearest_gap(position, team, targets), steering->homing_degrees);
    }
    float speed = steering->acceleration != 0 ? vec_length(velocity) : 0;
    if (speed > 1e-6F) {
        float changed = speed + steering->acceleration;
        changed = steering->acceleration > 0 ? float_min(changed, float_max(steering->max_speed, speed))
                                             : float_max(changed, float_min(steering->min_speed, speed));
        velocity = vec_scale(velocity, changed / speed);
    }
    return vec_limit(velocity, (float)FIELD_LIMIT / 2);
}
