// Checks that menus fit themselves to a phone, whatever rows a screen gives them, and every device can scroll them.
#include "ui/inspection.h"
#include "ui/menu/menu_layout.h"

// These hold the menu that the test's own screen shows, and what was last chosen from it.
static Menu shown;
static MenuChoice chosen;

static void describe(App *owner, const Screen *screen, Menu *menu)
{
    (void)owner, (void)screen;
    shown.centre = menu->centre;
    *menu = shown;
}

static void choose(App *owner, Screen *screen, MenuChoice choice)
{
    (void)owner, (void)screen;
    chosen = choice;
}

static const ScreenType test_screen = {.name = "test", .describe = describe, .choose = choose};

static void open_window(const char *size)
{
    rig_open(ARGUMENTS("--pack", sample_pack(), "--size", size));
    rig_skip_pixels();
}

static void show_menu(void)
{
    screens_restart(app, &test_screen);
    chosen = (MenuChoice){.id = NONE};
    frame_after(0);
}

static MenuLayout layout_now(void)
{
    Menu menu = screens_menu(app);
    MenuLayout layout = menu_lay_out(&menu, rig_ui());
    menu_scroll(&layout, &screens_top(app)->menu);
    return layout;
}

static bool is_in_view(int32_t item)
{
    MenuLayout layout = layout_now();
    Rect list = rect_grow(layout.list, 0.01F);
    return !menu_item_scrolls(&layout, item) ||
           (layout.items[item].top >= list.top && layout.items[item].bottom <= list.bottom);
}

static uint32_t seed;

static int32_t below(int32_t limit)
{
    seed = seed * 1664525U + 1013904223U;
    return (int32_t)((seed >> 16) % (uint32_t)limit);
}

static const char *some_words(int32_t most)
{
    static const char *const words[] = {"Load", "сохранение", "of", "12345678", "Достопримечательность", "wave"};
    const char *text = words[below(COUNT_OF(words))];
    for (int32_t left = below(most); left > 0; left--) {
        text = formatted("%s %s", text, words[below(COUNT_OF(words))]);
    }
    return text;
}

static void add_random_item(int32_t per_row)
{
    MenuItem *item = menu_add(&shown, some_words(4), shown.item_count);
    item->hint = below(6) == 0 ? some_words(30) : NULL;
    if (shown.column_count > 0 && below(5) > 0) {
        for (int32_t i = 0; i < shown.column_count; i++) {
            item->cells[i] = some_words(3);
        }
        return;
    }
    item->per_row = per_row;
    item->kind = per_row == 1 ? (ItemKind)below(3) : ITEM_KIND_BUTTON;
    item->value = item->kind == ITEM_KIND_CYCLE || below(4) == 0 ? some_words(2) : NULL;
}

static void make_random_menu(void)
{
    shown = (Menu){.title = some_words(6)};
    shown.width = (float)(below(4) * 220);
    shown.text = below(2) ? some_words(60) : NULL;
    for (int32_t left = below(2) ? below(MENU_MAX_FACTS + 1) : 0; left > 0; left--) {
        const char *label = some_words(2);
        menu_add_fact(&shown, label, some_words(2));
    }
    shown.column_count = below(3) == 0 ? 2 + below(MENU_MAX_COLUMNS - 1) : 0;
    for (int32_t i = 0; i < shown.column_count; i++) {
        shown.columns[i] = (MenuColumn){some_words(1), 0.2F, i < 2 ? ALIGN_LEFT : ALIGN_RIGHT};
    }
    int32_t per_row = 1;
    for (int32_t left = 1 + below(MENU_MAX_ITEMS); left > 0; left--) {
        per_row = below(4) == 0 ? 1 + below(8) : per_row;
        add_random_item(per_row);
    }
}

TEST(any_menu_fits_a_phone_and_each_item_can_be_brought_into_view)
{
    static const char *const sizes[] = {"390x844", "844x390", "320x568", "568x320"};
    for (int32_t size = 0; size < COUNT_OF(sizes); size++) {
        open_window(sizes[size]);
        for (int32_t trial = 0; trial < 25; trial++) {
            seed = (uint32_t)(100 * size + trial);
            make_random_menu();
            show_menu();
            const char *name = formatted("%s-menu-%d", sizes[size], trial);
            assert_int_equal(drawing_faults(drawing_now(), name, (Leeway){.allows_ellipsis = true}), 0);
            for (int32_t i = shown.item_count - 1; i > 0; i--) {
                screens_top(app)->menu.focus = i;
                assert_true(is_in_view(i));
            }
        }
    }
}

static void show_long_list(ItemKind kind)
{
    open_window("320x568");
    shown = (Menu){.title = "A long list"};
    for (int32_t i = 0; i < MENU_MAX_ITEMS; i++) {
        menu_add(&shown, formatted("Row %d", i), i)->kind = kind;
    }
    show_menu();
    assert_false(is_in_view(20));
    assert_true(is_in_view(MENU_MAX_ITEMS - 1)); // the last row stands still
}

static void drag(Device device, Vec2 from, Vec2 by)
{
    push_pointer(device, DEVICE_EVENT_PRESS, from);
    push_pointer(device, DEVICE_EVENT_POINT, vec_add(from, by));
    push_pointer(device, DEVICE_EVENT_RELEASE, vec_add(from, by));
    frame_after(0);
}

TEST(a_drag_scrolls_a_list_and_chooses_nothing)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        show_long_list(ITEM_KIND_BUTTON);
        Vec2 start = item_point("Row 8");
        drag(device, start, (Vec2){0, -300});
        assert_float_equal(item_point("Row 8").y, start.y - 300, 1.5);
        assert_int_equal(chosen.id, NONE);
        drag(device, item_point("Row 12"), (Vec2){0, 3}); // a finger never taps quite still
        assert_int_equal(chosen.id, 12);
    }
}

TEST(a_row_that_has_scrolled_under_the_title_cannot_be_pressed)
{
    show_long_list(ITEM_KIND_BUTTON);
    drag(DEVICE_TOUCH, item_point("Row 8"), (Vec2){0, -300});
    tap_at(DEVICE_TOUCH, in_window(rect_centre(layout_now().title)));
    assert_int_equal(chosen.id, NONE);
}

TEST(a_drag_that_begins_on_a_slider_scrolls_or_slides_but_not_both)
{
    show_long_list(ITEM_KIND_SLIDER);
    Vec2 knob = vec_add(item_point("Row 5"), (Vec2){40, 0});
    drag(DEVICE_TOUCH, knob, (Vec2){30, 0});
    assert_int_equal(chosen.id, 5);
    assert_true(layout_now().scroll == 0);
    chosen.id = NONE;
    drag(DEVICE_TOUCH, knob, (Vec2){0, -100});
    assert_int_equal(chosen.id, NONE);
    assert_true(layout_now().scroll > 0);
}

TEST(the_wheel_and_the_keys_scroll_a_list)
{
    show_long_list(ITEM_KIND_BUTTON);
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -15, .preciseY = -15}});
    frame_after(0);
    assert_true(is_in_view(20));
    assert_false(is_in_view(0));
    for (int32_t i = 1; i <= MENU_MAX_ITEMS; i++) {
        tap_command(DEVICE_PAD, COMMAND_DOWN);
        assert_int_equal(screens_top(app)->menu.focus, i % MENU_MAX_ITEMS);
        assert_true(is_in_view(i % MENU_MAX_ITEMS));
    }
}

TEST(the_keys_scroll_through_a_long_text_both_ways)
{
    open_window("320x568");
    shown = (Menu){.text = "First"};
    for (int32_t i = 0; i < 60; i++) {
        shown.text = formatted("%s\nLine %d", shown.text, i);
    }
    menu_add(&shown, "Yes", 0);
    menu_add(&shown, "No", 1);
    show_menu();
    for (int32_t presses = 0; !is_in_view(0); presses++) {
        assert_true(presses < 10);
        tap_command(DEVICE_KEYS, COMMAND_DOWN);
        assert_int_equal(screens_top(app)->menu.focus, 0);
    }
    for (int32_t presses = 0; layout_now().scroll > 0; presses++) {
        assert_true(presses < 10);
        tap_command(DEVICE_KEYS, COMMAND_UP);
        assert_int_equal(screens_top(app)->menu.focus, 0);
    }
}

TEST(the_keys_move_down_and_across_two_columns)
{
    open_window("844x390");
    shown = (Menu){.title = "Two columns"};
    for (int32_t i = 0; i < 10; i++) {
        menu_add(&shown, formatted("Row %d", i), i);
    }
    show_menu();
    assert_true(layout_now().most_scroll == 0);
    assert_true(item_box("Row 5").top == item_box("Row 0").top);
    tap_command(DEVICE_KEYS, COMMAND_RIGHT);
    assert_int_equal(screens_top(app)->menu.focus, 5);
    tap_command(DEVICE_KEYS, COMMAND_UP);
    assert_int_equal(screens_top(app)->menu.focus, 4);
}

TEST(a_menu_that_made_way_for_a_notice_stays_put_when_the_notice_goes)
{
    show_long_list(ITEM_KIND_BUTTON);
    float before = item_box("Row 31").top;
    app_notify(app, "Game stored", false);
    assert_int_equal(drawing_faults(drawing_now(), "notice", (Leeway){0}), 0);
    float raised = item_box("Row 31").top;
    frame_after(60);
    assert_string_equal(shown_notice(), "");
    assert_true(raised < before);
    assert_true(item_box("Row 31").top == raised);
}

// SDL's dummy driver has no dense screen, so this sets the density that app_fit would take from the window.
TEST(sizes_are_in_css_pixels_on_a_dense_screen)
{
    show_long_list(ITEM_KIND_BUTTON);
    Rect plain = item_box("Row 1");
    open_window("960x1704");
    show_menu();
    canvas_set_density(rig_ui()->canvas, 3);
    assert_float_equal(rect_size(item_box("Row 1")).y, 3 * rect_size(plain).y, 3);
    assert_float_equal(font_legible_size(rig_ui()->canvas, 0) * canvas_scale(rig_ui()->canvas), 36, 0.01);
}

static void draw_badly(App *owner, const Screen *screen, bool is_top)
{
    (void)screen, (void)is_top;
    const Ui *ui = &owner->ui;
    TextStyle style = {.size = 14, .color = COLOR_WHITE};
    font_draw_wrapped(ui->canvas, ui->font, "One", (Vec2){100, 100}, INFINITY, style);
    font_draw_wrapped(ui->canvas, ui->font, "Over it", (Vec2){105, 103}, INFINITY, style);
    font_draw_wrapped(ui->canvas, ui->font, "Past the edge", (Vec2){620, 100}, INFINITY, style);
    style.fit = 30;
    font_draw_wrapped(ui->canvas, ui->font, "Shrunk to fit", (Vec2){100, 200}, INFINITY, style);
    ui_draw_button(ui, (Rect){100, 300, 200, 325}, false, false);
}

TEST(the_inspection_finds_each_kind_of_fault)
{
    static const ScreenType bad_screen = {.name = "bad", .draw = draw_badly};
    open_window("640x480");
    screens_restart(app, &bad_screen);
    assert_int_equal(drawing_faults(drawing_now(), "drawn badly on purpose", (Leeway){0}), 4);
}

int main(void)
{
    rig_isolate();
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_menu_fits_a_phone_and_each_item_can_be_brought_into_view),
        RIG_TEST(a_drag_scrolls_a_list_and_chooses_nothing),
        RIG_TEST(a_row_that_has_scrolled_under_the_title_cannot_be_pressed),
        RIG_TEST(a_drag_that_begins_on_a_slider_scrolls_or_slides_but_not_both),
        RIG_TEST(the_wheel_and_the_keys_scroll_a_list),
        RIG_TEST(the_keys_scroll_through_a_long_text_both_ways),
        RIG_TEST(the_keys_move_down_and_across_two_columns),
        RIG_TEST(a_menu_that_made_way_for_a_notice_stays_put_when_the_notice_goes),
        RIG_TEST(sizes_are_in_css_pixels_on_a_dense_screen),
        RIG_TEST(the_inspection_finds_each_kind_of_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
