#include "combat/phases.h"

#include "combat/combat.h"
#include "combat/enemy_controller.h"
#include "combat/entrance.h"
#include "combat/movement_engine.h"
#include "content/loader.h"
#include "look/effects.h"
#include "world/transform.h"

typedef struct {
    Component base;
    PhasesDef def;
    int32_t begun; // how many of the phases have
    int32_t time;  // in the current one
} Phases;

// `amount` is the phase's number. What the enemy starts with is phase 1.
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
    FIELD_FLOAT(PhaseDef, below_life, "belowLife", .max = 1, .help = "It begins at this share of the enemy's life."),
    FIELD_INT(PhaseDef, after, "after", .max = SLOT_MAX_STEPS, .help = "Or this many steps into the phase before."),
    FIELD_EMBED(PhaseDef, weapons, &weapons_def_shape),
    FIELD_NAME(PhaseDef, movement, "movement", .table = &movement_table, .help = "In place of its movement so far."),
    FIELD_NAME(PhaseDef, effect, "effect", .table = &effect_table, .help = "Played as it begins."),
    FIELD_FLAG(PhaseDef, clears_shots, "clearsShots", .help = "Whether every bullet and beam ends as it begins."),
    FIELD_DERIVED(PhaseDef, sets_weapons),
    FIELD_DERIVED(PhaseDef, sets_movement),
};

const Shape phase_shape = {SHAPE(PhaseDef, phase_fields), .finish = finish_phase};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((Phases *)item)->def = *(const PhasesDef *)settings;
}

PhaseList phases_of(const World *world, ObjectId id)
{
    const Phases *phases = component_get(world, id, &phases_component);
    return phases ? enemy_get(world->content, phases->def.enemy)->phases : (PhaseList){0};
}

static void begin(World *world, Phases *phases, const PhaseDef *phase)
{
    ObjectId owner = phases->base.owner;
    phases->begun++;
    phases->time = 0;
    if (phase->clears_shots) {
        combat_clear_shots(world);
    }
    if (phase->sets_weapons) {
        // The new guns start their slots afresh, even those of a weapon that it had.
        component_remove(world, owner, &weapons_component);
        component_add(world, owner, &weapons_component, &phase->weapons);
    }
    if (phase->sets_movement) {
        movement_change(world, owner, phase->movement);
    }
    world_emit(world, (Event){.type = &phase_event,
                              .object = owner,
                              .amount = (float)phases->begun + 1,
                              .position = transform_world(world, owner)->position,
                              .effect = CUE(phase->effect)});
}

int32_t phases_begun(const World *world, ObjectId id)
{
    const Phases *phases = component_get(world, id, &phases_component);
    int32_t count = phases_of(world, id).count;
    return phases && phases->begun < count ? phases->begun : count;
}

void phases_skip_to(World *world, ObjectId id, int32_t phase)
{
    PhaseList list = phases_of(world, id);
    Health *health = component_get(world, id, &health_component);
    for (int32_t i = 0; i < list.count && i + 1 < phase; i++) {
        begin(world, component_get(world, id, &phases_component), &list.items[i]);
        if (health && list.items[i].below_life > 0) {
            health->now.life = float_min(health->now.life, list.items[i].below_life * health->now.max_life);
        }
    }
}

static void update(World *world, ComponentSpan span)
{
    Phases *all = span.items;
    for (Phases *phases = all; phases < all + span.count; phases++) {
        PhaseList list = phases_of(world, phases->base.owner);
        const Health *health = component_get(world, phases->base.owner, &health_component);
        const PhaseDef *next = phases->begun < list.count ? &list.items[phases->begun] : NULL;
        if (!next || component_get(world, phases->base.owner, &entrance_component)) {
            continue;
        }
        phases->time += phases->time < SLOT_MAX_STEPS;
        if ((next->after > 0 && phases->time >= next->after) ||
            (health && health->now.life <= next->below_life * health->now.max_life)) {
            begin(world, phases, next);
        }
    }
}

static const Field def_fields[] = {
    FIELD_NAME(PhasesDef, enemy, "enemy", .table = &enemy_table, .required = true, .help = "Whose phases these are."),
};

static const Shape def_shape = {SHAPE(PhasesDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Phases, base),
    FIELD_EMBED(Phases, def, &def_shape),
    FIELD_INT(Phases, begun, "begun", .max = SLOT_MAX_COUNT, .help = "How many of them have begun."),
    FIELD_INT(Phases, time, "time", .max = SLOT_MAX_STEPS, .help = "Steps into the current one."),
};

static const Shape state_shape = {SHAPE(Phases, state_fields)};

const ComponentType phases_component = {
    .part = {.name = "phases", .settings = &def_shape, .internal = true},
    .state = &state_shape,
    .phase = PHASE_ANIMATION, // after the step's hits
    .attach = attach,
    .update = update,
};
