// Orders the moves of a step, and moves the free and top-down objects.
#include "kit/physics/physics.h"

#include "kit/facing.h"
#include "kit/health.h"
#include "kit/physics/platformer.h"
#include "kit/rules/signals.h"
#include "world/transform.h"
#include "world/work.h"

#include <string.h>

// In a taller stack, a body may move one step later than the body that carries it.
enum { TALLEST_STACK = 32 };

const PoolType moved_pool = {.name = "moves", .scratch_size = sizeof(bool), .per_object = 1};

static const EventType hit_wall_event = {.name = "hitWall", .object_key = "target", .amount_key = "speed"};

typedef struct {
    float gravity, friction, mass, max_slope_degrees, step_height, speed;
    Vec2 velocity;
} DynamicsDef;

static const Field def_fields[] = {
    FIELD_FLOAT(DynamicsDef, gravity, "gravity", .initial = 0.4, .max = MOTION_MAX_SPEED,
                .help = "The falling speed that the body gains in each step, in pixels per step. Use 0 in a game that "
                        "is seen from above."),
    FIELD_FLOAT(DynamicsDef, friction, "friction", .initial = 0.25, .max = MOTION_MAX_SPEED,
                .help =
                    "The speed that the body loses in each step while it slides on the ground, in pixels per step."),
    FIELD_FLOAT(DynamicsDef, mass, "mass", .initial = 1, .min = 0.001, .max = 1e6,
                .help = "The body's mass, which divides the knockback that it takes."),
    FIELD_FLOAT(DynamicsDef, max_slope_degrees, "maxSlopeDegrees", .initial = 30, .max = 85,
                .help = "The steepest slope that the body can rest on, in degrees. It slides down a steeper slope."),
    FIELD_FLOAT(DynamicsDef, step_height, "stepHeight", .initial = 2, .max = 1000,
                .help = "The highest bump that the body can be pushed over, in pixels."),
    FIELD_FLOAT(DynamicsDef, speed, "speed", .initial = 3, .max = MOTION_MAX_SPEED,
                .help = "The body's top speed when a path or a rule steers it, in pixels per step."),
    FIELD_POINT(DynamicsDef, velocity, "velocity", .help = "The body's velocity at the start, in pixels per step."),
};

static const Shape def_shape = {SHAPE(DynamicsDef, def_fields)};

MotionMode dynamics_motion_mode(const void *settings)
{
    return ((const DynamicsDef *)settings)->gravity > 0 ? MOTION_PLATFORMER : MOTION_TOP_DOWN;
}

// A dynamic body moves as a solid character does, except that it can be pushed and cannot be steered in the air.
static void attach(World *world, void *item, const void *settings)
{
    const DynamicsDef *def = settings;
    Motion *motion = component_get(world, ((Component *)item)->owner, &motion_component);
    motion->now.mode = (int32_t)dynamics_motion_mode(def);
    motion->now.gravity = def->gravity;
    motion->now.friction = def->friction;
    motion->now.mass = def->mass;
    motion->now.max_slope_degrees = def->max_slope_degrees;
    motion->now.step_height = def->step_height;
    motion->now.speed = def->speed;
    motion->now.air_control = 0;
    motion_add_velocity(motion, def->velocity);
}

const ComponentType dynamics_component = {
    .part = {.name = "dynamics",
             .settings = &def_shape,
             .help = "Sets how an object falls and slides. The `type` of the object's `body` must be `dynamic`.",
             .example = "This crate slides a long way when it is hit or pushed. "
                        "{'prefab': 'crate', 'position': [200, 385], 'components': {'dynamics': {'friction': 0.02, "
                        "'velocity': [2, 0]}}}"},
    .state = &component_shape,
    .requires = &motion_component,
    .attach = attach,
};

Vec2 physics_steer(const MotionDef *def, Vec2 velocity, Vec2 wanted, float share)
{
    float gain = def->acceleration > 0 ? def->acceleration : 2 * def->speed;
    float most = (vec_is_zero(wanted) && def->deceleration > 0 ? def->deceleration : gain) * share;
    Vec2 change = vec_subtract(wanted, velocity);
    return vec_length(change) <= most ? wanted : vec_add(velocity, vec_limit(change, most));
}

void physics_end_move(Motion *motion, float share)
{
    if (!vec_is_zero(motion->shove)) {
        motion->shove =
            vec_limit(motion->shove, float_max(vec_length(motion->shove) - motion->now.friction * share, 0));
    }
    if (motion->dash_left > 0 && --motion->dash_left == 0) {
        Vec2 remaining = vec_limit(vec_flatten(motion->dash, motion_up(motion)), motion->now.speed);
        motion->now.velocity = motion->now.mode == MOTION_FREE ? motion->now.velocity : remaining;
        motion->dash = (Vec2){0, 0};
    }
    motion->displacement = (Vec2){0, 0};
}

void physics_touch_wall(World *world, Motion *motion, const Contacts *before, CastResult wall, float speed)
{
    bool is_new = !motion->contacts.on_wall && !(before->on_wall && vec_dot(before->wall_normal, wall.normal) > 0.5F);
    if (is_new) {
        signal_raise_here(world, ON_HIT_WALL, &hit_wall_event, motion->base.owner, wall.body, float_max(speed, 0));
    }
    if (!motion->contacts.on_wall) {
        motion->contacts.on_wall = true;
        motion->contacts.wall_normal = wall.normal;
    }
}

static void turn_to_face(World *world, const Motion *motion)
{
    ObjectId id = motion->base.owner;
    float now = transform_world(world, id)->rotation_degrees;
    float turn = fmodf(facing_angle_toward(world, id, motion->move) - now, 360);
    turn += fabsf(turn) > 180 ? -copysignf(360, turn) : 0;
    facing_turn_to_angle(world, id, now + float_clamp(turn, -motion->now.turn_degrees, motion->now.turn_degrees));
}

static int32_t side_of(float excess)
{
    return (excess > 0) - (excess < 0);
}

// Returns where a travel ends once it is limited to the object's area, and records which edges blocked it.
static Vec2 reach_in_area(const World *world, Motion *motion, Vec2 travel)
{
    const Object *object = &world->objects[motion->base.owner.index];
    Vec2 wanted = vec_add(object->traits.position, travel);
    Vec2 reached = wanted;
    if (motion->now.area != AREA_NONE && object->parent == NONE) {
        reached = rect_confine(world->areas[motion->now.area], wanted, transform_half_body(world, motion->base.owner));
    }
    motion->blocked_x = side_of(wanted.x - reached.x);
    motion->blocked_y = side_of(wanted.y - reached.y);
    return reached;
}

static Vec2 without_part_into(Vec2 velocity, Vec2 normal)
{
    return vec_dot(velocity, normal) < 0 ? vec_flatten(velocity, normal) : velocity;
}

// Slides the object along the walls, and records its contacts. `mover` must come from mover_begin.
static void slide(World *world, Motion *motion, Mover *mover, Vec2 travel)
{
    Contacts before = motion->contacts;
    if (!mover_get_clear(mover)) {
        return;
    }
    Slide slide = mover_slide(mover, travel);
    mover_end(mover);
    motion->contacts = (Contacts){.is_pushing = slide.pushed};
    for (int32_t i = slide.count - 1; i >= 0; i--) {
        Vec2 normal = slide.walls[i].normal;
        physics_touch_wall(world, motion, &before, slide.walls[i], -vec_dot(travel, normal));
        motion->shove = without_part_into(motion->shove, normal);
        motion->blocked_x = fabsf(normal.x) > 0.5F ? side_of(-normal.x) : motion->blocked_x;
        motion->blocked_y = fabsf(normal.y) > 0.5F ? side_of(-normal.y) : motion->blocked_y;
        if (motion->now.mode == MOTION_TOP_DOWN) {
            motion->now.velocity = without_part_into(motion->now.velocity, normal);
        }
    }
}

// Moves a free or top-down object. A free mover's travel is in its parent's space.
static void move_in_plane(World *world, Motion *motion, MotionRole role)
{
    ObjectId id = motion->base.owner;
    if (motion->now.mode == MOTION_TOP_DOWN && motion->dash_left == 0) {
        motion->now.velocity =
            physics_steer(&motion->now, motion->now.velocity, vec_scale(motion->move, motion->now.speed), 1);
    }
    if (motion->now.faces_movement && !vec_is_zero(motion->move)) {
        turn_to_face(world, motion);
    }
    Vec2 travel = vec_add(motion_velocity(motion), motion->displacement);
    Vec2 goal = reach_in_area(world, motion, travel);
    if (role == MOTION_PASSES) {
        transform_set_position(world, id, goal);
    } else {
        Mover mover = mover_begin(world, motion);
        ObjectId parent = object_parent(world, id);
        if (!object_exists(world, parent)) {
            travel = motion->now.area == AREA_NONE ? travel : vec_subtract(goal, mover.at);
        } else if (motion->now.mode == MOTION_FREE) {
            travel = vec_subtract(transform_point(transform_world(world, parent), goal), mover.at);
        }
        if (role == MOTION_CARRIES) {
            mover_push(&mover, travel, NULL);
            mover_end(&mover);
        } else {
            slide(world, motion, &mover, travel);
        }
    }
    physics_end_move(motion, 1);
}

// A hero moves even when the other bodies have used up their budget, so that the player keeps control.
static void move(World *world, Motion *motion, MotionRole role)
{
    work_begin(world, WORK_MOVING);
    if (!work_may_go_on(world)) {
        if (!name_set_has(&object_traits(world, motion->base.owner)->tags, world->hero_tag)) {
            return;
        }
        work_begin(world, WORK_MOVING_HEROES);
    }
    const Health *health = vec_is_zero(motion->move) ? NULL : health_above(world, motion->base.owner);
    if (health && health_is_dead(health)) {
        motion_move(motion, (Vec2){0, 0});
    }
    if (motion->now.mode == MOTION_PLATFORMER) {
        platformer_move(world, motion);
    } else {
        move_in_plane(world, motion, role);
    }
}

static void move_after_its_floor(World *world, const ComponentPool *motions, Motion *motion, bool *moved,
                                 int32_t height)
{
    int32_t index = (int32_t)(motion - (Motion *)motions->pool->items);
    if (moved[index] || motion_role(world, motion) != MOTION_COLLIDES) {
        return;
    }
    moved[index] = true;
    Motion *floor = component_in(motions, motion->contacts.floor_body);
    if (floor && height < TALLEST_STACK) {
        move_after_its_floor(world, motions, floor, moved, height + 1);
    }
    move(world, motion, MOTION_COLLIDES);
}

static void move_all(World *world, const Pool *pool, MotionRole role)
{
    for (Motion *motion = pool->items, *end = motion + pool->count; motion < end; motion++) {
        if (motion_role(world, motion) == role) {
            move(world, motion, role);
        }
    }
}

static void move_everything(World *world)
{
    const ComponentPool *motions = component_pool(world, &motion_component);
    const Pool *pool = motions->pool;
    if (!world->terrain && component_count(world, &solid_component) == 0) {
        // Without solids the order does not matter, and free movers need no sweep.
        for (Motion *motion = pool->items, *end = motion + pool->count; motion < end; motion++) {
            if (component_runs(world, &motion->base) &&
                object_traits(world, motion->base.owner)->body.type != BODY_STATIC) {
                move(world, motion, motion->now.mode == MOTION_FREE ? MOTION_PASSES : MOTION_COLLIDES);
            }
        }
        return;
    }
    move_all(world, pool, MOTION_PASSES);
    solids_gather(world);
    move_all(world, pool, MOTION_CARRIES);
    bool *moved = memset(world_pool(world, &moved_pool)->items, 0, (size_t)pool->count * sizeof(bool));
    for (int32_t i = 0; i < pool->count; i++) {
        move_after_its_floor(world, motions, pool_at(pool, i), moved, 0);
    }
}

void physics_step(World *world)
{
    WorkKind outer = work_begin(world, WORK_MOVING);
    mover_forget_piles(world);
    move_everything(world);
    work_end(world, outer);
}
