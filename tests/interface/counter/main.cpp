// A program in C++ with a component and a rule word of its own. It calls three of the four main functions.
#include <X11/Xlib.h>

#include <app/app.h>
#include <cli/sim.h>
#include <kit/health.h>
#include <kit/rules/language.h>
#include <validator/validator.h>

#include <cstdio>
#include <string_view>

struct CounterDef {
    int32_t stride;
};

struct Counter {
    Component base;
    CounterDef def;
    int32_t count;
};

// The arguments are not in the order of Field's members, which a designated initializer of C++ would refuse.
static const Field def_fields[] = {
    FIELD_INT(CounterDef, stride, "stride", .max = 9, .initial = 3, .help = "How much each step adds."),
};
static const Shape def_shape = {SHAPE(CounterDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Counter, base),
    FIELD_EMBED(Counter, def, &def_shape),
    FIELD_INT(Counter, count, "count", .help = "The sum so far."),
};
static const Shape state_shape = {SHAPE(Counter, state_fields)};

static const ComponentType counter_component = {
    .part = {.name = "counter", .settings = &def_shape, .help = "Counts."},
    .state = &state_shape,
    .phase = PHASE_INPUT,
    .required = &health_component,
    .attach = [](World *, void *item, const void *settings) {
        static_cast<Counter *>(item)->def = *static_cast<const CounterDef *>(settings);
    },
    .update = [](World *, ComponentSpan span) {
        for (Counter *counter = static_cast<Counter *>(span.items); span.count-- > 0; counter++) {
            counter->count += counter->def.stride;
        }
    },
};

static void print_count(const RuleContext *context, ObjectId target, const void *settings)
{
    auto counter = static_cast<const Counter *>(component_get(context->world, target, &counter_component));
    if (counter->count == static_cast<const RuleTargetValue *>(settings)->value) {
        std::fprintf(stderr, "step %d: the count is %d\n", context->world->state->step, counter->count);
    }
}

static const ActionType actions[] = {
    ACTION(RuleTargetValue, print_count,
           FIELD_INT(RuleTargetValue, value, "printCountAt", .required = true, .help = "Prints this count."),
           FIELD_TARGET(RuleTargetValue)),
};

int main(int argc, char **argv)
{
    Schema schema = game_schema();
    component_register(&schema, &counter_component);
    actions_declare(&schema, actions, COUNT_OF(actions));
    std::string_view command = argc > 1 ? argv[1] : "";
    if (command == "validate") {
        return validator_main(argc - 1, argv + 1, &schema);
    }
    return command == "run" ? sim_main(argc, argv, &schema) : app_main(argc, argv, &schema);
}
