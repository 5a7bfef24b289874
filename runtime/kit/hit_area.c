// Reads hit areas from content, and sweeps them against each other.
#include "kit/hit_area.h"

#include "world/transform.h"

static const char *const shape_words[] = {"box", "circle", NULL};

static const Field area_fields[] = {
    FIELD_WORD(HitArea, shape, "shape", .words = shape_words,
               .help = "The shape of the area. A `circle` is the largest one that fits in `width` and `height`."),
    FIELD_FLOAT(HitArea, width, "width", .max = 1000000,
                .help = "The width of the area, in pixels. By default the width of the body or sprite."),
    FIELD_FLOAT(HitArea, height, "height", .max = 1000000,
                .help = "The height of the area, in pixels. By default the height of the body or sprite."),
    FIELD_POINT(HitArea, offset, "offset",
                .help = "The offset from the centre of the object or shot to the centre of the area, in pixels."),
};

const Shape hit_area_shape = {SHAPE(HitArea, area_fields)};

Extent hit_area_extent(const HitArea *area, Vec2 size, Vec2 scale)
{
    Vec2 half = {(area->width > 0 ? area->width : size.x) / 2, (area->height > 0 ? area->height : size.y) / 2};
    half = vec_multiply(half, vec_abs(scale));
    return area->shape == HIT_SHAPE_CIRCLE ? (Extent){.radius = float_min(half.x, half.y)} : (Extent){.half = half};
}

SweptArea hit_area_sweep(const World *world, ObjectId id, const HitArea *area)
{
    const Transform *transform = transform_world(world, id);
    const Body *body = &object_traits(world, id)->body;
    SweptArea swept = {.travel = transform_travel(world, id),
                       .extent = hit_area_extent(area, (Vec2){body->width, body->height}, transform->scale)};
    swept.start = vec_subtract(transform_point(transform, area->offset), swept.travel);
    swept.turn = area->shape == HIT_SHAPE_CIRCLE ? (Vec2){1, 0} : transform->turn;
    swept.bounds = sweep_bounds(swept.start, swept.travel, sweep_turned_reach(extent_reach(swept.extent), swept.turn));
    return swept;
}

float swept_meet(const SweptArea *area, const SweptArea *other)
{
    Vec2 start = vec_subtract(other->start, area->start);
    Vec2 travel = vec_subtract(other->travel, area->travel);
    float radius = area->extent.radius + other->extent.radius;
    if (area->turn.y != 0 || other->turn.y != 0) {
        // The test runs in the local space of one box, where that box is upright.
        Vec2 turn = area->extent.radius > 0 ? other->turn : area->turn;
        start = vec_unrotate(start, turn);
        travel = vec_unrotate(travel, turn);
        if (radius == 0) {
            return sweep_boxes(start, travel, area->extent.half, other->extent.half, vec_unrotate(other->turn, turn));
        }
    }
    return sweep_point(start, travel, vec_add(area->extent.half, other->extent.half), radius);
}

bool swept_touch(const SweptArea *area, const SweptArea *other)
{
    float time = swept_meet(area, other);
    if (time > 0) {
        return time < SWEEP_MISS;
    }
    return swept_meet(&(SweptArea){.start = swept_end(area), .extent = area->extent, .turn = area->turn},
                      &(SweptArea){.start = swept_end(other), .extent = other->extent, .turn = other->turn}) == 0;
}
