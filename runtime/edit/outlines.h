// Finds the areas of a piece that can be resized by dragging: those of its components and children, or a solid's box.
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

// With `of_kind`, and always for a ship, the outlines belong to the enemy or prefab, so a change affects every piece of
// that kind. They last as long as the board.
Outlines outlines_of(const Board *board, const Piece *piece, bool of_kind);

// Converts a point of the world to an outline's space.
Vec2 outline_local(const Outline *outline, Vec2 point);

// Returns false as write_value does.
bool outline_resize(Drafts *drafts, const Outline *outline, Rect box);
