// Moves objects at a constant rate (`drift`), or up and down in a wave (`bob`).
#include "kit/drift.h"

#include "base/trig.h"
#include "world/transform.h"

// Objects are prefetched this many items ahead, because they lie too far apart for the processor to do so by itself.
enum { LOOK_AHEAD = 64 };

enum { LONGEST_PERIOD = 100000 };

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

// Four numbers that one instruction works on.
typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));

// The change in depth is added to the position, so that other components can move the object too.
LANES_INLINE void sink(World *world, const Bob *bob, float change)
{
    float *y = &transform_edit(world, bob->base.owner)->position.y;
    float moved = *y + change;
    *y = __builtin_expect(fabsf(moved) < (float)FIELD_LIMIT, true) ? moved : copysignf((float)FIELD_LIMIT, moved);
}

typedef struct {
    World *world;
    Bob *bobs;
    int32_t count;
} Bobs;

LANES_INLINE void bob_all(const Bobs *job)
{
    World *world = job->world;
    Bob *bob = job->bobs;
    for (const Bob *end = bob + job->count / 4 * 4; bob < end; bob += 4) {
        const Bob *ahead = end - bob > LOOK_AHEAD ? bob + LOOK_AHEAD : bob;
        for (int32_t i = 0; i < 4; i++) {
            __builtin_prefetch(&object_traits(world, ahead[i].base.owner)->position.y);
        }
        Floats heights = {bob[0].now.height, bob[1].now.height, bob[2].now.height, bob[3].now.height};
        Floats before = {bob[0].depth, bob[1].depth, bob[2].depth, bob[3].depth};
        Ints periods = {bob[0].now.period, bob[1].now.period, bob[2].now.period, bob[3].now.period};
        Ints ages = (Ints){bob[0].age, bob[1].age, bob[2].age, bob[3].age} + 1;
        ages &= ages < periods;
        Floats turns = __builtin_convertvector(ages, Floats) / __builtin_convertvector(periods, Floats);
        Floats depths;
        for (int32_t i = 0; i < 4; i++) {
            depths[i] = trig_wave(turns[i]);
        }
        depths *= heights;
        Floats changes = depths - before;
        for (int32_t i = 0; i < 4; i++) {
            bob[i].age = ages[i];
            bob[i].depth = depths[i];
            sink(world, &bob[i], changes[i]);
        }
    }
    for (const Bob *end = job->bobs + job->count; bob < end; bob++) {
        bob->age = bob->age + 1 < bob->now.period ? bob->age + 1 : 0;
        float depth = bob->now.height * trig_wave((float)bob->age / (float)bob->now.period);
        sink(world, bob, depth - bob->depth);
        bob->depth = depth;
    }
}

LANES_TABLE(bobbers, bob_all, Bobs);

static void update_bob(World *world, ComponentSpan span)
{
    bobbers[world->lanes](&(Bobs){world, span.items, span.count});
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
