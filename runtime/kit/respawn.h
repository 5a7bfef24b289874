// The `respawn` component brings its object back to a spawn point after a death or a fall.
#pragma once

#include "world/component.h"

typedef struct {
    int32_t delay;
    Flag restores_health;
} RespawnDef;

typedef struct {
    Component base;
    RespawnDef now;
    Vec2 point;          // in world space; at first it is where the object was created
    ObjectId checkpoint; // the checkpoint that set the point, or NO_OBJECT
    int32_t priority;    // the highest priority of the checkpoints reached so far
    int32_t wait;        // the steps until the object comes back, or NONE
} Respawn;

extern const ComponentType respawn_component;

// Returns whether the delay is running.
static inline bool respawn_is_waiting(const Respawn *respawn)
{
    return respawn->wait != NONE;
}

// Starts the delay after which the object comes back. Does nothing if the delay is running already.
void respawn_trigger(Respawn *respawn);

// Moves the spawn point to a position in world space.
void respawn_set_point(Respawn *respawn, Vec2 point);

// Adds the component and its rule words to a schema.
void respawn_declare(Schema *schema);
