// What the hero, enemies and bonus ships share: an object with `health`, a `hurtbox` and `motion`.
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

// Gives a thing with no picture or size a plain one, so that it can be seen and hit.
void ship_ensure_shape(const Node *node, Blueprint *blueprint);

// For a `finish`: gives the ship its tag and those three components. `health.look` is taken from the ship.
void ship_equip(Loader *loader, const Node *node, ShipDef *ship, const char *tag, HealthDef health, Area area);

// Returns the nearest point to `position` at which a ship fits in the area that its `motion` keeps to.
Vec2 ship_confine(const World *world, const Blueprint *blueprint, Vec2 position);
