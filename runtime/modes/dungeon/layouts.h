// The `rooms` table, which holds layouts written as rows of characters. A layout's top left is the origin.
#pragma once

#include "world/terrain.h"

enum { ROOM_COLUMNS = 15, ROOM_ROWS = 9, ROOM_CELLS = ROOM_COLUMNS * ROOM_ROWS, ROOM_FLIPS = 4 };

#define ROOM_TILE 32.0F
#define ROOM_BOUNDS ((Rect){0, 0, ROOM_COLUMNS * ROOM_TILE, ROOM_ROWS * ROOM_TILE})

typedef enum { ROOM_NORMAL, ROOM_START, ROOM_TREASURE, ROOM_SHOP, ROOM_SECRET, ROOM_BOSS, ROOM_KIND_COUNT } RoomKind;
typedef enum { SIDE_UP, SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT, SIDE_COUNT } Side;

extern const char *const room_kind_words[], *const side_words[];

// The characters of a layout. A digit from 1 up stands for an item of the layout's `monsters`.
enum {
    CELL_FLOOR = '.',
    CELL_ROCK = '#',
    CELL_PIT = 'O',
    CELL_SPIKES = '^',
    CELL_BREAKABLE = 'u',
    CELL_CHEST = 'c',
    CELL_DROP = 'o',
    CELL_ITEM = '$',
    CELL_SUPPLY = '%',
    CELL_MERCHANT = 'M',
    CELL_MELEE = 'm',
    CELL_RANGED = 'r',
    CELL_TURRET = 't',
    CELL_FLIER = 'f',
    CELL_FLIER_OVER_PIT = 'F',
    CELL_BOSS = 'B',
};

// The cells and terrain of a layout, or of one of its mirror images.
typedef struct {
    char cells[ROOM_CELLS];
    bool is_reached[ROOM_CELLS]; // the hero can walk there from the doors, breaking what can be broken
    Terrain terrain;
} Ground;

typedef struct {
    Text id, title;
    int32_t kind;
    float weight;
    int32_t min_floor;
    NameSet themes;
    LIST(Text) rows;
    LIST(int32_t) monsters;
    const Ground *ALIGNED_TO_4 grounds; // by flip: add 1 to mirror left to right, and 2 for top to bottom
    int32_t item_count;
} LayoutDef;

extern const TableType layout_table;

static inline const LayoutDef *layout_get(const Content *content, int32_t layout)
{
    return content_entry(content, &layout_table, layout);
}

static inline Side side_opposite(Side side)
{
    return (side + 2) % SIDE_COUNT;
}

static inline Vec2 side_direction(Side side)
{
    return (Vec2){(float)((side == SIDE_RIGHT) - (side == SIDE_LEFT)),
                  (float)((side == SIDE_DOWN) - (side == SIDE_UP))};
}

// Returns the middle of the door on a side, at the edge of the room.
static inline Vec2 side_door(Side side)
{
    return vec_add(rect_centre(ROOM_BOUNDS), vec_multiply(side_direction(side), rect_centre(ROOM_BOUNDS)));
}

static inline Vec2 cell_centre(int32_t cell)
{
    int32_t row = cell / ROOM_COLUMNS;
    return (Vec2){((float)(cell % ROOM_COLUMNS) + 0.5F) * ROOM_TILE, ((float)row + 0.5F) * ROOM_TILE};
}

// Returns the cell that holds a point, or the nearest cell for a point outside the room.
static inline int32_t cell_holding(Vec2 point)
{
    return (int32_t)float_clamp(point.y / ROOM_TILE, 0, ROOM_ROWS - 1) * ROOM_COLUMNS +
           (int32_t)float_clamp(point.x / ROOM_TILE, 0, ROOM_COLUMNS - 1);
}

// Returns the neighbouring cell on a side, or NONE if a wall is there.
static inline int32_t cell_beside(int32_t cell, Side side)
{
    Vec2 centre = vec_add(cell_centre(cell), vec_scale(side_direction(side), ROOM_TILE));
    return rect_contains(ROOM_BOUNDS, centre) ? cell_holding(centre) : NONE;
}

static inline bool cell_is_pit(char cell)
{
    return cell == CELL_PIT || cell == CELL_FLIER_OVER_PIT;
}

enum { CELL_UNREACHED = 255 };

// Computes the number of moves from one cell to each other cell, through cells that are not blocked. A cell that cannot
// be reached gets CELL_UNREACHED.
void cells_measure(const bool is_blocked[ROOM_CELLS], int32_t from, uint8_t distances[ROOM_CELLS]);

// Returns the neighbour with the smallest distance, or the cell itself if no neighbour is nearer.
int32_t cells_downhill(const uint8_t distances[ROOM_CELLS], int32_t cell);

// Returns whether a set of themes includes a theme. An empty set includes all themes.
bool themes_allow(const NameSet *themes, int32_t theme);
