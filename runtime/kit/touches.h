// Remembers which object is inside which area, so that a hitbox or a zone can tell when an object has just entered.
#pragma once

#include "world/object.h"

typedef enum { TOUCH_HITBOX, TOUCH_CHECKPOINT, TOUCH_PICKUP, TOUCH_SENSOR } TouchKind;

typedef struct {
    ObjectId source, visitor; // the object with the area, and the object inside it
    int32_t kind;
    int32_t since, seen; // the first and the last step in which the touch was noted
    Flag lasts;          // the touch is kept after the objects part, until touches_forget
} Touch;

extern const PoolType touch_pool;

// Notes that two objects touch in this step. The touch is new if its `since` is this step. Returns NULL if the pool is
// full, or if a new touch would be over the step's budget. The pointer is valid until the next call.
Touch *touches_note(World *world, TouchKind kind, ObjectId source, ObjectId visitor);

// Removes all the touches of a source, so that each visitor counts as new again.
void touches_forget(World *world, TouchKind kind, ObjectId source);

// Calls `changed` for each touch of a kind that began or ended in this step, with the number of visitors that its
// source has now. Then removes the touches of every kind that ended, unless they last.
void touches_sweep(World *world, TouchKind kind, void (*changed)(World *world, const Touch *touch, int32_t visitors));
