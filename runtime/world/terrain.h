// Terrain, which is the solids of a place that never move: boxes, polygons and tile maps. Terrain is content, not
// state.
#pragma once

#include "base/grid.h"
#include "world/tiles.h"

// Terrain lies within this many pixels of the origin, where a float is still exact to a hundredth of a pixel.
#define TERRAIN_REACH 100000.0F

enum { TERRAIN_MOST_POINTS = 256 };

typedef struct {
    float left, top, width, height;
    PointList points;
    Solidity solidity;
    Color color;
    Flag visible;
    ConvexList pieces;
} SolidDef;

struct Terrain {
    LIST(SolidDef) solids;
    LIST(TileMap) maps;
    const Grid *ALIGNED_TO_4 grid; // the broad phase of `solids`, by index
    Rect bounds;
    Flag is_empty;
};

extern const Shape terrain_shape;

// Returns the bounds of a solid, which must have at least one piece.
Rect solid_bounds(const SolidDef *solid);

// A box that moves in a straight line. With a `travel` of zero it stands still.
typedef struct {
    Vec2 start, half, travel;
} Sweep;

// One convex piece of something solid.
typedef struct {
    const ConvexShape *shape;
    Vec2 origin; // the world position of the shape's [0, 0]
    Solidity solidity;
    ObjectId body; // the solid object, or NO_OBJECT for terrain
} Barrier;

typedef void BarrierVisitor(void *context, const Barrier *barrier);

// Visits every piece that the box may touch on its way. It may also visit some that the box does not touch. Returns how
// many cells and solids it has looked at.
int64_t terrain_visit(const Terrain *terrain, const Sweep *sweep, BarrierVisitor *visit, void *context);

// Reports an error and returns false if bounds go beyond TERRAIN_REACH. Call it from a shape's `finish`.
bool terrain_check_reach(Loader *loader, const Node *node, Rect bounds);
