// The `motion` component, the one mover. Controls, rules, movement slots and knockback say where an object wants to go,
// and this takes it there among the solids.
//
// Speeds are in pixels a step, and accelerations in pixels a step per step.
#pragma once

#include "world/component.h"

#define MOTION_MAX_SPEED 1000

typedef enum { MOTION_FREE, MOTION_PLATFORMER, MOTION_TOP_DOWN } MotionMode;
typedef enum { LEAVING_KEEP, LEAVING_DROP, LEAVING_ADD } PlatformLeaving;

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

    // For a platformer.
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

// What it touched in its last move.
typedef struct {
    Flag on_floor, on_wall, on_ceiling, is_pushing;
    Vec2 floor_normal, wall_normal;
    ObjectId floor_body; // no object for terrain
} Contacts;

typedef struct {
    Component base;
    int32_t blocked_x, blocked_y; // the side on which the last step met an edge or a wall: -1, 1, or 0 for none
    Vec2 move;                    // the way that it is asked to go, as a share of `speed`
    Vec2 exact_move;              // for a free mover, a velocity that takes the place of `move` unless it is zero
    Vec2 shove;                   // added velocity, which `friction` wears away
    Vec2 displacement;            // for the next move only
    float slowed;                 // the share of its own speed that an ailment takes
    Vec2 dash;
    int32_t dash_left;
    MotionDef now;
    Contacts contacts;

    float carried; // the sideways speed that a platform gave it
    int32_t jump_left, coyote_left;
    Flag is_jump_released, is_jumping, is_dropping;
    int32_t climb_left;
    Vec2 climb; // along the side, and up
} Motion;

extern const ComponentType motion_component;
extern const char *const motion_area_words[];

// The settings of `"motion": {}`.
MotionDef motion_defaults(void);

// Its own velocity with all that has been added, or its dash.
Vec2 motion_velocity(const Motion *motion);

// A unit vector, or zero for what is not a platformer.
Vec2 motion_up(const Motion *motion);

// The way that a platformer walks when it is asked to go right.
Vec2 motion_side(const Motion *motion);

// The tilt of the floor that it is on, from 0 to 90.
float motion_floor_degrees(const Motion *motion);

static inline bool motion_is_climbing(const Motion *motion)
{
    return motion->climb_left > 0;
}

// Holds until the next call. A platformer heeds only x.
void motion_move(Motion *motion, Vec2 direction);

// The same, given as a velocity. A free mover goes at exactly that velocity, even if it is above its `speed`.
void motion_move_exactly(Motion *motion, Vec2 velocity);

// For the `disable` and `detach` of a component that steers: its object stops going where it was asked to.
void motion_let_go(World *world, void *item);

// Asks for one jump, which waits `jumpBuffer` steps for a floor. A release while it rises, or waits, makes it short.
void motion_jump(Motion *motion);
void motion_release_jump(Motion *motion);

// Sends it up to a height, wherever it is, as a spring does.
void motion_bounce(Motion *motion, float height);

// Lets it fall through the one-way platform that it is on.
void motion_drop(Motion *motion);

// These four end a climb. A dash takes the place of all other motion, gravity included.
void motion_dash(Motion *motion, Vec2 velocity, int32_t steps);
void motion_add_velocity(Motion *motion, Vec2 velocity);
void motion_stop(Motion *motion);
void motion_teleport(World *world, Motion *motion, Vec2 position);

// Moves it so much more in its next move, and leaves its velocity alone.
void motion_displace(Motion *motion, Vec2 offset);

// Adds a velocity that lasts, for a free mover; otherwise it is motion_add_velocity.
void motion_launch(Motion *motion, Vec2 velocity);

// How it deals with solids. Each role moves in a pass of its own, in this order.
typedef enum {
    MOTION_IDLE,
    MOTION_PASSES,   // it has no body, or moves freely within its parent
    MOTION_CARRIES,  // a free mover that is solid: a moving platform
    MOTION_COLLIDES, // the rest
} MotionRole;

MotionRole motion_role(const World *world, const Motion *motion);
