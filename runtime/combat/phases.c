// Reads an enemy's phases, and builds the state machine that runs them.
#include "combat/phases.h"

#include "combat/combat_words.h"
#include "combat/movement_table.h"
#include "combat/shots/clearing.h"
#include "content/loader.h"
#include "kit/health.h"
#include "kit/rules/machine_def.h"
#include "look/effects.h"
#include "world/transform.h"

// The machine keeps what it was compiled from, for a boss's life bar and for hot reload.
typedef struct {
    MachineDef machine;
    PhaseList phases;
} PhaseMachine;

typedef struct {
    int32_t who;
    int32_t number, effect;
    ActionList actions;
} Announcement;

// `amount` is the phase's number. An enemy starts in phase 1.
static const EventType phase_event = {.name = "phase", .object_key = "target", .amount_key = "number"};

static void finish_phase(Loader *loader, const Node *node, void *value)
{
    PhaseDef *phase = value;
    phase->sets_weapons = node_get(node, "weapons") != NULL;
    phase->sets_movement = node_get(node, "movement") != NULL;
    if (phase->below_life == 0 && phase->after == 0) {
        loader_error(loader, node, "missing-key", "a phase needs \"belowLife\" or \"after\", to say when it begins");
    }
}

static const Field phase_fields[] = {
    FIELD_FLOAT(PhaseDef, below_life, "belowLife", .max = 1,
                .help = "The phase begins when the enemy's life falls to this fraction of its full life."),
    FIELD_INT(PhaseDef, after, "after", .max = SLOT_MAX_STEPS,
              .help = "The phase begins when the previous phase has lasted this many steps. If `belowLife` is also "
                      "given, whichever comes first applies."),
    FIELD_EMBED(PhaseDef, weapons, &weapons_def_shape),
    FIELD_NAME(PhaseDef, movement, "movement", .table = &movement_table,
               .help = "The entry of `movements` that the enemy follows from this phase on."),
    FIELD_NAME(PhaseDef, effect, "effect", .table = &effect_table,
               .help = "The effect that plays at the enemy when the phase begins."),
    FIELD_FLAG(PhaseDef, clears_shots, "clearsShots",
               .help = "Whether all bullets and beams disappear when the phase begins."),
    FIELD_ACTIONS(PhaseDef, actions, "do",
                  .help =
                      "The actions that the enemy runs when the phase begins. If they wait, they end with the phase."),
    FIELD_DERIVED(PhaseDef, sets_weapons),
    FIELD_DERIVED(PhaseDef, sets_movement),
};

const Shape phase_shape = {SHAPE(PhaseDef, phase_fields), .finish = finish_phase};

static void announce(const RuleContext *context, ObjectId target, const void *settings)
{
    const Announcement *announcement = settings;
    Event event = {.type = &phase_event,
                   .object = target,
                   .amount = (float)announcement->number,
                   .position = transform_world(context->world, target)->position,
                   .effect = CUE(announcement->effect)};
    signal_raise(context->world, ON_PHASE, event, NO_OBJECT);
    signal_offer_to_all(context->world, ON_ANY_PHASE, target, event.amount);
    actions_run(context, announcement->actions);
}

static const ActionType announce_action = {.shape = {.size = sizeof(Announcement)}, .run = announce};

// Returns an action or a condition with these settings, as if content had written it.
static Choice word(Loader *loader, const Shape *shape, const void *settings)
{
    return (Choice){.shape = shape, .value = arena_copy(loader->arena, settings, shape->size)};
}

static ActionList entering_actions(Loader *loader, const PhaseDef *phase, int32_t number)
{
    enum { MOST_ACTIONS = 4 };
    Choice actions[MOST_ACTIONS];
    int32_t count = 0;
    if (phase->clears_shots) {
        PoolItem everything;
        shape_defaults(&clear_shots_action.shape, &everything);
        actions[count++] = word(loader, &clear_shots_action.shape, &everything);
    }
    if (phase->sets_weapons) {
        actions[count++] = word(loader, &set_weapons_action.shape, &(WeaponsChange){NONE, phase->weapons});
    }
    if (phase->sets_movement) {
        actions[count++] = word(loader, &set_movement_action.shape, &(RuleTargetValue){NONE, phase->movement});
    }
    actions[count++] =
        word(loader, &announce_action.shape, &(Announcement){NONE, number, phase->effect, phase->actions});
    return routine_from_words(loader, &action_family, actions, count);
}

static TransitionList transitions_to(Loader *loader, const PhaseDef *phase, int32_t state)
{
    Choice is_hurt = word(loader, &below_life_condition.shape, &(RuleTargetAmount){NONE, phase->below_life});
    Transition transitions[] = {
        {.to = state, .conditions = routine_from_words(loader, &condition_family, &is_hurt, 1)},
        {.to = state, .after = phase->after},
    };
    return (TransitionList){arena_copy(loader->arena, transitions, sizeof transitions), phase->after > 0 ? 2 : 1};
}

void phases_compile(Loader *loader, const Node *node, Blueprint *blueprint, PhaseList phases)
{
    StateDef *states = ARENA_NEW(loader->arena, StateDef, phases.count + 1);
    for (int32_t i = 0; i <= phases.count; i++) {
        states[i].id = arena_format(loader->arena, "phase%d", i + 1);
        states[i].name = loader_define(loader, &state_table, states[i].id, &states[i]);
        if (i > 0) {
            states[i].enter = entering_actions(loader, &phases.items[i - 1], i + 1);
            states[i - 1].transitions = transitions_to(loader, &phases.items[i - 1], states[i].name);
        }
    }
    PhaseMachine *compiled = ARENA_NEW(loader->arena, PhaseMachine, 1);
    *compiled =
        (PhaseMachine){{.states = {states, phases.count + 1}, .initial = states->name, .is_silent = true}, phases};
    compiled->machine.index = loader_add_here(loader, &state_machine_table, node, compiled);
    blueprint_provide(loader, node, blueprint, &phases_component, &compiled->machine);
}

// Returns NULL for no machine, or for one that a damaged save has pointed at an author's own states.
static const PhaseMachine *compiled_for(const World *world, const StateMachine *machine)
{
    const MachineDef *def = machine ? content_entry(world->content, &state_machine_table, machine->def) : NULL;
    return def && def->is_silent ? (const PhaseMachine *)def : NULL;
}

PhaseList phases_of(const World *world, ObjectId id)
{
    const PhaseMachine *compiled = compiled_for(world, component_get(world, id, &phases_component));
    return compiled ? compiled->phases : (PhaseList){0};
}

int32_t phases_begun(const World *world, ObjectId id)
{
    const StateMachine *machine = component_get(world, id, &phases_component);
    const PhaseMachine *compiled = compiled_for(world, machine);
    const StateDef *state = compiled ? machine_def_state(&compiled->machine, machine->current) : NULL;
    return state ? (int32_t)(state - compiled->machine.states.items) : 0;
}

void phases_skip_to(World *world, ObjectId id, int32_t phase)
{
    StateMachine *machine = component_get(world, id, &phases_component);
    Health *health = component_get(world, id, &health_component);
    PhaseList list = phases_of(world, id);
    for (int32_t i = 0; i < list.count && i + 1 < phase; i++) {
        state_machine_enter(world, machine, compiled_for(world, machine)->machine.states.items[i + 1].name);
        if (health && list.items[i].below_life > 0) {
            health->now.life = float_min(health->now.life, list.items[i].below_life * health->now.max_life);
        }
    }
}
