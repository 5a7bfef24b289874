// Draws the panel, the portrait, a page of the text, the choices and the foot where the layout has put them.
#include "ui/dialogue/dialogue_view.h"

#include "ui/dialogue/dialogue_layout.h"
#include "ui/direction.h"

// The game shows through a caption, and more so while the hero is under it.
#define CAPTION_ALPHA 0.6F
#define CAPTION_ALPHA_OVER_HERO 0.2F

// The buttons are this faint until the box takes presses.
#define UNREADY_ALPHA 0.4F

static bool is_shown(Rect part)
{
    return rect_size(part).x > 0 && rect_size(part).y > 0;
}

static void draw_panel(const DialogueBox *box, const Ui *ui, const DialogueWords *words)
{
    float unit = ui_text_unit(ui);
    Rect panel = box->layout.panel;
    if (words->length > 0) {
        float alpha = box->covers_hero ? CAPTION_ALPHA_OVER_HERO : CAPTION_ALPHA;
        shape_fill(ui->canvas, panel, 6 * unit, color_fade(ui->colors.panel, alpha));
    } else {
        shape_fill(ui->canvas, rect_grow(panel, 2 * unit), 10 * unit, color_fade(COLOR_BLACK, 0.35F));
        shape_fill(ui->canvas, panel, 8 * unit, ui->colors.panel);
        shape_outline(ui->canvas, panel, 8 * unit, ui_line_width(ui), color_fade(ui->colors.accent, 0.55F));
    }
    canvas_mark(ui->canvas, MARK_PANEL, panel);
}

static void draw_speech(const DialogueBox *box, const Ui *ui, const DialogueWords *words)
{
    const DialogueLayout *layout = &box->layout;
    float unit = ui_text_unit(ui);
    if (words->portrait != NONE) {
        shape_fill(ui->canvas, layout->portrait, 5 * unit, color_fade(ui->colors.accent, 0.12F));
        sprite_renderer_fit(ui->sprites, sprite_frame(sprite_get(ui->sprites->content, words->portrait), words->age),
                            rect_grow(layout->portrait, -3 * unit), COLOR_WHITE);
    }
    TextStyle style = direction_style(ui, dialogue_layout_text_style(ui, words));
    if (is_shown(layout->speaker)) {
        font_draw_boxed(ui->canvas, ui->font, words->speaker, layout->speaker,
                        (TextStyle){style.size, ui->colors.accent, true, style.align, 0});
    }
    font_draw_lines(ui->canvas, ui->font, words->text, (Vec2){align_in(style.align, layout->text), layout->text.top},
                    rect_size(layout->text).x, style,
                    (LineRange){box->page * layout->lines_per_page, layout->lines_per_page});
}

static bool is_held(const DialogueBox *box, int32_t button)
{
    return box->press.held == button && box->press.hovered == button;
}

static void draw_choice(const DialogueBox *box, const Ui *ui, const char *text, int32_t index, float alpha)
{
    Rect bounds = box->layout.buttons[index];
    Rect label = dialogue_layout_choice_label(ui, bounds);
    bool is_focused = index == box->focus && !box->is_watched && alpha == 1;
    ui_draw_button(ui, bounds, is_focused, is_held(box, index));
    TextStyle style = dialogue_layout_choice_style(ui);
    style.color = color_fade(color_mix(ui->colors.dim, ui->colors.text, is_focused ? 1 : 0.6F), alpha);
    font_draw_boxed(ui->canvas, ui->font, text, direction_box(ui, label, bounds), direction_style(ui, style));
    Rect number = direction_box(ui, (Rect){bounds.left, bounds.top, label.left, bounds.bottom}, bounds);
    font_draw_middle(ui->canvas, ui->font, arena_format(ui->frame, "%d", index + 1), rect_centre(number),
                     (TextStyle){ui_text_size(ui, 13), color_fade(ui->colors.accent, alpha), true, ALIGN_CENTER, 0});
}

static void draw_foot_button(const DialogueBox *box, const Ui *ui, int32_t button, const char *label, float alpha)
{
    Rect bounds = box->layout.buttons[button];
    if (is_shown(bounds)) {
        ui_draw_button(ui, bounds, false, is_held(box, button));
        Color color = button == DIALOGUE_BUTTON_NEXT ? ui->colors.text : ui->colors.dim;
        font_draw_boxed(ui->canvas, ui->font, label, rect_grow(bounds, -2 * ui_text_unit(ui)),
                        (TextStyle){ui_text_size(ui, 13), color_fade(color, alpha), false, ALIGN_CENTER, 0});
    }
}

static const char *with_shortcut(const Ui *ui, const char *key, int32_t button)
{
    const char *name = ui_button_name(ui, dialogue_box_shortcut(ui->device, button));
    return ui->device == DEVICE_TOUCH ? ui_string(ui, key)
                                      : arena_format(ui->frame, "%s (%s)", ui_string(ui, key), name);
}

static void draw_foot(const DialogueBox *box, const Ui *ui, bool shows_choices, float alpha)
{
    static const char *const hints[] = {[DEVICE_KEYS] = "dialogue.choose.keys",
                                        [DEVICE_MOUSE] = "dialogue.choose.mouse",
                                        [DEVICE_TOUCH] = "dialogue.choose.touch",
                                        [DEVICE_PAD] = "dialogue.choose.pad"};
    const DialogueLayout *layout = &box->layout;
    draw_foot_button(box, ui, DIALOGUE_BUTTON_SKIP, with_shortcut(ui, "dialogue.skip", DIALOGUE_BUTTON_SKIP), alpha);
    draw_foot_button(box, ui, DIALOGUE_BUTTON_NEXT,
                     shows_choices ? ui_string(ui, "dialogue.more")
                                   : with_shortcut(ui, "dialogue.next", DIALOGUE_BUTTON_NEXT),
                     alpha);
    if (shows_choices || layout->page_count > 1) {
        const char *hint = shows_choices ? ui_string(ui, hints[ui->device])
                                         : arena_format(ui->frame, "%d/%d", box->page + 1, layout->page_count);
        font_draw_boxed(ui->canvas, ui->font, hint, layout->hint,
                        (TextStyle){ui_text_size(ui, 13), ui->colors.dim, false, ALIGN_CENTER, 0});
    }
}

void dialogue_view_draw(const DialogueBox *box, const Ui *ui, const World *world)
{
    if (!box->has_line || box->layout.page_count == 0) {
        return;
    }
    DialogueWords words = dialogue_layout_words(ui, world);
    float alpha = box->is_watched || box->is_brisk || world->state->step >= box->ready_at ? 1 : UNREADY_ALPHA;
    draw_panel(box, ui, &words);
    draw_speech(box, ui, &words);
    bool shows_choices = false;
    for (int32_t i = 0; i < words.choice_count; i++) {
        if (is_shown(box->layout.buttons[i])) {
            draw_choice(box, ui, words.choices[i], i, alpha);
            shows_choices = true;
        }
    }
    if (is_shown(box->layout.hint)) {
        draw_foot(box, ui, shows_choices, alpha);
    }
}
