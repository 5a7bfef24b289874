// Cuts a picture into equal cells, and makes animations of them.
#pragma once

#include "content/assets/assets.h"

enum { GRID_MOST_CELLS = 65536 };

typedef struct {
    int32_t x, y;
} GridPair;

typedef struct {
    Text id;
    int32_t row, column, frames, steps_per_frame;
    Flag loops;
    LIST(int32_t) cells;
} GridAnimation;

typedef struct {
    GridPair cell; // 0 if the sprite has no grid
    GridPair margin, spacing;
    LIST(GridAnimation) animations;
} SheetGrid;

// A sprite's entry embeds this shape.
extern const Shape sheet_grid_shape;

// Adds the cells and the animations of the sheet `sheet` to the pictures, and returns all its cells as one animation.
// `entry` is the JSON that has the grid's keys. If `whole` has no size, its image is missing, and stand-ins are added.
Picture sheet_grid_cut(Loader *loader, const Node *entry, const char *sheet, const SheetGrid *grid, Frame whole);
