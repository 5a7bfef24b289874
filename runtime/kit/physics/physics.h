// Moves every object that has `motion`. The `dynamics` component sets up the `motion` of a dynamic body.
#pragma once

#include "kit/physics/mover.h"

extern const ComponentType dynamics_component;

// Returns the mode that the settings of `dynamics` give to the body's `motion`.
MotionMode dynamics_motion_mode(const void *settings);

// Scratch space for physics_step.
extern const PoolType moved_pool;

// Moves the objects by one step. Platforms move first, and each body moves after the body that it stands on.
void physics_step(World *world);

// The rest is shared with platformer.c.

// Returns a velocity after one step of `acceleration` or `deceleration` toward `wanted`. `share` scales both rates.
Vec2 physics_steer(const MotionDef *def, Vec2 velocity, Vec2 wanted, float share);

// Reduces the pushes by `share` times `friction`, counts down the dash, and clears the displacement.
void physics_end_move(Motion *motion, float share);

// Records a contact with a wall. Raises `hitWall`, unless the object touched that wall in its previous move.
void physics_touch_wall(World *world, Motion *motion, const Contacts *before, CastResult wall, float speed);
