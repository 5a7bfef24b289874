#include "ui/menu.h"

#include "ui/menu_layout.h"

#include <assert.h>

MenuItem *menu_add(Menu *menu, const char *label, int32_t id)
{
    assert(menu->item_count < MENU_MAX_ITEMS);
    menu->items[menu->item_count] = (MenuItem){.label = label, .id = id, .per_row = 1};
    return &menu->items[menu->item_count++];
}

void menu_add_fact(Menu *menu, const char *label, const char *value)
{
    assert(menu->fact_count < MENU_MAX_FACTS);
    menu->facts[menu->fact_count++] = (MenuFact){label, value};
}

static MenuChoice follow_pointer(const Menu *menu, const MenuLayout *layout, MenuState *state, const Signal *signal)
{
    int32_t under = NONE;
    for (int32_t i = 0; i < menu->item_count; i++) {
        bool is_under = rect_contains(rect_grow(layout->items[i], layout->gap / 2), signal->point);
        under = is_under && !menu->items[i].is_disabled ? i : under;
    }
    int32_t clicked = press_follow(&state->press, signal, under);
    int32_t held =
        state->press.finger == signal->finger && state->press.held < menu->item_count ? state->press.held : NONE;
    MenuChoice choice = {.id = NONE};
    int32_t used = held != NONE ? held : clicked;
    if (used != NONE) {
        const MenuItem *item = &menu->items[used];
        Rect value = menu_value_bounds(item, layout->items[used], layout->unit);
        float share = (signal->point.x - value.left) / rect_size(value).x;
        // A press on a slider's label only takes the focus, rather than slamming it to 0.
        bool slides = item->kind == ITEM_KIND_SLIDER && used == held && share > -0.2F;
        choice.id = slides || (item->kind != ITEM_KIND_SLIDER && used == clicked) ? item->id : NONE;
        choice.step = slides ? 0 : share > -0.1F && share < 0.3F ? -1 : 1;
        choice.share = float_clamp(share, 0, 1);
    }
    int32_t wanted = held != NONE ? held : state->press.hovered;
    choice.moved = wanted != NONE && wanted != state->focus;
    state->focus = choice.moved ? wanted : state->focus;
    return choice;
}

// The nearest item in the next row that has one, going round at the ends.
static int32_t item_beyond(const Menu *menu, const MenuLayout *layout, int32_t from, int32_t direction)
{
    Vec2 start = rect_centre(layout->items[from]);
    int32_t best = from;
    float least = INFINITY;
    for (int32_t i = 0; i < menu->item_count; i++) {
        Vec2 gap = vec_subtract(rect_centre(layout->items[i]), start);
        float ahead = gap.y * (float)direction;
        ahead += ahead <= 0 ? rect_size(layout->panel).y : 0;
        float distance = ahead * 100 + fabsf(gap.x);
        if (!menu->items[i].is_disabled && distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static int32_t item_beside(const Menu *menu, int32_t from, int32_t direction)
{
    int32_t next = from + direction;
    bool is_alike = next >= 0 && next < menu->item_count && menu->items[next].per_row == menu->items[from].per_row;
    return is_alike && menu->items[from].per_row > 1 && !menu->items[next].is_disabled ? next : from;
}

MenuChoice menu_handle(const Menu *menu, MenuState *state, const Ui *ui, const Signal *signal)
{
    MenuLayout layout = menu_lay_out(menu, ui);
    state->focus = state->focus < menu->item_count ? state->focus : 0;
    if (signal_points(signal)) {
        return follow_pointer(menu, &layout, state, signal);
    }
    const MenuItem *item = &menu->items[state->focus];
    int32_t along = (signal->command == COMMAND_DOWN) - (signal->command == COMMAND_UP);
    int32_t across = (signal->command == COMMAND_RIGHT) - (signal->command == COMMAND_LEFT);
    if (along != 0 || (across != 0 && item->kind == ITEM_KIND_BUTTON)) {
        int32_t before = state->focus;
        state->focus = along != 0 ? item_beyond(menu, &layout, before, along) : item_beside(menu, before, across);
        return (MenuChoice){.id = NONE, .moved = state->focus != before};
    }
    bool chosen = across != 0 || (signal->command == COMMAND_CONFIRM && item->kind != ITEM_KIND_SLIDER);
    return (MenuChoice){.id = chosen && !item->is_disabled ? item->id : NONE, .step = across < 0 ? -1 : 1};
}
