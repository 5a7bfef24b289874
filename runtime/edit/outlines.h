// The areas of a piece whose corners and edges can be dragged: those of its components and children, or a solid's box.
#pragma once

#include "edit/board.h"

typedef struct {
    const char *name;
    const ComponentType *type; // NULL for a solid
    const Address *address;
    Transform space; // of its object
    Rect box;        // in that space
} Outline;

typedef struct {
    Outline *items;
    int32_t count;
} Outlines;

// With `of_kind`, and always for a ship, they are its entry's, and so change for all of its kind. They last as long as
// the board.
Outlines outlines_of(const Board *board, const Piece *piece, bool of_kind);

// A point of the world, in an outline's space.
Vec2 outline_local(const Outline *outline, Vec2 point);

// Gives false as write_value does.
bool outline_resize(Drafts *drafts, const Outline *outline, Rect box);
