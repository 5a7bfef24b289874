// Loot that waits for the hero: an item or a drop on a pedestal, and the drops that a monster, a pot or a chest holds.
#pragma once

#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/items.h"

// The hero takes what is on a pedestal when it is within this many pixels.
#define PEDESTAL_REACH 20.0F

// A pedestal holds an `item` or a `drop`, and the other is NONE. Both are NONE once the pedestal is empty.
typedef struct {
    Component base;
    int32_t item, drop;
    int32_t price;
    Flag is_touched; // the hero must step away before it can use the pedestal again
} Pedestal;

enum { CONTAINER_SIZE = 4 };

// A container releases its drops when its object dies, or when a rule says so.
typedef struct {
    Component base;
    int32_t drops[CONTAINER_SIZE]; // entries of drop_table, or NONE
} Container;

extern const ComponentType pedestal_component, container_component;

// Spawns a pedestal with an item or a drop at a place. The other of the two must be NONE.
void loot_offer(World *world, Vec2 place, int32_t item, int32_t drop, bool is_for_sale);

// Returns what a player would pay for the contents of a pedestal.
int32_t loot_price(const World *world, int32_t player, const Pedestal *pedestal);

// Gives an object a container with `count` random drops, up to CONTAINER_SIZE.
void loot_stock(World *world, ObjectId id, DropSource source, int32_t count, Random *random);

// Spawns a drop as near to a place as the hero can walk. Does nothing if `drop` is NONE.
void loot_drop(World *world, int32_t drop, Vec2 place);

// Moves each pickup that a rule has left out of reach to where the hero can walk.
void loot_move_into_reach(World *world);

void loot_declare(Schema *schema);
