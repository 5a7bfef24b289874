// The memory of who is inside which area, by which a hitbox or a zone tells an arrival from a stay.
#pragma once

#include "world/object.h"

typedef enum { TOUCH_HITBOX, TOUCH_CHECKPOINT, TOUCH_PICKUP, TOUCH_SENSOR } TouchKind;

typedef struct {
    ObjectId source, visitor;
    int32_t kind;
    int32_t since, seen; // the steps in which it began, and was last noted
    Flag lasts;          // it is remembered after they part, until touches_forget
} Touch;

extern const PoolType touch_pool;

// Notes that they touch in this step. It is an arrival if `since` is this step. Gives NULL if the pool is full, and
// otherwise a pointer that is good until the next call.
Touch *touches_note(World *world, TouchKind kind, ObjectId source, ObjectId visitor);

// How many have been noted in this step.
int32_t touches_count(const World *world, TouchKind kind, ObjectId source);

void touches_forget(World *world, TouchKind kind, ObjectId source);

// Shows `changed` each that began in this step or wasn't noted in it, then drops the latter.
void touches_sweep(World *world, void (*changed)(World *world, const Touch *touch));
