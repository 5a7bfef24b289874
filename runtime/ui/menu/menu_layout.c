// Measures a menu's parts, and stacks them in one or two columns that fit the window.
#include "ui/menu/menu_layout.h"

#include "ui/direction.h"

// These are in units of ui_text_unit.
#define PANEL_WIDTH 300.0F
#define TABLE_WIDTH 500.0F
#define MARGIN 22.0F
#define PHONE_MARGIN 13.0F
#define TITLE_HEIGHT 30.0F
#define FACT_HEIGHT 45.0F
#define HEADINGS_HEIGHT 20.0F
#define ITEM_HEIGHT 37.0F
#define GAP 7.0F
#define LEAST_GAP 3.4F
#define GUTTER 12.0F // between two columns

enum { FACTS_PER_ROW = 3, MOST_FOOT_LINES = 4 };

TextStyle menu_title_style(const Ui *ui)
{
    return (TextStyle){ui_text_size(ui, 27), ui->colors.text, true, ALIGN_CENTER, 0};
}

TextStyle menu_text_style(const Ui *ui)
{
    return (TextStyle){ui_text_size(ui, 15), ui->colors.dim, false, ALIGN_CENTER, 0};
}

TextStyle menu_note_style(const Ui *ui)
{
    return (TextStyle){ui_text_size(ui, 11.5F), ui->colors.dim, false, ALIGN_CENTER, 0};
}

// Returns where an item's value begins, if the item reads from the left.
static float value_left(const MenuItem *item, Rect bounds, float unit)
{
    return item->label[0] ? float_mix(bounds.left, bounds.right, 0.5F) : bounds.left + 8 * unit;
}

Rect menu_value_bounds(const Ui *ui, const MenuItem *item, Rect bounds)
{
    float unit = ui_text_unit(ui);
    Rect value = {value_left(item, bounds, unit), bounds.top, bounds.right - 8 * unit, bounds.bottom};
    return direction_box(ui, value, bounds);
}

Rect menu_label_bounds(const Ui *ui, const MenuItem *item, Rect bounds)
{
    float unit = ui_text_unit(ui);
    if (item->value || item->kind == ITEM_KIND_SLIDER) {
        Rect label = {bounds.left + 12 * unit, bounds.top, value_left(item, bounds, unit) - 4 * unit, bounds.bottom};
        return direction_box(ui, label, bounds);
    }
    return (Rect){bounds.left + 6 * unit, bounds.top, bounds.right - 6 * unit, bounds.bottom};
}

static Rect moved(Rect box, Vec2 by)
{
    return (Rect){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

// The sizes of a menu's parts in a column of some width, before they are stacked.
typedef struct {
    float width;
    float head;       // the height of the text, the facts and a table's headings
    float least_item; // the height of a row when the rows are closed up
    float usual_item; // the height of a row when there is room
    int32_t row_count;
    float card_heights[MENU_MAX_ITEMS];  // by row, or 0
    bool continues_grid[MENU_MAX_ITEMS]; // by row: whether it has several items, as the row above does
    int32_t split;                       // the first row of the second column, or NONE
} Column;

// Places the facts, and returns their bottom. Up to three share a row. Each has a third of it, unless a text needs
// more.
static float place_facts(const Menu *menu, const Ui *ui, MenuLayout *layout, float top, float width)
{
    float unit = layout->unit;
    float needs[MENU_MAX_FACTS];
    for (int32_t i = 0; i < menu->fact_count; i++) {
        TextStyle value = {.size = ui_text_size(ui, 15), .bold = true};
        needs[i] = 7 * unit + float_max(font_width(ui->font, menu->facts[i].value, value),
                                        font_width(ui->font, menu->facts[i].label, menu_note_style(ui)));
    }
    float third = width / FACTS_PER_ROW;
    for (int32_t first = 0, end = 0; first < menu->fact_count; first = end) {
        float least = 0;
        float wanted = 0;
        for (; end < SDL_min(menu->fact_count, first + FACTS_PER_ROW) && (end == first || least + needs[end] <= width);
             end++) {
            least += needs[end];
            wanted += float_max(needs[end], third);
        }
        float slack = float_clamp((width - least) / float_max(wanted - least, 0.01F), 0, 1);
        float left = float_max(width - wanted, 0) / 2;
        for (int32_t i = first; i < end; i++) {
            float right = float_min(left + float_mix(needs[i], float_max(needs[i], third), slack), width);
            layout->facts[i] = rect_grow((Rect){left, top, right, top + FACT_HEIGHT * unit}, -3 * unit);
            left = right;
        }
        top += FACT_HEIGHT * unit;
    }
    return menu->fact_count > 0 ? top + GAP * unit : top;
}

static bool item_fits(const Ui *ui, const MenuItem *item, Vec2 size)
{
    Rect bounds = rect_at((Vec2){0, 0}, size);
    TextStyle style = {.bold = true};
    return size.x >= ui_finger_size(ui) &&
           font_fits(ui->canvas, ui->font, item->label, rect_size(menu_label_bounds(ui, item, bounds)), style) &&
           (!item->value ||
            font_fits(ui->canvas, ui->font, item->value, rect_size(menu_value_bounds(ui, item, bounds)), style));
}

// Returns how many of the items from `first` to before `end`, which all ask for the same number, can share a row.
static int32_t count_per_row(const Menu *menu, const Ui *ui, const Column *column, int32_t first, int32_t end)
{
    float gap = GAP * ui_text_unit(ui);
    int32_t count = SDL_max(menu->items[first].per_row, 1);
    for (int32_t i = first; i < end && count > 1; i++) {
        while (count > 1 && !item_fits(ui, &menu->items[i],
                                       (Vec2){(column->width + gap) / (float)count - gap, column->least_item})) {
            count--;
        }
    }
    return count;
}

// Gives each item its row, and its left and right as shares of that row.
static void share_out_rows(const Menu *menu, const Ui *ui, MenuLayout *layout, Column *column)
{
    for (int32_t first = 0, end = 0; first < menu->item_count; first = end) {
        while (end < menu->item_count && menu->items[end].per_row == menu->items[first].per_row) {
            end++;
        }
        int32_t per_row = count_per_row(menu, ui, column, first, end);
        for (int32_t i = first; i < end; i++) {
            int32_t place = (i - first) % per_row;
            column->row_count += place == 0;
            int32_t row = column->row_count - 1;
            layout->rows[i] = row;
            column->continues_grid[row] = per_row > 1 && i - first >= per_row;
            // The last of the menu's items fills what is left of a row that had to be shortened.
            bool fills = i == menu->item_count - 1 && per_row < menu->items[i].per_row;
            layout->items[i] =
                (Rect){(float)place / (float)per_row, 0, fills ? 1 : (float)(place + 1) / (float)per_row, 0};
            float card =
                menu_table_row_height(&layout->table, menu, ui, &menu->items[i], column->width / (float)per_row);
            column->card_heights[row] = float_max(column->card_heights[row], card);
        }
    }
}

// This also places the text, facts and headings, from the column's top left.
static Column measure_column(const Menu *menu, const Ui *ui, MenuLayout *layout, float width)
{
    float unit = layout->unit;
    Column column = {.width = width, .least_item = float_max(ui_finger_size(ui), 30 * unit), .split = NONE};
    column.usual_item = float_max(column.least_item, ITEM_HEIGHT * unit);
    layout->column_width = width;
    layout->table = menu_table_lay_out(menu, ui, width);
    layout->text = (Rect){0, 0, width, 0};
    if (menu->text) {
        layout->text.bottom =
            font_draw_wrapped(NULL, ui->font, menu->text, (Vec2){0, 0}, width, menu_text_style(ui)) + 1.5F * GAP * unit;
    }
    float top = place_facts(menu, ui, layout, layout->text.bottom, width);
    column.head = top + (menu->column_count > 0 && !layout->table.has_cards ? HEADINGS_HEIGHT * unit : 0);
    layout->headings = (Rect){0, top, width, column.head};
    share_out_rows(menu, ui, layout, &column);
    return column;
}

// `slack` goes from 0 for rows that are closed up to 1 for the usual ones.
static float row_height(const Column *column, int32_t row, float slack)
{
    return float_max(float_mix(column->least_item, column->usual_item, slack), column->card_heights[row]);
}

static float row_gap(float unit, float slack)
{
    return float_mix(LEAST_GAP, GAP, slack) * unit;
}

// Returns the height of the taller column.
static float stacked_height(const Column *column, float unit, float slack)
{
    float heights[2] = {column->head, 0};
    for (int32_t row = 0; row < column->row_count; row++) {
        heights[column->split != NONE && row >= column->split] += row_height(column, row, slack) + row_gap(unit, slack);
    }
    return float_max(heights[0], heights[1]) - row_gap(unit, slack);
}

// A split that fits beats one that does not. After that, one that leaves a grid whole beats one that is more even.
static float split_cost(const Column *column, float unit, float most_height)
{
    float height = stacked_height(column, unit, 0);
    return height + most_height * (float)(2 * (height > most_height) + column->continues_grid[column->split]);
}

// The items go beside the text and facts if they fit there. Otherwise they fill two columns.
static void split_in_two(Column *column, float unit, float most_height)
{
    column->split = 0;
    if (column->head > 2 * column->usual_item && stacked_height(column, unit, 0) <= most_height) {
        return;
    }
    Column trial = *column;
    for (trial.split = 1; trial.split < column->row_count; trial.split++) {
        if (split_cost(&trial, unit, most_height) <= split_cost(column, unit, most_height)) {
            column->split = trial.split;
        }
    }
}

static float title_height(const Menu *menu, const Ui *ui, float width)
{
    if (!menu->title) {
        return 0;
    }
    bool is_long = 0.7F * font_width(ui->font, menu->title, menu_title_style(ui)) > width;
    return TITLE_HEIGHT * ui_text_unit(ui) * (is_long ? 1.7F : 1);
}

// The foot has room for the longest hint, so that nothing moves with the focus.
static float foot_height(const Menu *menu, const Ui *ui, float width)
{
    TextStyle style = menu_note_style(ui);
    float height = 0;
    for (int32_t i = 0; i <= menu->item_count; i++) {
        const char *note = i < menu->item_count ? menu->items[i].hint : menu->footnote;
        height = float_max(height, note ? font_draw_wrapped(NULL, ui->font, note, (Vec2){0, 0}, width, style) : 0);
    }
    return float_min(height, MOST_FOOT_LINES * font_line_height(style));
}

// A menu's title and foot, which span all of its columns. The spaces are between each of them and the list.
typedef struct {
    float width;
    float title, title_space, foot, foot_space;
} Surround;

static Surround measure_surround(const Menu *menu, const Ui *ui, float width)
{
    float space = (ui_is_phone(ui) ? 7.0F : 12.0F) * ui_text_unit(ui);
    Surround surround = {.width = width, .title = title_height(menu, ui, width), .foot = foot_height(menu, ui, width)};
    surround.title_space = surround.title > 0 ? space : 0;
    surround.foot_space = surround.foot > 0 ? space : 0;
    return surround;
}

static float surround_height(const Surround *surround)
{
    return surround->title + surround->title_space + surround->foot + surround->foot_space;
}

// Changes to two columns if the menu fits in `room` that way.
static void try_two_columns(const Menu *menu, const Ui *ui, Vec2 room, MenuLayout *layout, Surround *surround,
                            Column *column)
{
    float gutter = GUTTER * layout->unit;
    float width = float_min(column->width * (menu->bare ? 0.72F : 1), (room.x - gutter) / 2);
    if (menu->column_count > 0 || width < 0.65F * column->width || room.x < room.y) {
        return;
    }
    MenuLayout wide_layout = *layout;
    Surround wide_surround = measure_surround(menu, ui, 2 * width + gutter);
    Column halves = measure_column(menu, ui, &wide_layout, width);
    float most_height = room.y - surround_height(&wide_surround);
    split_in_two(&halves, layout->unit, most_height);
    if (stacked_height(&halves, layout->unit, 0) <= most_height) {
        *layout = wide_layout;
        *surround = wide_surround;
        *column = halves;
    }
}

// Moves the text, the facts, the headings and the first `item_count` items.
static void move_list(MenuLayout *layout, int32_t item_count, Vec2 by)
{
    layout->text = moved(layout->text, by);
    layout->headings = moved(layout->headings, by);
    for (int32_t i = 0; i < MENU_MAX_FACTS; i++) {
        layout->facts[i] = moved(layout->facts[i], by);
    }
    for (int32_t i = 0; i < item_count; i++) {
        layout->items[i] = moved(layout->items[i], by);
    }
}

// Turns the items' shares into boxes, from the list's top left.
static void stack_rows(const Menu *menu, MenuLayout *layout, const Column *column, float slack)
{
    Vec2 at = {0, column->head};
    float pitch = column->width + layout->gap;
    for (int32_t row = 0, i = 0; row < column->row_count; row++) {
        at = row == column->split ? (Vec2){column->width + GUTTER * layout->unit, 0} : at;
        float bottom = at.y + row_height(column, row, slack);
        for (; i < menu->item_count && layout->rows[i] == row; i++) {
            Rect *item = &layout->items[i];
            *item = (Rect){at.x + item->left * pitch, at.y, at.x + item->right * pitch - layout->gap, bottom};
        }
        at.y = bottom + layout->gap;
    }
}

// The last row, which usually has Back in it, stays in view below a list that scrolls. So do the other rows of buttons
// under a table, for as long as they leave the list enough room.
static void pin_last_rows(const Menu *menu, MenuLayout *layout, const Column *column)
{
    for (int32_t last = menu->item_count - 1; last >= 0 && !menu->items[last].cells[0];
         last = layout->first_pinned - 1) {
        bool is_further = last < menu->item_count - 1;
        if ((is_further && menu->column_count == 0) ||
            rect_size(layout->list).y < (is_further ? 6.0F : 3.0F) * column->usual_item) {
            return;
        }
        layout->list.bottom -= rect_size(layout->items[last]).y + layout->gap;
        for (int32_t i = last; i >= 0 && layout->rows[i] == layout->rows[last]; i--) {
            layout->items[i] = moved(layout->items[i], (Vec2){0, -layout->most_scroll});
            layout->first_pinned = i;
        }
    }
}

static void follow_direction(const Menu *menu, const Ui *ui, MenuLayout *layout)
{
    layout->text = direction_box(ui, layout->text, layout->inner);
    for (int32_t i = 0; i < menu->fact_count; i++) {
        layout->facts[i] = direction_box(ui, layout->facts[i], layout->inner);
    }
    Rect all_items = layout->items[0];
    for (int32_t i = 0; i < menu->item_count; i++) {
        all_items.left = float_min(all_items.left, layout->items[i].left);
        all_items.right = float_max(all_items.right, layout->items[i].right);
    }
    for (int32_t i = 0; i < menu->item_count; i++) {
        // A keypad moves as a whole, so it is first mirrored within itself.
        Rect item = menu->is_keypad ? direction_box(ui, layout->items[i], all_items) : layout->items[i];
        layout->items[i] = direction_box(ui, item, layout->inner);
    }
}

MenuLayout menu_lay_out(const Menu *menu, const Ui *ui)
{
    float unit = ui_text_unit(ui);
    float margin = (ui_is_phone(ui) ? PHONE_MARGIN : MARGIN) * unit;
    Rect room = rect_grow(ui_room(ui), menu->bare ? -LEAST_GAP * unit : -margin);
    if (menu->most_height > 0) {
        room.top = float_max(room.top, menu->centre.y - menu->most_height / 2);
        room.bottom = float_min(room.bottom, menu->centre.y + menu->most_height / 2);
    }
    float usual = menu->column_count > 0 ? TABLE_WIDTH : PANEL_WIDTH;
    float wanted = menu->width > 0 ? menu->width : usual;
    float width = float_max((wanted - 2 * MARGIN) * unit, menu_table_width(menu, ui) + unit);

    MenuLayout layout = {.unit = unit, .first_pinned = menu->item_count};
    Surround surround = measure_surround(menu, ui, float_min(width, rect_size(room).x));
    Column column = measure_column(menu, ui, &layout, surround.width);
    if (surround_height(&surround) + stacked_height(&column, unit, 0) > rect_size(room).y) {
        try_two_columns(menu, ui, rect_size(room), &layout, &surround, &column);
    }
    float least = stacked_height(&column, unit, 0);
    if (rect_size(room).y - surround_height(&surround) < float_min(least, 2 * column.usual_item)) {
        surround.foot = surround.foot_space = 0;
    }
    float most_height = float_max(rect_size(room).y - surround_height(&surround), column.usual_item);
    float spread = float_max(stacked_height(&column, unit, 1) - least, unit);
    float slack = least > most_height ? 0.5F : float_min((most_height - least) / spread, 1);
    float height = stacked_height(&column, unit, slack);
    layout.gap = row_gap(unit, slack);
    layout.most_scroll = least > most_height ? height - most_height : 0;

    Vec2 half = {surround.width / 2, (surround_height(&surround) + height - layout.most_scroll) / 2};
    Rect inner = rect_around(rect_confine(room, menu->centre, half), half);
    if (rect_size(menu->spared).x > 0) {
        space_find(&(Space){{menu->spared}, 1}, room, margin + GAP * unit, &inner);
    }
    layout.inner = inner;
    layout.panel = rect_grow(inner, menu->bare ? LEAST_GAP * unit : margin);
    layout.title = (Rect){inner.left, inner.top, inner.right, inner.top + surround.title};
    layout.foot = (Rect){inner.left, inner.bottom - surround.foot, inner.right, inner.bottom};
    layout.list = (Rect){layout.panel.left, layout.title.bottom + surround.title_space, layout.panel.right,
                         layout.foot.top - surround.foot_space};
    // A text or facts that have a column to themselves stand in its middle.
    move_list(&layout, 0, (Vec2){0, column.split == 0 ? float_max(height - column.head, 0) / 2 : 0});
    stack_rows(menu, &layout, &column, slack);
    move_list(&layout, menu->item_count, (Vec2){inner.left, layout.list.top});
    if (layout.most_scroll > 0) {
        pin_last_rows(menu, &layout, &column);
    }
    follow_direction(menu, ui, &layout);
    return layout;
}

void menu_scroll(MenuLayout *layout, const MenuState *state)
{
    float scroll = state->scroll * layout->unit;
    if (state->focus != state->scrolled_for && state->focus >= 0 && menu_item_scrolls(layout, state->focus)) {
        // Part of the next row shows too. Above the first row, as much as possible does.
        Rect item = layout->items[state->focus];
        float peek = float_clamp((rect_size(layout->list).y - rect_size(item).y) / 2, 0, rect_size(item).y / 2);
        scroll = layout->rows[state->focus] == 0 ? 0 : float_min(scroll, item.top - peek - layout->list.top);
        scroll = float_max(scroll, item.bottom + peek - layout->list.bottom);
    }
    layout->scroll = float_clamp(scroll, 0, layout->most_scroll);
    move_list(layout, layout->first_pinned, (Vec2){0, -layout->scroll});
}
