// Implements the broad phase as a spatial hash with several sizes of cell.
#include "base/grid.h"

enum { FEWEST_FILED = 16, LEVELS = 14 };

static float cell_size(int32_t level)
{
    return GRID_FINEST_CELL * (float)(1 << 2 * level);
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
    grid->widest = side <= GRID_FINEST_CELL ? float_max(grid->widest, side) : grid->widest;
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

// Tests all four sides without a branch, because no processor can predict which side will fail.
static bool overlaps(const Rect *a, const Rect *b)
{
    return (a->left <= b->right) & (b->left <= a->right) & (a->top <= b->bottom) & (b->top <= a->bottom);
}

const GridItem *grid_next(GridSearch *search)
{
    const Grid *grid = search->grid;
    if (search->is_linear) {
        int32_t at = search->item;
        while (at < grid->count && !overlaps(&grid->items[at].bounds, &search->area)) {
            at++;
        }
        search->looks = search->item = at < grid->count ? at + 1 : at;
        return at < grid->count ? &grid->items[at] : NULL;
    }
    do {
        search->looks++;
        for (int32_t at = search->item; at != NONE; search->looks++) {
            const GridItem *item = &grid->items[at];
            at = item->next;
            if (overlaps(&item->bounds, &search->area) && is_same_cell(item->cell, search->cell)) {
                search->item = at;
                return item;
            }
        }
        search->item = NONE;
    } while (next_cell(search));
    return NULL;
}
