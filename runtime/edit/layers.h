// The tiles of a board: a scene's maps, or a room's layout. Both are rows of characters.
#pragma once

#include "edit/board.h"
#include "world/terrain.h"

void layers_add_maps(Board *board, const Terrain *terrain);
void layers_add_room(Board *board);

// The first picture in a blueprint's tree, or NULL.
const Frame *layers_picture_of(const Content *content, const Blueprint *blueprint);

typedef struct {
    int32_t column, row;
} Cell;

// Gives false for a point that is not on the layer, or on what it could grow to.
bool layer_cell_at(const Layer *layer, Vec2 point, Cell *cell);
Rect layer_cell_bounds(const Layer *layer, Cell cell);
bool layer_paint(const Layer *layer, Drafts *drafts, const Cell *cells, int32_t count, const char *character);
