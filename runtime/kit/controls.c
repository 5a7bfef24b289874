#include "kit/controls.h"

#include "content/loader.h"
#include "kit/animator.h"
#include "kit/health.h"
#include "kit/physics/platformer.h"
#include "kit/rules/signals.h"
#include "kit/state_machine.h"
#include "world/transform.h"

// How far down the stick must be for a jump to drop through a platform instead.
#define DROP_TILT 0.7F

typedef struct {
    Int64 held;
} Held;

static const Shape held_shape = SHAPE_OF(
    Held, NULL, FIELD_INT(Held, held, "held", .max = UINT32_MAX, .help = "A bit for each action that was down."));

const PoolType held_pool = {.name = "input", .shape = &held_shape, .single = true};

static const EventType attacked_event = {.name = "attacked", .object_key = "target"};

static bool was_held(const World *world, int32_t action)
{
    return ((const Held *)world_pool(world, &held_pool)->items)->held & action_bit(action);
}

bool player_pressed(const World *world, int32_t action)
{
    return input_pressed(&world->input, action) || (input_held(&world->input, action) && !was_held(world, action));
}

bool player_released(const World *world, int32_t action)
{
    return !input_held(&world->input, action) && was_held(world, action);
}

Vec2 player_aim(const World *world, ObjectId id)
{
    const InputState *input = &world->input;
    return input->aim_x != 0 || input->aim_y != 0 ? input_aim(input)
           : input->pointing ? vec_subtract(input_pointer(input), transform_world(world, id)->position)
                             : input_move(input);
}

// A game in which nothing could ask keeps no such state.
void player_remember(World *world)
{
    bool can_ask = component_count(world, &controls_component) + component_count(world, &rules_component) +
                       component_count(world, &state_machine_component) + component_count(world, &animator_component) >
                   0;
    ((Held *)world_pool(world, &held_pool)->items)->held = can_ask ? world->input.held | world->input.pressed : 0;
}

static void steer(World *world, Motion *motion)
{
    const InputState *input = &world->input;
    if (motion->now.mode != MOTION_PLATFORMER) {
        motion_move(motion, input_move(input));
        return;
    }
    // Up also jumps, so holding it must not slow the run.
    motion_move(motion, (Vec2){(float)input->move_x / INPUT_AXIS_FULL, 0});
    if (player_pressed(world, ACTION_JUMP)) {
        bool drops = (float)input->move_y > DROP_TILT * INPUT_AXIS_FULL && platformer_can_drop(world, motion);
        (drops ? motion_drop : motion_jump)(motion);
    } else if (player_released(world, ACTION_JUMP)) {
        motion_release_jump(motion);
    }
}

static void update(World *world, ComponentSpan span)
{
    for (const Component *controls = span.items, *end = controls + span.count; controls < end; controls++) {
        Motion *motion = component_get(world, controls->owner, &motion_component);
        const Health *health = health_above(world, controls->owner);
        bool is_dead = health && health_is_dead(health);
        if (motion && !is_dead) {
            steer(world, motion);
        }
        if (!is_dead && player_pressed(world, ACTION_FIRE)) {
            signal_raise_here(world, ON_ATTACKED, &attacked_event, controls->owner, NO_OBJECT, 0);
        }
    }
}

const ComponentType controls_component = {
    .part = {.name = "controls",
             .settings = &(const Shape){0},
             .help = "The player moves it and makes it jump. An attack signals `attacked`."},
    .state = &component_shape,
    .phase = PHASE_INPUT,
    .requires = &motion_component,
    .update = update,
    .disable = motion_let_go,
    .detach = motion_let_go,
};

typedef struct {
    int32_t who;
    Text name;
    int32_t action;
} Button;

static void finish_button(Loader *loader, const Node *node, void *value)
{
    ((Button *)value)->action = action_resolve(loader, node->children, game_def(loader->content));
}

static bool is_held(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)subject;
    return input_held(&context->world->input, ((const Button *)settings)->action);
}

static bool is_pressed(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)subject;
    return player_pressed(context->world, ((const Button *)settings)->action);
}

static bool is_released(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)subject;
    return player_released(context->world, ((const Button *)settings)->action);
}

static bool has_move_x(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)subject;
    return comparison_holds(&((const RuleTargetComparison *)settings)->comparison,
                            (float)context->world->input.move_x / INPUT_AXIS_FULL);
}

static bool has_move_y(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)subject;
    return comparison_holds(&((const RuleTargetComparison *)settings)->comparison,
                            (float)context->world->input.move_y / INPUT_AXIS_FULL);
}

static void aim(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    motion_face(context->world, target, player_aim(context->world, target));
}

static const ActionType actions[] = {
    ACTION(RuleTarget, aim,
           FIELD_WORD_ON(
               "aim",
               "Turns it along the second stick, or else toward the pointer, or else the way that the player steers.")),
};

#define BUTTON(function, key, its_help) \
    { \
        SHAPE_OF(Button, finish_button, FIELD_TEXT(Button, name, key, .required = true, .help = (its_help)), \
                 FIELD_NOBODY(Button), FIELD_DERIVED(Button, action)), \
            function \
    }

static const ConditionType conditions[] = {
    BUTTON(is_held, "held", "This input action is down."),
    BUTTON(is_pressed, "pressed", "This input action went down in this step."),
    BUTTON(is_released, "released", "This input action came up in this step."),
    CONDITION(RuleTargetComparison, has_move_x,
              FIELD_COMPARISON(RuleTargetComparison, "moveX", "The steering to the right, from -1 to 1, compares so."),
              FIELD_NOBODY(RuleTargetComparison)),
    CONDITION(RuleTargetComparison, has_move_y,
              FIELD_COMPARISON(RuleTargetComparison, "moveY", "The steering downward compares so."),
              FIELD_NOBODY(RuleTargetComparison)),
};

void player_declare(Schema *schema)
{
    component_register(schema, &controls_component);
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
