// Moves a body among the solids during one step. Every move is swept, so the body never ends inside or beyond a solid.
//
// A Mover is a plain value. To try a move, copy the mover, and keep the copy if the move works. Only mover_push,
// mover_slide and mover_end change the world.
#pragma once

#include "kit/motion.h"
#include "kit/solids.h"

typedef struct {
    World *world;
    CollisionFilter filter;
    Vec2 at, half;    // the body's centre in world space, and half its size
    const Rect *area; // the area that nothing can push the body out of, or NULL
    bool pushes_bodies, pushes_characters;
} Mover;

// Scratch space for mover_get_clear.
extern const PoolType pile_pool;

// Forgets the piles of bodies that the previous step found. Call it before the first move of a step.
void mover_forget_piles(World *world);

// Returns a mover at the position of the object that has this `motion`.
Mover mover_begin(World *world, const Motion *motion);

// Puts the object at the mover's position.
void mover_end(const Mover *mover);

// Moves the body out of any solid that it overlaps, by the shortest way, and restores its safe margin. Returns false
// if the body lies in a large pile and has no way out. It should then not move in this step.
bool mover_get_clear(Mover *mover);

// Returns whether the body is inside the terrain by more than its safe margin.
bool mover_is_buried(const Mover *mover);

// Moves a body that is inside the terrain to the nearest free place that has ground below. It does nothing if the
// shortest way out, which mover_get_clear takes, ends above ground already.
void mover_avoid_falling_out(Mover *mover);

// Moves the body in a straight line until something stops it, and returns what stopped it. Once the step's budget
// is used up, the body stays where it is.
CastResult mover_advance(Mover *mover, Vec2 travel);

// Does the same as mover_advance, but pushes other bodies out of the way, and those may push further ones. Sets
// `*pushed` if a body gave way. `pushed` may be NULL.
CastResult mover_push(Mover *mover, Vec2 travel, bool *pushed);

// The last two walls that a slide hit, with the latest first. Two walls that form a corner end the slide.
typedef struct {
    CastResult walls[2];
    int32_t count;
    bool pushed;
} Slide;

// Does the same as mover_push, and then slides along each wall with the rest of the travel.
Slide mover_slide(Mover *mover, Vec2 travel);
