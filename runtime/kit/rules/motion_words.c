// Implements the rule words about motion. Most of them use the nearest `motion` on or above their target, so a rule on
// a character's feet can bounce the character.
#include "kit/rules/motion_words.h"

#include "kit/audit/needs.h"
#include "kit/facing.h"
#include "kit/physics/platformer.h"
#include "kit/rules/word_forms.h"
#include "world/transform.h"

// With `is_relative`, x points the way that the target faces.
typedef struct {
    int32_t who;
    Vec2 vector;
    Flag is_relative;
} RuleTargetVector;

typedef struct {
    RuleTargetVector way;
    int32_t steps;
} DashSettings;

// `goal` is in who_table, and `share` is a fraction of the target's `speed`.
typedef struct {
    int32_t who;
    int32_t goal;
    float share;
} TowardSettings;

static Motion *motion_of(const RuleContext *context, ObjectId id)
{
    return component_above(context->world, id, &motion_component);
}

static Vec2 vector_of(const RuleContext *context, ObjectId target, const RuleTargetVector *settings)
{
    return settings->is_relative ? facing_to_world(context->world, target, settings->vector) : settings->vector;
}

// Defines an action that calls `call` with `motion`, and `given` as its settings.
#define MOTION_ACTION(name, Type, call) \
    static void name(const RuleContext *context, ObjectId target, const void *settings) \
    { \
        const Type *given = settings; \
        Motion *motion = motion_of(context, target); \
        (void)given; \
        if (motion) { \
            call; \
        } \
    }

MOTION_ACTION(move, RuleTargetVector, motion_move(motion, vector_of(context, target, given)))
MOTION_ACTION(jump, RuleTarget, motion_jump(motion))
MOTION_ACTION(release_jump, RuleTarget, motion_release_jump(motion))
MOTION_ACTION(bounce, RuleTargetAmount, motion_bounce(motion, given->amount))
MOTION_ACTION(drop, RuleTarget, motion_drop(motion))
MOTION_ACTION(dash, DashSettings, motion_dash(motion, vector_of(context, target, &given->way), given->steps))
MOTION_ACTION(add_velocity, RuleTargetVector, motion_add_velocity(motion, vector_of(context, target, given)))
MOTION_ACTION(displace, RuleTargetVector, motion_displace(motion, vector_of(context, target, given)))
MOTION_ACTION(stop, RuleTarget, motion_stop(motion))

// The target stops when it is within one step of the goal, so that it does not move back and forth over it.
static void move_toward(const RuleContext *context, ObjectId target, const void *settings)
{
    const TowardSettings *heading = settings;
    Motion *motion = motion_of(context, target);
    ObjectId goal = who_find(context, heading->goal);
    if (!motion) {
        return;
    }
    Vec2 gap = object_exists(context->world, goal) ? transform_between(context->world, motion->base.owner, goal)
                                                   : (Vec2){0, 0};
    gap = motion_steerable(motion, gap);
    bool is_there = vec_length(gap) < motion->now.speed * heading->share;
    motion_move(motion, is_there ? (Vec2){0, 0} : vec_scale(vec_unit(gap), heading->share));
}

static void face(const RuleContext *context, ObjectId target, const void *settings)
{
    ObjectId goal = who_find(context, ((const RuleTargetValue *)settings)->value);
    if (object_exists(context->world, goal)) {
        facing_turn(context->world, target, transform_between(context->world, target, goal));
    }
}

static void turn_round(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    Motion *motion = component_get(context->world, target, &motion_component);
    facing_turn(context->world, target, facing_to_world(context->world, target, (Vec2){-1, 0}));
    if (motion) {
        motion_move(motion, vec_scale(motion->move, -1));
    }
}

static void rotate(const RuleContext *context, ObjectId target, const void *settings)
{
    float degrees =
        object_traits(context->world, target)->rotation_degrees + ((const RuleTargetAmount *)settings)->amount;
    transform_set_rotation(context->world, target, fmodf(degrees, 360));
}

static void teleport(const RuleContext *context, ObjectId target, const void *settings)
{
    World *world = context->world;
    const RuleTargetPoint *given = settings;
    Vec2 position = given->point;
    Motion *motion = component_get(world, target, &motion_component);
    if (!who_anchor(context, given->anchor, &position)) {
        return;
    }
    if (motion) {
        motion_teleport(world, motion, position);
    } else {
        transform_teleport(world, target, position);
    }
}

#define VECTOR_FIELDS(key, ...) \
    FIELD_POINT(RuleTargetVector, vector, key, .required = true, .help = __VA_ARGS__), \
        FIELD_FLAG(RuleTargetVector, is_relative, "relative", \
                   .help = "Whether x points the way that the target faces, rather than to the right."), \
        FIELD_TARGET(RuleTargetVector)

static const ActionType actions[] = {
    ACTION_WITH(&needs_mover, RuleTargetVector, move,
                VECTOR_FIELDS("move",
                              "Steers the target in this direction until it is steered again. A direction of length "
                              "1 gives the target's full `speed`.",
                              .example = "This enemy walks to the left. "
                                         "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': "
                                         "{'start': {'move': [-0.5, 0]}}}}")),
    ACTION_WITH(
        &needs_mover, TowardSettings, move_toward,
        FIELD_WHO(TowardSettings, goal, "moveToward", .required = true,
                  .help = "Steers the target toward the place where this object is now. The target keeps that "
                          "direction until it is steered again.",
                  .example =
                      "This ghost follows the hero at half its speed. "
                      "{'position': [400, 200], 'body': {'width': 24, 'height': 24}, 'components': {'motion': {'mode': "
                      "'topDown', 'speed': 1}, 'rules': {'step': {'moveToward': 'hero', 'share': 0.5}}}}"),
        FIELD_FLOAT(
            TowardSettings, share, "share", .initial = 1, .min = -1, .max = 1,
            .help = "The fraction of its `speed` at which the target moves. A negative value makes the target flee."),
        FIELD_TARGET(TowardSettings)),
    BARE_WORD(&needs_platformer, jump, "jump",
              .help = "Makes a platformer jump, as the player's button does. If the target is in the air, the jump "
                      "waits up to `jumpBuffer` steps for a floor.",
              .example = "This enemy jumps every two seconds. "
                         "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'step': {'if': "
                         "{'every': 120}, 'then': 'jump'}}}}"),
    BARE_WORD(&needs_platformer, release_jump, "releaseJump",
              .help = "Cuts the target's jump short, as releasing the jump button does.",
              .example = "This hero's jump ends early if the player attacks. "
                         "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': "
                         "{'attacked': ['releaseJump', {'pulse': 'blow'}]}}}"),
    AMOUNT_ACTION(
        &needs_platformer, bounce, "bounce", .required = true, .max = 100000,
        .help = "Throws a platformer upward by this height, in pixels. It works even if the target is in the air.",
        .example = "This spring throws the hero 150 pixels up. "
                   "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': {'tag': "
                   "'hero'}, 'rules': {'entered': [{'bounce': 150, 'target': 'other'}]}}}"),
    BARE_WORD(&needs_platformer, drop, "drop",
              .help = "Lets the target fall through the one-way platform that it stands on.",
              .example = "This hero falls through a one-way platform when the player steers down. "
                         "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                         "{'if': {'moveY': {'above': 0.5}}, 'then': 'drop'}}}}"),
    ACTION_WITH(&needs_mover, DashSettings, dash,
                VECTOR_FIELDS("dash",
                              "Moves the target at this velocity, in pixels per step. Gravity and steering have no "
                              "effect during the dash.",
                              .example =
                                  "This hero dashes forward when the player attacks. "
                                  "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': "
                                  "{'attacked': [{'dash': [8, 0], 'relative': true, 'steps': 12}]}}}"),
                FIELD_INT(DashSettings, steps, "steps", .initial = 10, .max = 100000,
                          .help = "How long the dash lasts, in steps.")),
    ACTION_WITH(
        &needs_mover, RuleTargetVector, add_velocity,
        VECTOR_FIELDS("addVelocity",
                      "Pushes the target with this velocity, in pixels per step, as knockback does. "
                      "The target's `friction` slows the push.",
                      .example =
                          "This bumper pushes the hero up and to the left. "
                          "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': "
                          "{'tag': 'hero'}, 'rules': {'entered': [{'addVelocity': [-8, -5], 'target': 'other'}]}}}")),
    ACTION_WITH(
        &needs_mover, RuleTargetVector, displace,
        VECTOR_FIELDS("displace",
                      "Adds this offset to the target's next move, in pixels. The target's velocity does not change.",
                      .example = "A steady wind blows this hero to the left. "
                                 "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': "
                                 "{'step': {'displace': [-0.5, 0]}}}}")),
    BARE_WORD(&needs_mover, stop, "stop", .help = "Ends all the target's motion, including any steering, push or dash.",
              .example = "This enemy walks until it is hurt. "
                         "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'start': {'move': "
                         "[-0.3, 0]}, 'damaged': 'stop'}}}"),
    ACTION(RuleTargetPoint, teleport,
           FIELD_POINT(
               RuleTargetPoint, point, "teleport",
               .help = "Puts the target at this point, in pixels. The target touches nothing on the way.",
               .example =
                   "This portal puts the hero 200 pixels to the right of the portal, and 100 pixels above it. "
                   "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': {'tag': "
                   "'hero'}, 'rules': {'entered': [{'teleport': [200, -100], 'at': 'self', 'target': 'other'}]}}}"),
           FIELD_ANCHOR(RuleTargetPoint), FIELD_TARGET(RuleTargetPoint)),
    VALUE_ACTION(&turns_target, face, FIELD_WHO, "face",
                 .help = "Turns the target toward this object. A platformer is mirrored instead of turned.",
                 .example = "This turret always points at the hero. "
                            "{'position': [300, 200], 'body': {'width': 32, 'height': 8}, 'render': {}, 'components': "
                            "{'rules': {'step': {'face': 'hero'}}}}"),
    BARE_WORD(
        NULL, turn_round, "turnRound",
        .help = "Makes the target face the opposite way. If the target is being steered, the steering is reversed too.",
        .example = "This enemy walks back and forth, and turns every two seconds. "
                   "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'start': {'move': [-0.3, 0]}, "
                   "'step': {'if': {'every': 120}, 'then': 'turnRound'}}}}"),
    AMOUNT_ACTION(NULL, rotate, "rotateDegrees", .required = true, .min = -360, .max = 360,
                  .help = "Turns the target clockwise by this angle, in degrees.",
                  .example = "This blade turns once every two seconds. "
                             "{'position': [300, 340], 'body': {'width': 100, 'height': 8}, 'components': {'hitbox': "
                             "{'team': 1}, 'rules': {'step': {'rotateDegrees': 3}}}}"),
};

// Defines a condition that is true if the object has `motion` and `test` is true.
#define MOTION_CONDITION(name, test) \
    static bool name(const RuleContext *context, ObjectId subject, const void *settings) \
    { \
        const Motion *motion = motion_of(context, subject); \
        (void)settings; \
        return motion && (test); \
    }

MOTION_CONDITION(is_on_floor, motion->contacts.on_floor)
MOTION_CONDITION(is_on_wall, motion->contacts.on_wall)
MOTION_CONDITION(is_on_ceiling, motion->contacts.on_ceiling)
MOTION_CONDITION(is_pushing, motion->contacts.is_pushing)
MOTION_CONDITION(is_at_edge, platformer_is_at_edge(context->world, motion))
MOTION_CONDITION(is_climbing, motion_is_climbing(motion))
MOTION_CONDITION(is_dashing, motion->dash_left > 0)
MOTION_CONDITION(is_moving, !vec_is_zero(motion->move))

typedef enum { SPEED, VELOCITY_X, VELOCITY_Y, WALL_NORMAL_X, FLOOR_DEGREES } Measure;

static double measure(const RuleContext *context, ObjectId object, const Property *property)
{
    const Motion *motion = motion_of(context, object);
    if (!motion) {
        return NAN;
    }
    switch ((Measure)property->index) {
    case SPEED:
        return vec_length(motion_velocity(motion));
    case VELOCITY_X:
        return motion_velocity(motion).x;
    case VELOCITY_Y:
        return motion_velocity(motion).y;
    case WALL_NORMAL_X:
        return motion->contacts.on_wall ? motion->contacts.wall_normal.x : NAN;
    default:
        return motion->contacts.on_floor ? motion_floor_degrees(motion) : NAN;
    }
}

static const Property properties[] = {
    {"speed", measure, .need = &needs_mover, .index = SPEED},
    {"velocityX", measure, .need = &needs_mover, .index = VELOCITY_X},
    {"velocityY", measure, .need = &needs_mover, .index = VELOCITY_Y},
    {"wallNormalX", measure, .need = &needs_collider, .index = WALL_NORMAL_X},
    {"floorDegrees", measure, .need = &needs_platformer, .index = FLOOR_DEGREES},
    {0},
};

static bool stands_on(const RuleContext *context, ObjectId subject, const void *settings)
{
    const Motion *motion = motion_of(context, subject);
    ObjectId body = who_find(context, ((const RuleTargetValue *)settings)->value);
    return motion && motion->contacts.on_floor && object_exists(context->world, body) &&
           object_same(motion->contacts.floor_body, body);
}

static const ConditionType conditions[] = {
    BARE_WORD(&needs_platformer, is_on_floor, "onFloor", .help = "Tests whether the object stands on something.",
              .example = "This hero can attack only while it stands on something. "
                         "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': "
                         "{'attacked': [{'if': 'onFloor', 'then': {'pulse': 'blow'}}]}}}"),
    BARE_WORD(&needs_collider, is_on_wall, "onWall", .help = "Tests whether a wall stopped the object's last move.",
              .example = "This hero can jump off walls. "
                         "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                         "{'if': ['onWall', {'pressed': 'jump'}], 'then': {'bounce': 60}}}}}"),
    BARE_WORD(&needs_platformer, is_on_ceiling, "onCeiling",
              .help = "Tests whether a ceiling stopped the object's last move.",
              .example = "This hero makes sparks when it hits its head. "
                         "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                         "{'if': 'onCeiling', 'then': {'effect': 'sparks', 'offset': [0, -15]}}}}}"),
    BARE_WORD(&needs_collider, is_pushing, "pushing",
              .help = "Tests whether the object pushed a body, such as a crate, in its last move.",
              .example = "This hero makes sparks while it pushes a crate. "
                         "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                         "{'if': ['pushing', {'every': 6}], 'then': {'effect': 'sparks'}}}}}"),
    BARE_WORD(&needs_platformer, is_at_edge, "atEdge",
              .help = "Tests whether the object stands on a floor that ends just ahead of it.",
              .example = "This enemy walks along a platform, and turns at each end. "
                         "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'start': {'move': "
                         "[-0.5, 0]}, 'step': {'if': 'atEdge', 'then': 'turnRound'}}}}"),
    BARE_WORD(
        &needs_platformer, is_climbing, "climbing", .help = "Tests whether the object is climbing a ledge.",
        .example =
            "This hero climbs ledges, and is red while it climbs. "
            "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'motion': {'ledgeClimb': 24}, "
            "'rules': {'step': {'if': 'climbing', 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
    BARE_WORD(&needs_mover, is_dashing, "dashing", .help = "Tests whether the object is in a dash.",
              .example =
                  "This hero dashes when the player attacks, and cannot be hurt during the dash. "
                  "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'attacked': "
                  "[{'dash': [8, 0], 'relative': true}], 'step': {'if': 'dashing', 'then': {'setInvulnerable': 1}}}}}"),
    BARE_WORD(&needs_mover, is_moving, "moving",
              .help = "Tests whether a player, a path or a rule is steering the object.",
              .example = "This hero makes sparks while the player steers it. "
                         "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                         "{'if': ['moving', {'every': 6}], 'then': {'effect': 'sparks'}}}}}"),
    VALUE_CONDITION(
        &needs_platformer, stands_on, FIELD_WHO, "standsOn",
        .help = "Tests whether the object stands on the body of the object that you name.",
        .example = "This platform disappears soon after the hero steps on it. "
                   "{'position': [200, 360], 'body': {'width': 96, 'height': 16}, 'components': {'solid': {}, 'rules': "
                   "{'step': {'if': [{'standsOn': 'self', 'of': 'hero'}, {'every': 60}], 'then': 'destroy'}}}}"),
    COMPARISON("speed", "Compares the object's speed, in pixels per step.",
               .example =
                   "This hero makes sparks while it moves fast. "
                   "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': {'if': "
                   "[{'speed': {'above': 5}}, {'every': 6}], 'then': {'effect': 'sparks'}}}}}"),
    COMPARISON(
        "velocityX",
        "Compares the object's speed to the right, in pixels per step. It is negative while the object moves left.",
        .example = "This hero is red while it moves to the left. "
                   "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': {'if': "
                   "{'velocityX': {'below': 0}}, 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
    COMPARISON("velocityY",
               "Compares the object's speed downward, in pixels per step. It is negative while the object moves up.",
               .example =
                   "This hero strikes in every step while it falls fast. "
                   "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': {'if': "
                   "{'velocityY': {'above': 6}}, 'then': {'pulse': 'blow'}}}}}"),
    COMPARISON(
        "wallNormalX",
        "Compares the x of the direction that points out of the wall that the object touches: -1 for a wall on its "
        "right, and 1 for one on its left. It is false if the object touches no wall.",
        .example = "This hero jumps away from a wall on its right. "
                   "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': {'if': "
                   "[{'wallNormalX': {'below': 0}}, {'pressed': 'jump'}], 'then': [{'bounce': 60}, {'addVelocity': "
                   "[-6, 0]}]}}}}"),
    COMPARISON("floorDegrees",
               "Compares the slope of the floor that the object stands on, in degrees. It is false if the object is "
               "not on "
               "a floor.",
               .example =
                   "This hero is red while it stands on a steep slope. "
                   "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': {'if': "
                   "{'floorDegrees': {'above': 30}}, 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
};

void motion_words_declare(Schema *schema)
{
    properties_declare(schema, properties);
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
