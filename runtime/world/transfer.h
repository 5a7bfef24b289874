// Transfers a world's state to edited content of the same schema. Whatever needs an entry that is gone is dropped.
#pragma once

#include "world/world.h"

// Fills the pools of a new, empty world. An item is left out if it needs an entry that is gone, or if its pool is full.
// Objects keep their slots, and their traits follow the edits of their blueprints. Returns false if the objects do not
// fit. Call world_rebuild next, and then transfer_objects.
bool transfer_pools(const World *from, World *to);

// Updates the objects to match their blueprints: the settings of their components, and which components and children
// they have. `old_probe` and `new_probe` must be empty worlds with the content of `from` and of `to`.
void transfer_objects(const World *from, World *to, World *old_probe, World *new_probe);

// Destroys the object of a blueprint that is nearest to a point, if one is within `reach` pixels. A mode calls this
// when an edit has removed a spawn from its place.
void transfer_remove_nearest(World *world, int32_t blueprint, Vec2 point, float reach);
