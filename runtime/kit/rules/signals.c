// Queues and delivers signals, and implements the `rules` component.
#include "kit/rules/signals.h"

#include "content/loader.h"
#include "kit/health.h"
#include "kit/state_machine.h"
#include "world/player.h"
#include "world/transform.h"
#include "world/work.h"

const char *const signal_words[] = {
    "none",   "landed",  "jumped",   "leftGround", "hitWall", "hitCeiling", "climbed",   "damaged",
    "healed", "died",    "revived",  "hit",        "reached", "respawned",  "collected", "entered",
    "exited", "changed", "finished", "attacked",   "phase",   NULL,
};

typedef struct {
    ChoiceList start, step;
    ChoiceList on[ON_COUNT];
    int32_t index;
} RulesDef;

typedef struct {
    Component base;
    int32_t def;
    Flag has_started;
} Rules;

typedef struct {
    RuleSignal signal;
    ObjectId object, other;
    float amount;
    int32_t chain_length; // the number of signals that led to this one
} QueuedSignal;

const TableType rules_table = {.name = "rules", .noun = "entry", .derived = true, .is_late = true, .exact = true};
const PoolType signal_pool = {.name = "signals", .scratch_size = sizeof(QueuedSignal), .fixed = 1024, .per_object = 8};

static const Field stats_fields[] = {
    FIELD_INT(KitStats, hits, "hits", .max = FIELD_LIMIT, .cosmetic = true,
              .help = "The number of hits that hitboxes have made."),
    FIELD_INT(KitStats, deaths, "deaths", .max = FIELD_LIMIT, .cosmetic = true,
              .help = "The number of objects that have died, on all teams."),
    FIELD_INT(KitStats, respawns, "respawns", .max = FIELD_LIMIT, .cosmetic = true,
              .help = "The number of times that an object has respawned."),
    FIELD_INT(KitStats, pickups, "pickups", .max = FIELD_LIMIT, .cosmetic = true,
              .help = "The number of pickups that have been collected."),
};

static const Shape stats_shape = {SHAPE(KitStats, stats_fields)};
const PoolType stats_pool = {.name = "stats", .shape = &stats_shape, .single = true};

static void finish_rules(Loader *loader, const Node *node, void *value)
{
    ((RulesDef *)value)->index = loader_add_here(loader, &rules_table, node, value);
}

#define FIELD_ON(signal, key, its_help) FIELD_ACTIONS(RulesDef, on[signal], key, .help = (its_help))

static const Field def_fields[] = {
    FIELD_ACTIONS(RulesDef, start, "start", .help = "These actions run in the object's first step."),
    FIELD_ACTIONS(RulesDef, step, "step", .help = "These actions run in every step, before anything moves."),
    FIELD_ON(ON_LANDED, "landed",
             "These actions run when the object lands on a floor. `amount` is its falling speed, and `other` is the "
             "floor if that is an object."),
    FIELD_ON(ON_JUMPED, "jumped", "These actions run when the object begins a jump."),
    FIELD_ON(ON_LEFT_GROUND, "leftGround",
             "These actions run when the object leaves a floor, whether it jumps or falls."),
    FIELD_ON(ON_HIT_WALL, "hitWall",
             "These actions run when the object runs into a wall. `amount` is its speed, and `other` is the wall if "
             "that is an object."),
    FIELD_ON(ON_HIT_CEILING, "hitCeiling",
             "These actions run when the object runs into a ceiling. `amount` is its speed, and `other` is the ceiling "
             "if that is an object."),
    FIELD_ON(ON_CLIMBED, "climbed", "These actions run when the object begins to climb a ledge."),
    FIELD_ON(ON_DAMAGED, "damaged",
             "These actions run when the object loses life. `amount` is the life lost, and `other` is the attacker, "
             "unless a bullet did the damage."),
    FIELD_ON(ON_HEALED, "healed", "These actions run when the object gains life. `amount` is the life gained."),
    FIELD_ON(ON_DIED, "died",
             "These actions run when the object dies. `other` is the killer, unless a bullet did the damage."),
    FIELD_ON(ON_REVIVED, "revived", "These actions run when the object comes back to life. `amount` is its new life."),
    FIELD_ON(ON_HIT, "hit",
             "These actions run when the object's `hitbox` hits something. `other` is the victim, and `amount` is the "
             "life that the victim lost."),
    FIELD_ON(ON_REACHED, "reached",
             "These actions run when the object's `checkpoint` is reached. `other` is the visitor."),
    FIELD_ON(ON_RESPAWNED, "respawned", "These actions run when the object is back at its spawn point."),
    FIELD_ON(ON_COLLECTED, "collected",
             "These actions run when the object's `pickup` is collected. `other` is the collector."),
    FIELD_ON(ON_ENTERED, "entered",
             "These actions run when something enters the object's `sensor`. `other` is the visitor, and `amount` is "
             "how many are now inside."),
    FIELD_ON(ON_EXITED, "exited",
             "These actions run when something leaves the object's `sensor`. `other` is the visitor, and `amount` is "
             "how many are still inside."),
    FIELD_ON(ON_CHANGED, "changed", "These actions run when the object's `stateMachine` enters a state."),
    FIELD_ON(ON_FINISHED, "finished",
             "These actions run when the object's `animator` reaches the end of a clip that plays once."),
    FIELD_ON(ON_ATTACKED, "attacked",
             "These actions run when the player presses attack, if the object has `controls`."),
    FIELD_ON(ON_PHASE, "phase",
             "These actions run when an enemy begins another of its `phases`. `amount` is the phase's number, and the "
             "enemy starts in phase 1."),
    FIELD_DERIVED(RulesDef, on[ON_NOTHING]),
    FIELD_DERIVED(RulesDef, index),
};

static const Shape def_shape = {SHAPE(RulesDef, def_fields), .finish = finish_rules};

static const Field state_fields[] = {
    FIELD_COMPONENT(Rules, base),
    FIELD_NAME(Rules, def, "from", .table = &rules_table, .required = true,
               .help = "The object's rules in the content."),
    FIELD_FLAG(Rules, has_started, "hasStarted", .help = "Whether the object's `start` actions have run."),
};

static const Shape state_shape = {SHAPE(Rules, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((Rules *)item)->def = ((const RulesDef *)settings)->index;
}

// Runs the `start` actions once. If a signal arrives before the object's first update, they run then.
static void start(World *world, Rules *rules, const RulesDef *def)
{
    if (!rules->has_started) {
        rules->has_started = true;
        actions_run(&(RuleContext){.world = world, .self = rules->base.owner}, def->start);
    }
}

static void update(World *world, ComponentSpan span)
{
    const Table *table = content_table(world->content, &rules_table);
    for (Rules *rules = span.items, *end = rules + span.count; rules < end; rules++) {
        const RulesDef *def = table->entries[rules->def].value;
        RuleContext context = {.world = world, .self = rules->base.owner};
        if (component_runs(world, &rules->base)) {
            start(world, rules, def);
        }
        if (def->step.count > 0 && component_runs(world, &rules->base)) {
            actions_run(&context, def->step);
        }
    }
}

const ComponentType rules_component = {
    .part =
        {.name = "rules",
         .settings = &def_shape,
         .help =
             "Runs actions when the object gets a signal. Each key is a signal, and its value is the list of actions.",
         .example = "This enemy shakes the view when it is hurt, and leaves a pickup when it dies. "
                    "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'damaged': {'shake': 2}, "
                    "'died': [{'score': 100}, {'spawn': 'pickup'}]}}}"},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .is_content_only = true,
    .attach = attach,
    .update = update,
};

static void keep_stats(World *world, RuleSignal signal)
{
    KitStats *stats = world_pool(world, &stats_pool)->items;
    int32_t *const counts[ON_COUNT] = {[ON_HIT] = &stats->hits,
                                       [ON_DIED] = &stats->deaths,
                                       [ON_RESPAWNED] = &stats->respawns,
                                       [ON_COLLECTED] = &stats->pickups};
    int32_t *count = counts[signal];
    if (count) {
        tally_count(count);
    }
}

bool signal_raise(World *world, RuleSignal signal, Event event, ObjectId other)
{
    assert(signal < ON_COUNT);
    keep_stats(world, signal);
    if (event.type) {
        world_emit(world, event);
    }
    return (component_get(world, event.object, &rules_component) ||
            component_get(world, event.object, &state_machine_component)) &&
           world_append(world, world_pool(world, &signal_pool),
                        &(QueuedSignal){signal, event.object, other, event.amount, 0});
}

void signal_raise_here(World *world, RuleSignal signal, const EventType *type, ObjectId id, ObjectId other,
                       float amount)
{
    assert(object_exists(world, id));
    Event event = {.type = type,
                   .object = id,
                   .detail = world_event_name(world, other),
                   .amount = amount,
                   .position = transform_world(world, id)->position};
    signal_raise(world, signal, event, other);
}

static void deliver(World *world, QueuedSignal queued)
{
    RuleContext context = {world, queued.object, queued.other, queued.amount};
    Rules *rules = component_get(world, queued.object, &rules_component);
    if (queued.chain_length >= SIGNALS_IN_A_CHAIN) {
        work_report_cut(world, WORK_RULES, queued.object);
        return;
    }
    if (rules && rules->base.enabled) {
        const RulesDef *def = content_entry(world->content, &rules_table, rules->def);
        start(world, rules, def);
        actions_run(&context, def->on[queued.signal]);
    }
    state_machine_on_signal(&context, queued.signal);
}

void signals_deliver(World *world)
{
    Pool *queue = world_pool(world, &signal_pool);
    QueuedSignal *queued = queue->items;
    for (int32_t i = 0; i < queue->count; i++) {
        int32_t first_new = queue->count;
        deliver(world, queued[i]);
        if (queued[i].signal == ON_DIED) {
            health_finish_death(world, queued[i].object);
        }
        for (int32_t j = first_new; j < queue->count; j++) {
            queued[j].chain_length = queued[i].chain_length + 1;
        }
    }
    queue->count = 0;
}
