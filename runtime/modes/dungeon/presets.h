// The `dungeons` table. Each entry is a preset, which sets the rules of a run and is offered in the menu.
#pragma once

#include "modes/dungeon/themes.h"

enum {
    FLOOR_FEWEST_ROOMS = 7, // the start, two ordinary rooms, the boss, a treasure room, a shop and a secret room
    FLOOR_MOST_ROOMS = 100,
    DUNGEON_DEEPEST = 1000000,
    DUNGEON_SLOTS = 2,
};

// The amounts that are added with each further floor.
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

// A preset's values for one floor. Both the floor plan and the monsters follow them.
typedef struct {
    int32_t theme;
    RoomRange rooms;
    float density, enemy_life, enemy_speed;
} FloorRules;

extern const TableType dungeon_table;

// This table has no entries. Reading it checks each dungeon's hero and rooms, once the prefabs are complete.
extern const TableType dungeon_check_table;

static inline const DungeonDef *dungeon_get(const Content *content, int32_t dungeon)
{
    return content_entry(content, &dungeon_table, dungeon);
}

// Returns a preset's values for a floor. Floors count from 1.
FloorRules dungeon_rules(const DungeonDef *dungeon, int32_t floor);

// Returns the preset at a position in the menu's order, or NONE past the last.
int32_t dungeon_ranked(const Content *content, int32_t rank);

// Returns the seed that a preset requires, or else `usual`. `date` is today's date in UTC, as in 20240131.
uint64_t dungeon_seed(const DungeonDef *dungeon, uint64_t usual, int32_t date);

// Returns how likely a layout is for a kind of room on a floor, or 0 if the layout cannot appear there.
float layout_weight(const LayoutDef *layout, RoomKind kind, int32_t theme, int32_t floor);
