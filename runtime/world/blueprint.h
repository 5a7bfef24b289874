// Blueprints, which describe objects in content. Ships, pods and upgrades all compile to blueprints, and one function
// spawns them.
#pragma once

#include "world/component.h"

// Describes how an object's picture reacts to its motion. Only drawing reads this, so it is not state.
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
    int32_t prefab; // the prefab that the blueprint started from, or NONE
    int32_t sprite; // short for a `render` of this sprite and a `body` of its size
    int32_t forward;
    MotionLook motion_look;
    PartList components;
    LIST(struct Blueprint) children;
    int32_t index; // in blueprint_table
} Blueprint;

extern const Shape blueprint_shape;

// Holds every blueprint under its path in the content, such as "enemies.raider.children.turret".
extern const TableType blueprint_table;

// Returns the blueprint at an index of blueprint_table. The pointer is valid for as long as the content.
static inline const Blueprint *blueprint_get(const Content *content, int32_t index)
{
    return (const Blueprint *)content_entry(content, &blueprint_table, index);
}

// Returns half the size of a blueprint's body after scaling, in logical pixels.
Vec2 blueprint_half_body(const Blueprint *blueprint);

// Returns the settings that a blueprint gives a component, or NULL if it has no such component. The pointer is valid
// for as long as the content.
const void *blueprint_settings(const Blueprint *blueprint, const ComponentType *type);

// Creates an object with its components and children, and returns its id. Returns NO_OBJECT if a pool has no room for
// the object or one of its components. `position` is in logical pixels and relative to `parent`, which may be
// NO_OBJECT. The blueprint must belong to the world's content.
ObjectId blueprint_spawn(World *world, const Blueprint *blueprint, ObjectId parent, Vec2 position);

// Returns the JSON that a blueprint was read from.
static inline const Node *blueprint_node(const Content *content, const Blueprint *blueprint)
{
    return content_table(content, &blueprint_table)->entries[blueprint->index].node;
}

// The rest is for the `finish` of a shape that embeds a blueprint. `node` is the JSON of that shape's entry.

// Gives the blueprint a tag, and adds the tag to the content if it is new.
void blueprint_tag(Loader *loader, const Node *node, Blueprint *blueprint, const char *tag);

// Gives the blueprint a component with a copy of `settings`. If the blueprint's `components` has that type too, the
// keys given there override `settings`. The type must be registered.
void blueprint_provide(Loader *loader, const Node *node, Blueprint *blueprint, const ComponentType *type,
                       const void *settings);
