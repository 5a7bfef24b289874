// Handles the pointer on the editor's board, where it selects, moves, resizes, places, paints, pans and zooms.
#include "app/app_state.h"
#include "app/editor/board_view.h"
#include "app/editor/editor.h"
#include "ui/tools/areas_view.h"
#include "world/player.h"
#include "world/transform.h"

// These two are in units of ui_unit.
#define HANDLE_REACH 6.0F
#define DRAG_SLOP 2.0F

#define SMALLEST_SIDE 2.0F
#define PAN_STEP 60.0F

Projection editor_projection(const App *app)
{
    const Editor *editor = app->editor;
    Rect field = app->ui.field;
    const BoardView *board_view = board_view_of(editor->board);
    if (board_view->projection) {
        return board_view->projection(field);
    }
    if (editor->zoom > 0) {
        return (Projection){{editor->focus, rect_centre(field), editor->zoom}, true};
    }
    // A long scene is shown from its hero on, at a size that can be worked with.
    Rect extent = rect_grow(editor->board->extent, 16);
    Vec2 fits = {rect_size(field).x / rect_size(extent).x, rect_size(field).y / rect_size(extent).y};
    float zoom =
        float_clamp(float_min(fits.x, fits.y), float_min(fits.y, 0.7F * ui_unit(&app->ui)), 2 * ui_unit(&app->ui));
    const World *world = editor->board->game->world;
    float scale = zoom * canvas_scale(app->ui.canvas);
    zoom *= world->game->pixel_art && scale > 1 ? ceilf(scale) / scale : 1;
    Vec2 hero = object_exists(world, player_hero(world, 0)) ? transform_world(world, player_hero(world, 0))->position
                                                            : rect_centre(extent);
    return (Projection){
        {rect_confine(extent, hero, vec_scale(rect_size(field), 0.5F / zoom)), rect_centre(field), zoom}, true};
}

Rect editor_piece_bounds(const Editor *editor, const Piece *piece)
{
    const World *world = editor->board->game->world;
    if (!object_exists(world, piece->id)) {
        bool is_dragged = editor->gesture.kind == GESTURE_MOVE && piece->key == editor->selected;
        Vec2 shift = is_dragged ? vec_subtract(editor->gesture.anchor, piece->anchor) : (Vec2){0, 0};
        return rect_at(vec_add((Vec2){piece->bounds.left, piece->bounds.top}, shift), rect_size(piece->bounds));
    }
    return areas_view_bounds(world, piece->id);
}

static float snap_to(float value, float step)
{
    return roundf(value / step) * step;
}

static float snap_step(const Editor *editor)
{
    return SDL_GetModState() & KMOD_SHIFT ? 1 : (float)editor->snap;
}

Vec2 editor_snap(const Editor *editor, Vec2 point)
{
    return (Vec2){snap_to(point.x, snap_step(editor)), snap_to(point.y, snap_step(editor))};
}

// A very short drag along an axis leaves that coordinate as it is, even if it is off the grid.
static float drag_along(const Editor *editor, float from, float by)
{
    return fabsf(by) < snap_step(editor) / 2 ? from : snap_to(from + by, snap_step(editor));
}

Vec2 editor_handle_point(const Projection *view, const Outline *outline, Rect box, Vec2 handle)
{
    Vec2 local = vec_add(rect_centre(box), vec_multiply(handle, vec_scale(rect_size(box), 0.5F)));
    return projection_to_screen(view, transform_point(&outline->space, local));
}

// Returns the nearest handle. The outline's middle competes too, and gives zero, so that a small piece can be moved.
static Vec2 handle_at(const App *app, const Projection *view, Vec2 point)
{
    const Editor *editor = app->editor;
    Vec2 best = {0, 0};
    float least = HANDLE_REACH * ui_unit(&app->ui);
    for (int32_t i = 0; i < 9 && editor->outline != NONE; i++) {
        const Outline *outline = &editor->outlines.items[editor->outline];
        Vec2 handle = {(float)(i % 3 - 1), floorf((float)i / 3) - 1};
        float distance = vec_length(vec_subtract(editor_handle_point(view, outline, outline->box, handle), point));
        best = distance < least ? handle : best;
        least = float_min(least, distance);
    }
    return best;
}

// Returns the smallest piece at a point. The selected piece is favoured, so that it can be dragged out of a heap.
static int32_t piece_at(const Editor *editor, Vec2 point)
{
    int32_t best = NONE;
    float least = INFINITY;
    for (int32_t i = 0; i < editor->board->piece_count; i++) {
        const Piece *piece = &editor->board->pieces[i];
        Rect bounds = editor_piece_bounds(editor, piece);
        float size = rect_size(bounds).x * rect_size(bounds).y * (piece->key == editor->selected ? 0.3F : 1);
        if (rect_contains(bounds, point) && size <= least) {
            best = piece->key;
            least = size;
        }
    }
    return best;
}

static void paint_toward(Editor *editor, Vec2 from, Vec2 to)
{
    Gesture *gesture = &editor->gesture;
    const Layer *layer = &editor->board->layers[editor->layer];
    int32_t samples =
        (int32_t)float_clamp(4 * vec_length(vec_subtract(to, from)) / layer->tile_size, 1, GESTURE_MOST_CELLS);
    for (int32_t i = 1; i <= samples; i++) {
        Cell cell;
        bool is_new = layer_cell_at(layer, vec_mix(from, to, (float)i / (float)samples), &cell);
        for (int32_t c = 0; c < gesture->cell_count; c++) {
            is_new &= gesture->cells[c].column != cell.column || gesture->cells[c].row != cell.row;
        }
        if (is_new && gesture->cell_count < GESTURE_MOST_CELLS) {
            gesture->cells[gesture->cell_count++] = cell;
        }
    }
}

static void place(App *app, Vec2 point)
{
    Editor *editor = app->editor;
    int32_t key = NONE;
    if (editor_commit(app, board_place(editor->board, editor_begin(app), &editor->board->palette[editor->palette_item],
                                       editor_snap(editor, point), &key))) {
        editor_select(app, key);
    }
}

static void explain_miss(App *app, Vec2 point)
{
    const Editor *editor = app->editor;
    const World *world = editor->board->game->world;
    ObjectId id = areas_view_pick(world, point);
    if (editor->selected == NONE && editor->board->layer_count > 0 && object_exists(world, id)) {
        app_notify(app, "A tile puts that there. Paint moves or removes it", false);
    }
}

static void begin(App *app, const Projection *view, bool pans)
{
    Editor *editor = app->editor;
    Gesture *gesture = &editor->gesture;
    Vec2 point = projection_to_world(view, editor->pointer);
    gesture->start = editor->pointer;
    gesture->has_moved = false;
    gesture->cell_count = 0;
    gesture->handle = handle_at(app, view, editor->pointer);
    if (pans) {
        gesture->kind = GESTURE_PAN;
    } else if (editor->tool == TOOL_PAINT) {
        gesture->kind = GESTURE_PAINT;
        paint_toward(editor, point, point);
    } else if (editor->tool == TOOL_PLACE && editor->palette_item != NONE) {
        place(app, point);
    } else if (!vec_is_zero(gesture->handle)) {
        gesture->kind = GESTURE_RESIZE;
        gesture->box = editor->outlines.items[editor->outline].box;
    } else {
        editor_select(app, piece_at(editor, point));
        explain_miss(app, point);
        gesture->kind = editor->selected == NONE ? GESTURE_PAN : GESTURE_MOVE;
        gesture->anchor = editor->selected == NONE ? point : editor_selection(editor)->anchor;
    }
}

// The board's game is only a picture, so it can show where the pieces would go.
static void drag_piece(Editor *editor, Vec2 by)
{
    Vec2 from = editor_selection(editor)->anchor;
    Vec2 anchor = {drag_along(editor, from.x, by.x), drag_along(editor, from.y, by.y)};
    World *world = editor->board->game->world;
    for (int32_t i = 0; i < editor->board->piece_count; i++) {
        const Piece *piece = &editor->board->pieces[i];
        if (piece->key == editor->selected && object_exists(world, piece->id)) {
            transform_teleport(
                world, piece->id,
                vec_add(transform_world(world, piece->id)->position, vec_subtract(anchor, editor->gesture.anchor)));
        }
    }
    editor->gesture.anchor = anchor;
}

static void drag_handle(Editor *editor, Vec2 from, Vec2 to)
{
    const Outline *outline = &editor->outlines.items[editor->outline];
    Vec2 by = vec_subtract(outline_local(outline, to), outline_local(outline, from));
    Vec2 handle = editor->gesture.handle;
    Rect was = outline->box;
    editor->gesture.box = (Rect){
        handle.x < 0 ? float_min(drag_along(editor, was.left, by.x), was.right - SMALLEST_SIDE) : was.left,
        handle.y < 0 ? float_min(drag_along(editor, was.top, by.y), was.bottom - SMALLEST_SIDE) : was.top,
        handle.x > 0 ? float_max(drag_along(editor, was.right, by.x), was.left + SMALLEST_SIDE) : was.right,
        handle.y > 0 ? float_max(drag_along(editor, was.bottom, by.y), was.top + SMALLEST_SIDE) : was.bottom,
    };
}

// Puts a point of the world at a point of the screen.
static void look(App *app, Vec2 world, Vec2 screen, float zoom)
{
    Editor *editor = app->editor;
    editor->zoom = float_clamp(zoom, 0.1F * ui_unit(&app->ui), 12 * ui_unit(&app->ui));
    editor->focus = vec_subtract(world, vec_scale(vec_subtract(screen, rect_centre(app->ui.field)), 1 / editor->zoom));
    editor->focus = rect_confine(rect_grow(editor->board->extent, 2000), editor->focus, (Vec2){0, 0});
}

static void drag(App *app, const Projection *view, Vec2 last)
{
    Editor *editor = app->editor;
    Gesture *gesture = &editor->gesture;
    Vec2 start = projection_to_world(view, gesture->start);
    Vec2 point = projection_to_world(view, editor->pointer);
    gesture->has_moved |= vec_length(vec_subtract(editor->pointer, gesture->start)) > DRAG_SLOP * ui_unit(&app->ui);
    if (gesture->kind == GESTURE_PAN) {
        look(app, projection_to_world(view, last), editor->pointer, view->lens.zoom);
    } else if (gesture->kind == GESTURE_PAINT) {
        paint_toward(editor, projection_to_world(view, last), point);
    } else if (gesture->kind == GESTURE_MOVE && gesture->has_moved) {
        drag_piece(editor, vec_subtract(point, start));
    } else if (gesture->kind == GESTURE_RESIZE && gesture->has_moved) {
        drag_handle(editor, start, point);
    }
}

static void end(App *app)
{
    Editor *editor = app->editor;
    Gesture *gesture = &editor->gesture;
    GestureKind kind = gesture->kind;
    gesture->kind = GESTURE_NONE;
    if (kind == GESTURE_PAINT) {
        const Layer *layer = &editor->board->layers[editor->layer];
        editor_commit(app, layer_paint(layer, editor_begin(app), gesture->cells, gesture->cell_count,
                                       layer->brushes[editor->brush].character));
    } else if (kind == GESTURE_MOVE && gesture->has_moved) {
        editor_commit(app, board_move(editor_begin(app), editor_selection(editor), gesture->anchor));
    } else if (kind == GESTURE_RESIZE && gesture->has_moved) {
        editor_commit(app, outline_resize(editor_begin(app), &editor->outlines.items[editor->outline], gesture->box));
    }
}

void editor_handle_pointer(App *app, const DeviceEvent *event)
{
    Editor *editor = app->editor;
    Projection view = editor_projection(app);
    Vec2 last = editor->pointer;
    bool is_other_button = event->kind == DEVICE_EVENT_BUTTON && event->device == DEVICE_MOUSE;
    bool is_idle = editor->gesture.kind == GESTURE_NONE;
    if (device_event_has_point(event) || event->kind == DEVICE_EVENT_WHEEL) {
        editor->pointer = event->point;
        editor->has_pointer = rect_contains(app->ui.field, event->point);
    }
    if (is_idle && editor->has_pointer && (event->kind == DEVICE_EVENT_PRESS || (is_other_button && event->down))) {
        // The view would otherwise be fitted anew to what the edit makes of the board.
        look(app, view.lens.focus, view.lens.centre, view.lens.zoom);
        begin(app, &view, is_other_button);
    } else if (is_idle && event->kind == DEVICE_EVENT_WHEEL) {
        look(app, projection_to_world(&view, event->point), event->point, view.lens.zoom * powf(1.2F, event->wheel));
    } else if (!is_idle && device_event_has_point(event)) {
        drag(app, &view, last);
    }
    if (event->kind == DEVICE_EVENT_RELEASE ||
        (is_other_button && !event->down && editor->gesture.kind == GESTURE_PAN)) {
        end(app);
    }
}

void editor_nudge(App *app, Vec2 direction)
{
    Editor *editor = app->editor;
    const Piece *piece = editor->tool == TOOL_PAINT ? NULL : editor_selection(editor);
    Projection view = editor_projection(app);
    Vec2 pan = piece ? (Vec2){0, 0} : vec_scale(direction, PAN_STEP * ui_unit(&app->ui));
    look(app, view.lens.focus, vec_subtract(view.lens.centre, pan), view.lens.zoom);
    if (piece) {
        editor_commit(
            app, board_move(editor_begin(app), piece, vec_add(piece->anchor, vec_scale(direction, snap_step(editor)))));
    }
}
