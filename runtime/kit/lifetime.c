// Counts down each object's lifetime, and destroys the object when that reaches 0.
#include "kit/lifetime.h"

typedef struct {
    int32_t steps;
} LifetimeDef;

static const Field def_fields[] = {
    FIELD_INT(LifetimeDef, steps, "steps", .initial = 120, .min = 1, .max = FIELD_LIMIT,
              .help = "The number of steps until the object is removed."),
};

static const Shape def_shape = {SHAPE(LifetimeDef, def_fields), .shorthand = 1};

static const Field state_fields[] = {
    FIELD_COMPONENT(Lifetime, base),
    FIELD_INT(Lifetime, remaining, "remaining", .max = FIELD_LIMIT,
              .help = "The number of steps that the object has left."),
};

static const Shape state_shape = {SHAPE(Lifetime, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((Lifetime *)item)->remaining = ((const LifetimeDef *)settings)->steps;
}

static void update(World *world, ComponentSpan span)
{
    for (Lifetime *lifetime = span.items, *end = lifetime + span.count; lifetime < end; lifetime++) {
        // The step in which the object was created does not count, whether that was before or after this update.
        bool has_aged = world->objects[lifetime->base.owner.index].born != world->state->step;
        if (has_aged && --lifetime->remaining <= 0) {
            object_destroy(world, lifetime->base.owner);
        }
    }
}

const ComponentType lifetime_component = {
    .part = {.name = "lifetime",
             .settings = &def_shape,
             .help = "Removes the object after a number of steps.",
             .example = "This pickup disappears after five seconds. "
                        "{'prefab': 'pickup', 'position': [200, 385], 'components': {'lifetime': {'steps': 300}}}"},
    .state = &state_shape,
    .phase = PHASE_ANIMATION, // after the step's hits
    .attach = attach,
    .update = update,
};
