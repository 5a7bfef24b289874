// Draws what is otherwise unseen over a game: the areas that hit, are hurt and act, knockback, and life.
#pragma once

#include "kit/areas.h"
#include "render/projection.h"
#include "ui/ui.h"

Color areas_view_color(const ComponentType *type);

// `between` is as for world_view_draw.
void areas_view_draw(const Ui *ui, const Projection *view, const World *world, float between, float alpha);

// Returns where an object can be clicked. That covers its body, picture and areas, and is never very small.
Rect areas_view_bounds(const World *world, ObjectId id);

// Returns the smallest object that is awake at a point of the world, or NO_OBJECT.
ObjectId areas_view_pick(const World *world, Vec2 point);

// Draws a convex shape of the world, filled with a share of the colour of its line.
void areas_view_polygon(const Ui *ui, const Projection *view, const Vec2 *points, int32_t count, Color color,
                        float fill);
void areas_view_box(const Ui *ui, const Projection *view, Rect box, Color color, float fill);

// Draws corner marks around what is selected.
void areas_view_brackets(const Ui *ui, const Projection *view, Rect box);
