// Moves each object's picture to whole pixels, together with whatever carries it.
#include "render/pixel_grid.h"

#include "kit/motion.h"
#include "world/transform.h"

// A body rests a little short of the floor or a wall. At a large scale, that gap would show as a line.
#define RESTING_GAP 0.1F

Vec2 pixel_grid_snap(Vec2 point, float scale)
{
    return (Vec2){pixel_round(point.x * scale) / scale, pixel_round(point.y * scale) / scale};
}

float pixel_grid_length(float length, float scale)
{
    const float noise = 0.01F;
    return float_max(ceilf(length * scale - noise), 1) / scale;
}

// Returns the way from an object's position to the top left of its picture, as if it were not turned. It is this corner
// that must lie on a whole pixel, and not the anchor, which is in the middle of a pixel if a side's length is odd.
static Vec2 way_to_corner(const World *world, ObjectId id)
{
    const Traits *traits = object_traits(world, id);
    const Render *render = &traits->render;
    Vec2 size = {render->width > 0 ? render->width : traits->body.width,
                 render->height > 0 ? render->height : traits->body.height};
    Vec2 anchor = {0.5F, 0.5F};
    if (render->type == RENDER_SPRITE && render->sprite != NONE) {
        const Frame *first = sprite_get(world->content, render->sprite)->frames.items;
        size = first->size;
        anchor = first->anchor;
    }
    Vec2 scale = transform_world(world, id)->scale;
    Vec2 side = {scale.x < 0 ? 1 : 0, scale.y < 0 ? 1 : 0};
    return vec_multiply(vec_add(render->offset, vec_multiply(vec_subtract(side, anchor), size)), scale);
}

// `carried` is the nudge of what the object moves with. Starting from it keeps the two a fixed distance apart.
static Vec2 nudge_from(const VisualEffects *effects, const World *world, ObjectId id, float between, float scale,
                       Vec2 carried)
{
    Vec2 corner = vec_add(visual_effects_place(world, id, between), way_to_corner(world, id));
    Vec2 still = pixel_grid_snap(corner, 1);
    Vec2 moving = pixel_grid_snap(vec_add(corner, carried), scale);
    ObjectEffects shown = visual_effects_of(effects, id);
    Vec2 gap = vec_abs(vec_subtract(still, corner));
    Vec2 travel = transform_travel(world, id);
    bool is_still_x = travel.x == 0 && (!shown.has_moved_x || gap.x < RESTING_GAP);
    bool is_still_y = travel.y == 0 && (!shown.has_moved_y || gap.y < RESTING_GAP);
    return vec_subtract((Vec2){is_still_x ? still.x : moving.x, is_still_y ? still.y : moving.y}, corner);
}

Vec2 pixel_grid_nudge(const VisualEffects *effects, const World *world, ObjectId id, float between, float scale)
{
    ObjectId root = object_root(world, id);
    const Motion *motion = component_get(world, root, &motion_component);
    Vec2 nudge = {0, 0};
    if (motion && motion->contacts.on_floor && object_exists(world, motion->contacts.floor_body)) {
        nudge = nudge_from(effects, world, motion->contacts.floor_body, between, scale, nudge);
    }
    nudge = nudge_from(effects, world, root, between, scale, nudge);
    return id.index == root.index ? nudge : nudge_from(effects, world, id, between, scale, nudge);
}

// The parallax is rounded by itself, so that all objects with one `scrollFactor` move in the same frame.
Vec2 pixel_grid_position(const VisualEffects *effects, const World *world, ObjectId id, float between, float scale)
{
    Vec2 place =
        vec_add(visual_effects_place(world, id, between), pixel_grid_nudge(effects, world, id, between, scale));
    Vec2 parallax = visual_effects_parallax(effects, world, id, pixel_grid_snap(effects->shake_offset, scale));
    return vec_add(place, pixel_grid_snap(parallax, scale));
}
