// Starcrypt with one more component, `bobbing`, which floats its object up and down. The mod beside this file uses it:
//
//     starcrypt-bobbing --mod examples/bobbing/mod --wave buoys
//     starcrypt-bobbing run --mod examples/bobbing/mod --wave buoys --steps 30
#include "app/app.h"
#include "base/trig.h"
#include "cli/sim.h"
#include "world/component.h"
#include "world/transform.h"

#include <string.h>

enum { LONGEST_PERIOD = 100000 };

// What JSON may say. The table below gives each member its key, default and range, and the loader does the rest.
typedef struct {
    float height;
    int32_t period;
} BobbingDef;

static const Field def_fields[] = {
    FIELD_FLOAT(BobbingDef, height, "height", .initial = 6, .max = 1000, .help = "How far it goes each way."),
    FIELD_INT(BobbingDef, period, "period", .initial = 120, .min = 1, .max = LONGEST_PERIOD,
              .help = "Steps to go down, up and back."),
};

static const Shape def_shape = {SHAPE(BobbingDef, def_fields)};

// What it remembers between steps. State starts with a Component and holds no pointers. Its table lists every member,
// which is all that saves, snapshots and the hash need.
typedef struct {
    Component base;
    BobbingDef def;
    int32_t age;
} Bobbing;

static const Field state_fields[] = {
    FIELD_COMPONENT(Bobbing, base),
    FIELD_EMBED(Bobbing, def, &def_shape),
    FIELD_INT(Bobbing, age, "age", .max = LONGEST_PERIOD, .help = "Steps into the period."),
};

static const Shape state_shape = {SHAPE(Bobbing, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((Bobbing *)item)->def = *(const BobbingDef *)settings;
}

// The sine is the runtime's own, as libm's differs between platforms.
static float depth_of(const Bobbing *bobbing)
{
    return bobbing->def.height * trig_direction(360 * (float)bobbing->age / (float)bobbing->def.period).y;
}

// It moves by the difference rather than to a place, so that it adds to whatever else moves the object.
static void update(World *world, ComponentSpan span)
{
    Bobbing *bobbings = span.items;
    for (Bobbing *bobbing = bobbings; bobbing < bobbings + span.count; bobbing++) {
        float before = depth_of(bobbing);
        bobbing->age = (bobbing->age + 1) % bobbing->def.period;
        transform_translate(world, bobbing->base.owner, (Vec2){0, depth_of(bobbing) - before});
    }
}

static const ComponentType bobbing_component = {
    .part = {.name = "bobbing", .settings = &def_shape, .help = "Floats it up and down."},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .attach = attach,
    .update = update,
};

int main(int argc, char **argv)
{
    Schema schema = game_schema();
    component_register(&schema, &bobbing_component);
    bool simulate = argc > 1 && strcmp(argv[1], "run") == 0;
    return simulate ? sim_main(argc, argv, &schema) : app_main(argc, argv, &schema);
}
