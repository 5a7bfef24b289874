// The solids of a place that never move: boxes, polygons and tile maps. They are content, not state.
#pragma once

#include "base/grid.h"
#include "world/tiles.h"

// Terrain lies within this distance of the origin, where a float still tells a hundredth of a pixel.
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
    const Grid *ALIGNED_TO_4 grid; // of the solids, by index
    Rect bounds;
    Flag is_empty;
};

extern const Shape terrain_shape;

// It must have pieces.
Rect solid_bounds(const SolidDef *solid);

// A box on its way. With no travel it is just a box.
typedef struct {
    Vec2 start, half, travel;
} Sweep;

// One convex piece of something solid.
typedef struct {
    const Convex *shape;
    Vec2 origin; // of the shape's coordinates
    Solidity solidity;
    ObjectId body; // no object for terrain
} Barrier;

typedef void BarrierVisitor(void *context, const Barrier *barrier);

// Visits every piece that the box may touch on its way, and some that it doesn't.
void terrain_visit(const Terrain *terrain, Sweep sweep, BarrierVisitor *visit, void *context);

// For a `finish`: gives false after reporting bounds that go beyond TERRAIN_REACH.
bool terrain_check_reach(Loader *loader, const Node *node, Rect bounds);
