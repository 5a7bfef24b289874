// Remembers which objects each piercing bullet or beam has hurt, so that it hurts each of them only once.
//
// A serial number identifies such a shot. The functions that take one work within combat_step, which ends by calling
// victims_end_step.
#pragma once

#include "world/object.h"

// The first two pools are state, and the others are scratch space.
extern const PoolType pierce_pool, serial_pool, victim_index_pool, victim_link_pool, victim_mark_pool;

// Uses up `count` serial numbers, and returns the last of them. A serial number is never 0.
int32_t victims_take_serials(World *world, int32_t count);

// The victims of one shot. It is valid until the next call of victims_of.
typedef struct {
    int32_t serial, count;
    const int32_t *marks; // by slot; a victim's item equals `mark`
    int32_t mark;
} Victims;

// Finds the victims of a shot, in a time that does not grow with the victims of other shots.
Victims victims_of(World *world, int32_t serial);

// Returns whether the shot has hurt an object, which must exist.
static inline bool victims_include(const Victims *victims, ObjectId id)
{
    return victims->marks[id.index] == victims->mark;
}

// Records another victim. Returns false if the pool is full.
bool victims_add(World *world, Victims *victims, ObjectId id);

// Forgets the victims of a shot. Call this when that shot ends.
void victims_forget(World *world, int32_t serial);

// Leaves pierce_pool with only the victims that have not been forgotten, in the order in which they were hurt.
void victims_end_step(World *world);
