// Objects as content describes them. Ships, pods and upgrades all compile to blueprints, and one function spawns them.
#pragma once

#include "world/component.h"

// How its motion is dressed up. Only drawing reads this, so it is not state.
typedef struct {
    int32_t trail;
    float bank_degrees, spin_degrees;
    Flag turns;
    Flag lies_flat;
    float hover;
} MotionLook;

// The side of an object that is its front. Content can write the first five. The last two leave it to the mode.
typedef enum {
    FORWARD_USUAL,
    FORWARD_RIGHT,
    FORWARD_DOWN,
    FORWARD_LEFT,
    FORWARD_UP,
    FORWARD_OF_HERO_SHIP,
    FORWARD_OF_ENEMY_SHIP
} Forward;

typedef struct Blueprint {
    Traits traits;
    int32_t prefab; // that it started from, or NONE
    int32_t sprite; // short for a `render` of that sprite and a `body` of its size
    int32_t forward;
    MotionLook motion_look;
    PartList components;
    LIST(struct Blueprint) children;
    int32_t index; // in blueprint_table
} Blueprint;

extern const Shape blueprint_shape;

// Every blueprint, under its path in the content, such as "enemies.raider.children.turret".
extern const TableType blueprint_table;

static inline const Blueprint *blueprint_get(const Content *content, int32_t index)
{
    return content_entry(content, &blueprint_table, index);
}

// Half the size of its body, as scaled.
Vec2 blueprint_half_body(const Blueprint *blueprint);

// The settings that it gives a component, or NULL if it has no such one.
const void *blueprint_settings(const Blueprint *blueprint, const ComponentType *type);

// Makes the object, its components and its children. `position` is relative to `parent`, which may be NO_OBJECT. Gives
// NO_OBJECT if a pool has no room for the object or one of its components.
ObjectId blueprint_spawn(World *world, const Blueprint *blueprint, ObjectId parent, Vec2 position);

// What it was read from.
static inline const Node *blueprint_node(const Content *content, const Blueprint *blueprint)
{
    return content_table(content, &blueprint_table)->entries[blueprint->index].node;
}

// For the `finish` of shapes that embed a blueprint, whose entry is `node`.

void blueprint_tag(Loader *loader, const Node *node, Blueprint *blueprint, const char *tag);

// Gives the blueprint a component. If its `components` has that type too, the keys given there are laid over
// `settings`.
void blueprint_provide(Loader *loader, const Node *node, Blueprint *blueprint, const ComponentType *type,
                       const void *settings);
