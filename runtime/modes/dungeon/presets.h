// The `dungeons` table: the rules of a run. Each entry is in the menu.
#pragma once

#include "modes/dungeon/themes.h"

enum {
    FLOOR_FEWEST_ROOMS = 7, // a start, two more on the way to the boss, a treasure room, a shop and a secret
    FLOOR_MOST_ROOMS = 100,
    DUNGEON_DEEPEST = 1000000,
    DUNGEON_SLOTS = 2,
};

// What changes from one floor to the next.
typedef struct {
    float rooms, density, enemy_life, enemy_speed;
} FloorGrowth;

typedef struct {
    int32_t pedestal, chest, merchant, stairs;
} Furniture;

typedef struct {
    int32_t enter, clear, secret, found, bought, refused, swap, descend;
} DungeonEffects;

typedef struct {
    int32_t min, max;
} RoomRange;

typedef struct {
    Text id, title, description;
    int32_t order;
    int32_t floors; // 0 for no end
    LIST(int32_t) themes;
    RoomRange rooms;
    float density, enemy_life, enemy_speed;
    FloorGrowth growth;
    float life, speed;
    Int64 seed;
    Flag has_seed, is_daily;
    int32_t hero;
    LIST(int32_t) weapons;
    int32_t currency;
    float crack_life;
    Furniture furniture;
    DungeonEffects effects;
    int32_t screen;
} DungeonDef;

// A preset as it stands on one floor. Both the map and the monsters go by these.
typedef struct {
    int32_t theme;
    RoomRange rooms;
    float density, enemy_life, enemy_speed;
} FloorRules;

extern const TableType dungeon_table;

// This table has no entries. Reading it checks each dungeon's hero, once the prefabs are complete.
extern const TableType dungeon_check_table;

static inline const DungeonDef *dungeon_get(const Content *content, int32_t dungeon)
{
    return content_entry(content, &dungeon_table, dungeon);
}

// Floors count from 1.
FloorRules dungeon_rules(const DungeonDef *dungeon, int32_t floor);

// The entry at a place in the menu's order.
int32_t dungeon_ranked(const Content *content, int32_t rank);

// The seed that a preset insists on, or else `usual`. `date` is today's in UTC, as the digits of year, month and day.
uint64_t dungeon_seed(const DungeonDef *dungeon, uint64_t usual, int32_t date);

// How likely a layout is for a kind of room on a floor.
float layout_weight(const LayoutDef *layout, RoomKind kind, int32_t theme, int32_t floor);
