// Moves objects at a constant rate (`drift`), or up and down in a wave (`bob`).
#include "kit/drift.h"

#include "base/trig.h"
#include "world/transform.h"

enum { LONGEST_PERIOD = 100000, BLOCK = 128 };

typedef struct {
    Vec2 velocity;
    float spin_degrees;
} DriftDef;

typedef struct {
    Component base;
    DriftDef now;
} Drift;

static const Field drift_def_fields[] = {
    FIELD_POINT(DriftDef, velocity, "velocity",
                .help = "The object's velocity relative to its parent, in pixels per step."),
    FIELD_FLOAT(DriftDef, spin_degrees, "spinDegrees", .min = -180, .max = 180,
                .help = "The angle by which the object turns clockwise, in degrees per step. Its hit areas and "
                        "children turn with it."),
};
static const Shape drift_def_shape = {SHAPE(DriftDef, drift_def_fields)};

static const Field drift_fields[] = {FIELD_COMPONENT(Drift, base), FIELD_EMBED(Drift, now, &drift_def_shape)};
static const Shape drift_shape = {SHAPE(Drift, drift_fields)};

static void update_drift(World *world, ComponentSpan span)
{
    for (const Drift *drift = span.items, *end = drift + span.count; drift < end; drift++) {
        Traits *traits = transform_edit(world, drift->base.owner);
        float degrees = traits->rotation_degrees + drift->now.spin_degrees;
        traits->position = transform_clamp(vec_add(traits->position, drift->now.velocity));
        traits->rotation_degrees = fabsf(degrees) >= 360 ? degrees - copysignf(360, degrees) : degrees;
    }
}

const ComponentType drift_component = {
    .part = {.name = "drift",
             .settings = &drift_def_shape,
             .help = "Moves and turns the object at a constant rate. Solids do not stop the object.",
             .example = "This rock floats to the left while it spins. "
                        "{'position': [500, 200], 'body': {'width': 24, 'height': 24}, 'render': {}, 'components': "
                        "{'drift': {'velocity': [-0.5, 0], 'spinDegrees': 2}}}"},
    .state = &drift_shape,
    .phase = PHASE_PHYSICS,
    .update = update_drift,
};

typedef struct {
    float height;
    int32_t period;
} BobDef;

typedef struct {
    Component base;
    BobDef now;
    int32_t age;
    float depth; // how far the component has moved the object down
} Bob;

static const Field bob_def_fields[] = {
    FIELD_FLOAT(BobDef, height, "height", .initial = 6, .min = -1000, .max = 1000,
                .help = "How far the object moves above and below its position, in pixels. If it is negative, the "
                        "object starts upward."),
    FIELD_INT(BobDef, period, "period", .initial = 120, .min = 1, .max = LONGEST_PERIOD,
              .help = "How long the object takes to move down, up and back, in steps."),
};
static const Shape bob_def_shape = {SHAPE(BobDef, bob_def_fields), .shorthand = 1};

static const Field bob_fields[] = {
    FIELD_COMPONENT(Bob, base),
    FIELD_EMBED(Bob, now, &bob_def_shape),
    FIELD_INT(Bob, age, "age", .max = LONGEST_PERIOD, .help = "The number of steps since the current period began."),
    FIELD_FLOAT(Bob, depth, "depth", .min = -2000, .max = 2000,
                .help = "How far the component has moved the object down, in pixels."),
};
static const Shape bob_shape = {SHAPE(Bob, bob_fields)};

typedef struct {
    World *world;
    Bob *bobs;
    int32_t count; // at most BLOCK
    float limit;   // FIELD_LIMIT; gcc clamps to a constant with branches, and to a variable without
} Bobs;

// There are three loops, so that the compiler can vectorise the second.
LANES_INLINE void bob_block(const Bobs *job)
{
    World *world = job->world;
    Bob *bobs = job->bobs;
    const int32_t count = job->count;
    const float limit = job->limit;
    int32_t ages[BLOCK];
    int32_t periods[BLOCK];
    float depths[BLOCK];
    for (int32_t i = 0; i < count; i++) {
        ages[i] = bobs[i].age;
        periods[i] = bobs[i].now.period;
        depths[i] = bobs[i].now.height;
    }
    for (int32_t i = 0; i < count; i++) {
        ages[i] = ages[i] + 1 < periods[i] ? ages[i] + 1 : 0;
        depths[i] *= trig_wave((float)ages[i] / (float)periods[i]);
    }
    // The change in depth is added to the position, so that other components can move the object too.
    for (int32_t i = 0; i < count; i++) {
        float *y = &transform_edit(world, bobs[i].base.owner)->position.y;
        *y = float_clamp(*y + (depths[i] - bobs[i].depth), -limit, limit);
        bobs[i].age = ages[i];
        bobs[i].depth = depths[i];
    }
}

LANES_TABLE(bobbers, bob_block, Bobs);

// The blocks go from last to first. So the first objects are still in the cache when their transforms are updated.
static void update_bob(World *world, ComponentSpan span)
{
    for (int32_t end = span.count; end > 0; end -= BLOCK) {
        int32_t count = end < BLOCK ? end : BLOCK;
        bobbers[world->lanes](&(Bobs){world, (Bob *)span.items + end - count, count, (float)FIELD_LIMIT});
    }
}

const ComponentType bob_component = {
    .part = {.name = "bob",
             .settings = &bob_def_shape,
             .help = "Makes the object float up and down. Solids do not stop the object.",
             .example =
                 "This pickup floats up and down once a second. "
                 "{'prefab': 'pickup', 'position': [200, 370], 'components': {'bob': {'height': 8, 'period': 60}}}"},
    .state = &bob_shape,
    .phase = PHASE_PHYSICS,
    .update = update_bob,
};
