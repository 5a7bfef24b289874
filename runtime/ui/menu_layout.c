#include "ui/menu_layout.h"

// In units of ui_unit.
#define PANEL_WIDTH 300.0F
#define TABLE_WIDTH 500.0F
#define MARGIN 22.0F
#define TITLE_HEIGHT 44.0F
#define FACT_HEIGHT 46.0F
#define NOTE_HEIGHT 20.0F // of a table's headings, and of a footnote
#define HINT_HEIGHT 36.0F
#define ITEM_PITCH 44.0F
#define GAP 7.0F

TextStyle menu_text_style(const Ui *ui)
{
    return (TextStyle){.size = 15 * ui_unit(ui), .color = ui->colors.dim, .align = ALIGN_CENTER};
}

Rect menu_value_bounds(const MenuItem *item, Rect bounds, float unit)
{
    return (Rect){item->label[0] ? float_mix(bounds.left, bounds.right, 0.54F) : bounds.left + 8 * unit, bounds.top,
                  bounds.right - 8 * unit, bounds.bottom};
}

// Gives each item its share of a grid whose rows are 1 high and 1 wide, and gives the number of rows.
static int32_t share_out(const Menu *menu, Rect *cells)
{
    int32_t rows = 0;
    for (int32_t i = 0, column = 0; i < menu->item_count; i++, column++) {
        int32_t per_row = menu->items[i].per_row;
        if (i == 0 || column >= per_row || per_row != menu->items[i - 1].per_row) {
            column = 0;
            rows++;
        }
        cells[i] =
            (Rect){(float)column / (float)per_row, (float)rows - 1, (float)(column + 1) / (float)per_row, (float)rows};
    }
    return rows;
}

static float foot_height(const Menu *menu)
{
    for (int32_t i = 0; i < menu->item_count; i++) {
        if (menu->items[i].hint) {
            return HINT_HEIGHT;
        }
    }
    return menu->footnote ? NOTE_HEIGHT : 0;
}

// Cuts a strip off the top of `rest`.
static Rect take(Rect *rest, float height)
{
    rest->top += height;
    return (Rect){rest->left, rest->top - height, rest->right, rest->top};
}

MenuLayout menu_lay_out(const Menu *menu, const Ui *ui)
{
    float unit = ui_unit(ui);
    MenuLayout layout = {.unit = unit};
    bool is_table = menu->column_count > 0;
    Rect room = rect_grow(canvas_output(ui->canvas), -(MARGIN + 6) * unit);
    float wanted = menu->width > 0 ? menu->width : is_table ? TABLE_WIDTH : PANEL_WIDTH;
    float width = float_min((wanted - 2 * MARGIN) * unit, rect_size(room).x);
    int32_t fact_rows = (menu->fact_count + MENU_FACTS_PER_ROW - 1) / MENU_FACTS_PER_ROW;

    float title = menu->title ? TITLE_HEIGHT * unit : 0;
    float text = menu->text ? font_draw_wrapped(NULL, ui->font, menu->text, menu->centre, width, menu_text_style(ui)) +
                                  2 * GAP * unit
                            : 0;
    float facts = fact_rows > 0 ? ((float)fact_rows * FACT_HEIGHT + GAP) * unit : 0;
    float headings = is_table ? NOTE_HEIGHT * unit : 0;
    float foot = foot_height(menu) * unit;
    float others = title + text + facts + headings + foot;

    float rows = (float)share_out(menu, layout.items);
    float most_height = menu->most_height > 0 ? menu->most_height : rect_size(room).y;
    float pitch = float_clamp((most_height - others) / rows, unit, ITEM_PITCH * unit);
    layout.gap = pitch * GAP / ITEM_PITCH;
    Vec2 half = {width / 2, (others + rows * pitch - layout.gap) / 2};
    layout.inner = rect_around(rect_confine(room, menu->centre, half), half);
    layout.panel = rect_grow(layout.inner, MARGIN * unit);

    Rect rest = layout.inner;
    layout.title = take(&rest, title);
    layout.text = take(&rest, text);
    layout.facts = take(&rest, facts);
    layout.facts.bottom -= GAP * unit;
    layout.headings = take(&rest, headings);
    for (Rect *item = layout.items; item < layout.items + menu->item_count; item++) {
        *item = (Rect){rest.left + item->left * (width + layout.gap), rest.top + item->top * pitch,
                       rest.left + item->right * (width + layout.gap) - layout.gap,
                       rest.top + item->bottom * pitch - layout.gap};
    }
    layout.foot = (Rect){rest.left, rest.bottom - foot, rest.right, rest.bottom};
    return layout;
}
