// Signals, and the `rules` component that answers them.
//
// A signal waits until the part of the step that raised it is over, so no action runs in the middle of a component's
// work. It is then heard by its object's rules, and after them by its state machine.
#pragma once

#include "kit/rules/language.h"

typedef enum {
    ON_NOTHING, // only wakes the state machine
    ON_LANDED,
    ON_JUMPED,
    ON_LEFT_GROUND,
    ON_HIT_WALL,
    ON_HIT_CEILING,
    ON_CLIMBED,
    ON_DAMAGED,
    ON_HEALED,
    ON_DIED,
    ON_REVIVED,
    ON_HIT,
    ON_REACHED,
    ON_RESPAWNED,
    ON_COLLECTED,
    ON_ENTERED,
    ON_EXITED,
    ON_CHANGED,
    ON_FINISHED,
    ON_ATTACKED,
    ON_PHASE,
    ON_COUNT,
} RuleSignal;

// A signal whose actions raise another, and so on, is cut after this many.
enum { SIGNALS_IN_A_CHAIN = 16 };

// Counted since the game began. No rule depends on them.
typedef struct {
    int32_t hits, deaths, respawns, pickups;
} KitStats;

extern const char *const signal_words[];
extern const ComponentType rules_component;
extern const TableType rules_table;
extern const PoolType signal_pool, stats_pool;

// Raises a signal on `event.object`, with `event.amount`, and emits the event if it has a type. Gives whether anything
// will hear it.
bool signal_raise(World *world, RuleSignal signal, Event event, ObjectId other);

// The same for an event at its object's position, whose detail is the name of `other`.
void signal_raise_here(World *world, RuleSignal signal, const EventType *type, ObjectId id, ObjectId other,
                       float amount);

// Lets every waiting signal be heard. C code that raises one between steps calls this before it saves the game.
void signals_deliver(World *world);

static inline const KitStats *kit_stats(const World *world)
{
    return (const KitStats *)world_pool(world, &stats_pool)->items;
}
