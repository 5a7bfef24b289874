// Draws the editor's board, and over it what is selected, dragged or about to be painted.
#include "app/app_state.h"
#include "app/editor/board_view.h"
#include "app/editor/editor.h"
#include "render/canvas/color.h"
#include "render/canvas/shapes.h"
#include "ui/tools/areas_view.h"
#include "world/transform.h"

// Lines that would be closer than this on the screen are not drawn.
#define DENSEST_GRID 7.0F

static void draw_world(App *app, const Projection *view)
{
    const Board *board = app->editor->board;
    const BoardView *board_view = board_view_of(board);
    app->world_view.is_overview = true;
    canvas_limit_overdraw(app->ui.canvas, canvas_most_overdraw(app->ui.canvas));
    if (board_view->draw) {
        board_view->draw(&app->world_view, &app->ui, board, view);
    } else {
        canvas_look(app->ui.canvas, view->lens.focus, view->lens.centre, view->lens.zoom);
        world_view_draw(&app->world_view, board->game->world, 1);
        canvas_look_back(app->ui.canvas);
    }
    canvas_limit_overdraw(app->ui.canvas, INFINITY);
    app->world_view.is_overview = false;
}

static void draw_grid(const Ui *ui, const Projection *view, const Layer *layer)
{
    Color color = color_fade(COLOR_WHITE, 0.22F);
    Rect first = layer_cell_bounds(layer, (Cell){0, 0});
    Rect all = rect_join(first, layer_cell_bounds(layer, (Cell){layer->columns - 1, layer->row_count - 1}));
    bool has_room = layer->tile_size * view->lens.zoom >= DENSEST_GRID * ui_unit(ui);
    for (int32_t i = 1; i < layer->columns + layer->row_count && has_room; i++) {
        Rect cell = layer_cell_bounds(layer, (Cell){i, i - layer->columns});
        Rect line = i < layer->columns ? (Rect){cell.left, all.top, cell.left, all.bottom}
                                       : (Rect){all.left, cell.top, all.right, cell.top};
        Vec2 from = projection_to_screen(view, (Vec2){line.left, line.top});
        Vec2 to = projection_to_screen(view, (Vec2){line.right, line.bottom});
        if (rect_overlaps(rect_join(rect_at(from, (Vec2){0, 0}), rect_at(to, (Vec2){0, 0})), ui->field)) {
            shape_line(ui->canvas, from, to, 1 / canvas_scale(ui->canvas), color);
        }
    }
    areas_view_box(ui, view, all, color_fade(PANEL_ACCENT, 0.6F), 0);
}

static void draw_ghost(App *app, const Projection *view, const PaletteItem *item, Rect box)
{
    Vec2 from = projection_to_screen(view, (Vec2){box.left, box.top});
    Vec2 to = projection_to_screen(view, (Vec2){box.right, box.bottom});
    if (item->picture) {
        sprite_renderer_fill(&app->sprites, item->picture, (Rect){from.x, from.y, to.x, to.y},
                             color_fade(COLOR_WHITE, 0.75F));
    }
    areas_view_box(&app->ui, view, box, PANEL_ACCENT, item->picture ? 0 : 0.3F);
}

static void draw_painting(App *app, const Projection *view)
{
    const Editor *editor = app->editor;
    const Layer *layer = &editor->board->layers[editor->layer];
    draw_grid(&app->ui, view, layer);
    for (int32_t i = 0; i < editor->gesture.cell_count && editor->gesture.kind == GESTURE_PAINT; i++) {
        draw_ghost(app, view, &layer->brushes[editor->brush], layer_cell_bounds(layer, editor->gesture.cells[i]));
    }
    Cell cell;
    if (editor->has_pointer && layer_cell_at(layer, projection_to_world(view, editor->pointer), &cell)) {
        draw_ghost(app, view, &layer->brushes[editor->brush], layer_cell_bounds(layer, cell));
    }
}

static void draw_outline(const App *app, const Projection *view)
{
    const Ui *ui = &app->ui;
    const Editor *editor = app->editor;
    const Outline *outline = &editor->outlines.items[editor->outline];
    Rect box = editor->gesture.kind == GESTURE_RESIZE ? editor->gesture.box : outline->box;
    Color color = outline->type ? areas_view_color(outline->type) : PANEL_ACCENT;
    Vec2 corners[4];
    rect_corners(box, corners);
    for (int32_t i = 0; i < 4; i++) {
        corners[i] = transform_point(&outline->space, corners[i]);
    }
    areas_view_polygon(ui, view, corners, 4, color, 0.2F);
    float side = float_min(rect_size(box).x, rect_size(box).y) * view->lens.zoom;
    float radius = float_clamp(side / 10, ui_unit(ui), 2 * ui_unit(ui));
    for (int32_t i = 0; i < 9; i++) {
        Vec2 handle = {(float)(i % 3 - 1), floorf((float)i / 3) - 1};
        Rect knob = rect_around(editor_handle_point(view, outline, box, handle), (Vec2){radius, radius});
        if (!vec_is_zero(handle)) {
            shape_fill(ui->canvas, rect_grow(knob, radius / 2), 0, color);
            shape_fill(ui->canvas, knob, 0, COLOR_WHITE);
        }
    }
}

static void draw_pieces(const App *app, const Projection *view)
{
    const Editor *editor = app->editor;
    const World *world = editor->board->game->world;
    bool has_handles = editor->outline != NONE && editor->tool == TOOL_SELECT && editor->gesture.kind != GESTURE_MOVE;
    for (int32_t i = 0; i < editor->board->piece_count; i++) {
        const Piece *piece = &editor->board->pieces[i];
        Rect bounds = editor_piece_bounds(editor, piece);
        if (piece->key == editor->selected) {
            areas_view_brackets(&app->ui, view, bounds);
        } else if (editor_is_plain(world, piece) && editor->board->type->outlines_plain_pieces) {
            areas_view_box(&app->ui, view, bounds, color_fade(COLOR_WHITE, 0.3F), 0);
        }
    }
    if (has_handles) {
        draw_outline(app, view);
    }
}

static void draw_coordinates(const App *app, const Projection *view)
{
    const Ui *ui = &app->ui;
    const Editor *editor = app->editor;
    const Gesture *gesture = &editor->gesture;
    Vec2 figures = editor_snap(editor, projection_to_world(view, editor->pointer));
    if (gesture->kind == GESTURE_MOVE) {
        figures = gesture->anchor;
    } else if (gesture->kind == GESTURE_RESIZE) {
        figures = rect_size(gesture->box);
    }
    const char *text = arena_format(ui->frame, gesture->kind == GESTURE_RESIZE ? "%g × %g" : "%g, %g", figures.x + 0.0,
                                    figures.y + 0.0);
    ui_draw_notice(ui, text, (Vec2){ui->field.left, ui->field.bottom}, rect_size(ui->field).x, PANEL_DIM);
}

void editor_draw(App *app, const Screen *screen, bool is_top)
{
    (void)screen, (void)is_top;
    const Editor *editor = app->editor;
    const Board *board = editor->board;
    Projection view = editor_projection(app);
    canvas_clip(app->ui.canvas, app->ui.field);
    draw_world(app, &view);

    if (editor->tool == TOOL_PAINT) {
        draw_painting(app, &view);
    } else {
        draw_pieces(app, &view);
    }
    if (editor->tool == TOOL_PLACE && editor->palette_item != NONE && editor->has_pointer) {
        const PaletteItem *item = &board->palette[editor->palette_item];
        Vec2 half = item->picture ? vec_scale(item->picture->size, 0.5F) : (Vec2){12, 12};
        draw_ghost(app, &view, item,
                   rect_around(editor_snap(editor, projection_to_world(&view, editor->pointer)), half));
    }
    if (editor->has_pointer && view.is_flat) {
        draw_coordinates(app, &view);
    }
}
