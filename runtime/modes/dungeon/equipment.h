// What a dungeon's hero carries, and how it attacks.
//
// Every attack is a shot, a swing being a wide and brief one. The weapon describes it, and all the items then change
// that one description. So any items combine, with any weapon.
#pragma once

#include "combat/shots.h"
#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/items.h"

typedef struct {
    Component base;
    int32_t in_hand, at_belt; // items, or NONE
    int32_t wait;             // steps until it can attack again
    int32_t attacked;         // the step in which it last did
    Vec2 aim;                 // a unit vector
    int32_t found, found_at;  // the last item, and the step
} Equipment;

// One for each item that is not a weapon, in the order found.
typedef struct {
    int32_t item;
} Charm;

extern const ComponentType equipment_component;
extern const PoolType charm_pool;

// `detail` is the item's id.
extern const EventType found_event;

// NULL if there is no hero, or this is no dungeon.
Equipment *equipment_of(const World *world);

// Gives a new hero the preset's weapons, and nothing else.
void equipment_issue(World *world, ObjectId hero, const DungeonDef *dungeon);

// A weapon goes to the free slot, or else takes the place of the one in hand; but a blade never takes that of the
// only gun. Gives the weapon let go of, or NONE.
int32_t equipment_take(World *world, int32_t item);

// What all the charms do to the hero.
HeroPerks equipment_hero_perks(const World *world);

// Runs the charms' `cleared` actions.
void equipment_note_clearing(World *world);

typedef struct {
    Shot shot;
    int32_t count;
    float spread_degrees, speed_times, rate_times;
} Attack;

// What a weapon does in the hero's hand.
Attack equipment_attack(const World *world, int32_t weapon_item);

void equipment_declare(Schema *schema);
