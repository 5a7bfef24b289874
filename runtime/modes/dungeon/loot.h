// Loot that waits: an item or supplies on a pedestal, and what a monster, a pot or a chest holds.
#pragma once

#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/items.h"

// The hero takes a ware from this near.
#define PEDESTAL_REACH 20.0F

// One of `item` and `drop` is NONE, or both once it has been taken.
typedef struct {
    Component base;
    int32_t item, drop;
    int32_t price;
    Flag is_touched; // the hero must step away before it is offered again
} Pedestal;

enum { CONTAINER_SIZE = 4 };

// It is released when its object dies, or by a rule.
typedef struct {
    Component base;
    int32_t drops[CONTAINER_SIZE]; // or NONE
} Container;

extern const ComponentType pedestal_component, container_component;

// Puts a pedestal with an item or a drop at a place. The other is NONE.
void loot_offer(World *world, Vec2 place, int32_t item, int32_t drop, bool is_for_sale);

// Returns what a player would pay.
int32_t loot_price(const World *world, int32_t player, const Pedestal *ware);

// Draws what an object holds.
void loot_stock(World *world, ObjectId id, DropSource source, int32_t count, Random *random);

// Makes a drop, which may be NONE, as near to a place as the hero can walk.
void loot_drop(World *world, int32_t drop, Vec2 place);

// Moves each pickup that a rule has left out of reach to where the hero can walk.
void loot_fetch_strays(World *world);

void loot_declare(Schema *schema);
