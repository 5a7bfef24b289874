#include "ui/controls_card.h"

#include "ui/prompts.h"

// In units of ui_unit.
#define ROW_HEIGHT 24.0F
#define PADDING 12.0F

typedef struct {
    const char *deed, *means;
} Row;

static int32_t list_rows(const Ui *ui, Row rows[CONTROL_COUNT])
{
    int32_t count = 0;
    rows[count++] = (Row){ui_string(ui, "control.move"), prompts_for_moving(ui)};
    for (const Binding *binding = ui->bindings->items; binding < ui->bindings->items + ui->bindings->count; binding++) {
        bool is_direction = (binding->control >= CONTROL_LEFT && binding->control <= CONTROL_DOWN) ||
                            (binding->control >= CONTROL_AIM_LEFT && binding->control <= CONTROL_AIM_DOWN) ||
                            (binding->control == CONTROL_WALK && ui->device != DEVICE_MOUSE);
        bool is_unused = binding->control < CONTROL_LEFT && !(ui->actions & action_bit(binding->control));
        const char *means =
            is_direction || is_unused || binding->is_practice ? "" : prompts_for_control(ui, binding->control);
        if (means[0]) {
            rows[count++] = (Row){prompts_name_control(ui, binding->control), means};
        }
    }
    rows[count++] = (Row){ui_string(ui, "control.pause"), prompts_for_pausing(ui)};
    return count;
}

void controls_card_draw(const Ui *ui, Vec2 centre, float alpha)
{
    Row rows[CONTROL_COUNT];
    int32_t count = list_rows(ui, rows);
    float unit = ui_unit(ui);
    TextStyle deed = {13 * unit, color_fade(ui->colors.dim, alpha), false, ALIGN_LEFT, 150 * unit};
    TextStyle means = {12 * unit, color_fade(ui->colors.text, alpha), true, ALIGN_CENTER, 170 * unit};
    Vec2 widths = {0, 0};
    for (int32_t i = 0; i < count; i++) {
        widths.x = float_clamp(font_width(ui->font, rows[i].deed, deed), widths.x, deed.fit);
        widths.y = float_clamp(font_width(ui->font, rows[i].means, means), widths.y, means.fit);
    }
    Vec2 half = {(widths.x + widths.y) / 2 + 16 * unit, (float)count * ROW_HEIGHT * unit / 2};
    Rect inner = rect_around(centre, half);
    shape_fill(ui->canvas, rect_grow(inner, PADDING * unit), 9 * unit, color_fade(ui->colors.panel, 0.6F * alpha));
    for (int32_t i = 0; i < count; i++) {
        float y = inner.top + ((float)i + 0.5F) * ROW_HEIGHT * unit;
        Rect cap = {inner.right - widths.y - 16 * unit, y - 9.5F * unit, inner.right, y + 9.5F * unit};
        font_draw_middle(ui->canvas, ui->font, rows[i].deed, (Vec2){inner.left, y}, deed);
        shape_fill(ui->canvas, cap, 4 * unit, color_fade(ui->colors.accent, 0.14F * alpha));
        shape_outline(ui->canvas, cap, 4 * unit, 1, color_fade(ui->colors.accent, 0.5F * alpha));
        font_draw_middle(ui->canvas, ui->font, rows[i].means, rect_centre(cap), means);
    }
}
