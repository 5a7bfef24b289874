// What a dungeon's hero carries, and how it attacks.
//
// Every attack is a shot, a swing being a wide and brief one. The weapon describes it, and all the items then change
// that one description. So any items combine, with any weapon.
#pragma once

#include "combat/gun_clock.h"
#include "combat/shots/shots.h"
#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/items.h"

typedef struct {
    Component base;
    int32_t in_hand, at_belt; // items, or NONE
    GunClock clock;
    int32_t attacked;        // the step in which it last did
    Vec2 aim;                // a unit vector
    int32_t found, found_at; // the last item, and the step
} Equipment;

// An item in a player's inventory, which holds all that is not a weapon, in the order in which it was found.
typedef struct {
    int32_t player, item;
} InventoryItem;

extern const ComponentType equipment_component;
extern const PoolType inventory_pool;

// `detail` is the item's id.
extern const EventType found_event;

// Returns the equipment of a player's hero, or NULL if there is none.
Equipment *equipment_of(const World *world, int32_t player);

// Gives a new hero the preset's weapons, and nothing else.
void equipment_issue(World *world, ObjectId hero, const DungeonDef *dungeon);

// A weapon goes to the free slot, or else takes the place of the one in hand; but a blade never takes that of the
// only gun. Gives the weapon let go of, or NONE.
int32_t equipment_take(World *world, int32_t player, int32_t item);

// Returns what a player's whole inventory does to the hero.
HeroPerks equipment_hero_perks(const World *world, int32_t player);

// Runs the `cleared` actions.
void equipment_note_clearing(World *world);

// Returns what a weapon fires in a player's hand.
Volley equipment_volley(const World *world, int32_t player, int32_t weapon_item);

void equipment_declare(Schema *schema);
