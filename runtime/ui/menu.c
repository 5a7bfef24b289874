#include "ui/menu.h"

#include <assert.h>

// In units of ui_unit.
#define PANEL_WIDTH 300.0F
#define TABLE_WIDTH 500.0F
#define MARGIN 24.0F
#define TITLE_HEIGHT 46.0F
#define FACT_HEIGHT 25.0F
#define NOTE_HEIGHT 20.0F // of a table's headings, and of a footnote
#define ITEM_PITCH 43.0F
#define MOST_ITEMS_HEIGHT 258.0F // more items than fit in this are set closer together
#define MOST_ROWS_HEIGHT 348.0F
#define GAP 7.0F

typedef struct {
    float unit;
    Rect panel, inner;
    float text_top, facts_top, items_top;
    float pitch, gap; // from one item to the next, and between them
} Layout;

void menu_add(Menu *menu, const char *label, int32_t id)
{
    assert(menu->item_count < MENU_MAX_ITEMS);
    menu->items[menu->item_count++] = (MenuItem){.label = label, .id = id};
}

static TextStyle text_style(const Ui *ui)
{
    return (TextStyle){.size = 15 * ui_unit(ui), .color = ui->colors.dim, .align = ALIGN_CENTER};
}

static Layout lay_out(const Menu *menu, const Ui *ui)
{
    float unit = ui_unit(ui);
    bool is_table = menu->column_count > 0;
    Rect screen = canvas_screen(ui->canvas);
    float width = float_min((is_table ? TABLE_WIDTH : PANEL_WIDTH) * unit, screen.right) - 2 * MARGIN * unit;
    float pitch =
        float_min(ITEM_PITCH, (is_table ? MOST_ROWS_HEIGHT : MOST_ITEMS_HEIGHT) / (float)menu->item_count) * unit;
    float gap = pitch * GAP / ITEM_PITCH;

    float title = menu->title ? TITLE_HEIGHT * unit : 0;
    float text =
        menu->text ? font_draw_wrapped(NULL, ui->font, menu->text, menu->centre, width, text_style(ui)) + 2 * GAP * unit
                   : 0;
    float facts = menu->fact_count > 0 ? ((float)menu->fact_count * FACT_HEIGHT + 2 * GAP) * unit : 0;
    float above = title + text + facts + (is_table ? NOTE_HEIGHT * unit : 0);
    float height = above + (float)menu->item_count * pitch - gap + (menu->footnote ? NOTE_HEIGHT * unit : 0);
    Vec2 half = {width / 2, height / 2};
    Rect inner = rect_around(rect_confine(rect_grow(screen, -MARGIN * unit), menu->centre, half), half);
    return (Layout){.unit = unit,
                    .panel = rect_grow(inner, MARGIN * unit),
                    .inner = inner,
                    .text_top = inner.top + title,
                    .facts_top = inner.top + title + text,
                    .items_top = inner.top + above,
                    .pitch = pitch,
                    .gap = gap};
}

static Rect item_bounds(const Layout *layout, int32_t index)
{
    float top = layout->items_top + (float)index * layout->pitch;
    return (Rect){layout->inner.left, top, layout->inner.right, top + layout->pitch - layout->gap};
}

Rect menu_item_bounds(const Menu *menu, const Ui *ui, int32_t index)
{
    Layout layout = lay_out(menu, ui);
    return item_bounds(&layout, index);
}

bool menu_covers(const Menu *menu, const Ui *ui, Vec2 point)
{
    return rect_contains(lay_out(menu, ui).panel, point);
}

static MenuChoice follow_pointer(const Menu *menu, MenuState *state, const Ui *ui, const Signal *signal)
{
    Layout layout = lay_out(menu, ui);
    int32_t under = NONE;
    for (int32_t i = 0; i < menu->item_count; i++) {
        under = rect_contains(rect_grow(item_bounds(&layout, i), layout.gap / 2), signal->point) ? i : under;
    }
    int32_t clicked = press_follow(&state->press, signal, under);
    MenuChoice choice = {.id = clicked == NONE ? NONE : menu->items[clicked].id};
    choice.step = signal->point.x < float_mix(layout.inner.left, layout.inner.right, 0.25F) ? -1 : 1;
    if (state->press.hovered != NONE && state->press.hovered != state->focus) {
        state->focus = state->press.hovered;
        choice.moved = true;
    }
    return choice;
}

MenuChoice menu_handle(const Menu *menu, MenuState *state, const Ui *ui, const Signal *signal)
{
    state->focus = state->focus < menu->item_count ? state->focus : 0;
    if (signal_points(signal)) {
        return follow_pointer(menu, state, ui, signal);
    }
    Command command = signal->command;
    if (command == COMMAND_UP || command == COMMAND_DOWN) {
        state->focus = (state->focus + (command == COMMAND_DOWN ? 1 : menu->item_count - 1)) % menu->item_count;
        return (MenuChoice){.id = NONE, .moved = true};
    }
    const MenuItem *item = &menu->items[state->focus];
    bool chosen = command == COMMAND_CONFIRM || (item->cycles && (command == COMMAND_LEFT || command == COMMAND_RIGHT));
    return (MenuChoice){.id = chosen ? item->id : NONE, .step = command == COMMAND_LEFT ? -1 : 1};
}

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

static void draw_item(const Menu *menu, const Ui *ui, const MenuItem *item, Rect bounds, bool focused)
{
    float unit = ui_unit(ui);
    TextStyle style = {(menu->column_count > 0 ? 14.0F : 17.0F) * unit, focused ? ui->colors.text : ui->colors.dim,
                       focused, ALIGN_CENTER, rect_size(bounds).x - 56 * unit};
    if (item->cells[0]) {
        draw_row(menu, ui, item->cells, bounds,
                 (TextStyle){.size = 13.5F * unit, .color = color_mix(style.color, ui->colors.text, 0.5F)});
        return;
    }
    Vec2 centre = rect_centre(bounds);
    font_draw_middle(ui->canvas, ui->font, item->label, centre, style);
    if (item->cycles) {
        style.size = 24 * unit;
        font_draw_middle(ui->canvas, ui->font, "‹", (Vec2){bounds.left + 16 * unit, centre.y - 2 * unit}, style);
        font_draw_middle(ui->canvas, ui->font, "›", (Vec2){bounds.right - 16 * unit, centre.y - 2 * unit}, style);
    }
}

static void draw_facts(const Menu *menu, const Ui *ui, const Layout *layout)
{
    float unit = layout->unit;
    float width = rect_size(layout->inner).x;
    for (int32_t i = 0; i < menu->fact_count; i++) {
        float y = layout->facts_top + ((float)i + 0.5F) * FACT_HEIGHT * unit;
        font_draw_middle(ui->canvas, ui->font, menu->facts[i].label, (Vec2){layout->inner.left + 4 * unit, y},
                         (TextStyle){15 * unit, ui->colors.dim, false, ALIGN_LEFT, width * 0.4F});
        font_draw_middle(ui->canvas, ui->font, menu->facts[i].value, (Vec2){layout->inner.right - 4 * unit, y},
                         (TextStyle){17 * unit, ui->colors.text, true, ALIGN_RIGHT, width * 0.55F});
    }
}

void menu_draw(const Menu *menu, const MenuState *state, const Ui *ui)
{
    Layout layout = lay_out(menu, ui);
    float unit = layout.unit;
    float width = rect_size(layout.inner).x;
    float middle = rect_centre(layout.inner).x;
    if (!menu->bare) {
        shape_fill(ui->canvas, rect_grow(layout.panel, 4 * unit), 14 * unit, color_fade(COLOR_BLACK, 0.35F));
        shape_fill(ui->canvas, layout.panel, 10 * unit, ui->colors.panel);
        shape_outline(ui->canvas, layout.panel, 10 * unit, 1, color_fade(ui->colors.accent, 0.45F));
    }
    if (menu->title) {
        font_draw_middle(
            ui->canvas, ui->font, menu->title, (Vec2){middle, layout.inner.top + 14 * unit},
            (TextStyle){27 * unit, menu->title_color ? menu->title_color : ui->colors.text, true, ALIGN_CENTER, width});
    }
    if (menu->text) {
        font_draw_wrapped(ui->canvas, ui->font, menu->text, (Vec2){middle, layout.text_top}, width, text_style(ui));
    }
    draw_facts(menu, ui, &layout);
    TextStyle note = {11.5F * unit, ui->colors.dim, false, ALIGN_CENTER, width};
    Rect headings = {layout.inner.left, layout.items_top - NOTE_HEIGHT * unit, layout.inner.right, layout.items_top};
    draw_row(menu, ui, NULL, headings, note);
    for (int32_t i = 0; i < menu->item_count; i++) {
        ui_draw_button(ui, item_bounds(&layout, i), i == state->focus,
                       i == state->press.held && i == state->press.hovered);
        draw_item(menu, ui, &menu->items[i], item_bounds(&layout, i), i == state->focus);
    }
    if (menu->footnote) {
        font_draw_middle(ui->canvas, ui->font, menu->footnote, (Vec2){middle, layout.inner.bottom - 2 * unit}, note);
    }
}
