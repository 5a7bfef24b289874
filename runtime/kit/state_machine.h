// The `stateMachine` component: named states, each with actions for entering it, leaving it and staying in it.
#pragma once

#include "kit/rules/signals.h"

// Changes that one machine makes in a step. A further one waits for the next.
enum { STATE_CHANGES_IN_A_ROW = 8 };

// The states are entries of state_table, or NONE.
typedef struct {
    Component base;
    int32_t def;
    int32_t current, previous, queued;
    int32_t time;    // steps since it entered the current one
    int32_t changes; // in this step
} StateMachine;

extern const ComponentType state_machine_component;

// A second machine that an object may have beside its own. An enemy's `phases` compile to it.
extern const ComponentType phases_component;

// The names of all machines' states, and every machine's settings under their path.
extern const TableType state_table, state_machine_table;

// Queues a change, in place of any that is queued, for when the actions that are running have ended. It stays put if it
// is in that state. Gives false if it has no such one.
bool state_machine_go(World *world, StateMachine *machine, int32_t state);

// Changes to a state at once. Do not call it from an action.
void state_machine_enter(World *world, StateMachine *machine, int32_t state);

// Takes the first transition that waits for this signal, and makes the changes that are queued.
void state_machine_hear(const RuleContext *context, RuleSignal signal);

void state_machine_declare(Schema *schema);
