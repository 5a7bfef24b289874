#include "ui/controls_card.h"

#include "ui/hud_layout.h"
#include "ui/prompts.h"
#include "ui/touch_view.h"

// In units of ui_text_unit.
#define ROW_HEIGHT 23.0F
#define PADDING 8.0F
#define CAP_PADDING 7.0F
#define ICON_SIZE 17.0F
#define WIDEST_TEXT 170.0F

static void add_row(ControlsCard *card, const char *deed, const char *means, int32_t icon)
{
    if (means[0] && card->count < COUNT_OF(card->rows)) {
        card->rows[card->count++] = (ControlsRow){deed, means, icon};
    }
}

static void list_bindings(ControlsCard *card, const Ui *ui)
{
    add_row(card, ui_string(ui, "control.move"), prompts_for_moving(ui), NONE);
    for (const Binding *binding = ui->bindings->items; binding < ui->bindings->items + ui->bindings->count; binding++) {
        bool is_direction = (binding->control >= CONTROL_LEFT && binding->control <= CONTROL_DOWN) ||
                            (binding->control >= CONTROL_AIM_LEFT && binding->control <= CONTROL_AIM_DOWN) ||
                            (binding->control == CONTROL_WALK && ui->device != DEVICE_MOUSE);
        bool is_unused = binding->control < CONTROL_LEFT && !(ui->actions & action_bit(binding->control));
        if (!is_direction && !is_unused && !binding->is_practice) {
            add_row(card, prompts_name_control(ui, binding->control), prompts_for_control(ui, binding->control), NONE);
        }
    }
    add_row(card, ui_string(ui, "control.pause"), prompts_for_pausing(ui), NONE);
}

// Adds a row such as "Pause: Tap II", if the HUD has that button.
static void add_hud_button(ControlsCard *card, const Ui *ui, const ButtonDef *button, const char *deed_key,
                           const char *verb_key, const World *world)
{
    if (button) {
        const char *label = hud_label_text(ui, &button->label, world, false);
        add_row(card, ui_string(ui, deed_key),
                button->gadget == GADGET_MAP ? ui_string(ui, "prompt.touch.map")
                : label[0]                   ? arena_format(ui->frame, "%s %s", ui_string(ui, verb_key), label)
                                             : ui_string(ui, "prompt.touch.tap"),
                NONE);
    }
}

static void list_touches(ControlsCard *card, const Ui *ui, const Hud *hud, const TouchPad *pad, const World *world)
{
    bool has_stick = pad->stick_count > 0;
    add_row(card, ui_string(ui, "control.move"),
            ui_string(ui, has_stick ? "prompt.touch.leftHalf" : "prompt.touch.move"), NONE);
    if (pad->stick_count != 1) {
        add_row(card, prompts_name_control(ui, ACTION_FIRE),
                ui_string(ui, has_stick ? "prompt.touch.rightHalf" : "prompt.touch.fire"), NONE);
    }
    for (const TouchButton *button = pad->buttons; button < pad->buttons + pad->button_count; button++) {
        int32_t icon = touch_view_icon(world->game, button->action);
        add_row(card, prompts_name_control(ui, button->action),
                ui_string(ui, icon == NONE ? "prompt.touch.tap" : "prompt.touch.tapThis"), icon);
    }
    add_hud_button(card, ui, hud_find_button(hud, BUTTON_MAP, DEVICE_TOUCH), "control.map", "prompt.touch.tapThis",
                   world);
    add_hud_button(card, ui, hud_find_button(hud, BUTTON_REWIND, DEVICE_TOUCH), "control.rewind",
                   "prompt.touch.holdThis", world);
    add_hud_button(card, ui, hud_find_button(hud, BUTTON_PAUSE, DEVICE_TOUCH), "control.pause", "prompt.touch.tapThis",
                   world);
}

static TextStyle deed_style(const Ui *ui, float alpha)
{
    return (TextStyle){ui_text_size(ui, 13), color_fade(color_mix(ui->colors.dim, ui->colors.text, 0.4F), alpha), false,
                       ALIGN_LEFT, 0};
}

static TextStyle means_style(const Ui *ui, float alpha)
{
    return (TextStyle){ui_text_size(ui, 12), color_fade(ui->colors.text, alpha), true, ALIGN_CENTER, 0};
}

static float icon_room(const Ui *ui, const ControlsRow *row)
{
    return row->icon == NONE ? 0 : (ICON_SIZE + 5) * ui_text_unit(ui);
}

ControlsCard controls_card_make(const Ui *ui, const Hud *hud, const TouchPad *pad, const World *world)
{
    ControlsCard card = {0};
    if (ui->device == DEVICE_TOUCH) {
        list_touches(&card, ui, hud, pad, world);
    } else {
        list_bindings(&card, ui);
    }
    float unit = ui_text_unit(ui);
    for (const ControlsRow *row = card.rows; row < card.rows + card.count; row++) {
        float deed = font_width(ui->font, row->deed, deed_style(ui, 1)) + unit;
        float means = font_width(ui->font, row->means, means_style(ui, 1)) + icon_room(ui, row) + unit;
        card.deed_width = float_clamp(deed, card.deed_width, WIDEST_TEXT * unit);
        card.means_width = float_clamp(means, card.means_width, WIDEST_TEXT * unit);
    }
    float margins = (3 * PADDING + 2 * CAP_PADDING) * unit;
    card.deed_width = float_min(card.deed_width, rect_size(ui_room(ui)).x - margins - card.means_width);
    card.size =
        (Vec2){card.deed_width + card.means_width + margins, ((float)card.count * ROW_HEIGHT + 2 * PADDING) * unit};
    return card;
}

static void draw_means(const Ui *ui, const ControlsRow *row, Rect cap, float alpha)
{
    float unit = ui_text_unit(ui);
    TextStyle style = means_style(ui, alpha);
    shape_fill(ui->canvas, cap, 4 * unit, color_fade(ui->colors.accent, 0.14F * alpha));
    shape_outline(ui->canvas, cap, 4 * unit, 1, color_fade(ui->colors.accent, 0.5F * alpha));
    Rect words = {cap.left + CAP_PADDING * unit, cap.top, cap.right - CAP_PADDING * unit - icon_room(ui, row),
                  cap.bottom};
    font_draw_boxed(ui->canvas, ui->font, row->means, words, style);
    Vec2 icon = rect_centre(words);
    icon.x += float_min(font_width(ui->font, row->means, style), rect_size(words).x) / 2 + icon_room(ui, row) -
              ICON_SIZE * unit / 2;
    ui_draw_icon(ui, row->icon, rect_around(icon, (Vec2){ICON_SIZE * unit / 2, ICON_SIZE * unit / 2}), style.color);
}

void controls_card_draw(const ControlsCard *card, const Ui *ui, Rect box, float alpha)
{
    float unit = ui_text_unit(ui);
    Rect inner = rect_grow(box, -PADDING * unit);
    shape_fill(ui->canvas, box, 9 * unit, color_fade(ui->colors.panel, 0.82F * alpha));
    canvas_mark(ui->canvas, MARK_PANEL, box);
    for (int32_t i = 0; i < card->count; i++) {
        float y = inner.top + ((float)i + 0.5F) * ROW_HEIGHT * unit;
        Rect deed = {inner.left, y - 10 * unit, inner.left + card->deed_width, y + 10 * unit};
        font_draw_boxed(ui->canvas, ui->font, card->rows[i].deed, deed, deed_style(ui, alpha));
        draw_means(ui, &card->rows[i], (Rect){deed.right + PADDING * unit, deed.top, inner.right, deed.bottom}, alpha);
    }
}
