// Reads and writes the properties of objects and of the game.
#include "kit/expressions/object_properties.h"

#include "base/trig.h"
#include "kit/heroes.h"
#include "kit/rules/targets.h"
#include "world/tags.h"
#include "world/transform.h"

typedef enum { X, Y, ROTATION, SCALE, SCALE_X, SCALE_Y, ALPHA, DEPTH, WIDTH, HEIGHT, AGE, EXISTS } Trait;

// This is the range of scale_shape.
#define LARGEST_SCALE 1000.0

static double read_trait(const RuleContext *context, ObjectId object, const Property *property)
{
    const World *world = context->world;
    const Traits *traits = object_traits(world, object);
    switch ((Trait)property->index) {
    case X:
        return transform_world(world, object)->position.x;
    case Y:
        return transform_world(world, object)->position.y;
    case ROTATION:
        return traits->rotation_degrees;
    case SCALE:
        return fabsf(traits->scale.y);
    case SCALE_X:
        return traits->scale.x;
    case SCALE_Y:
        return traits->scale.y;
    case ALPHA:
        return traits->alpha;
    case DEPTH:
        return traits->depth;
    case WIDTH:
        return 2 * transform_half_body(world, object).x;
    case HEIGHT:
        return 2 * transform_half_body(world, object).y;
    case AGE:
        return world->state->step - world->objects[object.index].born;
    default:
        return !object_destroyed(world, object);
    }
}

static float within(double value, double limit)
{
    return (float)fmin(fmax(value, -limit), limit);
}

// `scale` keeps an object mirrored if it is.
static void write_scale(const RuleContext *context, ObjectId object, const Property *property, double value)
{
    Vec2 scale = object_traits(context->world, object)->scale;
    float factor = within(value, LARGEST_SCALE);
    if (property->index == SCALE) {
        scale = (Vec2){scale.x < 0 ? -fabsf(factor) : fabsf(factor), scale.y < 0 ? -fabsf(factor) : fabsf(factor)};
    } else {
        *(property->index == SCALE_X ? &scale.x : &scale.y) = factor;
    }
    transform_set_scale(context->world, object, scale);
}

static void write_trait(const RuleContext *context, ObjectId object, const Property *property, double value)
{
    World *world = context->world;
    Vec2 position = transform_world(world, object)->position;
    float number = within(value, FIELD_LIMIT);
    switch ((Trait)property->index) {
    case X:
        transform_set_world_position(world, object, (Vec2){number, position.y});
        break;
    case Y:
        transform_set_world_position(world, object, (Vec2){position.x, number});
        break;
    case ROTATION:
        transform_set_rotation(world, object, (float)fmod(value, 360));
        break;
    case ALPHA:
        object_traits(world, object)->alpha = float_clamp(number, 0, 1);
        break;
    default:
        object_traits(world, object)->depth = number;
    }
}

static double read_amount(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object, (void)property;
    return context->amount;
}

static double read_score(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object, (void)property;
    return (double)players_score(context->world);
}

static double read_step(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object, (void)property;
    return context->world->state->step;
}

static double read_field_edge(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object;
    Rect field = context->world->areas[AREA_FIELD];
    const float edges[] = {field.left, field.top, field.right, field.bottom};
    return within(edges[property->index], FIELD_LIMIT);
}

const Property object_properties[] = {
    {"x", read_trait, .write = write_trait, .index = X},
    {"y", read_trait, .write = write_trait, .index = Y},
    {"rotationDegrees", read_trait, .write = write_trait, .index = ROTATION},
    {"scale", read_trait, .write = write_scale, .index = SCALE},
    {"scaleX", read_trait, .write = write_scale, .index = SCALE_X},
    {"scaleY", read_trait, .write = write_scale, .index = SCALE_Y},
    {"alpha", read_trait, .write = write_trait, .index = ALPHA},
    {"depth", read_trait, .write = write_trait, .index = DEPTH},
    {"width", read_trait, .index = WIDTH},
    {"height", read_trait, .index = HEIGHT},
    {"age", read_trait, .index = AGE},
    {"exists", read_trait, .index = EXISTS},
    {"amount", read_amount, .is_global = true},
    {"score", read_score, .is_global = true},
    {"step", read_step, .is_global = true},
    {"fieldLeft", read_field_edge, .is_global = true, .index = 0},
    {"fieldTop", read_field_edge, .is_global = true, .index = 1},
    {"fieldRight", read_field_edge, .is_global = true, .index = 2},
    {"fieldBottom", read_field_edge, .is_global = true, .index = 3},
    {0},
};

// Finds the vector from an object to the one that the property names. In a pattern, `self` measures from the bullet.
static bool find_gap(const RuleContext *context, ObjectId object, const Property *property, Vec2 *gap)
{
    const World *world = context->world;
    bool is_self = object_same(object, context->self);
    bool means_own_hero = property->index == NONE && object_exists(world, object);
    ObjectId goal = means_own_hero ? hero_concerned(world, object)
                                   : who_find(context, property->index == NONE ? WHO_HERO : property->index);
    if (!object_exists(world, goal)) {
        return false;
    }
    *gap = vec_subtract(transform_world(world, goal)->position,
                        is_self ? context_position(context) : transform_world(world, object)->position);
    return true;
}

static double read_distance(const RuleContext *context, ObjectId object, const Property *property)
{
    Vec2 gap;
    return find_gap(context, object, property, &gap) ? vec_length(gap) : NAN;
}

static double read_angle(const RuleContext *context, ObjectId object, const Property *property)
{
    Vec2 gap;
    return find_gap(context, object, property, &gap) ? trig_angle(gap) : NAN;
}

const Property *property_of_gap(Arena *arena, int32_t who, bool is_angle)
{
    Property property = {is_angle ? "angleTo" : "distance", is_angle ? read_angle : read_distance, .is_global = true,
                         .index = who, .table = &who_table};
    return arena_copy(arena, &property, sizeof property);
}

typedef struct {
    Property base;
    double enough;
} CountProperty;

static double read_count(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)object;
    Query query = {.labels = &(Label){property->index}, .label_count = 1};
    int32_t count = 0;
    for (ObjectId id; count <= ((const CountProperty *)property)->enough && query_next(context->world, &query, &id);) {
        count++;
    }
    return language_spend_on_objects(context, count) ? (double)count : NAN;
}

const Property *property_of_count(Arena *arena, int32_t tag, double enough)
{
    CountProperty property = {{"count", read_count, .is_global = true, .index = tag, .table = &tag_table}, enough};
    return arena_copy(arena, &property, sizeof property);
}
