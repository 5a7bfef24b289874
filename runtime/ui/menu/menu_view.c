// Draws a menu's panel, texts, facts and items where the layout has put them.
#include "ui/menu/menu_view.h"

#include "ui/direction.h"
#include "ui/menu/menu_layout.h"

#define DISABLED_ALPHA 0.3F

// Draws a label, and after it a value or slider.
static void draw_setting(const Ui *ui, const MenuItem *item, Rect bounds, TextStyle style)
{
    float unit = ui_text_unit(ui);
    Rect value = menu_value_bounds(ui, item, bounds);
    style.size = ui_text_size(ui, 15);
    style.align = ALIGN_LEFT;
    font_draw_boxed(ui->canvas, ui->font, item->label, menu_label_bounds(ui, item, bounds), direction_style(ui, style));
    if (item->kind == ITEM_KIND_SLIDER) {
        Rect track = rect_around(rect_centre(value), (Vec2){rect_size(value).x / 2 - 7 * unit, 2 * unit});
        if (direction_is_right_to_left(ui)) {
            track = (Rect){track.right, track.top, track.left, track.bottom};
        }
        ui_draw_slider(ui, track, unit, item->share, 0.35F, style.color);
        return;
    }
    style.align = ALIGN_CENTER;
    if (item->kind == ITEM_KIND_CYCLE) {
        TextStyle arrow = {24 * unit, style.color, false, ALIGN_CENTER, 0};
        float y = rect_centre(bounds).y - 2 * unit;
        font_draw_middle(ui->canvas, ui->font, "‹", (Vec2){value.left + 6 * unit, y}, arrow);
        font_draw_middle(ui->canvas, ui->font, "›", (Vec2){value.right - 6 * unit, y}, arrow);
        value = (Rect){value.left + 14 * unit, value.top, value.right - 14 * unit, value.bottom};
    }
    if (item->kind == ITEM_KIND_BUTTON && font_width(ui->font, item->value, style) > rect_size(value).x) {
        // A long value also takes what a short label leaves.
        Rect rest = bounds;
        rest.left += font_width(ui->font, item->label, style) + 22 * unit;
        rest.right -= 8 * unit;
        value = rect_size(rest).x > rect_size(value).x ? direction_box(ui, rest, bounds) : value;
    }
    style.color = ui->colors.accent;
    font_draw_boxed(ui->canvas, ui->font, item->value, value, style);
}

static void draw_item(const Menu *menu, const MenuLayout *layout, const MenuState *state, const Ui *ui, int32_t index)
{
    const MenuItem *item = &menu->items[index];
    Rect bounds = layout->items[index];
    bool focused = index == state->focus;
    TextStyle style = {ui_text_size(ui, menu->column_count > 0 ? 15 : 17),
                       color_mix(ui->colors.dim, ui->colors.text, focused ? 1 : 0.4F), focused, ALIGN_CENTER, 0};
    if (item->is_disabled) {
        style.color = color_fade(ui->colors.dim, DISABLED_ALPHA);
        shape_outline(ui->canvas, bounds, 5 * layout->unit, ui_line_width(ui), color_fade(style.color, 0.5F));
    } else {
        ui_draw_button(ui, bounds, focused, index == state->press.held && index == state->press.hovered);
    }
    if (item->cells[0]) {
        menu_table_draw_row(&layout->table, menu, ui, item, bounds, style.color);
    } else if (item->value || item->kind == ITEM_KIND_SLIDER) {
        draw_setting(ui, item, bounds, style);
    } else {
        font_draw_boxed(ui->canvas, ui->font, item->label, menu_label_bounds(ui, item, bounds), style);
    }
}

static void draw_fact(const Ui *ui, const MenuFact *fact, Rect box)
{
    float split = float_mix(box.top, box.bottom, 0.58F);
    font_draw_boxed(ui->canvas, ui->font, fact->value, (Rect){box.left, box.top, box.right, split},
                    (TextStyle){ui_text_size(ui, 20), ui->colors.text, true, ALIGN_CENTER, 0});
    font_draw_boxed(ui->canvas, ui->font, fact->label, (Rect){box.left, split, box.right, box.bottom},
                    menu_note_style(ui));
}

static void draw_scroll_bar(const Ui *ui, const MenuLayout *layout)
{
    float unit = layout->unit;
    Rect track = {layout->inner.right + 4 * unit, layout->list.top, layout->inner.right + 8 * unit,
                  layout->list.bottom};
    track = direction_box(ui, track, layout->inner);
    float height = rect_size(track).y;
    float length = float_max(height * height / (height + layout->most_scroll), 16 * unit);
    float top = track.top + (height - length) * layout->scroll / layout->most_scroll;
    shape_fill(ui->canvas, track, 2 * unit, color_fade(ui->colors.dim, 0.2F));
    shape_fill(ui->canvas, (Rect){track.left, top, track.right, top + length}, 2 * unit, ui->colors.accent);
}

// A note is centred. In a language that is read from the right, one that wraps is a paragraph, and starts there.
static TextStyle note_style(const Ui *ui, const char *text, Rect box, TextStyle style)
{
    bool is_paragraph = direction_is_right_to_left(ui) && font_measure(ui->font, text, style).x > rect_size(box).x;
    style.align = is_paragraph ? ALIGN_RIGHT : style.align;
    return style;
}

// Draws what lies between the title and the foot.
static void draw_list(const Menu *menu, const MenuLayout *layout, const MenuState *state, const Ui *ui)
{
    if (layout->most_scroll > 0) {
        draw_scroll_bar(ui, layout);
        canvas_clip(ui->canvas, layout->list);
    }
    if (menu->text) {
        TextStyle style = note_style(ui, menu->text, layout->text, menu_text_style(ui));
        font_draw_wrapped(ui->canvas, ui->font, menu->text,
                          (Vec2){align_in(style.align, layout->text), layout->text.top}, layout->column_width, style);
    }
    for (int32_t i = 0; i < menu->fact_count; i++) {
        draw_fact(ui, &menu->facts[i], layout->facts[i]);
    }
    menu_table_draw_headings(&layout->table, menu, ui, layout->headings);
    for (int32_t i = 0; i < layout->first_pinned; i++) {
        if (rect_overlaps(layout->items[i], layout->list)) {
            draw_item(menu, layout, state, ui, i);
        }
    }
    canvas_clip(ui->canvas, canvas_output(ui->canvas));
    for (int32_t i = layout->first_pinned; i < menu->item_count; i++) {
        draw_item(menu, layout, state, ui, i);
    }
}

static void draw_panel(const Ui *ui, const MenuLayout *layout, Color trim)
{
    float unit = layout->unit;
    Rect panel = layout->panel;

    shape_fill(ui->canvas, rect_grow(panel, 4 * unit), 14 * unit, color_fade(COLOR_BLACK, 0.35F));
    shape_fill(ui->canvas, panel, 10 * unit, ui->colors.panel);
    shape_outline(ui->canvas, panel, 10 * unit, ui_line_width(ui), color_fade(trim, 0.4F));
    shape_fade(ui->canvas, rect_centre(panel).x, panel.left, panel.top, panel.top + 2.5F * unit, trim);
    shape_fade(ui->canvas, rect_centre(panel).x, panel.right, panel.top, panel.top + 2.5F * unit, trim);
    canvas_mark(ui->canvas, MARK_PANEL, panel);
}

void menu_draw(const Menu *menu, const MenuState *state, const Ui *ui)
{
    MenuLayout layout = menu_lay_out(menu, ui);
    menu_scroll(&layout, state);
    if (!menu->bare) {
        draw_panel(ui, &layout, menu->title_color ? menu->title_color : ui->colors.accent);
    }
    if (menu->title) {
        TextStyle style = menu_title_style(ui);
        style.color = menu->title_color ? menu->title_color : style.color;
        font_draw_boxed(ui->canvas, ui->font, menu->title, layout.title, style);
    }
    draw_list(menu, &layout, state, ui);
    const char *hint = state->focus >= 0 && state->focus < menu->item_count ? menu->items[state->focus].hint : NULL;
    const char *note = hint ? hint : menu->footnote;
    if (note && rect_size(layout.foot).y > 0) {
        font_draw_boxed(ui->canvas, ui->font, note, layout.foot,
                        note_style(ui, note, layout.foot, menu_note_style(ui)));
    }
}
