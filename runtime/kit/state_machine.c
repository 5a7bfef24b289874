// Runs state machines, and has the rule words that change and test their states.
#include "kit/state_machine.h"

#include "kit/audit/audit.h"
#include "kit/rules/machine_def.h"
#include "kit/rules/word_forms.h"
#include "kit/scripts/dialogue.h"
#include "kit/scripts/rule_scripts.h"
#include "world/transform.h"

const ComponentType *const machine_types[MACHINE_TYPE_COUNT] = {&state_machine_component, &phases_component};

// The count of visits then starts again from 0.
enum { MOST_VISITS = 999999999 };

static const EventType changed_event = {.name = "changed", .object_key = "target", .detail_key = "state"};

static const Field state_fields[] = {
    FIELD_COMPONENT(StateMachine, base),
    FIELD_NAME(StateMachine, def, "from", .table = &state_machine_table, .required = true,
               .help = "The machine's states in the content."),
    FIELD_STATE(StateMachine, current, "current", .expendable = true, .help = "The state that the machine is in."),
    FIELD_STATE(StateMachine, previous, "previous", .expendable = true,
                .help = "The state that the machine was in before the current one."),
    FIELD_STATE(StateMachine, queued, "queued", .expendable = true,
                .help = "The state that the machine is about to enter."),
    FIELD_INT(StateMachine, time, "time", .max = WORLD_LAST_STEP,
              .help = "The number of steps since the machine entered its current state."),
    FIELD_INT(StateMachine, changes, "changes", .max = STATE_CHANGES_IN_A_ROW,
              .help = "The number of times that the machine has changed state in this step."),
    FIELD_INT(StateMachine, visits, "visits", .max = MOST_VISITS, .cosmetic = true,
              .help =
                  "The number of times that the machine has entered a state. A state's scripts end when it changes."),
    FIELD_INT(StateMachine, script, "script", .max = FIELD_LIMIT,
              .help = "The index of the script in which the state's `step` actions last waited."),
};

static const Field visit_fields[] = {
    FIELD_OBJECT(StateVisit, object, "stateOf", .help = "The object whose state started this, if a state did."),
    FIELD_INT(StateVisit, machine, "machine", .max = MACHINE_TYPE_COUNT - 1,
              .help = "0 if that is a state of its `stateMachine`, and 1 if it is one of its phases."),
    FIELD_INT(StateVisit, number, "visit", .max = MOST_VISITS, .help = "The `visits` that the machine had then."),
};

const Shape state_visit_shape = {SHAPE(StateVisit, visit_fields)};

static const Shape state_shape = {SHAPE(StateMachine, state_fields)};

static const MachineDef *def_of(const World *world, const StateMachine *machine)
{
    return content_entry(world->content, &state_machine_table, machine->def);
}

bool state_machine_go(World *world, StateMachine *machine, int32_t state)
{
    assert(machine);
    if (!machine_def_state(def_of(world, machine), state)) {
        return false;
    }
    machine->queued = state == machine->current ? NONE : state;
    signal_raise(world, ON_NOTHING, (Event){.object = machine->base.owner}, NO_OBJECT);
    return true;
}

bool state_visit_is_over(const World *world, StateVisit visit)
{
    const StateMachine *machine = component_get(world, visit.object, machine_types[visit.machine]);
    return visit.object.generation != 0 && (!machine || machine->visits != visit.number);
}

// Returns the context for the actions that belong to the machine's current state.
static RuleContext in_state(const RuleContext *context, const StateMachine *machine, const MachineDef *def)
{
    RuleContext own = *context;
    own.visit = (StateVisit){context->self, def->is_silent, machine->visits};
    return own;
}

// Enters the queued state, or the initial state if the machine is in none. A change that `exit` or `enter` queues
// follows this one.
static void apply_queued_changes(const RuleContext *context, StateMachine *machine, const MachineDef *def)
{
    if (!machine_def_state(def, machine->current) && !machine_def_state(def, machine->queued)) {
        machine->queued = def->initial;
    }
    while (machine->queued != NONE && machine->changes < STATE_CHANGES_IN_A_ROW) {
        const StateDef *from = machine_def_state(def, machine->current);
        const StateDef *to = machine_def_state(def, machine->queued);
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
        machine->visits = machine->visits < MOST_VISITS ? machine->visits + 1 : 0;
        RuleContext entered = in_state(context, machine, def);
        actions_run(&entered, to->enter);
        if (!def->is_silent) {
            Event event = {.type = &changed_event,
                           .object = context->self,
                           .detail = to->id,
                           .position = transform_world(context->world, context->self)->position};
            signal_raise(context->world, ON_CHANGED, event, NO_OBJECT);
        }
    }
}

void state_machine_enter(World *world, StateMachine *machine, int32_t state)
{
    assert(machine_def_state(def_of(world, machine), state));
    machine->queued = state;
    machine->changes = 0;
    apply_queued_changes(&(RuleContext){.world = world, .self = machine->base.owner}, machine, def_of(world, machine));
}

// Queues the first transition that applies and does not lead to `skipped`. Returns whether there was one.
static bool take_first(const RuleContext *context, StateMachine *machine, TransitionList transitions, RuleSignal signal,
                       int32_t skipped)
{
    if (transitions.count == 0 || !language_spend_on_list(context, transitions.count)) {
        return false;
    }
    for (const Transition *transition = transitions.items;
         transition && transition < transitions.items + transitions.count; transition++) {
        if (transition->on == (int32_t)signal && transition->to != skipped && machine->time >= transition->after &&
            conditions_hold(context, transition->is_time) && conditions_hold(context, transition->conditions)) {
            machine->queued = transition->to;
            return true;
        }
    }
    return false;
}

// The machine's transitions come before the state's own. Only a state's own transition can lead back into that state.
static void try_transitions(const RuleContext *context, StateMachine *machine, const MachineDef *def, RuleSignal signal)
{
    const StateDef *state = machine_def_state(def, machine->current);
    if (state && !take_first(context, machine, def->transitions, signal, machine->current)) {
        take_first(context, machine, state->transitions, signal, NONE);
    }
    apply_queued_changes(context, machine, def);
}

void state_machine_on_signal(const RuleContext *context, RuleSignal signal)
{
    for (int32_t i = 0; i < MACHINE_TYPE_COUNT; i++) {
        StateMachine *machine = component_get(context->world, context->self, machine_types[i]);
        if (machine && machine->base.enabled) {
            apply_queued_changes(context, machine, def_of(context->world, machine));
            if (signal != ON_NOTHING) {
                try_transitions(context, machine, def_of(context->world, machine), signal);
            }
        }
    }
}

static void step_machine(World *world, StateMachine *machine, const MachineDef *def)
{
    RuleContext context = {.world = world, .self = machine->base.owner};
    machine->changes = 0;
    // A boss's phase must not run out while the player reads.
    machine->time += machine->time < WORLD_LAST_STEP && !(def->is_silent && dialogue_awaits_answer(world));
    apply_queued_changes(&context, machine, def);
    try_transitions(&context, machine, def, ON_NOTHING);
    RuleContext staying = in_state(&context, machine, def);
    actions_run_each_step(&staying, machine_def_state(def, machine->current)->step, &machine->script);
    apply_queued_changes(&context, machine, def);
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
             .settings = &machine_def_shape,
             .help = "Gives the object named states, such as patrolling and chasing. Each state has its own actions, "
                     "and transitions lead from one state to another.",
             .example = "This enemy waits until the hero is near, and then follows the hero for two seconds. "
                        "{'prefab': 'enemy', 'position': [300, 388], 'components': {'stateMachine': {'initial': "
                        "'Waiting', 'states': {'Waiting': {'enter': 'stop', 'transitions': {'to': 'Chasing', 'if': "
                        "{'distance': {'below': 120}}}}, 'Chasing': {'step': {'moveToward': 'hero', 'share': 0.5}, "
                        "'transitions': {'to': 'Waiting', 'after': 120}}}}}}"},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .is_content_only = true,
    .attach = attach,
    .update = update,
};

// An enemy is in its first phase from the moment that it appears.
static void attach_phases(World *world, void *item, const void *settings)
{
    attach(world, item, settings);
    ((StateMachine *)item)->current = ((const MachineDef *)settings)->initial;
}

const ComponentType phases_component = {
    .part = {.name = "phases", .settings = &machine_def_shape, .internal = true},
    .state = &state_shape,
    .phase = PHASE_ANIMATION, // after the step's hits, so that a phase begins in the step in which the life is lost
    .is_content_only = true,
    .attach = attach_phases,
    .update = update,
};

// Returns the nearest `stateMachine` on or above an object if that machine has the state, or else the nearest `phases`
// if they have it, or else NULL. NONE stands for any state.
static StateMachine *machine_with(const RuleContext *context, ObjectId id, int32_t state)
{
    for (int32_t i = 0; i < MACHINE_TYPE_COUNT; i++) {
        StateMachine *machine = component_above(context->world, id, machine_types[i]);
        if (machine && (state == NONE || machine_def_state(def_of(context->world, machine), state))) {
            return machine;
        }
    }
    return NULL;
}

static int32_t state_named(const void *settings)
{
    return ((const RuleTargetValue *)settings)->value;
}

static void go(const RuleContext *context, ObjectId target, const void *settings)
{
    StateMachine *machine = machine_with(context, target, state_named(settings));
    if (machine) {
        state_machine_go(context->world, machine, state_named(settings));
    }
}

static bool is_in(const RuleContext *context, ObjectId subject, const void *settings)
{
    const StateMachine *machine = machine_with(context, subject, state_named(settings));
    return machine && machine->current == state_named(settings);
}

static bool was_in(const RuleContext *context, ObjectId subject, const void *settings)
{
    const StateMachine *machine = machine_with(context, subject, state_named(settings));
    return machine && machine->previous == state_named(settings);
}

static double read_time(const RuleContext *context, ObjectId object, const Property *property)
{
    (void)property;
    const StateMachine *machine = machine_with(context, object, NONE);
    return machine ? (double)machine->time : NAN;
}

// The state NONE stands for any state.
static bool has_state(const ObjectFacts *object, int32_t state)
{
    bool has_it = false;
    for (int32_t i = 0; i < MACHINE_TYPE_COUNT; i++) {
        const MachineDef *def = blueprint_settings(object->blueprint, machine_types[i]);
        has_it |= def && (state == NONE || machine_def_state(def, state));
    }
    return has_it;
}

static bool has_named_state(const ObjectFacts *object, const void *settings)
{
    return has_state(object, state_named(settings));
}

static bool has_any_state(const ObjectFacts *object, const void *settings)
{
    (void)settings;
    return has_state(object, NONE);
}

static const Need needs_state = {
    .may_be_above = true,
    .suits = has_named_state,
    .reason =
        "the target has no \"stateMachine\" with this state, on it or above it; add the state, or change the target"};
static const Need needs_machine = {
    .may_be_above = true,
    .suits = has_any_state,
    .reason = "the target has no \"stateMachine\" or \"phases\", on it or above it; add one, or change the target"};

static const Property properties[] = {{"timeInState", read_time, .need = &needs_machine}, {0}};

static const ActionType actions[] = {
    VALUE_ACTION(&needs_state, go, FIELD_STATE, "go",
                 .help = "Changes the target's state machine to this state. The change happens after the current list "
                         "of actions has ended.",
                 .example = "This enemy sleeps until it is hurt, and then follows the hero. "
                            "{'prefab': 'enemy', 'position': [300, 388], 'components': {'stateMachine': {'initial': "
                            "'Asleep', 'states': {'Asleep': {}, 'Angry': {'step': {'moveToward': 'hero', 'share': "
                            "0.5}}}}, 'rules': {'damaged': {'go': 'Angry'}}}}"),
};

static const ConditionType conditions[] = {
    VALUE_CONDITION(&needs_state, is_in, FIELD_STATE, "state",
                    .help = "Tests whether the object's state machine is in this state.",
                    .example = "This enemy is grey while it sleeps. "
                               "{'prefab': 'enemy', 'position': [300, 388], 'components': {'stateMachine': {'initial': "
                               "'Awake', 'states': {'Awake': {'transitions': {'to': 'Asleep', 'after': 120}}, "
                               "'Asleep': {'transitions': {'to': 'Awake', 'after': 60}}}}, 'rules': {'step': {'if': "
                               "{'state': 'Asleep'}, 'then': {'tint': '#606060'}, 'else': {'tint': '#ffffff'}}}}}"),
    VALUE_CONDITION(
        &needs_state, was_in, FIELD_STATE, "previousState",
        .help = "Tests whether the object's state machine was in this state just before its current one.",
        .example =
            "This enemy jumps each time that it wakes up. "
            "{'prefab': 'enemy', 'position': [300, 388], 'components': {'stateMachine': {'initial': 'Awake', 'states': "
            "{'Awake': {'transitions': {'to': 'Asleep', 'after': 120}}, 'Asleep': {'transitions': {'to': 'Awake', "
            "'after': 60}}}}, 'rules': {'changed': {'if': {'previousState': 'Asleep'}, 'then': 'jump'}}}}"),
    COMPARISON(
        "timeInState", "Compares the number of steps since the object's state machine entered its current state.",
        .example = "This enemy is grey for the first 20 steps of each state. "
                   "{'prefab': 'enemy', 'position': [300, 388], 'components': {'stateMachine': {'initial': 'Awake', "
                   "'states': {'Awake': {'transitions': {'to': 'Asleep', 'after': 120}}, 'Asleep': {'transitions': "
                   "{'to': 'Awake', 'after': 60}}}}, 'rules': {'step': {'if': {'timeInState': {'below': 20}}, 'then': "
                   "{'tint': '#606060'}, 'else': {'tint': '#ffffff'}}}}}"),
};

void state_machine_declare(Schema *schema)
{
    component_register(schema, &state_machine_component);
    properties_declare(schema, properties);
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
