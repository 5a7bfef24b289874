#include "kit/motion.h"

#include "world/transform.h"

const char *const motion_area_words[] = {"none", "field", "enemies", "hero", NULL};

static const Field def_fields[] = {
    FIELD_POINT(MotionDef, velocity, "velocity", .help = "Pixels a step."),
    FIELD_WORD(MotionDef, area, "area", .words = motion_area_words,
               .help = "The area that its body stays inside. A child moves relative to its parent, and has none."),
};

static const Shape def_shape = {SHAPE(MotionDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Motion, base),
    FIELD_EMBED(Motion, now, &def_shape),
    FIELD_INT(Motion, blocked_x, "blockedX", .min = -1, .max = 1, .help = "The edge that it met, left or right."),
    FIELD_INT(Motion, blocked_y, "blockedY", .min = -1, .max = 1, .help = "The edge that it met, above or below."),
};

static const Shape state_shape = {SHAPE(Motion, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((Motion *)item)->now = *(const MotionDef *)settings;
}

static int32_t side(float wanted, float reached)
{
    return (wanted > reached) - (wanted < reached);
}

static void update(World *world, ComponentSpan span)
{
    Motion *motions = span.items;
    for (Motion *motion = motions; motion < motions + span.count; motion++) {
        ObjectId owner = motion->base.owner;
        const Object *object = &world->objects[owner.index];
        if (object->traits.body.type == BODY_STATIC) {
            continue;
        }
        Vec2 wanted = vec_add(object->traits.position, motion->now.velocity);
        Vec2 reached = wanted;
        if (motion->now.area != AREA_NONE && object->parent == NONE) {
            reached = rect_confine(world->areas[motion->now.area], wanted, transform_half_body(world, owner));
        }
        motion->blocked_x = side(wanted.x, reached.x);
        motion->blocked_y = side(wanted.y, reached.y);
        transform_set_position(world, owner, reached);
    }
}

const ComponentType motion_component = {
    .part = {.name = "motion", .settings = &def_shape, .help = "Moves it by a velocity, inside an area."},
    .state = &state_shape,
    .phase = PHASE_PHYSICS,
    .attach = attach,
    .update = update,
};
