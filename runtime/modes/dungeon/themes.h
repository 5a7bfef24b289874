// The `themes` table, which holds the pictures, music and props of a dungeon's floors.
#pragma once

#include "modes/dungeon/layouts.h"

typedef struct {
    int32_t plain, boss, treasure, shop, secret, bars, crack;
} DoorSprites;

// The sprites that mark each kind of room on the map.
typedef struct {
    int32_t of_kind[ROOM_KIND_COUNT];
} MapMarks;

typedef struct {
    Text id, title;
    int32_t music, boss_music;
    int32_t floor, decor, wall, top, pit, rock, torch;
    DoorSprites doors;
    MapMarks marks;
    Color color, ambient, torchlight;
    int32_t breakable, spikes; // prefabs
} ThemeDef;

extern const TableType theme_table;

static inline const ThemeDef *theme_get(const Content *content, int32_t theme)
{
    return content_entry(content, &theme_table, theme);
}
