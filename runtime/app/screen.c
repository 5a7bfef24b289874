// Opens and closes screens, and passes input to the top screen and its menu.
#include "app/screen.h"

#include "app/legibility.h"
#include "ui/menu/menu_input.h"
#include "ui/menu/menu_layout.h"
#include "ui/menu/menu_view.h"

#include <assert.h>

// A second tap this soon, and within this many units of the first, is part of the same gesture.
#define DOUBLE_TAP_SECONDS 0.35
#define DOUBLE_TAP_REACH 30.0F

Screen *screens_top(App *app)
{
    return &app->screens.items[app->screens.count - 1];
}

Screen *screens_stepping(App *app)
{
    if (app->screens.items[0].type == &title_screen) {
        return app->has_lost_focus ? NULL : &app->screens.items[0];
    }
    return screens_top(app)->type->step && !session_stands_still(&app->session) ? screens_top(app) : NULL;
}

static void enter_top(App *app)
{
    // The press that changed the screen must not also act on the new one.
    screens_top(app)->menu.press = PRESS_IDLE;
    screens_top(app)->notice_room = 0;
    app->screens.changes++;
    if (screens_top(app)->type->reads_records) {
        records_refresh(&app->session.records);
    }
    if (screens_top(app)->type->enter) {
        screens_top(app)->type->enter(app);
    }
}

void screens_push(App *app, const ScreenType *type, int32_t topic)
{
    assert(app->screens.count < SCREENS_MAX);
    app->screens.items[app->screens.count++] = (Screen){.type = type, .topic = topic, .menu = MENU_FRESH};
    enter_top(app);
}

void screens_pop(App *app)
{
    assert(app->screens.count > 1);
    app->screens.count--;
    enter_top(app);
}

void screens_close_menus(App *app)
{
    while (app->screens.count > 1) {
        screens_pop(app);
    }
}

void screens_restart(App *app, const ScreenType *type)
{
    app->screens.count = 0;
    screens_push(app, type, 0);
}

Menu screens_menu(App *app)
{
    const Screen *screen = screens_top(app);
    Menu menu = {.centre = rect_centre(app->ui.field)};
    if (screen->type->describe) {
        screen->type->describe(app, screen, &menu);
    }
    return menu;
}

MenuItem *screens_add_item(const App *app, Menu *menu, const char *key, int32_t id)
{
    return menu_add(menu, legibility_string(&app->ui, key), id);
}

MenuItem *screens_add_back(const App *app, Menu *menu)
{
    return screens_add_item(app, menu, "menu.back", ITEM_BACK);
}

int32_t screens_first_row(App *app, int32_t row_count, int32_t rows_per_page)
{
    Screen *screen = screens_top(app);
    screen->page_count = SDL_max((row_count + rows_per_page - 1) / rows_per_page, 1);
    screen->topic = SDL_min(screen->topic, screen->page_count - 1); // the last page may have gone with its rows
    return screen->topic * rows_per_page;
}

void screens_add_page_item(App *app, Menu *menu)
{
    const Screen *screen = screens_top(app);
    if (screen->page_count > 1) {
        menu_add_cycle(menu, "", ITEM_PAGE,
                       arena_format(app->ui.frame, "%d / %d", screen->topic + 1, screen->page_count));
    }
}

static void choose(App *app, Screen *screen, const Menu *menu, MenuChoice choice)
{
    if (choice.id == ITEM_BACK) {
        screens_pop(app);
    } else if (choice.id == ITEM_PAGE) {
        screen->topic = (screen->topic + choice.step + screen->page_count) % screen->page_count;
        screen->menu.focus += screens_menu(app).item_count - menu->item_count; // the new page may have another length
    } else {
        screen->type->choose(app, screen, choice);
    }
}

static void deliver(App *app, const DeviceEvent *event)
{
    Screen *screen = screens_top(app);
    const ScreenType *type = screen->type;
    Menu menu = screens_menu(app);
    bool is_on_menu = type->describe && event->kind == DEVICE_EVENT_PRESS &&
                      rect_contains(menu_lay_out(&menu, &app->ui).panel, event->point);
    if ((type->handle && !is_on_menu && type->handle(app, screen, event)) || !type->describe) {
        return;
    }
    MenuSounds sounds = app->content ? game_def(app->content)->menu_sounds : (MenuSounds){NONE, NONE, NONE, NONE};
    MenuChoice choice = menu_handle(&menu, &screen->menu, &app->ui, event);
    if (choice.id != NONE) {
        audio_play(app->audio, choice.step == 0 ? NONE : sounds.select);
        choose(app, screen, &menu, choice);
    } else if (choice.moved) {
        audio_play(app->audio, sounds.move);
    } else if (type->can_go_back && (event->command == COMMAND_BACK || event->command == COMMAND_PAUSE)) {
        audio_play(app->audio, sounds.back);
        screens_pop(app);
    }
}

void screens_handle(App *app, const DeviceEvent *event)
{
    Screens *screens = &app->screens;
    // The next screen may be laid out in other coordinates, so the taps are compared in the window's.
    Vec2 in_window = canvas_to_pixels(app->ui.canvas, event->point);
    Vec2 reach =
        canvas_to_pixels(app->ui.canvas, vec_add(event->point, (Vec2){DOUBLE_TAP_REACH * ui_unit(&app->ui), 0}));
    bool is_second_tap = event->kind == DEVICE_EVENT_PRESS && app->now < screens->double_tap_until &&
                         vec_length(vec_subtract(in_window, screens->tap_point)) < reach.x - in_window.x;
    if (is_second_tap && screens_top(app)->type->describe) {
        return;
    }
    int64_t changes = screens->changes;
    deliver(app, event);
    if (screens->changes != changes && (event->kind == DEVICE_EVENT_PRESS || event->kind == DEVICE_EVENT_RELEASE)) {
        screens->tap_point = in_window;
        screens->double_tap_until = app->now + DOUBLE_TAP_SECONDS;
    }
}

void screens_draw(App *app)
{
    for (const Screen *screen = app->screens.items; screen <= screens_top(app); screen++) {
        if (screen->type->draw) {
            screen->type->draw(app, screen, screen == screens_top(app));
        }
    }
    const Screen *top = screens_top(app);
    if (top->type->describe) {
        Menu menu = screens_menu(app);
        Ui ui = app->ui;
        ui.colors = app->content && app->content->mod_count > 0 ? legibility_colors(ui.colors) : ui.colors;
        menu_draw(&menu, &top->menu, &ui);
    }
}
