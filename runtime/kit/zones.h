// Areas that act on whoever comes into them: the `killZone`, `checkpoint`, `pickup` and `sensor` components.
//
// A kill zone feels an object's centre, and the others its body. The dead set off none of them.
#pragma once

#include "kit/hit_area.h"
#include "world/component.h"

typedef struct {
    HitArea area;
    int32_t tag; // NONE for whatever its kind acts on
} ZoneArea;

// The first member of each of their states. Their settings start with a ZoneArea.
typedef struct {
    Component base;
    ZoneArea where;
} Zone;

extern const ComponentType kill_zone_component, checkpoint_component, pickup_component, sensor_component;

// `detail` is who took it.
extern const EventType reached_event;

// Scratch space for zones_step.
extern const PoolType overlap_pool;

// Call after the hitboxes have hit, as it also ends the touches that have not been noted in this step.
void zones_step(World *world);

// Returns where a visitor who takes a checkpoint will come back.
Vec2 checkpoint_spawn_point(World *world, const Zone *checkpoint, ObjectId visitor);
