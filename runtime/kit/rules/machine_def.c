// Reads a state machine from content, and checks that its transitions lead to its own states.
#include "kit/rules/machine_def.h"

#include "kit/expressions/formulas.h"
#include "kit/scripts/routine.h"
#include "kit/state_machine.h"

enum { MOST_STATES = 256 };

const TableType state_table = {
    .name = "states", .noun = "state", .derived = true, .is_late = true, .open = true, .promised = true};
const TableType state_machine_table = {
    .name = "stateMachines", .noun = "entry", .derived = true, .is_late = true, .exact = true};

static const Field transition_fields[] = {
    FIELD_STATE(Transition, to, "to", .required = true, .help = "The state that the machine changes to."),
    FIELD_WORD(
        Transition, on, "on", .words = signal_words,
        .help =
            "The signal that triggers the transition. Without one, the machine tries the transition in every step."),
    FIELD_INT(Transition, after, "after", .max = FIELD_LIMIT, .is_formula = true,
              .help = "The least time that the machine must have spent in its current state, in steps."),
    FIELD_CONDITIONS(Transition, conditions, "if",
                     .help = "The conditions that must all be true for the transition to happen."),
    FIELD_DERIVED(Transition, is_time),
};

// The word's node is the value of `after`.
static const Expression *compile_after(Scope *scope, const Choice *word)
{
    const Expression *time = scope_read(scope, word->node, scope_find_property(scope, "timeInState"), WHO_SELF, 0);
    return expression_operation(scope->loader->arena, OP_AT_LEAST, time, expression_compile(scope, word->node), NULL);
}

static void finish_transition(Loader *loader, const Node *node, void *value)
{
    static const ConditionType is_time = {.compile = compile_after};
    Transition *transition = value;
    const Node *after = node_get(node, "after");
    if (after && after->kind == NODE_TEXT) {
        transition->is_time = routine_from_words(loader, &condition_family, &(Choice){&is_time.shape, NULL, after}, 1);
    }
    signals_note_listener(loader, (RuleSignal)transition->on);
}

static const Shape transition_shape = {SHAPE(Transition, transition_fields), .finish = finish_transition};

static uint32_t signals_in(TransitionList transitions)
{
    uint32_t signals = 0;
    for (int32_t i = 0; i < transitions.count; i++) {
        signals |= 1U << transitions.items[i].on;
    }
    return signals;
}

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
    FIELD_ACTIONS(StateDef, enter, "enter",
                  .help = "The actions that run when the machine enters this state. If they wait, they end when it "
                          "leaves the state."),
    FIELD_ACTIONS(StateDef, exit, "exit", .help = "The actions that run when the machine leaves this state."),
    FIELD_ACTIONS(StateDef, step, "step",
                  .help = "The actions that run in every step in this state, before anything moves."),
    FIELD_LIST(StateDef, transitions, "transitions", .shape = &transition_shape, .lone = true,
               .help = "The transitions that lead out of this state. The machine takes the first one that applies."),
    FIELD_DERIVED(StateDef, name),
};

static const Shape state_def_shape = {SHAPE(StateDef, state_def_fields), .finish = finish_state};

const StateDef *machine_def_state(const MachineDef *def, int32_t name)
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
    def->heard = signals_in(def->transitions);
    for (int32_t i = 0; i < def->states.count; i++) {
        def->heard |= signals_in(def->states.items[i].transitions);
        check_transitions(loader, node_get(states, def->states.items[i].id), states);
    }
}

static const Field def_fields[] = {
    FIELD_MAP(MachineDef, states, "states", .shape = &state_def_shape, .most = MOST_STATES,
              .help = "The machine's states, by name."),
    FIELD_STATE(MachineDef, initial, "initial",
                .help = "The state in which the machine starts. You can leave it out if there is only one state."),
    FIELD_LIST(MachineDef, transitions, "transitions", .shape = &transition_shape, .lone = true,
               .help = "The transitions that lead out of every state. The machine tries them before the current "
                       "state's own transitions."),
    FIELD_DERIVED(MachineDef, is_silent),
    FIELD_DERIVED(MachineDef, heard),
    FIELD_DERIVED(MachineDef, index),
};

const Shape machine_def_shape = {SHAPE(MachineDef, def_fields), .finish = finish_machine};
