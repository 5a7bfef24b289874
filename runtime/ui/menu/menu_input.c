// Moves the focus, scrolls, and finds the item that was chosen.
#include "ui/menu/menu_input.h"

#include "ui/direction.h"
#include "ui/menu/menu_layout.h"

// A pointer can hold the part of a menu that scrolls, as it holds an item.
enum { HOLDS_LIST = MENU_MAX_ITEMS };

// These are in units of ui_text_unit: how far a press moves before it is a drag, and how far a notch of the wheel
// scrolls.
#define DRAG_SLOP 9.0F
#define WHEEL_STEP 44.0F

static void scroll_to(MenuState *state, const MenuLayout *layout, float scroll)
{
    state->scroll = float_clamp(scroll, 0, layout->most_scroll) / layout->unit;
    state->scrolled_for = state->focus;
}

// Returns an item, HOLDS_LIST or NONE.
static int32_t part_under(const Menu *menu, const MenuLayout *layout, Vec2 point)
{
    bool is_in_list = rect_contains(layout->list, point);
    for (int32_t i = menu->item_count - 1; i >= 0; i--) {
        if (rect_contains(rect_grow(layout->items[i], layout->gap / 2), point) && !menu->items[i].is_disabled &&
            (is_in_list || !menu_item_scrolls(layout, i))) {
            return i;
        }
    }
    return is_in_list && layout->most_scroll > 0 ? HOLDS_LIST : NONE;
}

// A press that moves along a scrolling menu drags it, and no longer holds the item that it began on.
static void follow_drag(const MenuLayout *layout, MenuState *state, const DeviceEvent *event)
{
    if (event->kind == DEVICE_EVENT_PRESS) {
        state->press_point = event->point;
        state->press_scroll = state->scroll;
        state->is_dragging = false;
        state->is_sliding = layout->most_scroll == 0;
    } else if (state->press.held != NONE && state->press.finger == event->finger) {
        Vec2 moved = vec_scale(vec_subtract(event->point, state->press_point), 1 / layout->unit);
        state->is_dragging |= !state->is_sliding && fabsf(moved.y) > DRAG_SLOP;
        state->is_sliding |= !state->is_dragging && fabsf(moved.x) > DRAG_SLOP;
        if (state->is_dragging) {
            state->press.held = HOLDS_LIST;
            scroll_to(state, layout, (state->press_scroll - moved.y) * layout->unit);
        }
    }
}

static MenuChoice follow_pointer(const Menu *menu, const Ui *ui, const MenuLayout *layout, MenuState *state,
                                 const DeviceEvent *event)
{
    follow_drag(layout, state, event);
    int32_t clicked = press_follow(&state->press, event, part_under(menu, layout, event->point));
    int32_t held = state->press.finger == event->finger ? state->press.held : NONE;
    MenuChoice choice = {.id = NONE};
    int32_t used = held != NONE ? held : clicked;
    if (used != NONE && used < menu->item_count) {
        const MenuItem *item = &menu->items[used];
        Rect value = menu_value_bounds(ui, item, layout->items[used]);
        float share = (event->point.x - value.left) / rect_size(value).x;
        share = direction_is_right_to_left(ui) ? 1 - share : share;
        // A press on a slider's label only takes the focus, rather than slamming it to 0. In a menu that scrolls, a
        // slider waits until the press proves not to be a drag.
        bool slides = item->kind == ITEM_KIND_SLIDER && used == (state->is_sliding ? held : clicked) && share > -0.2F;
        choice.id = slides || (item->kind != ITEM_KIND_SLIDER && used == clicked) ? item->id : NONE;
        int32_t direction = share > -0.1F && share < 0.3F ? -1 : 1;
        choice.step = slides ? 0 : direction;
        choice.share = float_clamp(share, 0, 1);
    }
    int32_t wanted = held != NONE ? held : state->press.hovered;
    choice.moved = wanted != NONE && wanted < menu->item_count && wanted != state->focus;
    state->focus = choice.moved ? wanted : state->focus;
    state->scrolled_for = state->focus; // nothing moves under a pointer
    return choice;
}

// Returns the nearest item in the next row that has one, going round at the ends.
static int32_t item_beyond(const Menu *menu, const MenuLayout *layout, int32_t from, int32_t direction)
{
    int32_t best = from;
    float least = INFINITY;
    for (int32_t i = 0; i < menu->item_count; i++) {
        int32_t ahead = (layout->rows[i] - layout->rows[from]) * direction;
        ahead += ahead <= 0 ? MENU_MAX_ITEMS : 0;
        float aside = fabsf(rect_centre(layout->items[i]).x - rect_centre(layout->items[from]).x);
        float distance = (float)ahead * rect_size(layout->panel).x + aside;
        // Of two that are as near, the earlier one wins, however their places were rounded.
        if (!menu->items[i].is_disabled && distance < least - layout->unit / 2) {
            least = distance;
            best = i;
        }
    }
    return best;
}

// Returns the nearest item to the left or right, in the same row or in the menu's other column.
static int32_t item_beside(const Menu *menu, const MenuLayout *layout, int32_t from, int32_t direction)
{
    Rect start = layout->items[from];
    int32_t best = from;
    float least = INFINITY;
    for (int32_t i = 0; i < menu->item_count; i++) {
        Rect box = layout->items[i];
        float ahead = direction > 0 ? box.left - start.right : start.left - box.right;
        float aside = fabsf(rect_centre(box).y - rect_centre(start).y);
        if (!menu->items[i].is_disabled && ahead >= 0 && aside < rect_size(start).y && ahead + aside < least) {
            least = ahead + aside;
            best = i;
        }
    }
    return best;
}

// A long text above the first row is scrolled through before the focus leaves that row. Returns whether it scrolled.
static bool scroll_through_text(const MenuLayout *layout, MenuState *state, int32_t direction)
{
    bool has_more = direction < 0 ? layout->scroll > layout->unit
                                  : layout->scroll < layout->most_scroll - layout->unit &&
                                        (layout->items[0].bottom > layout->list.bottom + layout->unit ||
                                         !menu_item_scrolls(layout, 0));
    if (layout->rows[state->focus] != 0 || !has_more) {
        return false;
    }
    scroll_to(state, layout, layout->scroll + (float)direction * rect_size(layout->list).y / 2);
    return true;
}

MenuChoice menu_handle(const Menu *menu, MenuState *state, const Ui *ui, const DeviceEvent *event)
{
    MenuLayout layout = menu_lay_out(menu, ui);
    state->focus = state->focus >= 0 && state->focus < menu->item_count ? state->focus : 0;
    menu_scroll(&layout, state);
    scroll_to(state, &layout,
              layout.scroll - (event->kind == DEVICE_EVENT_WHEEL ? event->wheel * WHEEL_STEP * layout.unit : 0));
    if (device_event_has_point(event)) {
        return follow_pointer(menu, ui, &layout, state, event);
    }
    const MenuItem *item = &menu->items[state->focus];
    int32_t along = (event->command == COMMAND_DOWN) - (event->command == COMMAND_UP);
    int32_t across = (event->command == COMMAND_RIGHT) - (event->command == COMMAND_LEFT);
    if (along != 0 && scroll_through_text(&layout, state, along)) {
        return (MenuChoice){.id = NONE};
    }
    if (along != 0 || (across != 0 && item->kind == ITEM_KIND_BUTTON)) {
        int32_t before = state->focus;
        state->focus =
            along != 0 ? item_beyond(menu, &layout, before, along) : item_beside(menu, &layout, before, across);
        return (MenuChoice){.id = NONE, .moved = state->focus != before};
    }
    bool chosen = across != 0 || (event->command == COMMAND_CONFIRM && item->kind != ITEM_KIND_SLIDER);
    bool goes_back = across == (direction_is_right_to_left(ui) ? 1 : -1);
    return (MenuChoice){.id = chosen && !item->is_disabled ? item->id : NONE, .step = goes_back ? -1 : 1};
}
