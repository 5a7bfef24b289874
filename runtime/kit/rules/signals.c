// Queues and delivers signals, and implements the `rules` component.
#include "kit/rules/signals.h"

#include "content/loader.h"
#include "kit/health.h"
#include "kit/rules/machine_def.h"
#include "kit/scripts/rule_scripts.h"
#include "kit/state_machine.h"
#include "world/player.h"
#include "world/transform.h"
#include "world/work.h"

const char *const signal_words[] = {
    "none",     "landed",   "jumped", "leftGround", "hitWall",   "hitCeiling", "climbed", "damaged",  "healed",
    "died",     "revived",  "hit",    "reached",    "respawned", "collected",  "entered", "exited",   "changed",
    "finished", "attacked", "phase",  "shotHit",    "hitByShot", "kill",       "anyDied", "anyPhase", NULL,
};

typedef struct {
    ActionList start, step;
    ActionList on[ON_COUNT];
    int32_t index;
} RulesDef;

typedef struct {
    Component base;
    int32_t def;
    Flag has_started;
    int32_t script; // for actions_run_each_step
} Rules;

typedef struct {
    RuleSignal signal;
    ObjectId object, other;
    float amount;
    int32_t chain_length; // the number of signals that led to this one
} QueuedSignal;

const TableType rules_table = {.name = "rules", .noun = "entry", .derived = true, .is_late = true, .exact = true};
const TableType heard_signal_table = {.name = "heardSignals", .noun = "signal", .derived = true, .exact = true};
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

void signals_note_listener(Loader *loader, RuleSignal signal)
{
    if (signal >= ON_SHOT_HIT) {
        loader_add(loader, &heard_signal_table, signal_words[signal], NULL);
    }
}

static void finish_rules(Loader *loader, const Node *node, void *value)
{
    RulesDef *def = value;
    def->index = loader_add_here(loader, &rules_table, node, def);
    for (RuleSignal signal = 0; signal < ON_COUNT; signal++) {
        signals_note_listener(loader, def->on[signal].count > 0 ? signal : ON_NOTHING);
    }
}

#define FIELD_ON(signal, key, its_help) FIELD_ACTIONS(RulesDef, on[signal], key, .help = (its_help))

static const Field def_fields[] = {
    FIELD_ACTIONS(RulesDef, start, "start", .help = "These actions run in the object's first step."),
    FIELD_ACTIONS(RulesDef, step, "step",
                  .help = "These actions run in every step, before anything moves. If they wait, they begin again only "
                          "when they have ended."),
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
    FIELD_ON(ON_SHOT_HIT, "shotHit",
             "These actions run when a bullet or a beam of the object, or of one of its children, hurts something. "
             "`other` is the victim, and `amount` is the life that the victim lost."),
    FIELD_ON(ON_HIT_BY_SHOT, "hitByShot",
             "These actions run when a bullet or a beam hurts the object, or one of its children. `other` is the "
             "attacker if it still exists, and `amount` is the life lost."),
    FIELD_ON(ON_KILL, "kill",
             "These actions run when the object, or one of its children, kills something with a shot, a burn, a hitbox "
             "or an action. `other` is the victim."),
    FIELD_ON(ON_ANY_DIED, "anyDied", "These actions run when any object dies. `other` is that object."),
    FIELD_ON(ON_ANY_PHASE, "anyPhase",
             "These actions run when any enemy begins another of its `phases`. `other` is that enemy, and `amount` is "
             "the phase's number."),
    FIELD_DERIVED(RulesDef, on[ON_NOTHING]),
    FIELD_DERIVED(RulesDef, index),
};

static const Shape def_shape = {SHAPE(RulesDef, def_fields), .finish = finish_rules};

static const Field state_fields[] = {
    FIELD_COMPONENT(Rules, base),
    FIELD_NAME(Rules, def, "from", .table = &rules_table, .required = true,
               .help = "The object's rules in the content."),
    FIELD_FLAG(Rules, has_started, "hasStarted", .help = "Whether the object's `start` actions have run."),
    FIELD_INT(Rules, script, "script", .max = FIELD_LIMIT,
              .help = "The index of the script in which the `step` actions last waited."),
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
            actions_run_each_step(&context, def->step, &rules->script);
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

static bool listens(const World *world, ObjectId id, RuleSignal signal)
{
    const Rules *rules = component_get(world, id, &rules_component);
    const StateMachine *machine = component_get(world, id, &state_machine_component);
    const RulesDef *rules_def = rules ? content_entry(world->content, &rules_table, rules->def) : NULL;
    const MachineDef *machine_def = machine ? content_entry(world->content, &state_machine_table, machine->def) : NULL;
    world_add_work(world, COST_OF_TRANSFORM);
    return (rules_def && rules_def->on[signal].count > 0) || (machine_def && machine_def->heard >> signal & 1);
}

static void offer(World *world, QueuedSignal queued)
{
    if (listens(world, queued.object, queued.signal)) {
        world_append(world, world_pool(world, &signal_pool), &queued);
    }
}

void signal_offer(World *world, RuleSignal signal, ObjectId id, ObjectId other, float amount)
{
    if (content_find(world->content, &heard_signal_table, signal_words[signal]) == NONE) {
        return;
    }
    for (; object_exists(world, id); id = object_parent(world, id)) {
        offer(world, (QueuedSignal){signal, id, other, amount, 0});
    }
}

void signal_offer_to_all(World *world, RuleSignal signal, ObjectId other, float amount)
{
    if (content_find(world->content, &heard_signal_table, signal_words[signal]) == NONE) {
        return;
    }
    WorkKind outer = work_begin(world, WORK_RULES);
    for (int32_t slot = 0; slot < world->object_pool->count && work_may_go_on(world); slot++) {
        if (world->awake[slot]) {
            offer(world, (QueuedSignal){signal, object_in_slot(world, slot), other, amount, 0});
        }
    }
    work_end(world, outer);
}

static void deliver(World *world, QueuedSignal queued)
{
    RuleContext context = {world, queued.object, queued.other, queued.amount,
                           .outlives_self = queued.signal == ON_DIED || queued.signal == ON_COLLECTED};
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
