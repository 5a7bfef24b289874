// Paints the tiles of a board. A scene's maps and a room's layout are both layers, made of rows of characters.
#pragma once

#include "edit/board.h"
#include "world/terrain.h"

// Adds a layer for each tile map, which the board's entry must have under "tileMaps".
void layers_add_maps(Board *board, const Terrain *terrain);

// The first brush of a layer must be the empty one. `picture` may be NULL.
void layer_add_brush(Board *board, Layer *layer, const char *name, const char *character, const Frame *picture);

typedef struct {
    int32_t column, row;
} Cell;

// Returns false for a point that is not on the layer, or on what it could grow to.
bool layer_cell_at(const Layer *layer, Vec2 point, Cell *cell);
Rect layer_cell_bounds(const Layer *layer, Cell cell);
bool layer_paint(const Layer *layer, Drafts *drafts, const Cell *cells, int32_t count, const char *character);
