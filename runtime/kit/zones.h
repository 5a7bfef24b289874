// Zones are areas that act on the objects that enter them: the `killZone`, `checkpoint`, `pickup` and `sensor`
// components.
//
// A kill zone detects an object's centre, and the other zones detect its body. No zone detects a dead object.
#pragma once

#include "kit/hit_area.h"
#include "world/component.h"

typedef struct {
    HitArea area;
    int32_t tag; // the only tag that the zone detects, or NONE
} ZoneArea;

// The state of every zone starts with a Zone, and its settings start with a ZoneArea.
typedef struct {
    Component base;
    ZoneArea where;
} Zone;

extern const ComponentType kill_zone_component, checkpoint_component, pickup_component, sensor_component;

// Reports that a checkpoint was reached. `detail` is the visitor's name.
extern const EventType reached_event;

// Scratch space for zones_step.
extern const PoolType overlap_pool;

// Lets every zone act on the objects in it. Call it after hitboxes_step, because it also ends all the touches that have
// not been noted in this step.
void zones_step(World *world);

// Returns the position at which a visitor will respawn after reaching a checkpoint.
Vec2 checkpoint_spawn_point(World *world, const Zone *checkpoint, ObjectId visitor);
