// Measures a table's columns, and draws each row side by side or as a card.
#include "ui/menu/menu_table.h"

#include "ui/direction.h"

// These are in units of ui_text_unit.
#define SIDE_PADDING 10.0F
#define CARD_PADDING 6.0F
#define COLUMN_GAP 12.0F

// A cell wider than this takes two lines, so that one long name does not turn a whole table into cards.
#define WIDEST_CELL 170.0F

enum { TITLE_CELLS = 2, MOST_TITLE_LINES = 3 };

static TextStyle cell_style(const Ui *ui, Color color)
{
    return (TextStyle){.size = ui_text_size(ui, 13.5F), .color = color};
}

static TextStyle heading_style(const Ui *ui)
{
    return (TextStyle){.size = ui_text_size(ui, 11.5F), .color = ui->colors.dim};
}

static bool has_text(const char *cell)
{
    return cell && cell[0];
}

// Fills in the width that each column needs, and returns the width of the whole row.
static float measure_columns(const Menu *menu, const Ui *ui, float widths[MENU_MAX_COLUMNS])
{
    float unit = ui_text_unit(ui);
    float total = (2 * SIDE_PADDING + COLUMN_GAP * (float)(menu->column_count - 1)) * unit;
    for (int32_t column = 0; column < menu->column_count; column++) {
        widths[column] = font_width(ui->font, menu->columns[column].heading, heading_style(ui));
        for (const MenuItem *item = menu->items; item < menu->items + menu->item_count; item++) {
            float width = item->cells[column] ? font_width(ui->font, item->cells[column], cell_style(ui, 0)) : 0;
            width = float_min(width, float_max(WIDEST_CELL * unit, 0.62F * width));
            widths[column] = float_max(widths[column], width);
        }
        widths[column] += unit;
        total += widths[column];
    }
    return total;
}

float menu_table_width(const Menu *menu, const Ui *ui)
{
    float widths[MENU_MAX_COLUMNS];
    return menu->column_count > 0 ? measure_columns(menu, ui, widths) : 0;
}

MenuTable menu_table_lay_out(const Menu *menu, const Ui *ui, float width)
{
    MenuTable table = {0};
    float spare = menu->column_count > 0 ? width - measure_columns(menu, ui, table.widths) : 0;
    table.has_cards = spare < 0;
    float shares = 0;
    for (int32_t i = 0; i < menu->column_count; i++) {
        shares += menu->columns[i].share;
    }
    for (int32_t i = 0; i < menu->column_count && shares > 0; i++) {
        table.widths[i] += spare * menu->columns[i].share / shares;
    }
    return table;
}

// Draws a card, and returns its height. With a NULL canvas it only measures.
static float draw_card(Canvas *canvas, const Menu *menu, const Ui *ui, const MenuItem *item, Rect bounds, Color color)
{
    float unit = ui_text_unit(ui);
    Rect inner = {bounds.left + SIDE_PADDING * unit, bounds.top + CARD_PADDING * unit,
                  bounds.right - SIDE_PADDING * unit, bounds.bottom};
    const char *title = has_text(item->cells[0]) && has_text(item->cells[1])
                            ? arena_format(ui->frame, "%s · %s", item->cells[0], item->cells[1])
                            : item->cells[has_text(item->cells[1])];
    TextStyle title_style = {.size = ui_text_size(ui, 15), .color = color, .bold = true};
    float title_height = font_draw_wrapped(NULL, ui->font, title, (Vec2){0, 0}, rect_size(inner).x, title_style);
    inner.bottom = inner.top + float_min(title_height, MOST_TITLE_LINES * font_line_height(title_style));
    if (canvas) {
        font_draw_boxed(canvas, ui->font, title, inner, direction_style(ui, title_style));
    }
    TextStyle heading = heading_style(ui);
    TextStyle value = cell_style(ui, color);
    float x = INFINITY;
    for (int32_t i = TITLE_CELLS; i < menu->column_count; i++) {
        if (!has_text(item->cells[i])) {
            continue;
        }
        const char *label = menu->columns[i].align == ALIGN_LEFT ? "" : menu->columns[i].heading;
        float lead = label[0] ? font_width(ui->font, label, heading) + 4 * unit : 0;
        float width = lead + font_width(ui->font, item->cells[i], value) + unit;
        if (x + width > inner.right) {
            x = inner.left;
            inner.top = inner.bottom;
            inner.bottom += font_line_height(value) * (width > rect_size(inner).x ? 2.0F : 1.0F);
        }
        if (canvas) {
            Vec2 start = {direction_box(ui, (Rect){x, 0, x, 0}, inner).left, rect_centre(inner).y};
            Rect rest = direction_box(ui, (Rect){x + lead, inner.top, inner.right, inner.bottom}, inner);
            font_draw_middle(canvas, ui->font, label, start, direction_style(ui, heading));
            font_draw_boxed(canvas, ui->font, item->cells[i], rest, direction_style(ui, value));
        }
        x += width + COLUMN_GAP * unit;
    }
    return inner.bottom + CARD_PADDING * unit - bounds.top;
}

float menu_table_row_height(const MenuTable *table, const Menu *menu, const Ui *ui, const MenuItem *item, float width)
{
    return table->has_cards && item->cells[0] ? draw_card(NULL, menu, ui, item, (Rect){0, 0, width, 0}, 0) : 0;
}

// `cells` is NULL for the headings.
static void draw_cells(const MenuTable *table, const Menu *menu, const Ui *ui, const char *const *cells, Rect bounds,
                       TextStyle style)
{
    float unit = ui_text_unit(ui);
    Rect cell = {bounds.left + SIDE_PADDING * unit, bounds.top, 0, bounds.bottom};
    for (int32_t i = 0; i < menu->column_count; i++) {
        const char *text = cells ? cells[i] : menu->columns[i].heading;
        cell.right = cell.left + table->widths[i];
        style.align = menu->columns[i].align;
        font_draw_boxed(ui->canvas, ui->font, text ? text : "", direction_box(ui, cell, bounds),
                        direction_style(ui, style));
        cell.left = cell.right + COLUMN_GAP * unit;
    }
}

void menu_table_draw_headings(const MenuTable *table, const Menu *menu, const Ui *ui, Rect bounds)
{
    if (!table->has_cards) {
        draw_cells(table, menu, ui, NULL, bounds, heading_style(ui));
    }
}

void menu_table_draw_row(const MenuTable *table, const Menu *menu, const Ui *ui, const MenuItem *item, Rect bounds,
                         Color color)
{
    if (table->has_cards) {
        bounds.top += (rect_size(bounds).y - draw_card(NULL, menu, ui, item, bounds, color)) / 2;
        draw_card(ui->canvas, menu, ui, item, bounds, color);
    } else {
        draw_cells(table, menu, ui, item->cells, bounds, cell_style(ui, color));
    }
}
