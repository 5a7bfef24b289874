#include "ui/menu.h"

#include <assert.h>

// In units of ui_unit.
#define PANEL_WIDTH 300.0F
#define MARGIN 24.0F
#define TITLE_HEIGHT 46.0F
#define FACT_HEIGHT 25.0F
#define ITEM_HEIGHT 36.0F
#define GAP 7.0F

typedef struct {
    float unit;
    Rect panel, inner;
    float text_top, facts_top, items_top;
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
    float width = (PANEL_WIDTH - 2 * MARGIN) * unit;
    float title = menu->title ? TITLE_HEIGHT * unit : 0;
    float text =
        menu->text ? font_draw_wrapped(NULL, ui->font, menu->text, menu->centre, width, text_style(ui)) + 2 * GAP * unit
                   : 0;
    float facts = menu->fact_count > 0 ? ((float)menu->fact_count * FACT_HEIGHT + 2 * GAP) * unit : 0;
    float items = ((float)menu->item_count * (ITEM_HEIGHT + GAP) - GAP) * unit;
    Rect inner = rect_around(menu->centre, (Vec2){width / 2, (title + text + facts + items) / 2});
    return (Layout){unit,
                    rect_grow(inner, MARGIN * unit),
                    inner,
                    inner.top + title,
                    inner.top + title + text,
                    inner.bottom - items};
}

static Rect item_bounds(const Layout *layout, int32_t index)
{
    float top = layout->items_top + (float)index * (ITEM_HEIGHT + GAP) * layout->unit;
    return (Rect){layout->inner.left, top, layout->inner.right, top + ITEM_HEIGHT * layout->unit};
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
        under = rect_contains(rect_grow(item_bounds(&layout, i), GAP / 2 * layout.unit), signal->point) ? i : under;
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

static void draw_item(const Ui *ui, const MenuItem *item, Rect bounds, bool focused, bool held)
{
    float unit = ui_unit(ui);
    Color accent = ui->colors.accent;
    shape_fill(ui->canvas, bounds, 5 * unit,
               color_fade(color_mix(ui->colors.panel, accent,
                                    held      ? 0.45F
                                    : focused ? 0.24F
                                              : 0.05F),
                          0.92F));
    shape_outline(ui->canvas, bounds, 5 * unit, focused ? 1.5F : 1, color_fade(accent, focused ? 1 : 0.25F));
    TextStyle style = {17 * unit, focused ? ui->colors.text : ui->colors.dim, focused, ALIGN_CENTER,
                       rect_size(bounds).x - 56 * unit};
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
    if (!menu->bare) {
        shape_fill(ui->canvas, rect_grow(layout.panel, 4 * unit), 14 * unit, color_fade(COLOR_BLACK, 0.35F));
        shape_fill(ui->canvas, layout.panel, 10 * unit, ui->colors.panel);
        shape_outline(ui->canvas, layout.panel, 10 * unit, 1, color_fade(ui->colors.accent, 0.45F));
    }
    if (menu->title) {
        font_draw_middle(
            ui->canvas, ui->font, menu->title, (Vec2){menu->centre.x, layout.inner.top + 14 * unit},
            (TextStyle){27 * unit, menu->title_color ? menu->title_color : ui->colors.text, true, ALIGN_CENTER, width});
    }
    if (menu->text) {
        font_draw_wrapped(ui->canvas, ui->font, menu->text, (Vec2){menu->centre.x, layout.text_top}, width,
                          text_style(ui));
    }
    draw_facts(menu, ui, &layout);
    for (int32_t i = 0; i < menu->item_count; i++) {
        draw_item(ui, &menu->items[i], item_bounds(&layout, i), i == state->focus,
                  i == state->press.held && i == state->press.hovered);
    }
}
