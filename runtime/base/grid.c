// Implements the broad phase as a spatial hash with several sizes of cell.
#include "base/grid.h"

enum { FEWEST_FILED = 16, LEVELS = 14 };

#define FINEST_CELL 64.0F

static float cell_size(int32_t level)
{
    return FINEST_CELL * (float)(1 << 2 * level);
}

// This replaces floorf, which is a function call on processors without SSE4.
static int32_t round_down(float value)
{
    value = float_clamp(value, -1e8F, 1e8F);
    return (int32_t)value - ((float)(int32_t)value > value);
}

static GridCell cell_at(float x, float y, int32_t level)
{
    float share = 1 / cell_size(level); // exact, as sizes are powers of two
    return (GridCell){round_down(x * share), round_down(y * share), level};
}

static GridCell cell_of(Rect bounds)
{
    Vec2 size = rect_size(bounds);
    int32_t level = 0;
    while (level < LEVELS - 1 && float_max(size.x, size.y) > cell_size(level)) {
        level++;
    }
    return cell_at(rect_centre(bounds).x, rect_centre(bounds).y, level);
}

static bool is_same_cell(GridCell a, GridCell b)
{
    return a.x == b.x && a.y == b.y && a.level == b.level;
}

static int32_t *bucket_of(const Grid *grid, GridCell cell)
{
    uint32_t hash =
        (uint32_t)cell.x * 0x9e3779b1U + (uint32_t)cell.y * 0x85ebca77U + (uint32_t)cell.level * 0xc2b2ae3dU;
    return &grid->items[(uint64_t)hash * (uint32_t)grid->count >> 32].first;
}

static void note_size(Grid *grid, Rect bounds)
{
    float side = float_max(rect_size(bounds).x, rect_size(bounds).y);
    grid->widest = side <= FINEST_CELL ? float_max(grid->widest, side) : grid->widest;
}

static void file_item(Grid *grid, int32_t index)
{
    GridItem *item = &grid->items[index];
    item->cell = cell_of(item->bounds);
    int32_t *bucket = bucket_of(grid, item->cell);
    item->next = *bucket;
    item->previous = NONE;
    if (item->next != NONE) {
        grid->items[item->next].previous = index;
    }
    *bucket = index;
    grid->levels |= 1U << item->cell.level;
}

void grid_file(Grid *grid)
{
    grid->levels = 0;
    grid->widest = 0;
    if (grid->count < FEWEST_FILED) {
        return;
    }
    for (int32_t i = 0; i < grid->count; i++) {
        grid->items[i].first = NONE;
    }
    for (int32_t i = 0; i < grid->count; i++) {
        note_size(grid, grid->items[i].bounds);
        file_item(grid, i);
    }
}

void grid_move(Grid *grid, int32_t index, Rect to)
{
    GridItem *item = &grid->items[index];
    item->bounds = to;
    note_size(grid, to);
    if (grid->levels != 0 && !is_same_cell(item->cell, cell_of(to))) {
        *(item->previous == NONE ? bucket_of(grid, item->cell) : &grid->items[item->previous].next) = item->next;
        if (item->next != NONE) {
            grid->items[item->next].previous = item->previous;
        }
        file_item(grid, index);
    }
}

GridSearch grid_search(const Grid *grid, Rect area)
{
    // An area with more cells than there are items is quicker searched one item at a time.
    Vec2 cells = vec_add(vec_scale(rect_size(area), 1 / FINEST_CELL), (Vec2){2, 2});
    bool is_linear = grid->levels == 0 || !(cells.x * cells.y < (float)grid->count);
    return (GridSearch){
        .grid = grid, .area = area, .is_linear = is_linear, .item = is_linear ? 0 : NONE, .cell = {.level = NONE}};
}

static bool next_cell(GridSearch *search)
{
    GridCell *cell = &search->cell;
    if (cell->x < search->last.x) {
        cell->x++;
    } else if (cell->y < search->last.y) {
        *cell = (GridCell){search->first.x, cell->y + 1, cell->level};
    } else {
        uint32_t coarser = search->grid->levels >> (cell->level + 1);
        if (coarser == 0) {
            return false;
        }
        int32_t level = cell->level + 1 + __builtin_ctz(coarser);
        Rect centres = rect_grow(search->area, (level == 0 ? search->grid->widest : cell_size(level)) / 2 + 1);
        *cell = search->first = cell_at(centres.left, centres.top, level);
        search->last = cell_at(centres.right, centres.bottom, level);
    }
    search->item = *bucket_of(search->grid, *cell);
    return true;
}

const GridItem *grid_next(GridSearch *search)
{
    const Grid *grid = search->grid;
    while (search->is_linear ? search->item < grid->count : search->item != NONE || next_cell(search)) {
        search->looks++;
        if (search->item == NONE) {
            continue;
        }
        const GridItem *item = &grid->items[search->item];
        search->item = search->is_linear ? search->item + 1 : item->next;
        if (rect_overlaps(item->bounds, search->area) &&
            (search->is_linear || is_same_cell(item->cell, search->cell))) {
            return item;
        }
    }
    return NULL;
}
