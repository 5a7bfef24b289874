// Builds and lays out a panel, and handles clicks, scrolling and typing in it.
#include "ui/tools/panel.h"

#include "base/hash.h"

#include <string.h>

#define WIDTH 340.0F
#define MARGIN 10.0F
#define GAP 4.0F
#define INDENT 12.0F
#define FOOT_HEIGHT 76.0F
#define WHEEL_STEP 66.0F

// A press that has moved this far scrolls, and clicks nothing.
#define DRAG_SLOP 8.0F

static float scale_for(Vec2 window)
{
    return float_max(float_min(window.y / 720, window.x / (window.x >= window.y ? 3 * WIDTH : WIDTH)), 0.8F);
}

Vec2 panel_reserve(const Canvas *canvas)
{
    Vec2 window = canvas_whole_size(canvas);
    return window.x >= window.y ? (Vec2){roundf(float_min(WIDTH * scale_for(window), window.x * 0.6F)), 0}
                                : (Vec2){0, roundf(window.y * 0.5F)};
}

Panel panel_begin(const Ui *ui, PanelState *state)
{
    Vec2 window = canvas_whole_size(ui->canvas);
    Vec2 taken = panel_reserve(ui->canvas);
    float scale = scale_for(window);
    Vec2 corner = taken.x > 0 ? (Vec2){window.x - taken.x, 0} : (Vec2){0, window.y - taken.y};
    return (Panel){.ui = ui,
                   .state = state,
                   .scale = scale,
                   .bounds = {corner.x / scale, corner.y / scale, window.x / scale, window.y / scale}};
}

Row *panel_add(Panel *panel, RowKind kind, const char *label)
{
    Row row = {.kind = kind, .label = label, .indent = panel->indent, .per_row = 1};
    int32_t index = ARENA_PUSH(panel->ui->frame, panel->rows, panel->count, row);
    return &panel->rows[index];
}

Row *panel_add_value(Panel *panel, const char *label, const char *pattern, ...)
{
    Row *row = panel_add(panel, ROW_VALUE, label);
    va_list arguments;
    va_start(arguments, pattern);
    row->value = arena_format_list(panel->ui->frame, pattern, arguments);
    va_end(arguments);
    return row;
}

Row *panel_add_button(Panel *panel, const char *label, int32_t action, int32_t per_row)
{
    Row *row = panel_add(panel, ROW_BUTTON, label);
    row->action = action;
    row->per_row = per_row;
    return row;
}

Row *panel_add_bar(Panel *panel, const char *label, const char *value, float share, Color color)
{
    Row *row = panel_add(panel, ROW_BAR, label);
    row->value = value;
    row->segments = arena_copy(panel->ui->frame, &(BarSegment){float_clamp(share, 0, 1), color}, sizeof(BarSegment));
    row->segment_count = 1;
    return row;
}

static int32_t find_open(const PanelState *state, uint64_t key)
{
    for (int32_t i = 0; i < state->open_count; i++) {
        if (state->open[i] == key) {
            return i;
        }
    }
    return NONE;
}

bool panel_is_open(const PanelState *state, uint64_t key)
{
    return find_open(state, key) != NONE;
}

bool panel_fold(const Panel *panel, Row *row, const char *key)
{
    row->folds = true;
    row->key = hash_text(key);
    return panel_is_open(panel->state, row->key);
}

// With no room left, the row that was opened first is closed.
static void toggle_fold(PanelState *state, uint64_t key)
{
    int32_t index = find_open(state, key);
    int32_t closed = index == NONE && state->open_count == PANEL_MOST_OPEN ? 0 : index;
    if (closed != NONE) {
        memmove(&state->open[closed], &state->open[closed + 1], (size_t)(--state->open_count - closed) * sizeof key);
    }
    if (index == NONE) {
        state->open[state->open_count++] = key;
    }
}

TextStyle panel_text_style(Color color)
{
    return (TextStyle){.size = 14, .color = color};
}

static float height_of(const Panel *panel, const Row *row, float width)
{
    static const float heights[] = {
        [ROW_VALUE] = 22, [ROW_HEADING] = 30, [ROW_BUTTON] = 26 + GAP, [ROW_BAR] = 34, [ROW_PICTURE] = 72 + GAP};
    return row->kind != ROW_NOTE ? heights[row->kind]
                                 : font_draw_wrapped(NULL, panel->ui->font, row->label, (Vec2){0, 0}, width - 2 * GAP,
                                                     panel_text_style(0)) +
                                       2 * GAP;
}

// Stacks the rows from `first` up to `end` below `top`, and returns their bottom.
static float stack(Panel *panel, int32_t first, int32_t end, float top)
{
    float bottom = top;
    for (int32_t i = first, column = 0; i < end; i++, column++) {
        Row *row = &panel->rows[i];
        if (i == first || column >= row->per_row || row->per_row != row[-1].per_row || row->kind != row[-1].kind) {
            column = 0;
            top = bottom;
        }
        float left = panel->bounds.left + MARGIN + (float)row->indent * INDENT;
        float pitch = (panel->bounds.right - MARGIN - left + GAP) / (float)row->per_row;
        bottom = top + height_of(panel, row, pitch - GAP);
        row->bounds = (Rect){left + pitch * (float)column, top, left + pitch * (float)(column + 1) - GAP,
                             bottom - (row->kind == ROW_BUTTON || row->kind == ROW_PICTURE ? GAP : 0)};
    }
    return bottom;
}

void panel_lay_out(Panel *panel)
{
    Rect bounds = panel->bounds;
    float top = stack(panel, 0, panel->fixed, bounds.top + MARGIN) + GAP;
    panel->foot = (Rect){bounds.left, bounds.bottom - FOOT_HEIGHT, bounds.right, bounds.bottom};
    panel->scrolling = (Rect){bounds.left, top, bounds.right, float_max(panel->foot.top, top)};
    float height = stack(panel, panel->fixed, panel->count, 0) + 2 * GAP;
    panel->state->scroll = float_clamp(panel->state->scroll, 0, float_max(height - rect_size(panel->scrolling).y, 0));
    stack(panel, panel->fixed, panel->count, top + GAP - panel->state->scroll);
}

static int32_t row_under(const Panel *panel, Vec2 point)
{
    for (int32_t i = 0; i < panel->count; i++) {
        if (rect_contains(panel->rows[i].bounds, point) &&
            (i < panel->fixed || rect_contains(panel->scrolling, point))) {
            return i;
        }
    }
    return NONE;
}

static void stop_typing(PanelState *state)
{
    state->typing = 0;
    text_box_close();
}

static const Row *typed_row(const Panel *panel)
{
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel->rows[i].is_typed && panel->rows[i].key == panel->state->typing) {
            return &panel->rows[i];
        }
    }
    return NULL;
}

static PanelChoice end_typing(const Panel *panel, TextBoxOutcome outcome)
{
    const Row *row = typed_row(panel);
    const char *text = panel->state->box.text;
    bool is_changed = row && outcome != TEXT_BOX_CANCELLED && strcmp(text, row->value) != 0;
    stop_typing(panel->state);
    return (PanelChoice){outcome != TEXT_BOX_LEFT, is_changed ? row : NULL, text};
}

static PanelChoice type(const Panel *panel, const DeviceEvent *event)
{
    TextBoxOutcome outcome = typed_row(panel) ? text_box_handle(&panel->state->box, event) : TEXT_BOX_CANCELLED;
    return outcome == TEXT_BOX_TYPING ? (PanelChoice){.is_taken = true} : end_typing(panel, outcome);
}

// Handles a press during typing. A press below the offers goes no further, because what it was aimed at is about to
// move.
static TextBoxOutcome press_while_typing(const Panel *panel, Vec2 point)
{
    int32_t under = row_under(panel, point);
    if (under != NONE && (panel->rows[under].is_offer || &panel->rows[under] == typed_row(panel))) {
        return TEXT_BOX_TYPING;
    }
    bool shifts = false;
    for (int32_t i = 0; i < under; i++) {
        shifts |= panel->rows[i].is_offer;
    }
    return shifts ? TEXT_BOX_ENTERED : TEXT_BOX_LEFT;
}

static const Row *click(PanelState *state, const Row *row)
{
    if (row->is_typed && state->typing == row->key) {
        state->box.is_selected = false;
        return NULL;
    }
    stop_typing(state);
    if (row->folds) {
        toggle_fold(state, row->key);
    } else if (row->is_typed && text_box_open(&state->box, row->value)) {
        state->typing = row->key;
        return NULL;
    }
    return row->action != 0 && !row->folds ? row : NULL;
}

static PanelChoice point(const Panel *panel, DeviceEvent event)
{
    PanelState *state = panel->state;
    event.point = vec_scale(canvas_to_pixels(panel->ui->canvas, event.point), 1 / panel->scale);
    bool is_over = rect_contains(panel->bounds, event.point);
    if (event.kind == DEVICE_EVENT_WHEEL) {
        state->scroll -= is_over ? event.wheel * WHEEL_STEP : 0;
        return (PanelChoice){.is_taken = is_over};
    }
    TextBoxOutcome outcome =
        event.kind == DEVICE_EVENT_PRESS && state->typing ? press_while_typing(panel, event.point) : TEXT_BOX_TYPING;
    if (outcome != TEXT_BOX_TYPING) {
        return end_typing(panel, outcome);
    }
    if (event.kind == DEVICE_EVENT_PRESS) {
        state->is_held = is_over;
        state->has_dragged = false;
        state->grip = event.point;
    }
    bool is_own = state->is_held;
    if (is_own && (state->has_dragged || fabsf(event.point.y - state->grip.y) > DRAG_SLOP)) {
        state->scroll -= event.point.y - state->grip.y;
        state->grip = event.point;
        state->has_dragged = true;
    }
    int32_t clicked = press_follow(&state->press, &event, row_under(panel, event.point));
    state->is_held &= event.kind != DEVICE_EVENT_RELEASE;
    return (PanelChoice){is_own, clicked == NONE || state->has_dragged ? NULL : click(state, &panel->rows[clicked]),
                         NULL};
}

PanelChoice panel_handle(const Panel *panel, const DeviceEvent *event)
{
    if (device_event_has_point(event) || event->kind == DEVICE_EVENT_WHEEL) {
        return point(panel, *event);
    }
    return panel->state->typing ? type(panel, event) : (PanelChoice){0};
}
