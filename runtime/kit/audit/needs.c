// Lists the component that gives each signal, and the keys of the kit's components that work only in some settings.
#include "kit/audit/needs.h"

#include "kit/animator.h"
#include "kit/controls.h"
#include "kit/hitbox.h"
#include "kit/physics/path.h"
#include "kit/physics/physics.h"
#include "kit/respawn.h"
#include "kit/solids.h"
#include "kit/state_machine.h"
#include "kit/zones.h"

MotionMode facts_motion_mode(const ObjectFacts *object)
{
    const void *dynamics = blueprint_settings(object->blueprint, &dynamics_component);
    if (dynamics) {
        return dynamics_motion_mode(dynamics);
    }
    const MotionDef *motion = blueprint_settings(object->blueprint, &motion_component);
    return motion ? (MotionMode)motion->mode : MOTION_FREE;
}

static bool can_move(const ObjectFacts *object, const void *settings)
{
    (void)settings;
    return object->blueprint->traits.body.type != BODY_STATIC;
}

static bool is_character(const ObjectFacts *object, const void *settings)
{
    (void)settings;
    return facts_motion_mode(object) != MOTION_FREE;
}

static bool is_platformer(const ObjectFacts *object, const void *settings)
{
    (void)settings;
    return facts_motion_mode(object) == MOTION_PLATFORMER;
}

bool facts_is_always_a_child(const ObjectFacts *object)
{
    return object->parent || (object->may_be_attached && !object->may_be_root);
}

// This mirrors MOTION_COLLIDES in motion_role.
static bool meets_walls(const ObjectFacts *object, const void *settings)
{
    return can_move(object, settings) && (is_character(object, settings) || (!facts_is_always_a_child(object) &&
                                                                             object->blueprint->traits.body.width > 0 &&
                                                                             !facts_has(object, &solid_component)));
}

#define WALLS "a free mover meets walls only if it has a body, no parent and no \"solid\""

const Need turns_target = {.turns = true};
const Need needs_mover = {.component = &motion_component,
                          .may_be_above = true,
                          .suits = can_move,
                          .reason = "the target cannot move; give it, or an object above it, the component \"motion\" "
                                    "and a body that is not static"};
const Need needs_collider = {.component = &motion_component,
                             .may_be_above = true,
                             .suits = meets_walls,
                             .reason = "the target never meets a wall; it needs the component \"motion\", and " WALLS};
const Need needs_platformer = {
    .component = &motion_component,
    .may_be_above = true,
    .suits = is_platformer,
    .reason = "the target is not a platformer; give it the component \"motion\" with \"mode\": \"platformer\""};

#define GIVEN_BY(type, name) \
    { \
        .component = (type), .reason = "only an object with the component \"" name \
                                       "\" gets this signal; add it, or move the rule to the object that has it" \
    }
#define GIVEN_TO_PLATFORMER \
    { \
        .component = &motion_component, .suits = is_platformer, \
        .reason = "only a platformer gets this signal; give the object \"motion\" with \"mode\": \"platformer\"" \
    }

static const Need signal_needs[ON_COUNT] = {
    [ON_LANDED] = GIVEN_TO_PLATFORMER,
    [ON_JUMPED] = GIVEN_TO_PLATFORMER,
    [ON_LEFT_GROUND] = GIVEN_TO_PLATFORMER,
    [ON_HIT_CEILING] = GIVEN_TO_PLATFORMER,
    [ON_CLIMBED] = GIVEN_TO_PLATFORMER,
    [ON_HIT_WALL] = {.component = &motion_component,
                     .suits = meets_walls,
                     .reason = "the object never meets a wall; it needs the component \"motion\", and " WALLS},
    [ON_DAMAGED] = GIVEN_BY(&health_component, "health"),
    [ON_HEALED] = GIVEN_BY(&health_component, "health"),
    [ON_DIED] = GIVEN_BY(&health_component, "health"),
    [ON_REVIVED] = GIVEN_BY(&health_component, "health"),
    [ON_HIT] = {.component = &hitbox_component,
                .reason = "only the object's own \"hitbox\" gives this signal, and its shots do not; add a hitbox, or "
                          "use the signal \"shotHit\""},
    [ON_REACHED] = GIVEN_BY(&checkpoint_component, "checkpoint"),
    [ON_RESPAWNED] = GIVEN_BY(&respawn_component, "respawn"),
    [ON_COLLECTED] = GIVEN_BY(&pickup_component, "pickup"),
    [ON_ENTERED] = GIVEN_BY(&sensor_component, "sensor"),
    [ON_EXITED] = GIVEN_BY(&sensor_component, "sensor"),
    [ON_CHANGED] = GIVEN_BY(&state_machine_component, "stateMachine"),
    [ON_FINISHED] = GIVEN_BY(&animator_component, "animator"),
    [ON_ATTACKED] = GIVEN_BY(&controls_component, "controls"),
    [ON_PHASE] = {.component = &phases_component,
                  .reason = "only an enemy with \"phases\" gets this signal; for a \"stateMachine\", use \"changed\""},
};

const Need *signal_need(RuleSignal signal)
{
    assert(signal > ON_NOTHING && signal < ON_COUNT);
    return &signal_needs[signal];
}

static bool keeps_to_area(const ObjectFacts *object, const void *settings)
{
    return ((const MotionDef *)settings)->area == AREA_NONE ||
           (!is_platformer(object, settings) && !facts_is_always_a_child(object));
}

static bool turns_gradually(const ObjectFacts *object, const void *settings)
{
    return ((const MotionDef *)settings)->faces_movement && !is_platformer(object, settings);
}

static bool follows_pointer(const ObjectFacts *object, const void *settings)
{
    (void)object;
    return ((const ControlsDef *)settings)->follows_pointer;
}

static bool can_reach_pointer_speed(const ObjectFacts *object, const void *settings)
{
    const MotionDef *motion = blueprint_settings(object->blueprint, &motion_component);
    return !motion || !is_character(object, NULL) || ((const ControlsDef *)settings)->pointer_speed <= motion->speed;
}

static bool is_periodic(const ObjectFacts *object, const void *settings)
{
    (void)object;
    return ((const HitboxDef *)settings)->mode == HIT_PERIODIC;
}

#define IF(test, its_reason) (&(const Need){.suits = (test), .reason = (its_reason)})

static const Need needs_moving_body = {.suits = can_move,
                                       .reason = "a static body never moves; set the body's \"type\" to \"kinematic\""};

static const ComponentNeed needs[] = {
    {.component = &motion_component,
     .keys = KEYS("up", "gravity", "maxFallSpeed", "airControl", "jumpHeight", "jumpSpeed", "shortHop", "coyoteTime",
                  "jumpBuffer", "maxSlopeDegrees", "groundSnap", "stepHeight", "ledgeClimb", "climbTime",
                  "ridesPlatforms", "platformLeaving"),
     .need = IF(is_platformer, "only a platformer uses this key; set \"mode\" to \"platformer\", or remove the key")},
    {.component = &motion_component,
     .keys = KEYS("acceleration", "deceleration"),
     .need = IF(is_character, "a free mover changes its speed at once; set \"mode\" to \"topDown\" or \"platformer\"")},
    {.component = &motion_component,
     .keys = KEYS("area"),
     .need = IF(keeps_to_area, "a platformer or a child does not keep to an area; use solids to hold it in")},
    {.component = &motion_component,
     .keys = KEYS("turnDegrees"),
     .need = IF(turns_gradually, "the object does not turn as it moves; it needs \"facesMovement\", and a mode other "
                                 "than \"platformer\"")},
    {.component = &controls_component,
     .keys = KEYS("pointerSpeed"),
     .need = IF(follows_pointer, "the object does not go to the pointer; set \"followsPointer\" to true")},
    {.component = &controls_component,
     .keys = KEYS("pointerSpeed"),
     .need = IF(can_reach_pointer_speed,
                "a character never runs faster than the \"speed\" of its \"motion\"; raise that speed")},
    {.component = &hitbox_component,
     .keys = KEYS("period"),
     .need = IF(is_periodic, "the hitbox does not repeat its hits; set \"mode\" to \"periodic\"")},
    {.component = &path_component, .need = &needs_moving_body},
};

const Auditor kit_auditor = {.needs = needs, .need_count = COUNT_OF(needs)};
