// The `respawn` component: brings its object back to a spawn point after a death or a fall.
#pragma once

#include "world/component.h"

typedef struct {
    int32_t delay;
    Flag restores_health;
} RespawnDef;

typedef struct {
    Component base;
    RespawnDef now;
    Vec2 point;          // at first, where it was made
    ObjectId checkpoint; // that set the point, if one did
    int32_t priority;    // of the best checkpoint so far
    int32_t wait;        // steps until it comes back, or NONE
} Respawn;

extern const ComponentType respawn_component;

static inline bool respawn_is_waiting(const Respawn *respawn)
{
    return respawn->wait != NONE;
}

// Starts the delay, unless that has begun.
void respawn_trigger(Respawn *respawn);

void respawn_set_point(Respawn *respawn, Vec2 point);

void respawn_declare(Schema *schema);
