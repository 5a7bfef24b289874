// Draws a pattern on a plain field, with a mark for its emitter and one for its target.
#include "modes/preview/preview.h"
#include "ui/mode_view.h"
#include "ui/ui.h"
#include "world/transform.h"

#define FIELD_COLOR_DARK 0x0d1424ffU
#define GRID_COLOR 0x18233affU
#define EMITTER_COLOR 0x8394adffU
#define TARGET_COLOR 0x62e0a1ffU

// In pixels of the game.
#define GRID_GAP 100.0F
#define MARK_RADIUS 9.0F

// The lines of the grid cross at the emitter.
static void draw_grid(Canvas *canvas, Rect field, Vec2 crossing, float gap)
{
    float half = 0.5F / canvas_scale(canvas);
    Vec2 first = {field.left + fmodf(crossing.x - field.left, gap), field.top + fmodf(crossing.y - field.top, gap)};
    for (int32_t i = 0; first.x + gap * (float)i < field.right; i++) {
        float x = first.x + gap * (float)i;
        shape_fill(canvas, (Rect){x - half, field.top, x + half, field.bottom}, 0, GRID_COLOR);
    }
    for (int32_t i = 0; first.y + gap * (float)i < field.bottom; i++) {
        float y = first.y + gap * (float)i;
        shape_fill(canvas, (Rect){field.left, y - half, field.right, y + half}, 0, GRID_COLOR);
    }
}

static void draw(const ViewFrame *frame)
{
    const World *world = frame->world;
    Projection view = mode_view_projection(frame);
    float radius = MARK_RADIUS * view.lens.zoom;
    Vec2 half = {radius, radius};
    shape_fill(frame->canvas, frame->field, 0, FIELD_COLOR_DARK);
    if (object_exists(world, preview_state(world)->emitter)) {
        Vec2 emitter = projection_to_screen(&view, transform_world(world, preview_state(world)->emitter)->position);
        draw_grid(frame->canvas, frame->field, rect_confine(frame->field, emitter, (Vec2){0, 0}),
                  float_max(GRID_GAP * view.lens.zoom, 1));
        shape_outline(frame->canvas, rect_around(emitter, half), radius / 3, radius / 5, EMITTER_COLOR);
    }
    mode_view_draw_plain(frame);
    Vec2 target = projection_to_screen(&view, preview_target(world));
    shape_outline(frame->canvas, rect_around(target, half), radius, radius / 5, TARGET_COLOR);
    shape_fill(frame->canvas, rect_around(target, vec_scale(half, 0.3F)), radius, TARGET_COLOR);
}

static int32_t screen(const World *world)
{
    (void)world;
    return NONE;
}

const ModeView preview_mode_view = {.screen = screen, .draw = draw};
