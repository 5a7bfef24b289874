// Lays out and draws a viewer's timeline and buttons, and follows presses on them.
#include "ui/replay_bar.h"

// These are in units of ui_text_unit.
#define BUTTON_HEIGHT 36.0F
#define GAP 5.0F
#define WIDEST_BAR 900.0F
#define LEAST_SINGLE_ROW 640.0F

// In a row, each button has its width, or a finger's if that is more. The part with a width of 0 has what is left.
typedef struct {
    ReplayBarPart part;
    float width;
} BarCell;

static const BarCell single_row[] = {
    {REPLAY_BAR_PLAY, 70},    {REPLAY_BAR_STEP_BACK, 36},  {REPLAY_BAR_STEP_ON, 36}, {REPLAY_BAR_SPEED, 52},
    {REPLAY_BAR_TIMELINE, 0}, {REPLAY_BAR_TAKE_OVER, 116}, {REPLAY_BAR_LEAVE, 70},
};
static const BarCell upper_row[] = {{REPLAY_BAR_TIMELINE, 0}, {REPLAY_BAR_LEAVE, 70}};
static const BarCell lower_row[] = {
    {REPLAY_BAR_PLAY, 62},  {REPLAY_BAR_STEP_BACK, 36}, {REPLAY_BAR_STEP_ON, 36},
    {REPLAY_BAR_SPEED, 52}, {REPLAY_BAR_TAKE_OVER, 0},
};

static bool has_one_row(const Ui *ui)
{
    return rect_size(canvas_output(ui->canvas)).x >= LEAST_SINGLE_ROW * ui_text_unit(ui);
}

static float row_height(const Ui *ui)
{
    return float_max(BUTTON_HEIGHT * ui_text_unit(ui), ui_finger_size(ui));
}

// The bar lies under the field, or over its foot where the window ends there.
Rect replay_bar_bounds(const ReplayBar *bar, const Ui *ui)
{
    float unit = ui_text_unit(ui);
    Rect window = canvas_output(ui->canvas);
    float rows = has_one_row(ui) ? 1 : 2;
    Vec2 half = {float_min(rect_size(window).x, WIDEST_BAR * unit) / 2,
                 (rows * row_height(ui) + (rows + 1) * GAP * unit) / 2};
    return rect_around(rect_confine(window, (Vec2){rect_centre(window).x, bar->field.bottom + half.y}, half), half);
}

static float cell_width(const Ui *ui, BarCell cell)
{
    return cell.width > 0 ? float_max(cell.width * ui_text_unit(ui), ui_finger_size(ui)) : 0;
}

static void place_row(const Ui *ui, const BarCell *cells, int32_t count, Rect row, Rect bounds[REPLAY_BAR_COUNT])
{
    float gap = GAP * ui_text_unit(ui);
    float rest = rect_size(row).x + gap;
    for (int32_t i = 0; i < count; i++) {
        rest -= cell_width(ui, cells[i]) + gap;
    }
    for (int32_t i = 0; i < count; i++) {
        row.right = row.left + (cells[i].width > 0 ? cell_width(ui, cells[i]) : rest);
        bounds[cells[i].part] = row;
        row.left = row.right + gap;
    }
}

static void place_parts(const ReplayBar *bar, const Ui *ui, Rect bounds[REPLAY_BAR_COUNT])
{
    Rect inner = rect_grow(replay_bar_bounds(bar, ui), -GAP * ui_text_unit(ui));
    if (has_one_row(ui)) {
        place_row(ui, single_row, COUNT_OF(single_row), inner, bounds);
    } else {
        place_row(ui, upper_row, COUNT_OF(upper_row),
                  (Rect){inner.left, inner.top, inner.right, inner.top + row_height(ui)}, bounds);
        place_row(ui, lower_row, COUNT_OF(lower_row),
                  (Rect){inner.left, inner.bottom - row_height(ui), inner.right, inner.bottom}, bounds);
    }
    if (bar->slider.label) {
        bounds[REPLAY_BAR_SLIDER] = bounds[REPLAY_BAR_TAKE_OVER];
        bounds[REPLAY_BAR_TAKE_OVER] = RECT_NOTHING;
    }
}

// Returns the line that the knob runs along, within the timeline's bounds.
static Rect track_in(Rect bounds, float unit)
{
    return rect_around((Vec2){rect_centre(bounds).x, float_mix(bounds.top, bounds.bottom, 0.32F)},
                       (Vec2){rect_size(bounds).x / 2 - 8 * unit, 2 * unit});
}

int32_t replay_bar_handle(ReplayBar *bar, Press *press, const Ui *ui, const DeviceEvent *event)
{
    if (!device_event_has_point(event)) {
        return NONE;
    }
    Rect parts[REPLAY_BAR_COUNT] = {[REPLAY_BAR_SLIDER] = RECT_NOTHING};
    place_parts(bar, ui, parts);
    int32_t under = NONE;
    for (int32_t part = 0; part < REPLAY_BAR_COUNT; part++) {
        under = rect_contains(parts[part], event->point) ? part : under;
    }
    int32_t clicked = press_follow(press, event, under);
    if (press->held < REPLAY_BAR_TIMELINE || press->finger != event->finger) {
        return clicked >= REPLAY_BAR_TIMELINE ? NONE : clicked;
    }
    Rect line = track_in(parts[press->held], ui_text_unit(ui));
    float share = float_clamp((event->point.x - line.left) / rect_size(line).x, 0, 1);
    if (press->held == REPLAY_BAR_SLIDER) {
        bar->slider.share = share;
    } else {
        bar->position = (int64_t)((double)share * (double)bar->length + 0.5);
    }
    return press->held;
}

static const char *label_of(const ReplayBar *bar, const Ui *ui, ReplayBarPart part)
{
    switch (part) {
    case REPLAY_BAR_PLAY:
        return ui_string(ui, bar->paused ? "replay.play" : "replay.pause");
    case REPLAY_BAR_STEP_BACK:
        return "‹";
    case REPLAY_BAR_STEP_ON:
        return "›";
    case REPLAY_BAR_SPEED:
        return arena_format(ui->frame, "%g×", (double)bar->speed);
    default:
        return ui_string(ui, part == REPLAY_BAR_TAKE_OVER ? "replay.takeOver" : "replay.leave");
    }
}

static void draw_track(const Ui *ui, Rect bounds, float share, const char *left, const char *right, Color right_color)
{
    float unit = ui_text_unit(ui);
    Rect line = track_in(bounds, unit);
    canvas_mark(ui->canvas, MARK_BUTTON, bounds);
    TextStyle style = {ui_text_size(ui, 12), ui->colors.text, false, ALIGN_LEFT, 0};
    float y = float_mix(bounds.top, bounds.bottom, 0.77F);
    font_draw_middle(ui->canvas, ui->font, left, (Vec2){line.left, y}, style);
    style = (TextStyle){style.size, right_color, false, ALIGN_RIGHT, 0};
    font_draw_middle(ui->canvas, ui->font, right, (Vec2){line.right, y}, style);
    ui_draw_slider(ui, line, unit, float_clamp(share, 0, 1), 0.45F, ui->colors.text);
}

void replay_bar_draw(const ReplayBar *bar, const Press *press, const Ui *ui)
{
    float unit = ui_text_unit(ui);
    shape_fill(ui->canvas, replay_bar_bounds(bar, ui), 8 * unit, color_fade(ui->colors.panel, 0.8F));
    canvas_mark(ui->canvas, MARK_PANEL, replay_bar_bounds(bar, ui));
    Rect parts[REPLAY_BAR_COUNT] = {0};
    place_parts(bar, ui, parts);
    draw_track(ui, parts[REPLAY_BAR_TIMELINE], bar->length > 0 ? (float)bar->position / (float)bar->length : 0,
               bar->position_text ? bar->position_text : ui_time(ui, bar->position),
               bar->length_text ? bar->length_text : ui_time(ui, bar->length), ui->colors.dim);
    for (int32_t part = 0; part < REPLAY_BAR_TIMELINE; part++) {
        if (part == REPLAY_BAR_TAKE_OVER && bar->slider.label) {
            draw_track(ui, parts[REPLAY_BAR_SLIDER], bar->slider.share, bar->slider.label, bar->slider.text,
                       ui->colors.text);
            continue;
        }
        bool is_arrow = part == REPLAY_BAR_STEP_BACK || part == REPLAY_BAR_STEP_ON;
        ui_draw_button(ui, parts[part], press->hovered == part, press->held == part);
        Rect bounds = rect_grow(parts[part], -3 * unit);
        bounds.bottom -= is_arrow ? 4 * unit : 0;
        font_draw_boxed(ui->canvas, ui->font, label_of(bar, ui, (ReplayBarPart)part), bounds,
                        (TextStyle){ui_text_size(ui, is_arrow ? 24 : 14), ui->colors.text, false, ALIGN_CENTER, 0});
    }
}
