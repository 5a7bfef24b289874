#include "ui/transport.h"

// In units of ui_unit.
#define HEIGHT 52.0F
#define TIMELINE_HEIGHT 22.0F
#define MARGIN 8.0F

// Each button's left and right, as shares of the row.
static const struct {
    float left, right;
} spans[] = {
    [TRANSPORT_PLAY] = {0, 0.14F},      [TRANSPORT_STEP_BACK] = {0.15F, 0.22F}, [TRANSPORT_STEP_ON] = {0.23F, 0.3F},
    [TRANSPORT_SPEED] = {0.31F, 0.42F}, [TRANSPORT_TAKE_OVER] = {0.66F, 0.85F}, [TRANSPORT_LEAVE] = {0.86F, 1},
};

// A narrow field doesn't get a narrower bar than its buttons need.
static Rect bar_bounds(const Transport *transport, const Ui *ui)
{
    Rect field = transport->field;
    Vec2 half = {float_max(rect_size(field).x, 400 * ui_unit(ui)) / 2, HEIGHT * ui_unit(ui) / 2};
    Vec2 centre = {rect_centre(field).x, float_min(field.bottom + half.y, canvas_output(ui->canvas).bottom - half.y)};
    return rect_around(rect_confine(canvas_output(ui->canvas), centre, half), half);
}

Rect transport_bounds(const Transport *transport, const Ui *ui, TransportPart part)
{
    float unit = ui_unit(ui);
    Rect bar = bar_bounds(transport, ui);
    Rect row = {bar.left + MARGIN * unit, bar.top + TIMELINE_HEIGHT * unit, bar.right - MARGIN * unit,
                bar.bottom - 5 * unit};
    if (part == TRANSPORT_TIMELINE) {
        return (Rect){row.left, bar.top, row.right, row.top};
    }
    return (Rect){float_mix(row.left, row.right, spans[part].left), row.top,
                  float_mix(row.left, row.right, spans[part].right), row.bottom};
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
        Rect line = transport_bounds(transport, ui, TRANSPORT_TIMELINE);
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
    float unit = ui_unit(ui);
    Rect bounds = transport_bounds(transport, ui, TRANSPORT_TIMELINE);
    Rect line = rect_around(rect_centre(bounds), (Vec2){rect_size(bounds).x / 2, 2 * unit});
    shape_fill(ui->canvas, line, 2 * unit, color_fade(ui->colors.dim, 0.45F));
    float share = transport->length > 0 ? (float)transport->position / (float)transport->length : 0;
    line.right = float_mix(line.left, line.right, share);
    shape_fill(ui->canvas, line, 2 * unit, ui->colors.accent);
    Rect knob = rect_around((Vec2){line.right, rect_centre(line).y}, (Vec2){6 * unit, 6 * unit});
    shape_fill(ui->canvas, knob, 6 * unit, ui->colors.text);
}

void transport_draw(const Transport *transport, const Press *press, const Ui *ui)
{
    float unit = ui_unit(ui);
    shape_fill(ui->canvas, bar_bounds(transport, ui), 0, color_fade(ui->colors.panel, 0.72F));
    draw_timeline(transport, ui);
    for (int32_t part = 0; part < TRANSPORT_TIMELINE; part++) {
        Rect bounds = transport_bounds(transport, ui, (TransportPart)part);
        bool is_arrow = part == TRANSPORT_STEP_BACK || part == TRANSPORT_STEP_ON;
        Vec2 centre = rect_centre(bounds);
        ui_draw_button(ui, bounds, press->hovered == part, press->held == part);
        font_draw_middle(ui->canvas, ui->font, label_of(transport, ui, (TransportPart)part),
                         (Vec2){centre.x, centre.y - (is_arrow ? 2 * unit : 0)},
                         (TextStyle){(is_arrow ? 22.0F : 13.0F) * unit, ui->colors.text, false, ALIGN_CENTER,
                                     rect_size(bounds).x - 6 * unit});
    }
    Rect before = transport_bounds(transport, ui, TRANSPORT_SPEED);
    float room = transport_bounds(transport, ui, TRANSPORT_TAKE_OVER).left - before.right;
    const char *time =
        arena_format(ui->frame, "%s / %s", ui_time(ui, transport->position), ui_time(ui, transport->length));
    font_draw_middle(ui->canvas, ui->font, time, (Vec2){before.right + room / 2, rect_centre(before).y},
                     (TextStyle){13 * unit, ui->colors.dim, false, ALIGN_CENTER, room - 8 * unit});
}
