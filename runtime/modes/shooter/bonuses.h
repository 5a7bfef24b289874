// The `bonusShips` and `upgrades` tables, which hold unarmed ships and the upgrades that they drop for the hero to
// catch.
#pragma once

#include "combat/enemy_controller.h"
#include "kit/rules/drops.h"

typedef struct {
    int32_t upgrade;
    Vec2 position;
    int32_t kill_points;
} CargoDef;

typedef struct {
    HostileDef hostile;
    CargoDef cargo;
} BonusShipDef;

extern const TableType upgrade_table, bonus_ship_table;
extern const ComponentType upgrade_component;
extern const DropKind upgrade_drop_kind;
extern const EventType collected_event;

// Returns the life that an entry of bonus_ship_table carries.
float bonus_ship_life(const Content *content, int32_t ship);
