// The `motion` component moves an object among the solids. Controls, rules, movements and knockback all say where an
// object should go through the functions here, and physics_step then moves it.
//
// Distances are in pixels, and velocities are in pixels per step. A `motion` argument must not be NULL.
#pragma once

#include "world/component.h"

#define MOTION_MAX_SPEED 1000

typedef enum { MOTION_FREE, MOTION_PLATFORMER, MOTION_TOP_DOWN } MotionMode;
typedef enum { LEAVING_KEEP, LEAVING_DROP, LEAVING_ADD } PlatformLeaving;

// The settings of the component. The field table in motion.c describes each of them.
typedef struct {
    Vec2 velocity;
    int32_t area;
    int32_t mode;
    float speed, acceleration, deceleration;
    float friction, mass;
    Flag faces_movement;
    float turn_degrees;
    Flag flies, pushes_bodies;
    float safe_margin;

    // Only a platformer uses the rest.
    Vec2 up;
    float gravity, max_fall_speed, air_control;
    float jump_height, jump_speed, short_hop;
    int32_t coyote_time, jump_buffer;
    float max_slope_degrees, ground_snap, step_height;
    float ledge_climb;
    int32_t climb_time;
    Flag rides_platforms;
    int32_t platform_leaving;
} MotionDef;

// What the object touched in its last move.
typedef struct {
    Flag on_floor, on_wall, on_ceiling, is_pushing;
    Vec2 floor_normal, wall_normal;
    ObjectId floor_body; // NO_OBJECT if the floor is terrain
} Contacts;

typedef struct {
    Component base;
    int32_t blocked_x, blocked_y; // the side on which an edge or a wall stopped the last move: -1, 1, or 0 for none
    Vec2 move;                    // the steering, as a fraction of `speed`
    Vec2 exact_move;              // for a free mover, a velocity that replaces `move` unless it is zero
    Vec2 shove;                   // the velocity from pushes, which `friction` reduces
    Vec2 displacement;            // an offset that is added to the next move only
    float slowed;                 // the fraction of its own speed that the object has lost
    Vec2 dash;
    int32_t dash_left;
    MotionDef now;
    Contacts contacts;

    float carried; // the sideways speed that the object has kept from a moving platform
    int32_t jump_left, coyote_left;
    Flag is_jump_released, is_jumping, is_dropping;
    int32_t climb_left;
    Vec2 climb; // the whole distance of a climb: x is along motion_side, and y is along motion_up
} Motion;

extern const ComponentType motion_component;
extern const char *const motion_area_words[];

// Returns the settings of `"motion": {}`.
MotionDef motion_defaults(void);

// Returns the velocity of the object's dash, or else its own velocity together with its steering and any pushes.
Vec2 motion_velocity(const Motion *motion);

// Returns the unit vector along which a platformer jumps, or zero for other modes.
Vec2 motion_up(const Motion *motion);

// Returns the unit vector along which a platformer walks when it is steered right, or zero for other modes.
Vec2 motion_side(const Motion *motion);

// Returns the part of an offset in world space that steering can cover. For a platformer, that is only the sideways
// distance, as x.
Vec2 motion_steerable(const Motion *motion, Vec2 offset);

// Returns the slope of the floor under a platformer, from 0 to 90 degrees.
float motion_floor_degrees(const Motion *motion);

// Returns whether a platformer is climbing a ledge.
static inline bool motion_is_climbing(const Motion *motion)
{
    return motion->climb_left > 0;
}

// Steers the object until the next call. A direction of length 1 or more gives its full `speed`. A platformer uses only
// x.
void motion_move(Motion *motion, Vec2 direction);

// Steers the object by a velocity. A free mover goes at exactly that velocity, even if it is above its `speed`.
void motion_move_exactly(Motion *motion, Vec2 velocity);

// Ends the steering of the object that owns `item`. Use it as the `disable` and `detach` of a component that steers.
void motion_stop_steering(World *world, void *item);

// Asks a platformer for one jump. In the air, the request waits up to `jumpBuffer` steps for a floor.
void motion_jump(Motion *motion);

// Makes a jump short, if the object is rising or the jump is still waiting for a floor.
void motion_release_jump(Motion *motion);

// Throws a platformer upward by a height, as a spring does. It works in the air too.
void motion_bounce(Motion *motion, float height);

// Lets a platformer fall through the one-way platform that it stands on.
void motion_drop(Motion *motion);

// Moves the object at a velocity for a number of steps, with no steering and no gravity. It ends a climb.
void motion_dash(Motion *motion, Vec2 velocity, int32_t steps);

// Pushes the object, as knockback does. `friction` slows the push. It ends a climb.
void motion_add_velocity(Motion *motion, Vec2 velocity);

// Ends the object's velocity, steering, pushes, dash and climb.
void motion_stop(Motion *motion);

// Puts the object at a position in world space. The object keeps its velocity, hits nothing on the way, and ends a
// climb.
void motion_teleport(World *world, Motion *motion, Vec2 position);

// Adds an offset to the object's next move. The velocity does not change.
void motion_displace(Motion *motion, Vec2 offset);

// Adds a velocity that a free mover keeps. For other modes it does the same as motion_add_velocity.
void motion_launch(Motion *motion, Vec2 velocity);

// Says how an object deals with solids. physics_step moves the objects of each role in turn, in this order.
typedef enum {
    MOTION_IDLE,     // the component does not run, or the body is static
    MOTION_PASSES,   // a free mover that ignores solids, because it has no body, has a parent, or its `solid` is off
    MOTION_CARRIES,  // a free mover that is solid: a moving platform
    MOTION_COLLIDES, // any other object, which solids stop
} MotionRole;

// Returns the role that an object has now.
MotionRole motion_role(const World *world, const Motion *motion);
