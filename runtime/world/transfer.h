// Carries a world's state over to edited content of the same schema. Where a load refuses, this drops what is gone.
#pragma once

#include "world/world.h"

// Fills the pools of a new, empty world. An item that needs an entry that is gone is left out, as is one that has no
// room. Objects keep their slots, and their traits follow their blueprints. Call world_rebuild next. Gives false if the
// objects don't fit.
bool transfer_pools(const World *from, World *to);

// Then brings the objects up to date with their blueprints: the settings of their components, and which components and
// children they have. The two probes are empty worlds, of the content of `from` and of `to`.
void transfer_objects(const World *from, World *to, World *old_probe, World *new_probe);

// For a mode whose place has lost a placement: destroys the object of a blueprint that is nearest to a point, if
// one is within `reach`.
void transfer_remove_nearest(World *world, int32_t blueprint, Vec2 point, float reach);
