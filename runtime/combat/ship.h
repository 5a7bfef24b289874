// Defines what the hero, enemies and bonus ships share. A ship is an object with `health`, a `hurtbox` and `motion`.
#pragma once

#include "kit/hurtbox.h"
#include "kit/motion.h"
#include "world/blueprint.h"

typedef struct {
    Blueprint blueprint;
    HitArea hit_box;
    HealthLook look;
} ShipDef;

extern const Shape ship_shape;

// Gives a default size and a plain rectangle to a blueprint that lacks them, so that its objects can be seen and hit.
void ship_ensure_shape(const Node *node, Blueprint *blueprint);

// Gives the ship its tag, `health`, `hurtbox` and `motion`. The ship's own look replaces `health.look`. Call this from
// a shape's `finish`.
void ship_equip(Loader *loader, const Node *node, ShipDef *ship, const char *tag, HealthDef health, Area area);

// Returns the nearest point to `position` at which a ship fits inside the area of its `motion`.
Vec2 ship_confine(const World *world, const Blueprint *blueprint, Vec2 position);
