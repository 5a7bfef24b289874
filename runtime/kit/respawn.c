// Counts down the delay of a respawn, and then puts the object back at its spawn point.
#include "kit/respawn.h"

#include "kit/audit/needs.h"
#include "kit/health.h"
#include "kit/motion.h"
#include "kit/rules/signals.h"
#include "kit/rules/word_forms.h"
#include "world/transform.h"

enum { LONGEST_DELAY = 1000000 };

static const EventType respawned_event = {.name = "respawned", .object_key = "target"};

static const Field def_fields[] = {
    FIELD_INT(RespawnDef, delay, "delay", .initial = 60, .max = LONGEST_DELAY,
              .help = "How long the object waits before it respawns, in steps."),
    FIELD_FLAG(RespawnDef, restores_health, "restoresHealth", .initial = true,
               .help = "Whether the object is alive and has all its life when it respawns."),
};

static const Shape def_shape = {SHAPE(RespawnDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Respawn, base),
    FIELD_EMBED(Respawn, now, &def_shape),
    FIELD_POINT(Respawn, point, "point", .help = "The spawn point, at which the object comes back."),
    FIELD_OBJECT(Respawn, checkpoint, "checkpoint", .help = "The checkpoint that set the spawn point."),
    FIELD_INT(Respawn, priority, "priority", .initial = -FIELD_LIMIT,
              .help = "The highest `priority` of the checkpoints that the object has reached."),
    FIELD_INT(Respawn, wait, "wait", .initial = NONE, .min = NONE, .max = LONGEST_DELAY,
              .help = "The number of steps until the object respawns, or -1 if it is not waiting."),
};

static const Shape state_shape = {SHAPE(Respawn, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)settings;
    Respawn *respawn = item;
    respawn->point = transform_world(world, respawn->base.owner)->position;
}

static void come_back(World *world, const Respawn *respawn)
{
    ObjectId owner = respawn->base.owner;
    Motion *motion = component_get(world, owner, &motion_component);
    Health *health = component_get(world, owner, &health_component);
    if (motion) {
        motion_stop(motion);
        motion_teleport(world, motion, respawn->point);
    } else {
        transform_teleport(world, owner, respawn->point);
    }
    if (health && respawn->now.restores_health) {
        health_heal(world, health, HEALTH_MAX_LIFE);
        health_revive(world, health, HEALTH_MAX_LIFE);
    }
    signal_raise_here(world, ON_RESPAWNED, &respawned_event, owner, NO_OBJECT, 0);
}

static void update(World *world, ComponentSpan span)
{
    for (Respawn *respawn = span.items, *end = respawn + span.count; respawn < end; respawn++) {
        if (respawn_is_waiting(respawn) && respawn->wait-- == 0) {
            come_back(world, respawn);
        }
    }
}

const ComponentType respawn_component = {
    .part = {.name = "respawn",
             .settings = &def_shape,
             .help = "Brings the object back to its spawn point after it dies or enters a kill zone. The first spawn "
                     "point is where the object starts.",
             .example = "This enemy comes back three seconds after it dies. "
                        "{'prefab': 'enemy', 'position': [300, 388], 'components': {'respawn': {'delay': 180}}}"},
    .state = &state_shape,
    .phase = PHASE_ANIMATION, // after the step's hits
    .attach = attach,
    .update = update,
};

void respawn_trigger(Respawn *respawn)
{
    assert(respawn);
    respawn->wait = respawn_is_waiting(respawn) ? respawn->wait : respawn->now.delay;
}

void respawn_set_point(Respawn *respawn, Vec2 point)
{
    assert(respawn);
    respawn->point = transform_clamp(point);
    respawn->checkpoint = NO_OBJECT;
}

static void trigger(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    Respawn *respawn = component_above(context->world, target, &respawn_component);
    if (respawn) {
        respawn_trigger(respawn);
    }
}

static void set_point(const RuleContext *context, ObjectId target, const void *settings)
{
    const RuleTargetPoint *given = settings;
    Respawn *respawn = component_above(context->world, target, &respawn_component);
    Vec2 point = given->point;
    if (respawn && who_anchor(context, given->anchor, &point)) {
        respawn_set_point(respawn, point);
    }
}

static const Need needs_respawn = NEED_ABOVE(&respawn_component, "respawn");

static const ActionType actions[] = {
    BARE_WORD(&needs_respawn, trigger, "respawn",
              .help = "Sends the target back to its spawn point, after the `delay` of its `respawn` component.",
              .example = "This trap sends the hero back to its spawn point without hurting it. "
                         "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': "
                         "{'tag': 'hero'}, 'rules': {'entered': [{'respawn': 'other'}]}}}"),
    ACTION_WITH(
        &needs_respawn, RuleTargetPoint, set_point,
        FIELD_POINT(
            RuleTargetPoint, point, "setSpawnPoint",
            .help =
                "Moves the target's spawn point to this point, in pixels. The target needs the component `respawn`.",
            .example = "After the hero takes this pickup, it respawns 50 pixels above this place. "
                       "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                       "[{'setSpawnPoint': [0, -50], 'at': 'self', 'target': 'other'}]}}}"),
        FIELD_ANCHOR(RuleTargetPoint), FIELD_TARGET(RuleTargetPoint)),
};

void respawn_declare(Schema *schema)
{
    component_register(schema, &respawn_component);
    actions_declare(schema, actions, COUNT_OF(actions));
}
