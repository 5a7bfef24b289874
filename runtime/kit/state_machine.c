#include "kit/state_machine.h"

#include "content/loader.h"
#include "world/transform.h"

enum { MOST_STATES = 256 };

typedef struct {
    int32_t to, on, after;
    ChoiceList conditions;
} Transition;

typedef LIST(Transition) TransitionList;

typedef struct {
    Text id;
    ChoiceList enter, exit, step;
    TransitionList transitions;
    int32_t name;
} StateDef;

typedef struct {
    LIST(StateDef) states;
    int32_t initial;
    TransitionList transitions;
    int32_t index;
} MachineDef;

const TableType state_table = {
    .name = "states", .noun = "state", .derived = true, .is_late = true, .open = true, .promised = true};
const TableType state_machine_table = {
    .name = "stateMachines", .noun = "entry", .derived = true, .is_late = true, .exact = true};

static const EventType changed_event = {.name = "changed", .object_key = "target", .detail_key = "state"};

#define FIELD_STATE(...) FIELD_NAME(__VA_ARGS__, .table = &state_table)

static const Field transition_fields[] = {
    FIELD_STATE(Transition, to, "to", .required = true, .help = "The next state."),
    FIELD_WORD(Transition, on, "on", .words = signal_words,
               .help = "The signal that it waits for. Without one it is tried in every step."),
    FIELD_INT(Transition, after, "after", .max = FIELD_LIMIT,
              .help = "The steps that the machine must have been in its state."),
    FIELD_CONDITIONS(Transition, conditions, "if", .help = "What must hold."),
};

static const Shape transition_shape = {SHAPE(Transition, transition_fields)};

static void finish_state(Loader *loader, const Node *node, void *value)
{
    StateDef *state = value;
    if (state->id[0] == '\0') {
        Problem problem = {.severity = SEVERITY_ERROR, .code = "bad-id", .origin = node->origin, .mark = AT_KEY};
        loader_report(loader, problem, "a state's name can't be empty");
    }
    state->name = loader_define(loader, &state_table, state->id, state);
}

static const Field state_def_fields[] = {
    FIELD_ID(StateDef, id),
    FIELD_ACTIONS(StateDef, enter, "enter", .help = "When the machine enters it."),
    FIELD_ACTIONS(StateDef, exit, "exit", .help = "When the machine leaves it."),
    FIELD_ACTIONS(StateDef, step, "step", .help = "In each step, before anything moves."),
    FIELD_LIST(StateDef, transitions, "transitions", .shape = &transition_shape, .lone = true,
               .help = "Ways out of it. The first that applies is taken."),
    FIELD_DERIVED(StateDef, name),
};

static const Shape state_def_shape = {SHAPE(StateDef, state_def_fields), .finish = finish_state};

static const StateDef *state_of(const MachineDef *def, int32_t name)
{
    for (int32_t i = 0; i < def->states.count; i++) {
        if (def->states.items[i].name == name) {
            return &def->states.items[i];
        }
    }
    return NULL;
}

static void check_transitions(Loader *loader, const Node *owner, const Node *states)
{
    const Node *list = node_get(owner, "transitions");
    for (int32_t i = 0; list && i < (list->kind == NODE_LIST ? list->count : 1); i++) {
        loader_check_member(loader, node_get(list->kind == NODE_LIST ? &list->children[i] : list, "to"), states,
                            "state");
    }
}

static void finish_machine(Loader *loader, const Node *node, void *value)
{
    MachineDef *def = value;
    const Node *states = node_at(node, "states");
    def->index = loader_add_here(loader, &state_machine_table, node, def);
    if (def->states.count == 0) {
        loader_error(loader, states, "empty-list", "this state machine has no states");
    } else if (def->initial == NONE && def->states.count == 1) {
        def->initial = def->states.items->name;
    } else if (def->initial == NONE) {
        loader_error(loader, node, "missing-key", "a machine with several states needs an \"initial\" one");
    } else {
        loader_check_member(loader, node_get(node, "initial"), states, "state");
    }
    check_transitions(loader, node, states);
    for (int32_t i = 0; i < def->states.count; i++) {
        check_transitions(loader, node_get(states, def->states.items[i].id), states);
    }
}

static const Field def_fields[] = {
    FIELD_MAP(MachineDef, states, "states", .shape = &state_def_shape, .most = MOST_STATES,
              .help = "Its states, by name."),
    FIELD_STATE(MachineDef, initial, "initial", .help = "The one that it enters in its first step."),
    FIELD_LIST(MachineDef, transitions, "transitions", .shape = &transition_shape, .lone = true,
               .help = "Ways out of every state, which are tried before the state's own."),
    FIELD_DERIVED(MachineDef, index),
};

static const Shape def_shape = {SHAPE(MachineDef, def_fields), .finish = finish_machine};

static const Field state_fields[] = {
    FIELD_COMPONENT(StateMachine, base),
    FIELD_NAME(StateMachine, def, "from", .table = &state_machine_table, .required = true,
               .help = "Its states in the content."),
    FIELD_STATE(StateMachine, current, "current", .expendable = true, .help = "The state that it is in."),
    FIELD_STATE(StateMachine, previous, "previous", .expendable = true, .help = "The one before."),
    FIELD_STATE(StateMachine, queued, "queued", .expendable = true, .help = "The one that it is about to enter."),
    FIELD_INT(StateMachine, time, "time", .max = WORLD_LAST_STEP, .help = "Steps since it entered its state."),
    FIELD_INT(StateMachine, changes, "changes", .max = STATE_CHANGES_IN_A_ROW, .help = "Changes made in this step."),
};

static const Shape state_shape = {SHAPE(StateMachine, state_fields)};

static const MachineDef *def_of(const World *world, const StateMachine *machine)
{
    return content_entry(world->content, &state_machine_table, machine->def);
}

bool state_machine_go(World *world, StateMachine *machine, int32_t state)
{
    if (!state_of(def_of(world, machine), state)) {
        return false;
    }
    machine->queued = state == machine->current ? NONE : state;
    signal_raise(world, ON_NOTHING, (Event){.object = machine->base.owner}, NO_OBJECT);
    return true;
}

// A machine that has not begun begins. A change that is queued by `exit` or `enter` comes after this one.
static void settle(const RuleContext *context, StateMachine *machine, const MachineDef *def)
{
    if (!state_of(def, machine->current) && !state_of(def, machine->queued)) {
        machine->queued = def->initial;
    }
    while (machine->queued != NONE && machine->changes < STATE_CHANGES_IN_A_ROW) {
        const StateDef *from = state_of(def, machine->current);
        const StateDef *to = state_of(def, machine->queued);
        machine->queued = NONE;
        if (!to) {
            return;
        }
        if (from) {
            machine->changes++;
            actions_run(context, from->exit);
        }
        machine->previous = machine->current;
        machine->current = to->name;
        machine->time = 0;
        actions_run(context, to->enter);
        Event event = {.type = &changed_event,
                       .object = context->self,
                       .detail = to->id,
                       .position = transform_world(context->world, context->self)->position};
        signal_raise(context->world, ON_CHANGED, event, NO_OBJECT);
    }
}

static bool take_first(const RuleContext *context, StateMachine *machine, TransitionList transitions, RuleSignal signal,
                       int32_t skipped)
{
    for (const Transition *way = transitions.items; way && way < transitions.items + transitions.count; way++) {
        if (way->on == (int32_t)signal && way->to != skipped && machine->time >= way->after &&
            conditions_hold(context, way->conditions)) {
            machine->queued = way->to;
            return true;
        }
    }
    return false;
}

// Only a state's own transition can lead back into it.
static void follow(const RuleContext *context, StateMachine *machine, const MachineDef *def, RuleSignal signal)
{
    const StateDef *state = state_of(def, machine->current);
    if (state && !take_first(context, machine, def->transitions, signal, machine->current)) {
        take_first(context, machine, state->transitions, signal, NONE);
    }
    settle(context, machine, def);
}

void state_machine_hear(const RuleContext *context, RuleSignal signal)
{
    StateMachine *machine = component_get(context->world, context->self, &state_machine_component);
    if (machine && machine->base.enabled) {
        settle(context, machine, def_of(context->world, machine));
        if (signal != ON_NOTHING) {
            follow(context, machine, def_of(context->world, machine), signal);
        }
    }
}

static void step_machine(World *world, StateMachine *machine, const MachineDef *def)
{
    RuleContext context = {.world = world, .self = machine->base.owner};
    machine->changes = 0;
    machine->time += machine->time < WORLD_LAST_STEP;
    settle(&context, machine, def);
    follow(&context, machine, def, ON_NOTHING);
    actions_run(&context, state_of(def, machine->current)->step);
    settle(&context, machine, def);
}

static void update(World *world, ComponentSpan span)
{
    const Table *table = content_table(world->content, &state_machine_table);
    for (StateMachine *machine = span.items, *end = machine + span.count; machine < end; machine++) {
        if (component_runs(world, &machine->base)) {
            step_machine(world, machine, table->entries[machine->def].value);
        }
    }
}

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((StateMachine *)item)->def = ((const MachineDef *)settings)->index;
}

const ComponentType state_machine_component = {
    .part = {.name = "stateMachine",
             .starter = "{ \"states\": { \"Idle\": {} } }",
             .settings = &def_shape,
             .help = "Named states, with actions and transitions."},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .is_content_only = true,
    .attach = attach,
    .update = update,
};

static StateMachine *machine_above(const RuleContext *context, ObjectId id)
{
    return component_above(context->world, id, &state_machine_component);
}

static void go(const RuleContext *context, ObjectId target, const void *settings)
{
    StateMachine *machine = machine_above(context, target);
    if (machine) {
        state_machine_go(context->world, machine, ((const RuleTargetValue *)settings)->value);
    }
}

static bool is_in(const RuleContext *context, ObjectId subject, const void *settings)
{
    const StateMachine *machine = machine_above(context, subject);
    return machine && machine->current == ((const RuleTargetValue *)settings)->value;
}

static bool was_in(const RuleContext *context, ObjectId subject, const void *settings)
{
    const StateMachine *machine = machine_above(context, subject);
    return machine && machine->previous == ((const RuleTargetValue *)settings)->value;
}

static bool has_time(const RuleContext *context, ObjectId subject, const void *settings)
{
    const StateMachine *machine = machine_above(context, subject);
    return machine && comparison_holds(&((const RuleTargetComparison *)settings)->comparison, (float)machine->time);
}

static const ActionType actions[] = {
    ACTION(RuleTargetValue, go,
           FIELD_STATE(RuleTargetValue, value, "go", .required = true,
                       .help = "Changes to this state, once the running actions have ended."),
           FIELD_TARGET(RuleTargetValue)),
};

static const ConditionType conditions[] = {
    CONDITION(RuleTargetValue, is_in,
              FIELD_STATE(RuleTargetValue, value, "state", .required = true, .help = "It is in this state."),
              FIELD_SUBJECT(RuleTargetValue)),
    CONDITION(
        RuleTargetValue, was_in,
        FIELD_STATE(RuleTargetValue, value, "previousState", .required = true, .help = "It came from this state."),
        FIELD_SUBJECT(RuleTargetValue)),
    CONDITION(RuleTargetComparison, has_time,
              FIELD_COMPARISON(RuleTargetComparison, "timeInState", "The steps since it entered its state compare so."),
              FIELD_SUBJECT(RuleTargetComparison)),
};

void state_machine_declare(Schema *schema)
{
    component_register(schema, &state_machine_component);
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
