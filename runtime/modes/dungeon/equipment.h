// The weapons and items that a dungeon's hero carries, and how the hero attacks with them.
//
// Every attack is a shot, and a blade's swing is a wide and brief shot. The weapon describes the shot, and all the
// items then change that one description. Any items therefore combine with each other and with any weapon.
#pragma once

#include "combat/gun_clock.h"
#include "combat/shots/shots.h"
#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/items.h"

typedef struct {
    Component base;
    int32_t in_hand, at_belt; // entries of item_table, or NONE
    GunClock clock;
    int32_t attacked;        // the step in which the hero last attacked
    Vec2 aim;                // a unit vector
    int32_t found, found_at; // the last item that was found, and the step in which it was found
} Equipment;

// An item in a player's inventory. The inventory holds every item that is not a weapon, in the order of finding.
typedef struct {
    int32_t player, item;
} InventoryItem;

extern const ComponentType equipment_component;
extern const PoolType inventory_pool;

// Reports that the hero has taken an item. `detail` is the item's id.
extern const EventType found_event;

// Returns the equipment of a player's hero, or NULL if there is none.
Equipment *equipment_of(const World *world, int32_t player);

// Gives a new hero the preset's weapons, and nothing else.
void equipment_issue(World *world, ObjectId hero, const DungeonDef *dungeon);

// Gives an item to a player, whose hero must have equipment. A weapon goes to the free slot, or else replaces the
// weapon in hand, but a blade never replaces the only gun. Returns the weapon that was dropped, or NONE.
int32_t equipment_take(World *world, int32_t player, int32_t item);

// Returns what a player's whole inventory does to the hero.
HeroPerks equipment_hero_perks(const World *world, int32_t player);

// Runs the `cleared` actions of every item in the players' inventories.
void equipment_note_clearing(World *world);

// Returns what a weapon fires in a player's hand.
Volley equipment_volley(const World *world, int32_t player, int32_t weapon_item);

void equipment_declare(Schema *schema);
