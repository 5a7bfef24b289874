#include "ui/transport.h"

// In units of ui_text_unit.
#define BUTTON_HEIGHT 36.0F
#define GAP 5.0F
#define WIDEST_BAR 900.0F
#define LEAST_SINGLE_ROW 640.0F

// In a row, each button has its width, or a finger's if that is more. The part with a width of 0 has what is left.
typedef struct {
    TransportPart part;
    float width;
} Slot;

static const Slot single_row[] = {
    {TRANSPORT_PLAY, 70},    {TRANSPORT_STEP_BACK, 36},  {TRANSPORT_STEP_ON, 36}, {TRANSPORT_SPEED, 52},
    {TRANSPORT_TIMELINE, 0}, {TRANSPORT_TAKE_OVER, 116}, {TRANSPORT_LEAVE, 70},
};
static const Slot upper_row[] = {{TRANSPORT_TIMELINE, 0}, {TRANSPORT_LEAVE, 70}};
static const Slot lower_row[] = {
    {TRANSPORT_PLAY, 62},  {TRANSPORT_STEP_BACK, 36}, {TRANSPORT_STEP_ON, 36},
    {TRANSPORT_SPEED, 52}, {TRANSPORT_TAKE_OVER, 0},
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
Rect transport_bar(const Transport *transport, const Ui *ui)
{
    float unit = ui_text_unit(ui);
    Rect window = canvas_output(ui->canvas);
    float rows = has_one_row(ui) ? 1 : 2;
    Vec2 half = {float_min(rect_size(window).x, WIDEST_BAR * unit) / 2,
                 (rows * row_height(ui) + (rows + 1) * GAP * unit) / 2};
    return rect_around(rect_confine(window, (Vec2){rect_centre(window).x, transport->field.bottom + half.y}, half),
                       half);
}

static float slot_width(const Ui *ui, Slot slot)
{
    return slot.width > 0 ? float_max(slot.width * ui_text_unit(ui), ui_finger_size(ui)) : 0;
}

static void place_row(const Ui *ui, const Slot *slots, int32_t count, Rect row, Rect bounds[TRANSPORT_COUNT])
{
    float gap = GAP * ui_text_unit(ui);
    float rest = rect_size(row).x + gap;
    for (int32_t i = 0; i < count; i++) {
        rest -= slot_width(ui, slots[i]) + gap;
    }
    for (int32_t i = 0; i < count; i++) {
        row.right = row.left + (slots[i].width > 0 ? slot_width(ui, slots[i]) : rest);
        bounds[slots[i].part] = row;
        row.left = row.right + gap;
    }
}

Rect transport_bounds(const Transport *transport, const Ui *ui, TransportPart part)
{
    Rect bounds[TRANSPORT_COUNT] = {0};
    Rect inner = rect_grow(transport_bar(transport, ui), -GAP * ui_text_unit(ui));
    if (has_one_row(ui)) {
        place_row(ui, single_row, COUNT_OF(single_row), inner, bounds);
    } else {
        place_row(ui, upper_row, COUNT_OF(upper_row),
                  (Rect){inner.left, inner.top, inner.right, inner.top + row_height(ui)}, bounds);
        place_row(ui, lower_row, COUNT_OF(lower_row),
                  (Rect){inner.left, inner.bottom - row_height(ui), inner.right, inner.bottom}, bounds);
    }
    return bounds[part];
}

// The line that the knob runs along, within the timeline's bounds.
static Rect track_in(Rect bounds, float unit)
{
    return rect_around((Vec2){rect_centre(bounds).x, float_mix(bounds.top, bounds.bottom, 0.32F)},
                       (Vec2){rect_size(bounds).x / 2 - 8 * unit, 2 * unit});
}

int32_t transport_handle(Transport *transport, Press *press, const Ui *ui, const Signal *signal)
{
    if (!signal_points(signal)) {
        return NONE;
    }
    int32_t under = NONE;
    for (int32_t part = 0; part < TRANSPORT_COUNT; part++) {
        under = rect_contains(transport_bounds(transport, ui, (TransportPart)part), signal->point) ? part : under;
    }
    int32_t clicked = press_follow(press, signal, under);
    if (press->held == TRANSPORT_TIMELINE && press->finger == signal->finger) {
        Rect line = track_in(transport_bounds(transport, ui, TRANSPORT_TIMELINE), ui_text_unit(ui));
        double share = float_clamp((signal->point.x - line.left) / rect_size(line).x, 0, 1);
        transport->position = (int64_t)(share * (double)transport->length + 0.5);
        return TRANSPORT_TIMELINE;
    }
    return clicked == TRANSPORT_TIMELINE ? NONE : clicked;
}

static const char *label_of(const Transport *transport, const Ui *ui, TransportPart part)
{
    switch (part) {
    case TRANSPORT_PLAY:
        return ui_string(ui, transport->paused ? "replay.play" : "replay.pause");
    case TRANSPORT_STEP_BACK:
        return "‹";
    case TRANSPORT_STEP_ON:
        return "›";
    case TRANSPORT_SPEED:
        return arena_format(ui->frame, "%g×", (double)transport->speed);
    default:
        return ui_string(ui, part == TRANSPORT_TAKE_OVER ? "replay.takeOver" : "replay.leave");
    }
}

static void draw_timeline(const Transport *transport, const Ui *ui)
{
    float unit = ui_text_unit(ui);
    Rect bounds = transport_bounds(transport, ui, TRANSPORT_TIMELINE);
    Rect line = track_in(bounds, unit);
    canvas_mark(ui->canvas, MARK_BUTTON, bounds);
    TextStyle style = {ui_text_size(ui, 12), ui->colors.text, false, ALIGN_LEFT, 0};
    float y = float_mix(bounds.top, bounds.bottom, 0.77F);
    font_draw_middle(ui->canvas, ui->font, ui_time(ui, transport->position), (Vec2){line.left, y}, style);
    style = (TextStyle){style.size, ui->colors.dim, false, ALIGN_RIGHT, 0};
    font_draw_middle(ui->canvas, ui->font, ui_time(ui, transport->length), (Vec2){line.right, y}, style);

    shape_fill(ui->canvas, line, 2 * unit, color_fade(ui->colors.dim, 0.45F));
    float share = transport->length > 0 ? (float)transport->position / (float)transport->length : 0;
    line.right = float_mix(line.left, line.right, share);
    shape_fill(ui->canvas, line, 2 * unit, ui->colors.accent);
    Rect knob = rect_around((Vec2){line.right, rect_centre(line).y}, (Vec2){7 * unit, 7 * unit});
    shape_fill(ui->canvas, knob, 7 * unit, ui->colors.text);
}

void transport_draw(const Transport *transport, const Press *press, const Ui *ui)
{
    float unit = ui_text_unit(ui);
    shape_fill(ui->canvas, transport_bar(transport, ui), 8 * unit, color_fade(ui->colors.panel, 0.8F));
    canvas_mark(ui->canvas, MARK_PANEL, transport_bar(transport, ui));
    draw_timeline(transport, ui);
    for (int32_t part = 0; part < TRANSPORT_TIMELINE; part++) {
        Rect bounds = transport_bounds(transport, ui, (TransportPart)part);
        bool is_arrow = part == TRANSPORT_STEP_BACK || part == TRANSPORT_STEP_ON;
        ui_draw_button(ui, bounds, press->hovered == part, press->held == part);
        bounds = rect_grow(bounds, -3 * unit);
        bounds.bottom -= is_arrow ? 4 * unit : 0;
        font_draw_boxed(ui->canvas, ui->font, label_of(transport, ui, (TransportPart)part), bounds,
                        (TextStyle){ui_text_size(ui, is_arrow ? 24 : 14), ui->colors.text, false, ALIGN_CENTER, 0});
    }
}
