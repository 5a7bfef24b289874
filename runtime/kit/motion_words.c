// Each goes to the nearest `motion` on or above its target, so a rule on a character's feet can bounce the character.
#include "kit/motion_words.h"

#include "kit/platformer.h"
#include "kit/rules/object_words.h"
#include "world/transform.h"

typedef struct {
    WhomVector way;
    int32_t steps;
} Dashing;

// A second object, and a share of `speed`.
typedef struct {
    int32_t who;
    int32_t goal;
    float share;
} Heading;

typedef struct {
    int32_t who;
    Vec2 position;
    int32_t anchor;
} Teleporting;

static Motion *motion_of(const Occasion *occasion, ObjectId id)
{
    return component_above(occasion->world, id, &motion_component);
}

static Vec2 vector_of(const Occasion *occasion, ObjectId target, const WhomVector *settings)
{
    return settings->is_relative ? transform_direction(transform_world(occasion->world, target), settings->vector)
                                 : settings->vector;
}

// Defines an action that calls `call` with `motion`, and `given` as its settings.
#define MOTION_ACTION(name, Type, call) \
    static void name(const Occasion *occasion, ObjectId target, const void *settings) \
    { \
        const Type *given = settings; \
        Motion *motion = motion_of(occasion, target); \
        (void)given; \
        if (motion) { \
            call; \
        } \
    }

MOTION_ACTION(move, WhomVector, motion_move(motion, vector_of(occasion, target, given)))
MOTION_ACTION(jump, Whom, motion_jump(motion))
MOTION_ACTION(release_jump, Whom, motion_release_jump(motion))
MOTION_ACTION(bounce, WhomAmount, motion_bounce(motion, given->amount))
MOTION_ACTION(drop, Whom, motion_drop(motion))
MOTION_ACTION(dash, Dashing, motion_dash(motion, vector_of(occasion, target, &given->way), given->steps))
MOTION_ACTION(add_velocity, WhomVector, motion_add_velocity(motion, vector_of(occasion, target, given)))
MOTION_ACTION(displace, WhomVector, motion_displace(motion, vector_of(occasion, target, given)))
MOTION_ACTION(stop, Whom, motion_stop(motion))

// It stops when it is there, rather than going to and fro over the spot.
static void move_toward(const Occasion *occasion, ObjectId target, const void *settings)
{
    const Heading *heading = settings;
    Motion *motion = motion_of(occasion, target);
    ObjectId goal = who_find(occasion, heading->goal);
    if (!motion) {
        return;
    }
    Vec2 gap = object_exists(occasion->world, goal) ? transform_between(occasion->world, motion->base.owner, goal)
                                                    : (Vec2){0, 0};
    gap = motion->now.mode == MOTION_PLATFORMER ? (Vec2){vec_dot(gap, motion_side(motion)), 0} : gap;
    bool is_there = vec_length(gap) < motion->now.speed * heading->share;
    motion_move(motion, is_there ? (Vec2){0, 0} : vec_scale(vec_unit(gap), heading->share));
}

static void face(const Occasion *occasion, ObjectId target, const void *settings)
{
    ObjectId goal = who_find(occasion, ((const WhomValue *)settings)->value);
    if (object_exists(occasion->world, goal)) {
        motion_face(occasion->world, target, transform_between(occasion->world, target, goal));
    }
}

static void turn_round(const Occasion *occasion, ObjectId target, const void *settings)
{
    (void)settings;
    Motion *motion = component_get(occasion->world, target, &motion_component);
    motion_face(occasion->world, target, transform_direction(transform_world(occasion->world, target), (Vec2){-1, 0}));
    if (motion) {
        motion_move(motion, vec_scale(motion->move, -1));
    }
}

static void rotate(const Occasion *occasion, ObjectId target, const void *settings)
{
    float degrees = object_traits(occasion->world, target)->rotation_degrees + ((const WhomAmount *)settings)->amount;
    transform_set_rotation(occasion->world, target, fmodf(degrees, 360));
}

static void teleport(const Occasion *occasion, ObjectId target, const void *settings)
{
    World *world = occasion->world;
    const Teleporting *teleporting = settings;
    Vec2 position = teleporting->position;
    Motion *motion = component_get(world, target, &motion_component);
    if (!who_anchor(occasion, teleporting->anchor, &position)) {
        return;
    }
    if (motion) {
        motion_teleport(world, motion, position);
    } else {
        transform_teleport(world, target, position);
    }
}

#define VECTOR_FIELDS(key, its_help) \
    FIELD_POINT(WhomVector, vector, key, .required = true, .help = (its_help)), FIELD_RELATIVE(WhomVector), \
        FIELD_TARGET(WhomVector)

static const ActionType actions[] = {
    ACTION(WhomVector, move,
           VECTOR_FIELDS("move", "Asks it to go this way, as a share of `speed`, until it is asked again.")),
    ACTION(Heading, move_toward,
           FIELD_WHO(Heading, goal, "moveToward", .required = true,
                     .help = "Asks it to go toward where this object is now."),
           FIELD_FLOAT(Heading, share, "share", .initial = 1, .min = -1, .max = 1,
                       .help = "Of its `speed`. Below 0 it flees."),
           FIELD_TARGET(Heading)),
    ACTION(Whom, jump, FIELD_WORD_ON("jump", "Asks for a jump, which waits `jumpBuffer` steps for a floor.")),
    ACTION(Whom, release_jump, FIELD_WORD_ON("releaseJump", "Cuts its jump short.")),
    ACTION(WhomAmount, bounce,
           FIELD_FLOAT(WhomAmount, amount, "bounce", .required = true, .max = 100000,
                       .help = "Sends a platformer up to this height, wherever it is."),
           FIELD_TARGET(WhomAmount)),
    ACTION(Whom, drop, FIELD_WORD_ON("drop", "Lets it fall through the one-way platform that it is on.")),
    ACTION(Dashing, dash, VECTOR_FIELDS("dash", "Moves it at this velocity alone, without gravity."),
           FIELD_INT(Dashing, steps, "steps", .initial = 10, .max = 100000, .help = "For how long.")),
    ACTION(WhomVector, add_velocity, VECTOR_FIELDS("addVelocity", "Adds this velocity, as knockback does.")),
    ACTION(WhomVector, displace,
           VECTOR_FIELDS("displace", "Moves it this much further in its next move, and leaves its velocity alone.")),
    ACTION(Whom, stop, FIELD_WORD_ON("stop", "Ends all its motion, and what it was asked to do.")),
    ACTION(Teleporting, teleport,
           FIELD_POINT(Teleporting, position, "teleport",
                       .help = "Puts it at this point, without passing what lies between."),
           FIELD_ANCHOR(Teleporting), FIELD_TARGET(Teleporting)),
    ACTION(WhomValue, face,
           FIELD_WHO(WhomValue, value, "face", .required = true,
                     .help = "Turns it toward this object. A platformer mirrors."),
           FIELD_TARGET(WhomValue)),
    ACTION(Whom, turn_round, FIELD_WORD_ON("turnRound", "Makes it face, and go, the other way.")),
    ACTION(WhomAmount, rotate,
           FIELD_FLOAT(WhomAmount, amount, "rotateDegrees", .required = true, .min = -360, .max = 360,
                       .help = "Turns it clockwise."),
           FIELD_TARGET(WhomAmount)),
};

// Defines a condition that holds if `test` does, of `motion`, with `given` as its settings.
#define MOTION_CONDITION(name, test) \
    static bool name(const Occasion *occasion, ObjectId subject, const void *settings) \
    { \
        const WhomComparison *given = settings; \
        const Motion *motion = motion_of(occasion, subject); \
        (void)given; \
        return motion && (test); \
    }

MOTION_CONDITION(is_on_floor, motion->contacts.on_floor)
MOTION_CONDITION(is_on_wall, motion->contacts.on_wall)
MOTION_CONDITION(is_on_ceiling, motion->contacts.on_ceiling)
MOTION_CONDITION(is_pushing, motion->contacts.is_pushing)
MOTION_CONDITION(is_at_edge, platformer_is_at_edge(occasion->world, motion))
MOTION_CONDITION(is_climbing, motion_is_climbing(motion))
MOTION_CONDITION(is_dashing, motion->dash_left > 0)
MOTION_CONDITION(is_moving, !vec_is_zero(motion->move))
MOTION_CONDITION(has_speed, comparison_holds(&given->comparison, vec_length(motion_velocity(motion))))
MOTION_CONDITION(has_velocity_x, comparison_holds(&given->comparison, motion_velocity(motion).x))
MOTION_CONDITION(has_velocity_y, comparison_holds(&given->comparison, motion_velocity(motion).y))
MOTION_CONDITION(has_wall_x,
                 motion->contacts.on_wall &&comparison_holds(&given->comparison, motion->contacts.wall_normal.x))
MOTION_CONDITION(has_floor_degrees,
                 motion->contacts.on_floor &&comparison_holds(&given->comparison, motion_floor_degrees(motion)))

static bool stands_on(const Occasion *occasion, ObjectId subject, const void *settings)
{
    const Motion *motion = motion_of(occasion, subject);
    ObjectId body = who_find(occasion, ((const WhomValue *)settings)->value);
    return motion && motion->contacts.on_floor && object_exists(occasion->world, body) &&
           object_same(motion->contacts.floor_body, body);
}

#define GAUGE(function, key, its_help) \
    CONDITION(WhomComparison, function, FIELD_COMPARISON(WhomComparison, key, its_help), FIELD_SUBJECT(WhomComparison))

static const ConditionType conditions[] = {
    CONDITION(Whom, is_on_floor, FIELD_WORD_ON("onFloor", "It stands on something.")),
    CONDITION(Whom, is_on_wall, FIELD_WORD_ON("onWall", "A wall stopped its last move.")),
    CONDITION(Whom, is_on_ceiling, FIELD_WORD_ON("onCeiling", "A ceiling stopped its last move.")),
    CONDITION(Whom, is_pushing, FIELD_WORD_ON("pushing", "It pushed a body in its last move.")),
    CONDITION(Whom, is_at_edge, FIELD_WORD_ON("atEdge", "The floor ends just ahead of it.")),
    CONDITION(Whom, is_climbing, FIELD_WORD_ON("climbing", "It is climbing a ledge.")),
    CONDITION(Whom, is_dashing, FIELD_WORD_ON("dashing", "It is in a dash.")),
    CONDITION(Whom, is_moving, FIELD_WORD_ON("moving", "It is being asked to move.")),
    CONDITION(WhomValue, stands_on,
              FIELD_WHO(WhomValue, value, "standsOn", .required = true, .help = "It stands on this body."),
              FIELD_SUBJECT(WhomValue)),
    GAUGE(has_speed, "speed", "Its speed compares so."),
    GAUGE(has_velocity_x, "velocityX", "Its speed to the right compares so."),
    GAUGE(has_velocity_y, "velocityY", "Its speed downward compares so."),
    GAUGE(has_wall_x, "wallNormalX", "It is on a wall, whose normal's x compares so: -1 for a wall on its right."),
    GAUGE(has_floor_degrees, "floorDegrees", "It is on a floor, whose tilt compares so."),
};

void motion_words_declare(Schema *schema)
{
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
