// The `enemies` table, and the life of whatever must be shot down: its arrival, its points and what it drops.
#pragma once

#include "combat/ship.h"
#include "combat/weapons.h"

// What killing it gives.
typedef struct {
    int32_t points;
    int32_t drop; // in blueprint_table, or NONE
    Vec2 drop_position;
} Bounty;

// What enemies share with other ships that are there to be shot.
typedef struct {
    ShipDef ship;
    int32_t movement;
    int32_t kill_points;
    int32_t arrive_effect;
} FoeDef;

typedef struct {
    FoeDef foe;
    float life;
    WeaponsDef weapons;
} EnemyDef;

extern const TableType enemy_table;
extern const Shape foe_shape;
extern const ComponentType enemy_component;

// `amount` is the points.
extern const EventType scored_event;

// For a `finish`: ship_equip, and the components that move the ship and pay its bounty.
void foe_equip(Loader *loader, const Node *node, FoeDef *foe, const char *tag, HealthDef health, Bounty bounty);

// Spawns a ship as near to `position` as it fits in the enemies' area.
ObjectId enemies_spawn(World *world, const FoeDef *foe, Vec2 position);

// How many are left. Read it between steps, when the dead have gone.
int32_t enemies_count(const World *world);

// Removes them all, without points or drops.
void enemies_clear(World *world);
