// Starcrypt with one more component, `magnet`, and two more rule words: the action `flipMagnet` and the condition
// `metalInRange`. The mod beside this file uses all three. The first command plays it, and the second simulates it:
//
//     starcrypt-magnet --mod examples/magnet/mod --scene scrapyard
//     starcrypt-magnet run --mod examples/magnet/mod --scene scrapyard --steps 30
#include "app/app.h"
#include "cli/sim.h"
#include "kit/rules/language.h"
#include "world/component.h"
#include "world/tags.h"
#include "world/transform.h"

#include <string.h>

// The settings are what JSON can say. The field table gives each member a key, a default and a range.
typedef struct {
    float range;
    float strength;
} MagnetDef;

static const Field def_fields[] = {
    FIELD_FLOAT(MagnetDef, range, "range", .initial = 100, .max = 1000, .help = "How far the magnet reaches."),
    FIELD_FLOAT(MagnetDef, strength, "strength", .initial = 1, .min = -10, .max = 10,
                .help = "How far the magnet pulls metal in each step. A value below 0 pushes it away."),
};

static const Shape def_shape = {SHAPE(MagnetDef, def_fields)};

// The state is what one magnet remembers between steps. Saves, rewinding and replays need only this table.
typedef struct {
    Component base;
    MagnetDef now; // starts as a copy of the settings, and rules may change it
    int32_t in_range;
} Magnet;

static const Field state_fields[] = {
    FIELD_COMPONENT(Magnet, base),
    FIELD_EMBED(Magnet, now, &def_shape),
    FIELD_INT(Magnet, in_range, "inRange", .min = 0, .help = "How many metal objects were in range in the last step."),
};

static const Shape state_shape = {SHAPE(Magnet, state_fields)};

static void pull_metal(World *world, Magnet *magnet)
{
    Label metal = tag_named(world, "metal");
    Query query = {.labels = &metal, .label_count = 1};
    magnet->in_range = 0;
    for (ObjectId id; query_next(world, &query, &id);) {
        Vec2 to_magnet = transform_between(world, id, magnet->base.owner);
        float distance = vec_length(to_magnet);
        if (distance <= magnet->now.range) {
            Vec2 pull = vec_scale(vec_unit(to_magnet), float_min(magnet->now.strength, distance));
            transform_set_world_position(world, id, vec_add(transform_world(world, id)->position, pull));
            magnet->in_range++;
        }
    }
}

static void update(World *world, ComponentSpan span)
{
    Magnet *magnets = span.items;
    for (int32_t i = 0; i < span.count; i++) {
        pull_metal(world, &magnets[i]);
    }
}

static const ComponentType magnet_component = {
    .part = {.name = "magnet",
             .settings = &def_shape,
             .help = "Pulls the objects that have the tag `metal`.",
             .example = "This is a magnet. {'position': [200, 385], 'components': {'magnet': {'range': 200}}}"},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .update = update,
};

static void flip_magnet(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    Magnet *magnet = component_get(context->world, target, &magnet_component);
    if (magnet) {
        magnet->now.strength = -magnet->now.strength;
    }
}

static const ActionType actions[] = {
    ACTION(RuleTarget, flip_magnet, FIELD_WORD_ON("flipMagnet", "Switches a magnet between pulling and pushing.")),
};

// A property is a number that expressions can name. A comparison of the same name makes it a condition too.
static double count_metal(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)property;
    const Magnet *magnet = component_get(context->world, object, &magnet_component);
    return magnet ? (double)magnet->in_range : NAN;
}

static const Property properties[] = {{"metalInRange", .read = count_metal}, {0}};

static const ConditionType conditions[] = {COMPARISON("metalInRange", "Tests how many objects a magnet reaches.")};

static void magnet_declare(Schema *schema)
{
    component_register(schema, &magnet_component);
    actions_declare(schema, actions, COUNT_OF(actions));
    properties_declare(schema, properties);
    conditions_declare(schema, conditions, COUNT_OF(conditions));
    schema_add_name(schema, &tag_table, "metal");
}

int main(int argc, char **argv)
{
    Schema schema = game_schema();
    magnet_declare(&schema);
    bool simulates = argc > 1 && strcmp(argv[1], "run") == 0;
    return simulates ? sim_main(argc, argv, &schema) : app_main(argc, argv, &schema);
}
