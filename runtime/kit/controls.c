// Implements the `controls` component, and the rule words that read a player's input.
#include "kit/controls.h"

#include "content/loader.h"
#include "kit/audit/needs.h"
#include "kit/expressions/conditions.h"
#include "kit/facing.h"
#include "kit/heroes.h"
#include "kit/motion.h"
#include "kit/physics/platformer.h"
#include "kit/rules/signals.h"
#include "kit/rules/word_forms.h"
#include "world/transform.h"

// The stick must be this far down for a jump to drop through a platform instead.
#define DROP_TILT 0.7F

// The second stick fires once it is pushed this far.
#define FIRING_TILT 0.3F

static const EventType attacked_event = {.name = "attacked", .object_key = "target"};

static Vec2 aim_of(const InputState *input, Vec2 position)
{
    if (input->aim_x != 0 || input->aim_y != 0) {
        return input_aim(input);
    }
    return input->pointing ? vec_subtract(input_pointer(input), position) : input_move(input);
}

Intent controls_intent(const World *world, ObjectId id)
{
    int32_t player = player_concerned(world, id);
    const InputState *input = player_input(world, player);
    const Component *controls = component_get(world, id, &controls_component);
    const Health *health = health_above(world, id);
    Vec2 aim = aim_of(input, transform_world(world, id)->position);
    if ((controls && !controls->enabled) || (health && health_is_dead(health))) {
        return (Intent){.aim = aim};
    }
    return (Intent){
        .steering = {(float)input->move_x / INPUT_AXIS_FULL, (float)input->move_y / INPUT_AXIS_FULL},
        .aim = aim,
        .has_destination = input->pointing && input->move_x == 0 && input->move_y == 0,
        .destination = input_pointer(input),
        .jumps = player_pressed(world, player, ACTION_JUMP),
        .releases_jump = player_released(world, player, ACTION_JUMP),
        .attacks = player_pressed(world, player, ACTION_FIRE),
        .fires = input_held(input, ACTION_FIRE),
        .fires_by_stick = vec_length(input_aim(input)) > FIRING_TILT,
    };
}

// The object heads for the nearest point that it can reach, so that a pointer far outside its area wastes no speed.
static Vec2 velocity_to(const World *world, const ControlsDef *def, const Motion *motion, Vec2 destination)
{
    ObjectId id = motion->base.owner;
    if (motion->now.area != AREA_NONE) {
        destination = rect_confine(world->areas[motion->now.area], destination, transform_half_body(world, id));
    }
    Vec2 gap = vec_subtract(destination, transform_world(world, id)->position);
    return vec_limit(motion_steerable(motion, gap), def->pointer_speed < 0 ? motion->now.speed : def->pointer_speed);
}

static void steer(World *world, const ControlsDef *def, Motion *motion, const Intent *intent)
{
    if (def->follows_pointer && intent->has_destination) {
        motion_move_exactly(motion, velocity_to(world, def, motion, intent->destination));
    } else if (motion->now.mode == MOTION_PLATFORMER) {
        motion_move(motion, (Vec2){intent->steering.x, 0}); // up also jumps, so holding it must not slow the run
    } else if (def->follows_pointer) {
        motion_move_exactly(motion, vec_scale(vec_limit(intent->steering, 1), motion->now.speed));
    } else {
        motion_move(motion, vec_limit(intent->steering, 1));
    }
    if (intent->jumps && intent->steering.y > DROP_TILT && platformer_can_drop(world, motion)) {
        motion_drop(motion);
    } else if (intent->jumps) {
        motion_jump(motion);
    } else if (intent->releases_jump) {
        motion_release_jump(motion);
    }
}

static void update(World *world, ComponentSpan span)
{
    for (const ControlsComponent *controls = span.items, *end = controls + span.count; controls < end; controls++) {
        ObjectId owner = controls->base.owner;
        Intent intent = controls_intent(world, owner);
        Motion *motion = component_get(world, owner, &motion_component);
        if (motion) {
            steer(world, &controls->now, motion, &intent);
        }
        if (intent.attacks) {
            signal_raise_here(world, ON_ATTACKED, &attacked_event, owner, NO_OBJECT, 0);
        }
    }
}

static const Field def_fields[] = {
    FIELD_FLAG(ControlsDef, follows_pointer, "followsPointer",
               .help = "Whether the object goes to the mouse or the finger while no key or stick steers it, as a "
                       "wave's hero does."),
    FIELD_FLOAT(ControlsDef, pointer_speed, "pointerSpeed", .initial = -1, .min = -1, .max = MOTION_MAX_SPEED,
                .help = "The speed at which the object goes to the pointer, in pixels per step. By default the `speed` "
                        "of its `motion`."),
};

static const Shape def_shape = {SHAPE(ControlsDef, def_fields)};

static const Field state_fields[] = {FIELD_COMPONENT(ControlsComponent, base),
                                     FIELD_EMBED(ControlsComponent, now, &def_shape)};

static const Shape state_shape = {SHAPE(ControlsComponent, state_fields)};

const ComponentType controls_component = {
    .part = {.name = "controls",
             .settings = &def_shape,
             .help = "Lets the player move the object and make it jump. When the player presses attack, the object "
                     "gets the signal `attacked`.",
             .example = "This hero walks and jumps as the player says. "
                        "{'position': [40, 380], 'body': {'width': 16, 'height': 24}, 'tags': ['hero'], 'components': "
                        "{'controls': {}, 'motion': {'mode': 'platformer'}}}"},
    .state = &state_shape,
    .phase = PHASE_INPUT,
    .requires = &motion_component,
    .update = update,
    .disable = motion_stop_steering,
    .detach = motion_stop_steering,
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

static const InputState *input_for(const RuleContext *context, ObjectId subject)
{
    return player_input(context->world, player_concerned(context->world, subject));
}

static bool is_held(const RuleContext *context, ObjectId subject, const void *settings)
{
    return input_held(input_for(context, subject), ((const Button *)settings)->action);
}

static bool is_pressed(const RuleContext *context, ObjectId subject, const void *settings)
{
    return player_pressed(context->world, player_concerned(context->world, subject),
                          ((const Button *)settings)->action);
}

static bool is_released(const RuleContext *context, ObjectId subject, const void *settings)
{
    return player_released(context->world, player_concerned(context->world, subject),
                           ((const Button *)settings)->action);
}

static double read_steering(const RuleContext *context, ObjectId object, const Property *property)
{
    const InputState *input = input_for(context, object);
    return (float)(property->index ? input->move_y : input->move_x) / INPUT_AXIS_FULL;
}

static const Property properties[] = {{"moveX", read_steering, .index = 0}, {"moveY", read_steering, .index = 1}, {0}};

static void aim(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    facing_turn(context->world, target, controls_intent(context->world, target).aim);
}

static const ActionType actions[] = {
    BARE_WORD(&turns_target, aim, "aim",
              .help = "Turns the target the way that the player aims. The aim comes from the second stick, or else the "
                      "pointer, or else the direction of steering.",
              .example = "This hero turns the way that the player aims, and then strikes. "
                         "{'prefab': 'topDownCharacter', 'position': [40, 380], 'components': {'rules': {'attacked': "
                         "['aim', {'pulse': 'blow'}]}}}"),
};

#define BUTTON(function, key, ...) \
    { \
        SHAPE_OF(Button, finish_button, FIELD_TEXT(Button, name, key, .required = true, .help = __VA_ARGS__), \
                 FIELD_NOBODY(Button), FIELD_DERIVED(Button, action)), \
            function, NULL, NULL \
    }

static const ConditionType conditions[] = {
    BUTTON(is_held, "held", "Tests whether the player is holding this input action, such as `jump` or `attack`.",
           .example = "This hero flies up while the player holds jump. "
                      "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                      "{'if': {'held': 'jump'}, 'then': {'bounce': 10}}}}}"),
    BUTTON(is_pressed, "pressed",
           "Tests whether the player pressed this input action, such as `jump` or `attack`, in this step.",
           .example = "This hero can jump again and again in the air. "
                      "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                      "{'if': [{'pressed': 'jump'}, {'not': 'onFloor'}], 'then': {'bounce': 50}}}}}"),
    BUTTON(is_released, "released",
           "Tests whether the player released this input action, such as `jump` or `attack`, in this step.",
           .example = "This hero dashes when the player lets go of attack. "
                      "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                      "{'if': {'released': 'attack'}, 'then': {'dash': [8, 0], 'relative': true}}}}}"),
    COMPILED_CONDITION(
        RuleTargetComparison, comparison_compile,
        FIELD_COMPARISON(
            RuleTargetComparison, "moveX",
            "Compares how far the player steers to the right, from -1 (fully left) to 1 (fully right).",
            .example = "This hero is red while the player steers to the left. "
                       "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                       "{'if': {'moveX': {'below': 0}}, 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
        FIELD_NOBODY(RuleTargetComparison)),
    COMPILED_CONDITION(
        RuleTargetComparison, comparison_compile,
        FIELD_COMPARISON(
            RuleTargetComparison, "moveY",
            "Compares how far the player steers downward, from -1 (fully up) to 1 (fully down).",
            .example =
                "This hero dives when the player steers down in the air. "
                "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': {'if': "
                "[{'moveY': {'above': 0.5}}, {'not': 'onFloor'}], 'then': {'dash': [0, 10], 'steps': 2}}}}}"),
        FIELD_NOBODY(RuleTargetComparison)),
};

void controls_declare(Schema *schema)
{
    component_register(schema, &controls_component);
    properties_declare(schema, properties);
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
