#include "ui/menu_view.h"

#include "ui/menu_layout.h"

#define DISABLED_ALPHA 0.3F

// `cells` is NULL for the headings.
static void draw_row(const Menu *menu, const Ui *ui, const char *const *cells, Rect bounds, TextStyle style)
{
    Rect row = rect_grow(bounds, -10 * ui_unit(ui));
    float left = row.left;
    for (int32_t i = 0; i < menu->column_count; i++) {
        const MenuColumn *column = &menu->columns[i];
        const char *text = cells ? cells[i] : column->heading;
        float width = rect_size(row).x * column->share;
        style.align = column->align;
        style.fit = width - 5 * ui_unit(ui);
        font_draw_middle(ui->canvas, ui->font, text ? text : "",
                         (Vec2){column->align == ALIGN_LEFT ? left : left + width, rect_centre(bounds).y}, style);
        left += width;
    }
}

static void draw_slider(const Ui *ui, Rect bounds, float share, Color knob)
{
    float unit = ui_unit(ui);
    Rect line = rect_around(rect_centre(bounds), (Vec2){rect_size(bounds).x / 2 - 7 * unit, 2 * unit});
    shape_fill(ui->canvas, line, 2 * unit, color_fade(ui->colors.dim, 0.35F));
    line.right = float_mix(line.left, line.right, share);
    shape_fill(ui->canvas, line, 2 * unit, ui->colors.accent);
    shape_fill(ui->canvas, rect_around((Vec2){line.right, rect_centre(line).y}, (Vec2){7 * unit, 7 * unit}), 7 * unit,
               knob);
}

// A label at the left, and a value or slider at the right.
static void draw_setting(const Ui *ui, const MenuItem *item, Rect bounds, TextStyle style)
{
    float unit = ui_unit(ui);
    float y = rect_centre(bounds).y;
    Rect value = menu_value_bounds(item, bounds, unit);
    style.size = 15 * unit;
    style.align = ALIGN_LEFT;
    style.fit = value.left - bounds.left - 16 * unit;
    font_draw_middle(ui->canvas, ui->font, item->label, (Vec2){bounds.left + 12 * unit, y}, style);
    if (item->kind == ITEM_KIND_SLIDER) {
        draw_slider(ui, value, item->share, style.color);
        return;
    }
    style.align = ALIGN_CENTER;
    if (item->kind == ITEM_KIND_CYCLE) {
        TextStyle arrow = {24 * unit, style.color, false, ALIGN_CENTER, 0};
        font_draw_middle(ui->canvas, ui->font, "‹", (Vec2){value.left + 6 * unit, y - 2 * unit}, arrow);
        font_draw_middle(ui->canvas, ui->font, "›", (Vec2){value.right - 6 * unit, y - 2 * unit}, arrow);
    }
    style.color = ui->colors.accent;
    style.fit = rect_size(value).x - (item->kind == ITEM_KIND_CYCLE ? 32 * unit : 0);
    font_draw_middle(ui->canvas, ui->font, item->value, rect_centre(value), style);
}

static void draw_item(const Menu *menu, const Ui *ui, const MenuItem *item, Rect bounds, bool focused, bool held)
{
    float unit = ui_unit(ui);
    TextStyle style = {(menu->column_count > 0 ? 14.0F : 17.0F) * unit,
                       color_mix(ui->colors.dim, ui->colors.text, focused ? 1 : 0.4F), focused, ALIGN_CENTER,
                       rect_size(bounds).x - 16 * unit};
    if (item->is_disabled) {
        style.color = color_fade(ui->colors.dim, DISABLED_ALPHA);
        shape_outline(ui->canvas, bounds, 5 * unit, 1, color_fade(style.color, 0.5F));
    } else {
        ui_draw_button(ui, bounds, focused, held);
    }
    if (item->cells[0]) {
        draw_row(menu, ui, item->cells, bounds, (TextStyle){.size = 13.5F * unit, .color = style.color});
    } else if (item->value || item->kind == ITEM_KIND_SLIDER) {
        draw_setting(ui, item, bounds, style);
    } else {
        font_draw_middle(ui->canvas, ui->font, item->label, rect_centre(bounds), style);
    }
}

// A last row that is not full is centred.
static void draw_facts(const Menu *menu, const Ui *ui, const MenuLayout *layout)
{
    float unit = layout->unit;
    int32_t rows = (menu->fact_count + MENU_FACTS_PER_ROW - 1) / MENU_FACTS_PER_ROW;
    for (int32_t i = 0; i < menu->fact_count; i++) {
        int32_t row = i / MENU_FACTS_PER_ROW;
        int32_t in_row = SDL_min(menu->fact_count - row * MENU_FACTS_PER_ROW, MENU_FACTS_PER_ROW);
        Vec2 cell = {rect_size(layout->facts).x / MENU_FACTS_PER_ROW, rect_size(layout->facts).y / (float)rows};
        Vec2 at = {rect_centre(layout->facts).x + cell.x * ((float)(i % MENU_FACTS_PER_ROW) - (float)(in_row - 1) / 2),
                   layout->facts.top + cell.y * (float)row};
        font_draw_middle(ui->canvas, ui->font, menu->facts[i].value, (Vec2){at.x, at.y + 11 * unit},
                         (TextStyle){20 * unit, ui->colors.text, true, ALIGN_CENTER, cell.x - 6 * unit});
        font_draw_middle(ui->canvas, ui->font, menu->facts[i].label, (Vec2){at.x, at.y + 30 * unit},
                         (TextStyle){11.5F * unit, ui->colors.dim, false, ALIGN_CENTER, cell.x - 6 * unit});
    }
}

static void draw_panel(const Ui *ui, const MenuLayout *layout, Color trim)
{
    float unit = layout->unit;
    Rect panel = layout->panel;

    shape_fill(ui->canvas, rect_grow(panel, 4 * unit), 14 * unit, color_fade(COLOR_BLACK, 0.35F));
    shape_fill(ui->canvas, panel, 10 * unit, ui->colors.panel);
    shape_outline(ui->canvas, panel, 10 * unit, 1, color_fade(trim, 0.4F));
    shape_fade(ui->canvas, rect_centre(panel).x, panel.left, panel.top, panel.top + 2.5F * unit, trim);
    shape_fade(ui->canvas, rect_centre(panel).x, panel.right, panel.top, panel.top + 2.5F * unit, trim);
}

void menu_draw(const Menu *menu, const MenuState *state, const Ui *ui)
{
    MenuLayout layout = menu_lay_out(menu, ui);
    float unit = layout.unit;
    float width = rect_size(layout.inner).x;
    float middle = rect_centre(layout.inner).x;
    if (!menu->bare) {
        draw_panel(ui, &layout, menu->title_color ? menu->title_color : ui->colors.accent);
    }
    if (menu->title) {
        font_draw_middle(
            ui->canvas, ui->font, menu->title, (Vec2){middle, layout.title.top + 14 * unit},
            (TextStyle){27 * unit, menu->title_color ? menu->title_color : ui->colors.text, true, ALIGN_CENTER, width});
    }
    if (menu->text) {
        font_draw_wrapped(ui->canvas, ui->font, menu->text, (Vec2){middle, layout.text.top}, width,
                          menu_text_style(ui));
    }
    draw_facts(menu, ui, &layout);
    TextStyle note = {11.5F * unit, ui->colors.dim, false, ALIGN_CENTER, width};
    draw_row(menu, ui, NULL, layout.headings, note);
    const char *foot = menu->footnote;
    for (int32_t i = 0; i < menu->item_count; i++) {
        draw_item(menu, ui, &menu->items[i], layout.items[i], i == state->focus,
                  i == state->press.held && i == state->press.hovered);
        foot = i == state->focus && menu->items[i].hint ? menu->items[i].hint : foot;
    }
    if (foot) {
        font_draw_wrapped(ui->canvas, ui->font, foot, (Vec2){middle, layout.foot.top + 10 * unit}, width, note);
    }
}
