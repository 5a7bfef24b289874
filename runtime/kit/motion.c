// Declares the `motion` component, and records what other code asks it to do. The files in physics/ do the moving.
#include "kit/motion.h"

#include "base/trig.h"
#include "content/loader.h"
#include "kit/solids.h"
#include "world/transform.h"

#define UPPER_LIMIT 100000

const char *const motion_area_words[] = {"none", "field", "enemies", "hero", NULL};

static const char *const mode_names[] = {"free", "platformer", "topDown", NULL};
static const char *const leaving_words[] = {"keep", "drop", "add", NULL};

static void finish_motion(Loader *loader, const Node *node, void *value)
{
    const MotionDef *def = value;
    if (loader->growing && def->mode == MOTION_PLATFORMER && def->gravity == 0 && def->jump_speed == 0) {
        loader_warn(
            loader, node_at(node, "gravity"), "cannot-jump",
            "without gravity a jump has no height to reach; give it a \"jumpSpeed\", or use the mode \"topDown\"");
    }
}

static const Field def_fields[] = {
    FIELD_WORD(MotionDef, mode, "mode", .words = mode_names,
               .help = "How the object moves. A `free` object keeps the velocity that it is given, a `platformer` "
                       "walks and jumps, and a `topDown` object walks in any direction."),
    FIELD_POINT(MotionDef, velocity, "velocity",
                .help = "The object's velocity, in pixels per step. In content, this is its velocity at the start."),
    FIELD_WORD(MotionDef, area, "area", .words = motion_area_words,
               .help = "The area that the body of a `free` object stays inside. It does not apply to a child, which "
                       "moves relative to its parent."),
    FIELD_FLOAT(MotionDef, speed, "speed", .initial = 3, .max = MOTION_MAX_SPEED,
                .help = "The object's top speed when a player, a path or a rule steers it, in pixels per step."),
    FIELD_FLOAT(MotionDef, acceleration, "acceleration", .max = 2 * MOTION_MAX_SPEED,
                .help = "The speed that the object gains in each step while it is steered, in pixels per step. By "
                        "default it reaches its `speed` at once."),
    FIELD_FLOAT(MotionDef, deceleration, "deceleration", .max = 2 * MOTION_MAX_SPEED,
                .help = "The speed that the object loses in each step while it is not steered, in pixels per step. By "
                        "default the same as `acceleration`."),
    FIELD_FLOAT(MotionDef, friction, "friction", .initial = 0.25, .max = MOTION_MAX_SPEED,
                .help = "How much of a push, such as knockback, the object loses in each step, in pixels per step."),
    FIELD_FLOAT(MotionDef, mass, "mass", .initial = 1, .min = 0.001, .max = 1e6,
                .help = "The object's mass, which divides the knockback that it takes."),
    FIELD_FLAG(
        MotionDef, faces_movement, "facesMovement",
        .help =
            "Whether the object turns to face the way that it is steered. A platformer is mirrored instead of turned."),
    FIELD_FLOAT(MotionDef, turn_degrees, "turnDegrees", .initial = 180, .max = 180,
                .help = "The fastest that `facesMovement` turns the object, in degrees per step."),
    FIELD_FLAG(MotionDef, flies, "flies", .help = "Whether the object passes over solids that are `low`."),
    FIELD_FLAG(MotionDef, pushes_bodies, "pushesBodies", .initial = true,
               .help = "Whether the object pushes dynamic bodies, such as crates. If it does not, they stop it."),
    FIELD_FLOAT(MotionDef, safe_margin, "safeMargin", .initial = 0.05, .min = 0.04, .max = 8,
                .help = "The gap that the object keeps between its body and every surface, in pixels."),
    FIELD_POINT(MotionDef, up, "up",
                .help =
                    "The direction in which a platformer jumps. Gravity pulls the opposite way. By default [0, -1]."),
    FIELD_FLOAT(MotionDef, gravity, "gravity", .initial = 0.4, .max = MOTION_MAX_SPEED,
                .help = "The falling speed that a platformer gains in each step, in pixels per step."),
    FIELD_FLOAT(MotionDef, max_fall_speed, "maxFallSpeed", .initial = MOTION_MAX_SPEED, .max = MOTION_MAX_SPEED,
                .help = "The highest falling speed that gravity gives a platformer, in pixels per step."),
    FIELD_FLOAT(MotionDef, air_control, "airControl", .initial = 1, .max = 1,
                .help = "The fraction of its acceleration and friction that a platformer has in the air."),
    FIELD_FLOAT(MotionDef, jump_height, "jumpHeight", .initial = 64, .max = UPPER_LIMIT,
                .help = "The height of a platformer's full jump, in pixels."),
    FIELD_FLOAT(
        MotionDef, jump_speed, "jumpSpeed", .max = MOTION_MAX_SPEED,
        .help =
            "The upward speed at which a jump starts, in pixels per step. If it is above 0, `jumpHeight` is not used."),
    FIELD_FLOAT(MotionDef, short_hop, "shortHop", .initial = 0.5, .max = 1,
                .help = "The factor that multiplies a platformer's upward speed when the player releases jump early."),
    FIELD_INT(MotionDef, coyote_time, "coyoteTime", .initial = 6, .max = UPPER_LIMIT,
              .help = "How long a platformer can still jump after it walks off a floor, in steps."),
    FIELD_INT(MotionDef, jump_buffer, "jumpBuffer", .initial = 6, .max = UPPER_LIMIT,
              .help = "How long a press of jump is remembered while a platformer is in the air, in steps. The jump "
                      "happens if it lands in that time."),
    FIELD_FLOAT(
        MotionDef, max_slope_degrees, "maxSlopeDegrees", .initial = 45, .max = 85,
        .help = "The steepest slope that a platformer can stand on, in degrees. A steeper surface counts as a wall."),
    FIELD_FLOAT(MotionDef, ground_snap, "groundSnap", .initial = 6, .max = 1000,
                .help = "The deepest drop that a platformer follows without leaving the floor, in pixels. With 0, it "
                        "also flies off the top of a slope."),
    FIELD_FLOAT(MotionDef, step_height, "stepHeight", .initial = 6, .max = 1000,
                .help = "The highest ledge that a platformer walks up without jumping, in pixels."),
    FIELD_FLOAT(MotionDef, ledge_climb, "ledgeClimb", .max = 1000,
                .help = "How far above its feet a ledge can be for a platformer in the air to climb it, in pixels. "
                        "With 0, it never climbs."),
    FIELD_INT(MotionDef, climb_time, "climbTime", .initial = 16, .min = 1, .max = UPPER_LIMIT,
              .help = "How long a platformer takes to climb a ledge, in steps."),
    FIELD_FLAG(MotionDef, rides_platforms, "ridesPlatforms", .initial = true,
               .help = "Whether a platformer moves with the body that it stands on."),
    FIELD_WORD(MotionDef, platform_leaving, "platformLeaving", .words = leaving_words,
               .help = "How much of a moving platform's velocity a platformer keeps when it leaves. `keep` keeps all "
                       "of it, `drop` none, and `add` only the sideways part."),
};

static const Shape def_shape = {SHAPE(MotionDef, def_fields), .finish = finish_motion};

static const Field contact_fields[] = {
    FIELD_FLAG(Contacts, on_floor, "onFloor", .help = "Whether the object stands on something."),
    FIELD_FLAG(Contacts, on_wall, "onWall", .help = "Whether a wall stopped the object's last move."),
    FIELD_FLAG(Contacts, on_ceiling, "onCeiling", .help = "Whether a ceiling stopped the object's last move."),
    FIELD_FLAG(Contacts, is_pushing, "isPushing", .help = "Whether the object pushed a body in its last move."),
    FIELD_POINT(Contacts, floor_normal, "floorNormal",
                .help = "The direction that points straight out of the floor under the object."),
    FIELD_POINT(Contacts, wall_normal, "wallNormal",
                .help = "The direction that points straight out of the wall that the object touches."),
    FIELD_OBJECT(Contacts, floor_body, "floorBody", .help = "The body that the object stands on or climbs."),
};

static const Shape contacts_shape = {SHAPE(Contacts, contact_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Motion, base),
    FIELD_EMBED(Motion, now, &def_shape),
    FIELD_INT(Motion, blocked_x, "blockedX", .min = -1, .max = 1,
              .help =
                  "The side on which the object's last move was stopped: -1 for left, 1 for right, or 0 for neither."),
    FIELD_INT(Motion, blocked_y, "blockedY", .min = -1, .max = 1,
              .help =
                  "The side on which the object's last move was stopped: -1 for above, 1 for below, or 0 for neither."),
    FIELD_POINT(Motion, move, "move",
                .help = "The direction in which the object is steered, as a fraction of its `speed`."),
    FIELD_POINT(Motion, exact_move, "exactMove",
                .help = "The exact velocity at which a `free` object is steered, in pixels per step."),
    FIELD_POINT(Motion, shove, "shove",
                .help = "The velocity that pushes, such as knockback, have added to the object, in pixels per step."),
    FIELD_POINT(Motion, displacement, "displacement",
                .help = "The offset that is added to the object's next move, in pixels."),
    FIELD_FLOAT(Motion, slowed, "slowed", .max = 1, .help = "The fraction of its own speed that the object has lost."),
    FIELD_POINT(Motion, dash, "dash", .help = "The velocity of the object's dash, in pixels per step."),
    FIELD_INT(Motion, dash_left, "dashLeft", .max = FIELD_LIMIT, .help = "The number of steps until the dash ends."),
    FIELD_EMBED(Motion, contacts, &contacts_shape),
    FIELD_FLOAT(Motion, carried, "carried",
                .help = "The sideways speed that the object has kept from a moving platform, in pixels per step."),
    FIELD_INT(Motion, jump_left, "jumpLeft", .max = UPPER_LIMIT + 1,
              .help = "The number of steps for which a requested jump still waits for a floor."),
    FIELD_INT(Motion, coyote_left, "coyoteLeft", .max = UPPER_LIMIT,
              .help = "The number of steps for which the object can still jump after leaving a floor."),
    FIELD_FLAG(Motion, is_jump_released, "isJumpReleased",
               .help = "Whether jump has already been released, so that the waiting jump will be short."),
    FIELD_FLAG(Motion, is_jumping, "isJumping",
               .help = "Whether the object is rising in a jump that can still be cut short."),
    FIELD_FLAG(Motion, is_dropping, "isDropping",
               .help = "Whether the object is about to fall through a one-way platform."),
    FIELD_INT(Motion, climb_left, "climbLeft", .max = UPPER_LIMIT,
              .help = "The number of steps until the object has climbed the ledge."),
    FIELD_POINT(Motion, climb, "climb",
                .help = "The whole distance of the climb, in pixels: x is sideways, and y is upward."),
};

static const Shape state_shape = {SHAPE(Motion, state_fields)};

const ComponentType motion_component = {
    .part = {.name = "motion",
             .settings = &def_shape,
             .help = "Lets the object move and collide with solids. It can fly freely, walk and jump as a platformer, "
                     "or walk as seen from above.",
             .example = "This object walks to the left, and falls if the floor ends. "
                        "{'position': [400, 385], 'body': {'width': 24, 'height': 24}, 'components': {'motion': "
                        "{'mode': 'platformer', 'speed': 1, 'gravity': 0.4}, 'rules': {'start': {'move': [-1, 0]}}}}"},
    .state = &state_shape,
};

MotionDef motion_defaults(void)
{
    MotionDef def;
    shape_defaults(&def_shape, &def);
    return def;
}

MotionRole motion_role(const World *world, const Motion *motion)
{
    if (!component_runs(world, &motion->base)) {
        return MOTION_IDLE;
    }
    const Object *object = &world->objects[motion->base.owner.index];
    if (object->traits.body.type == BODY_STATIC) {
        return MOTION_IDLE;
    }
    if (motion->now.mode != MOTION_FREE) {
        return MOTION_COLLIDES;
    }
    const Solid *solid = component_get(world, motion->base.owner, &solid_component);
    if (solid) {
        return solid->base.enabled ? MOTION_CARRIES : MOTION_PASSES;
    }
    return object->parent == NONE && object->traits.body.width > 0 ? MOTION_COLLIDES : MOTION_PASSES;
}

Vec2 motion_up(const Motion *motion)
{
    if (motion->now.mode != MOTION_PLATFORMER) {
        return (Vec2){0, 0};
    }
    Vec2 up = vec_unit(motion->now.up);
    return vec_is_zero(up) ? (Vec2){0, -1} : up;
}

Vec2 motion_side(const Motion *motion)
{
    Vec2 up = motion_up(motion);
    return up.y > 0 ? (Vec2){up.y, -up.x} : (Vec2){-up.y, up.x};
}

Vec2 motion_steerable(const Motion *motion, Vec2 offset)
{
    return motion->now.mode == MOTION_PLATFORMER ? (Vec2){vec_dot(offset, motion_side(motion)), 0} : offset;
}

Vec2 motion_velocity(const Motion *motion)
{
    if (motion->dash_left > 0) {
        return vec_scale(motion->dash, 1 - motion->slowed);
    }
    Vec2 added = {0, 0};
    if (motion->now.mode == MOTION_FREE) {
        added = vec_is_zero(motion->exact_move) ? vec_scale(motion->move, motion->now.speed) : motion->exact_move;
    } else if (!motion->contacts.on_floor) {
        added = vec_scale(motion_side(motion), motion->carried);
    }
    Vec2 velocity = vec_add(vec_add(motion->now.velocity, motion->shove), added);
    if (motion->slowed > 0) {
        Vec2 own = vec_flatten(vec_subtract(velocity, motion->shove), motion_up(motion));
        velocity = vec_subtract(velocity, vec_scale(own, motion->slowed));
    }
    return velocity;
}

float motion_floor_degrees(const Motion *motion)
{
    Vec2 normal = motion->contacts.floor_normal;
    return trig_angle((Vec2){vec_dot(normal, motion_up(motion)), fabsf(vec_dot(normal, motion_side(motion)))});
}

void motion_move(Motion *motion, Vec2 direction)
{
    assert(motion);
    motion->move = vec_limit(direction, 1);
    motion->exact_move = (Vec2){0, 0};
}

void motion_move_exactly(Motion *motion, Vec2 velocity)
{
    motion_move(motion, vec_scale(velocity, 1 / float_max(motion->now.speed, 0.001F)));
    motion->exact_move = velocity;
}

void motion_stop_steering(World *world, void *item)
{
    Motion *motion = component_get(world, ((const Component *)item)->owner, &motion_component);
    if (motion) {
        motion_move(motion, (Vec2){0, 0});
    }
}

void motion_jump(Motion *motion)
{
    assert(motion);
    if (motion->now.mode == MOTION_PLATFORMER) {
        motion->jump_left = motion->now.jump_buffer + 1;
        motion->is_jump_released = false;
    }
}

static void set_rise(Motion *motion, float rise)
{
    Vec2 up = motion_up(motion);
    motion->now.velocity = vec_add(vec_flatten(motion->now.velocity, up),
                                   vec_scale(up, float_clamp(rise, -MOTION_MAX_SPEED, MOTION_MAX_SPEED)));
}

void motion_release_jump(Motion *motion)
{
    motion->is_jump_released = motion->jump_left > 0;
    if (motion->is_jumping) {
        motion->is_jumping = false;
        set_rise(motion, vec_dot(motion->now.velocity, motion_up(motion)) * motion->now.short_hop);
    }
}

// The position is computed only once in each step. This speed puts the highest of those positions exactly at `height`.
void motion_bounce(Motion *motion, float height)
{
    float gravity = motion->now.gravity;
    if (gravity > 0 && height > 0) {
        float steps = float_clamp(ceilf((sqrtf(1 + 8 * height / gravity) - 1) / 2), 1, (float)FIELD_LIMIT);
        set_rise(motion, height / steps + gravity * steps / 2);
        motion->is_jumping = false;
        motion->coyote_left = motion->climb_left = 0;
    }
}

void motion_drop(Motion *motion)
{
    motion->is_dropping = motion->contacts.on_floor;
}

void motion_dash(Motion *motion, Vec2 velocity, int32_t steps)
{
    assert(motion && steps >= 0);
    motion->dash = vec_limit(velocity, MOTION_MAX_SPEED);
    motion->dash_left = steps;
    motion->climb_left = 0;
    motion->is_jumping = false;
}

void motion_add_velocity(Motion *motion, Vec2 velocity)
{
    assert(motion);
    Vec2 up = motion_up(motion);
    motion->shove = vec_limit(vec_add(motion->shove, vec_flatten(velocity, up)), MOTION_MAX_SPEED);
    motion->climb_left = 0;
    if (vec_dot(velocity, up) != 0) {
        set_rise(motion, vec_dot(vec_add(motion->now.velocity, velocity), up));
        motion->is_jumping = false;
    }
}

void motion_stop(Motion *motion)
{
    assert(motion);
    *motion = (Motion){
        .base = motion->base, .now = motion->now, .contacts = motion->contacts, .coyote_left = motion->coyote_left};
    motion->now.velocity = (Vec2){0, 0};
}

void motion_teleport(World *world, Motion *motion, Vec2 position)
{
    assert(motion);
    transform_teleport(world, motion->base.owner, position);
    motion->contacts = (Contacts){0};
    motion->carried = 0;
    motion->coyote_left = motion->climb_left = 0;
}

void motion_displace(Motion *motion, Vec2 offset)
{
    assert(motion);
    motion->displacement = vec_limit(vec_add(motion->displacement, offset), UPPER_LIMIT);
}

void motion_launch(Motion *motion, Vec2 velocity)
{
    if (motion->now.mode == MOTION_FREE) {
        motion->now.velocity = vec_limit(vec_add(motion->now.velocity, velocity), MOTION_MAX_SPEED);
    } else {
        motion_add_velocity(motion, velocity);
    }
}
