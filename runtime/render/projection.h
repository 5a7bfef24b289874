// Converts between points of the world and points of the screen, for drawing over a game and for pointing into it.
#pragma once

#include "render/lens.h"

// A flat view shows the lens's `focus` at its `centre`, with no perspective.
typedef struct {
    Lens lens;
    bool is_flat;
} Projection;

// Returns the flat view that shows all of `area` in `room`, as large as it fits. An empty area is not scaled or moved.
static inline Projection projection_fit(Rect area, Rect room)
{
    Vec2 size = rect_size(area);
    if (size.x <= 0 || size.y <= 0) {
        return (Projection){{.zoom = 1}, true};
    }
    float zoom = float_min(rect_size(room).x / size.x, rect_size(room).y / size.y);
    return (Projection){{rect_centre(area), rect_centre(room), zoom}, true};
}

static inline Vec2 projection_to_screen(const Projection *view, Vec2 point)
{
    const Lens *lens = &view->lens;
    return view->is_flat ? vec_add(lens->centre, vec_scale(vec_subtract(point, lens->focus), lens->zoom))
                         : lens_project(lens, (Spot){point, 0});
}

static inline Vec2 projection_to_world(const Projection *view, Vec2 point)
{
    const Lens *lens = &view->lens;
    return view->is_flat ? vec_add(lens->focus, vec_scale(vec_subtract(point, lens->centre), 1 / lens->zoom))
                         : lens_floor_under(lens, point);
}
