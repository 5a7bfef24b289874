// An Anchor is the point from which a beam or a pattern comes. It may move with a ship, or stand on its own.
#pragma once

#include "world/transform.h"

typedef struct {
    ObjectId owner; // NO_OBJECT if the anchor stands on its own
    Vec2 muzzle;    // in the owner's own space
    Vec2 offset;    // from there, in the world's directions; without an owner, this is the position
} Anchor;

// Declares the fields of a member `anchor`.
#define FIELDS_OF_ANCHOR(Type) \
    FIELD_OBJECT(Type, anchor.owner, "owner", .help = "The object with which this moves, if there is one."), \
        FIELD_POINT(Type, anchor.muzzle, "muzzle", \
                    .help = "The offset from the owner's centre to its muzzle, in pixels."), \
        FIELD_POINT(Type, anchor.offset, "offset", \
                    .help = "How far this is from that muzzle, or else its position, in pixels.")

// Returns whether an anchor has an owner that is gone or inactive.
static inline bool anchor_is_lost(const World *world, const Anchor *anchor)
{
    return anchor->owner.generation != 0 &&
           (!object_exists(world, anchor->owner) || !world->awake[anchor->owner.index]);
}

// Returns the position of an anchor that is not lost.
static inline Vec2 anchor_position(const World *world, const Anchor *anchor)
{
    if (anchor->owner.generation == 0) {
        return anchor->offset;
    }
    return vec_add(transform_point(transform_world(world, anchor->owner), anchor->muzzle), anchor->offset);
}
