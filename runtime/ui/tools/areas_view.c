// Outlines each object's areas, knockback and life, and finds the object under the pointer.
#include "ui/tools/areas_view.h"

#include "base/trig.h"
#include "combat/shots/beams.h"
#include "combat/shots/tails.h"
#include "kit/hitbox.h"
#include "kit/hurtbox.h"
#include "kit/zones.h"
#include "render/canvas/canvas.h"
#include "render/canvas/color.h"
#include "render/canvas/shapes.h"
#include "ui/tools/panel.h"
#include "world/transform.h"

enum { CIRCLE_SIDES = 16, MOST_BULLETS = 2000 };

#define SMALLEST_HALF 7.0F

// An arrow shows how far the knockback would carry in this many steps.
#define ARROW_STEPS 6.0F

Color areas_view_color(const ComponentType *type)
{
    static const struct {
        const ComponentType *type;
        Color color;
    } colors[] = {
        {&hitbox_component, PANEL_BAD},     {&hurtbox_component, PANEL_GOOD}, {&kill_zone_component, 0xe879f9ff},
        {&pickup_component, PANEL_WARNING}, {&sensor_component, 0xa5a8ffff},
    };
    for (int32_t i = 0; i < COUNT_OF(colors); i++) {
        if (colors[i].type == type) {
            return colors[i].color;
        }
    }
    return PANEL_ACCENT;
}

static void draw_line(const Ui *ui, Vec2 from, Vec2 to, float width, Color color)
{
    shape_line(ui->canvas, from, to, float_max(width * ui_unit(ui), 1 / canvas_scale(ui->canvas)), color);
}

void areas_view_polygon(const Ui *ui, const Projection *view, const Vec2 *points, int32_t count, Color color,
                        float fill)
{
    Vec2 *shown = ARENA_NEW(ui->frame, Vec2, count);
    Rect bounds = RECT_NOTHING;
    for (int32_t i = 0; i < count; i++) {
        shown[i] = projection_to_screen(view, points[i]);
        bounds = rect_join(bounds, rect_at(shown[i], (Vec2){0, 0}));
    }
    if (!rect_overlaps(bounds, ui->field)) {
        return;
    }
    if (fill > 0) {
        shape_polygon(ui->canvas, shown, count, ui->field, color_fade(color, fill));
    }
    for (int32_t i = 0; i < count; i++) {
        draw_line(ui, shown[i], shown[(i + 1) % count], 1, color);
    }
}

void areas_view_box(const Ui *ui, const Projection *view, Rect box, Color color, float fill)
{
    Vec2 corners[4];
    rect_corners(box, corners);
    areas_view_polygon(ui, view, corners, 4, color, fill);
}

void areas_view_brackets(const Ui *ui, const Projection *view, Rect box)
{
    Vec2 corners[4];
    rect_corners(rect_grow(box, 3 / view->lens.zoom), corners);
    for (int32_t i = 0; i < 4; i++) {
        Vec2 corner = projection_to_screen(view, corners[i]);
        for (int32_t side = 1; side < 4; side += 2) {
            Vec2 along = vec_subtract(projection_to_screen(view, corners[(i + side) % 4]), corner);
            draw_line(ui, corner, vec_add(corner, vec_limit(vec_scale(along, 0.3F), 9 * ui_unit(ui))), 1.6F,
                      COLOR_WHITE);
        }
    }
}

static void draw_extent(const Ui *ui, const Projection *view, Vec2 centre, Extent extent, Vec2 turn, Color color)
{
    Vec2 points[CIRCLE_SIDES];
    int32_t count = extent.radius > 0 ? CIRCLE_SIDES : 4;
    rect_corners(rect_around((Vec2){0, 0}, extent.half), points);
    for (int32_t i = 0; i < count; i++) {
        Vec2 spoke = count == 4 ? vec_rotate(points[i], turn)
                                : vec_scale(trig_direction(360.0F * (float)i / CIRCLE_SIDES), extent.radius);
        points[i] = vec_add(centre, spoke);
    }
    areas_view_polygon(ui, view, points, count, color, 0.16F);
}

static void draw_arrow(const Ui *ui, const Projection *view, Vec2 start, Vec2 reach, Color color)
{
    Vec2 from = projection_to_screen(view, start);
    Vec2 to = projection_to_screen(view, vec_add(start, reach));
    Vec2 back = vec_scale(vec_unit(vec_subtract(from, to)), 6 * ui_unit(ui));
    draw_line(ui, from, to, 1.5F, color);
    draw_line(ui, to, vec_add(to, vec_rotate(back, trig_direction(30))), 1.5F, color);
    draw_line(ui, to, vec_add(to, vec_rotate(back, trig_direction(-30))), 1.5F, color);
}

// A hitbox that throws away from its centre has an arrow each way.
static void draw_knockback(const Ui *ui, const Projection *view, const World *world, const Hitbox *hitbox, Vec2 centre,
                           Color color)
{
    const Transform *transform = transform_world(world, hitbox->base.owner);
    Vec2 reach = vec_scale(hitbox->now.knockback, ARROW_STEPS);
    for (int32_t i = 0; i < (hitbox->now.knockback_from_centre ? 4 : 1) && !vec_is_zero(reach); i++) {
        Vec2 way = hitbox->now.knockback_from_centre ? vec_scale(trig_direction(90 * (float)i), vec_length(reach))
                                                     : transform_direction(transform, reach);
        draw_arrow(ui, view, centre, way, color);
    }
}

static void draw_areas(const Ui *ui, const Projection *view, const World *world, const ComponentType *type,
                       float between, float alpha)
{
    const Pool *pool = component_pool(world, type)->pool;
    for (int32_t i = 0; i < pool->count; i++) {
        const Component *item = pool_at(pool, i);
        const Hitbox *hitbox = type == &hitbox_component ? (const Hitbox *)item : NULL;
        if (!component_runs(world, item)) {
            continue;
        }
        SweptArea area = hit_area_sweep(world, item->owner, area_of(type, item));
        Vec2 centre = vec_add(area.start, vec_scale(area.travel, between));
        Color color = color_fade(areas_view_color(type), hitbox && !hitbox->now.active ? alpha * 0.3F : alpha);
        draw_extent(ui, view, centre, area.extent, area.turn, color);
        if (hitbox) {
            draw_knockback(ui, view, world, hitbox, centre, color);
        }
    }
}

static void draw_bullets(const Ui *ui, const Projection *view, const World *world, BulletKind kind, float between)
{
    Bullets bullets = bullets_of(world, kind);
    for (int32_t i = 0; i < bullets.count && i < MOST_BULLETS; i++) {
        const Shot *shot = pool_at(world_pool(world, &shot_pool), bullets.shot[i]);
        Vec2 at = {bullets.x[i] - bullets.vx[i] * (1 - between), bullets.y[i] - bullets.vy[i] * (1 - between)};
        draw_extent(ui, view, vec_add(at, shot->offset), shot->extent, (Vec2){1, 0},
                    areas_view_color(&hitbox_component));
    }
}

// A beam, and each segment of a curved laser, hits like a circle that is swept along a line.
static void draw_swept_circle(const Ui *ui, const Projection *view, Vec2 from, Vec2 to, float radius)
{
    Vec2 side = vec_scale(vec_unit((Vec2){from.y - to.y, to.x - from.x}), radius);
    Vec2 corners[] = {vec_add(from, side), vec_add(to, side), vec_subtract(to, side), vec_subtract(from, side)};
    areas_view_polygon(ui, view, corners, COUNT_OF(corners), areas_view_color(&hitbox_component), 0.16F);
}

static void draw_lasers(const Ui *ui, const Projection *view, const World *world)
{
    const Shot *shots = world_pool(world, &shot_pool)->items;
    const Pool *beams = world_pool(world, &beam_pool);
    for (const Beam *beam = beams->items, *end = beam + beams->count; beam < end; beam++) {
        const Shot *shot = &shots[beam->shot];
        if (!beam->spent && beam->age > weapon_get(world->content, shot->weapon)->warning &&
            !anchor_is_lost(world, &beam->anchor)) {
            Vec2 start = anchor_position(world, &beam->anchor);
            Vec2 travel = vec_scale(beam->direction, beam_length(world, start, beam->direction));
            draw_swept_circle(ui, view, start, vec_add(start, travel), shot->extent.radius);
        }
    }
    const Pool *tails = world_pool(world, &tail_pool);
    for (int32_t i = 0; i < tails->count && i < MOST_BULLETS; i++) {
        const TailSegment *segment = pool_at(tails, i);
        draw_swept_circle(ui, view, segment->from, segment->to, shots[segment->shot].extent.radius);
    }
}

// The shooter's hero has no maximum to speak of, so its bar is always full.
static void draw_life(const Ui *ui, const Projection *view, const World *world, const Health *health, float between)
{
    float unit = ui_unit(ui);
    Rect bounds = areas_view_bounds(world, health->base.owner);
    Vec2 lag = vec_scale(transform_travel(world, health->base.owner), 1 - between);
    Vec2 top = projection_to_screen(view, vec_subtract((Vec2){rect_centre(bounds).x, bounds.top}, lag));
    Rect bar = rect_around((Vec2){top.x, top.y - 5 * unit}, (Vec2){12 * unit, 1.5F * unit});
    float share = health->now.max_life < HEALTH_MAX_LIFE ? health->now.life / health->now.max_life : 1;
    if (rect_overlaps(bar, ui->field)) {
        shape_fill(ui->canvas, rect_grow(bar, 0.8F * unit), 0, color_fade(COLOR_BLACK, 0.75F));
        bar.right = float_mix(bar.left, bar.right, float_clamp(share, 0, 1));
        shape_fill(ui->canvas, bar, 0, health_can_be_hurt(world, health) ? PANEL_GOOD : PANEL_DIM);
    }
}

void areas_view_draw(const Ui *ui, const Projection *view, const World *world, float between, float alpha)
{
    for (int32_t i = AREA_COMPONENT_COUNT - 1; i >= 0; i--) {
        draw_areas(ui, view, world, area_components[i], between, alpha);
    }
    draw_lasers(ui, view, world);
    draw_bullets(ui, view, world, BULLETS_PLAIN, between);
    draw_bullets(ui, view, world, BULLETS_SCRIPTED, between);
    const Pool *healths = component_pool(world, &health_component)->pool;
    for (const Health *health = healths->items, *end = health + healths->count; health < end && alpha == 1; health++) {
        if (component_runs(world, &health->base)) {
            draw_life(ui, view, world, health, between);
        }
    }
}

Rect areas_view_bounds(const World *world, ObjectId id)
{
    const Transform *transform = transform_world(world, id);
    const Render *render = &object_traits(world, id)->render;
    Vec2 half = transform_half_body(world, id);
    Vec2 drawn = vec_multiply((Vec2){render->width / 2, render->height / 2}, vec_abs(transform->scale));
    Rect bounds = rect_around(transform->position, (Vec2){float_max(float_max(half.x, drawn.x), SMALLEST_HALF),
                                                          float_max(float_max(half.y, drawn.y), SMALLEST_HALF)});
    for (int32_t i = 0; i < AREA_COMPONENT_COUNT && vec_is_zero(half); i++) {
        const Component *item = component_get(world, id, area_components[i]);
        bounds = item ? rect_join(bounds, hit_area_sweep(world, id, area_of(area_components[i], item)).bounds) : bounds;
    }
    return bounds;
}

ObjectId areas_view_pick(const World *world, Vec2 point)
{
    ObjectId best = NO_OBJECT;
    float least = INFINITY;
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        ObjectId id = object_in_slot(world, slot);
        if (!object_exists(world, id) || !world->awake[slot]) {
            continue;
        }
        // A part is reached through its parent's hierarchy, unless it can be hurt itself.
        bool is_part = world->objects[slot].parent != NONE && !component_get(world, id, &health_component);
        Rect bounds = areas_view_bounds(world, id);
        float size = rect_size(bounds).x * rect_size(bounds).y;
        if (rect_contains(bounds, point) && size < least) {
            best = is_part ? object_root(world, id) : id;
            least = size;
        }
    }
    return best;
}
