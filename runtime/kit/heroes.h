// Finds the players' heroes: which one is nearest, which one an object's rules mean, and whether all are out.
#pragma once

#include "kit/health.h"
#include "world/player.h"

// Returns the health on a player's hero, or NULL.
Health *hero_health(const World *world, int32_t player);

// Returns the player whose hero is nearest to a point. A living hero comes before a dead one, and a dead one before
// none, so this always returns a player.
int32_t player_nearest(const World *world, Vec2 point);

// Returns the player that an object's input and score belong to. That is the player whose hero is the object or one of
// its ancestors, or else the nearest player. The object must exist.
int32_t player_concerned(const World *world, ObjectId id);

// Returns that player's hero, or NO_OBJECT. This is what `hero` means in the object's rules.
ObjectId hero_concerned(const World *world, ObjectId id);

// Returns whether a player's hero has been destroyed, or is dead and is not waiting to respawn. A player who has had no
// hero, as in a scene without one, is not out.
bool player_is_out(const World *world, int32_t player);

// Returns whether every player is out, which loses the game in every built-in mode.
bool players_are_out(const World *world);
