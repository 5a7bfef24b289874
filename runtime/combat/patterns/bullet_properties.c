// Reads and writes an actor's position, direction, speed and drift.
#include "combat/patterns/bullet_properties.h"

double channel_clamp(Channel channel, double value)
{
    if (channel == CHANNEL_DIRECTION) {
        return fabs(value) <= FIELD_LIMIT ? value : fmod(value, 360);
    }
    return fabs(value) <= FASTEST_SCRIPTED_BULLET ? value : copysign(FASTEST_SCRIPTED_BULLET, value);
}

void channel_set(const RuleContext *context, Channel channel, double value)
{
    PatternThread *first = actor_of(context)->first;
    first->values[channel] = channel_clamp(channel, value);
    ((PatternThread *)((const Runner *)context)->thread)->ramps[channel] = (Ramp){0};
    barrage_at(context->world, first->barrage)->may_drift |= channel >= CHANNEL_DRIFT_X;
}

static double read_position(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object;
    return property->index ? context->position->y : context->position->x;
}

static void write_position(const RuleContext *context, ObjectId object, const Property *property, double value)
{
    (void)object;
    Vec2 *position = &actor_of(context)->position;
    *(property->index ? &position->y : &position->x) = (float)fmin(fmax(value, -FIELD_LIMIT), FIELD_LIMIT);
}

static double read_age(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object, (void)property;
    return context->world->state->step - actor_of(context)->born;
}

static double read_channel(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object;
    return actor_of(context)->first->values[property->index];
}

static void write_channel(const RuleContext *context, ObjectId object, const Property *property, double value)
{
    (void)object;
    channel_set(context, (Channel)property->index, value);
}

// The index of a property that is an angle is the bearing of the pattern's 0 degrees.
static double read_direction(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object;
    return actor_of(context)->first->values[CHANNEL_DIRECTION] - property->index;
}

static void write_direction(const RuleContext *context, ObjectId object, const Property *property, double value)
{
    (void)object;
    channel_set(context, CHANNEL_DIRECTION, value + property->index);
}

static double read_aim(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object;
    double degrees = actor_aim(actor_of(context), NO_OBJECT) - property->index;
    return degrees < -180 ? degrees + 360 : degrees;
}

#define BULLET_PROPERTIES(zero) \
    { \
        {"x", read_position, write_position, .is_global = true, .index = 0}, \
            {"y", read_position, write_position, .is_global = true, .index = 1}, {"age", read_age, .is_global = true}, \
            {"speed", read_channel, write_channel, .is_global = true, .index = CHANNEL_SPEED}, \
            {"driftX", read_channel, write_channel, .is_global = true, .index = CHANNEL_DRIFT_X}, \
            {"driftY", read_channel, write_channel, .is_global = true, .index = CHANNEL_DRIFT_Y}, \
            {"direction", read_direction, write_direction, .is_global = true, .index = (zero)}, \
            {"aim", read_aim, .is_global = true, .index = (zero)}, {0}, \
    }

const Property usual_bullet_properties[] = BULLET_PROPERTIES((int32_t)BEARING_OF_RIGHT);
const Property bulletml_bullet_properties[] = BULLET_PROPERTIES(0);
