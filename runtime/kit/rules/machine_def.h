// Describes a state machine in content. Authors write one as `stateMachine`, and an enemy's `phases` compile to one.
#pragma once

#include "kit/rules/language.h"

typedef struct {
    int32_t to, on, after; // an entry of state_table, a RuleSignal, and a number of steps
    ConditionList conditions;
    ConditionList is_time; // takes the place of an `after` that is an expression
} Transition;

typedef LIST(Transition) TransitionList;

typedef struct {
    Text id;
    ActionList enter, exit, step;
    TransitionList transitions;
    int32_t name; // in state_table
} StateDef;

typedef struct {
    LIST(StateDef) states;
    int32_t initial;
    TransitionList transitions;
    Flag is_silent; // a change of state does not raise `changed`
    uint32_t heard; // a bit for each RuleSignal that a transition waits for
    int32_t index;  // in state_machine_table
} MachineDef;

#define FIELD_STATE(...) FIELD_NAME(__VA_ARGS__, .table = &state_table)

extern const Shape machine_def_shape;

// Returns the state with a name from state_table, or NULL if the machine has none.
const StateDef *machine_def_state(const MachineDef *def, int32_t name);
