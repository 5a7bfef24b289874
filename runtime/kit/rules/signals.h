// Signals tell an object that something has happened to it. The `rules` component answers them with actions.
//
// A signal waits in a queue until the part of the step that raised it is over, so no action runs in the middle of a
// component's work. The object's rules then receive the signal first, and its state machines after them.
#pragma once

#include "kit/rules/language.h"

typedef enum {
    ON_NOTHING, // only makes a state machine apply its queued change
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

    // Only the objects that listen for one of these get it. See signal_offer.
    ON_SHOT_HIT,
    ON_HIT_BY_SHOT,
    ON_KILL,
    ON_ANY_DIED,
    ON_ANY_PHASE,
    ON_COUNT,
} RuleSignal;

// The actions for one signal may raise another, and so on. Such a chain is cut after this many signals.
enum { SIGNALS_IN_A_CHAIN = 16 };

// Statistics since the game began. No rule depends on them.
typedef struct {
    int32_t hits, deaths, respawns, pickups;
} KitStats;

// The names of the signals, in the order of RuleSignal.
extern const char *const signal_words[];
extern const ComponentType rules_component;
extern const TableType rules_table, heard_signal_table;
extern const PoolType signal_pool, stats_pool;

// Raises a signal on `event.object` with `event.amount`, and emits the event if it has a type. Returns whether the
// signal was queued, which needs rules or a state machine on the object. `other` may be NO_OBJECT.
bool signal_raise(World *world, RuleSignal signal, Event event, ObjectId other);

// Does the same with an event at the position of the object `id`, which must exist. The event's detail is the name of
// `other`.
void signal_raise_here(World *world, RuleSignal signal, const EventType *type, ObjectId id, ObjectId other,
                       float amount);

// Queues a signal for an object and for each of its ancestors, but only for those that have a rule or a transition for
// it. Any id may be passed.
void signal_offer(World *world, RuleSignal signal, ObjectId id, ObjectId other, float amount);

// Does the same for every active object.
void signal_offer_to_all(World *world, RuleSignal signal, ObjectId other, float amount);

// Notes that some object of the content listens for a signal. No signal is offered without this.
void signals_note_listener(Loader *loader, RuleSignal signal);

// Delivers every queued signal. The queue is not saved, so C code that raises a signal between steps must call this
// before it saves the game.
void signals_deliver(World *world);

// Returns the statistics. The pointer is valid for as long as the world.
static inline const KitStats *kit_stats(const World *world)
{
    return (const KitStats *)world_pool(world, &stats_pool)->items;
}
