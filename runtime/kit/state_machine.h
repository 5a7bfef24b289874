// The `stateMachine` component has named states. Each state has actions for entering it, leaving it and staying in it.
#pragma once

#include "kit/rules/signals.h"

// A machine changes state at most this many times in a step. A further change waits for the next step.
enum { STATE_CHANGES_IN_A_ROW = 8 };

// `current`, `previous` and `queued` are entries of state_table, or NONE.
typedef struct {
    Component base;
    int32_t def; // in state_machine_table
    int32_t current, previous, queued;
    int32_t time;    // the steps since the machine entered the current state
    int32_t changes; // in this step
    int32_t visits;  // counts the states that the machine has entered; see StateVisit
    int32_t script;  // for actions_run_each_step
} StateMachine;

extern const ComponentType state_machine_component;

// A second machine that an object may have beside its own. An enemy's `phases` compile to it.
extern const ComponentType phases_component;

enum { MACHINE_TYPE_COUNT = 2 };

// Lists the two types above. Their machines run side by side, so a boss's phases go on whatever its state is.
extern const ComponentType *const machine_types[MACHINE_TYPE_COUNT];

// These tables hold the names of all machines' states, and each machine's settings under its path in the content.
extern const TableType state_table, state_machine_table;

// Queues a change of state, which happens when the running actions have ended. It replaces any change that is queued.
// If the machine is in that state, it stays there. Returns false if the machine has no such state.
bool state_machine_go(World *world, StateMachine *machine, int32_t state);

// Changes at once to a state that the machine has. Do not call it from an action.
void state_machine_enter(World *world, StateMachine *machine, int32_t state);

// The fields of a StateVisit.
extern const Shape state_visit_shape;

// Returns whether two visits are the same one.
static inline bool state_visit_is_same(StateVisit a, StateVisit b)
{
    return object_same(a.object, b.object) && a.machine == b.machine && a.number == b.number;
}

// Returns whether the machine has left the state, or is gone. A visit without an object is never over.
bool state_visit_is_over(const World *world, StateVisit visit);

// Passes a signal to the machines of `context->self`. Each applies its queued change, and then takes the first
// transition that applies to this signal.
void state_machine_on_signal(const RuleContext *context, RuleSignal signal);

// Adds the component and its rule words to a schema.
void state_machine_declare(Schema *schema);
