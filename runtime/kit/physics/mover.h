// A body on its way through one step. Every move is swept, so it never ends inside a solid or beyond one.
//
// A mover is a value: copy it to try a way out, and keep the copy that worked. Only mover_push changes the world.
#pragma once

#include "kit/motion.h"
#include "kit/solids.h"

typedef struct {
    World *world;
    CollisionFilter filter;
    Vec2 at, half;
    const Rect *area; // that nothing can push it out of, or NULL
    bool pushes_bodies, pushes_characters;
} Mover;

Mover mover_begin(World *world, const Motion *motion);

// Puts the object where the mover is.
void mover_end(const Mover *mover);

// Gets it out of whatever it was placed in, by the shortest way, and restores its margin.
void mover_get_clear(Mover *mover);

// Whether it lies inside the terrain by more than its margin.
bool mover_is_buried(const Mover *mover);

// For a body that lies inside the terrain: if its shortest way out would leave it with no ground below, as one through
// the floor does, this takes the shortest way that ends above some.
void mover_avoid_falling_out(Mover *mover);

// Goes as far as it can.
Meeting mover_advance(Mover *mover, Vec2 travel);

// The same, but first moves what it can push out of its way, and whatever that pushes. `pushed` may be NULL.
Meeting mover_push(Mover *mover, Vec2 travel, bool *pushed);

// The walls that a slide met: at most two, as the second ends it in a corner.
typedef struct {
    Meeting walls[2];
    int32_t count;
    bool pushed;
} Slide;

// Pushes on, and goes along what it meets with what is left of the travel.
Slide mover_slide(Mover *mover, Vec2 travel);
