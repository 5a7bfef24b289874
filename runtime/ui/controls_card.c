// Lists the controls of the device in use, and draws them in two columns.
#include "ui/controls_card.h"

#include "ui/direction.h"
#include "ui/prompts.h"
#include "ui/touch_view.h"

// These are in units of ui_text_unit.
#define ROW_HEIGHT 23.0F
#define PADDING 8.0F
#define CAP_PADDING 7.0F
#define ICON_SIZE 17.0F
#define WIDEST_TEXT 170.0F

static void add_row(ControlsCard *card, const char *control, const char *prompt, int32_t icon)
{
    if (prompt[0] && card->count < COUNT_OF(card->rows)) {
        card->rows[card->count++] = (ControlsRow){control, prompt, icon};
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
static void add_hud_button(ControlsCard *card, const Ui *ui, const Hud *hud, ButtonAction action,
                           const char *control_key, const char *verb_key, const World *world)
{
    const ButtonDef *button = hud_find_button(hud, action, DEVICE_TOUCH);
    if (button) {
        const char *label = hud_label_text(ui, &button->label, world, false);
        const char *prompt = ui_string(ui, "prompt.touch.tap");
        if (button->gadget == GADGET_MAP) {
            prompt = ui_string(ui, "prompt.touch.map");
        } else if (label[0]) {
            prompt = arena_format(ui->frame, "%s %s", ui_string(ui, verb_key), label);
        }
        add_row(card, ui_string(ui, control_key), prompt, NONE);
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
    add_hud_button(card, ui, hud, BUTTON_MAP, "control.map", "prompt.touch.tapThis", world);
    add_hud_button(card, ui, hud, BUTTON_REWIND, "control.rewind", "prompt.touch.holdThis", world);
    add_hud_button(card, ui, hud, BUTTON_PAUSE, "control.pause", "prompt.touch.tapThis", world);
}

static TextStyle control_style(const Ui *ui, float alpha)
{
    return (TextStyle){ui_text_size(ui, 13), color_fade(color_mix(ui->colors.dim, ui->colors.text, 0.4F), alpha), false,
                       ALIGN_LEFT, 0};
}

static TextStyle prompt_style(const Ui *ui, float alpha)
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
        float control = font_width(ui->font, row->control, control_style(ui, 1)) + unit;
        float prompt = font_width(ui->font, row->prompt, prompt_style(ui, 1)) + icon_room(ui, row) + unit;
        card.control_width = float_clamp(control, card.control_width, WIDEST_TEXT * unit);
        card.prompt_width = float_clamp(prompt, card.prompt_width, WIDEST_TEXT * unit);
    }
    float margins = (3 * PADDING + 2 * CAP_PADDING) * unit;
    card.control_width = float_min(card.control_width, rect_size(ui_room(ui)).x - margins - card.prompt_width);
    card.size =
        (Vec2){card.control_width + card.prompt_width + margins, ((float)card.count * ROW_HEIGHT + 2 * PADDING) * unit};
    return card;
}

static void draw_prompt(const Ui *ui, const ControlsRow *row, Rect cap, float alpha)
{
    float unit = ui_text_unit(ui);
    TextStyle style = prompt_style(ui, alpha);
    shape_fill(ui->canvas, cap, 4 * unit, color_fade(ui->colors.accent, 0.14F * alpha));
    shape_outline(ui->canvas, cap, 4 * unit, ui_line_width(ui), color_fade(ui->colors.accent, 0.5F * alpha));
    Rect words = {cap.left + CAP_PADDING * unit, cap.top, cap.right - CAP_PADDING * unit - icon_room(ui, row),
                  cap.bottom};
    font_draw_boxed(ui->canvas, ui->font, row->prompt, words, style);
    Vec2 icon = rect_centre(words);
    icon.x += float_min(font_width(ui->font, row->prompt, style), rect_size(words).x) / 2 + icon_room(ui, row) -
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
        Rect control = {inner.left, y - 10 * unit, inner.left + card->control_width, y + 10 * unit};
        Rect prompt = {control.right + PADDING * unit, control.top, inner.right, control.bottom};
        font_draw_boxed(ui->canvas, ui->font, card->rows[i].control, direction_box(ui, control, inner),
                        direction_style(ui, control_style(ui, alpha)));
        draw_prompt(ui, &card->rows[i], direction_box(ui, prompt, inner), alpha);
    }
}
