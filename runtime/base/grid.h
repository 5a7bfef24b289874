// The broad phase of collision: a grid that finds the boxes near a box without visiting them all.
//
// Each box is stored in the cell of its centre, at the finest level whose cells are at least as large as the box. The
// cells are hashed, so the plane has no bounds. The order of a search's results depends only on what was added and
// moved, and in what order.
#pragma once

#include "base/geometry.h"
#include "base/types.h"

// The side of the smallest cells, in pixels.
#define GRID_FINEST_CELL 64.0F

typedef struct {
    int32_t x, y, level;
} GridCell;

typedef struct {
    Rect bounds;
    int32_t id;
    GridCell cell;
    int32_t next, previous; // the neighbours in the same bucket
    int32_t first;          // the first item of the bucket with this item's index; there are as many buckets as items
} GridItem;

typedef struct {
    GridItem *items; // the caller allocates these
    int32_t count;
    uint32_t levels; // a bit for each level in use, or 0 if there are too few items to be worth indexing
    float widest;    // the longest side of a box at the finest level, which says how far around to search there
} Grid;

// Adds a box. `items` must have room for it. Call grid_file after the last one.
static inline void grid_add(Grid *grid, int32_t id, Rect bounds)
{
    grid->items[grid->count++] = (GridItem){.bounds = bounds, .id = id};
}

// Sorts the boxes into their cells, so that the grid can be searched.
void grid_file(Grid *grid);

// Changes the bounds of the box at `index` in `items`.
void grid_move(Grid *grid, int32_t index, Rect to);

// A search in progress. The grid must not change during a search.
//
//     GridSearch search = grid_search(&grid, area);
//     for (const GridItem *item; (item = grid_next(&search));) {
typedef struct {
    const Grid *grid;
    Rect area;
    bool is_linear;
    int32_t item;
    GridCell cell, first, last;
    int32_t looks; // how many cells and boxes the search has looked at, which measures its work
} GridSearch;

// Starts a search for the boxes in an area.
static inline GridSearch grid_search(const Grid *grid, Rect area)
{
    // An area with more cells than there are items is quicker searched one item at a time.
    Vec2 cells = vec_add(vec_scale(rect_size(area), 1 / GRID_FINEST_CELL), (Vec2){2, 2});
    bool is_linear = grid->levels == 0 || !(cells.x * cells.y < (float)grid->count);
    return (GridSearch){
        .grid = grid, .area = area, .is_linear = is_linear, .item = is_linear ? 0 : NONE, .cell = {.level = NONE}};
}

// Returns the next box that overlaps or touches the area, or NULL.
const GridItem *grid_next(GridSearch *search);
