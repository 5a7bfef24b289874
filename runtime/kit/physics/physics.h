// Moves everything that has `motion`, and the `dynamics` component that gives a dynamic body its own.
#pragma once

#include "kit/physics/mover.h"

extern const ComponentType dynamics_component;

// Returns the mode that the settings of `dynamics` give to the body's `motion`.
MotionMode dynamics_motion_mode(const void *settings);

// Scratch space for physics_step.
extern const PoolType moved_pool;

// Platforms move first, and a body moves after the one that it stands on.
void physics_step(World *world);

// For the modes of motion.

// What a step's `acceleration` or `deceleration` does to a velocity, at a share of their strength.
Vec2 physics_steer(const MotionDef *def, Vec2 velocity, Vec2 wanted, float share);

// Ends a move: wears the shove down by a share of `friction`, and counts the dash.
void physics_wear(Motion *motion, float share);

// Raises hitWall, unless this is the wall that it touched before.
void physics_touch_wall(World *world, Motion *motion, const Contacts *before, Meeting wall, float speed);
