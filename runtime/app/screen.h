// Keeps the stack of screens. The top screen gets the input and the steps, and all open screens are drawn.
#pragma once

#include "app/app_state.h"

// Any part of the app may open a screen by its name. The folders screens/ and editor/ define them.
extern const ScreenType title_screen, modes_screen, options_screen, bindings_screen, capture_screen, play_screen,
    pause_screen, question_screen, end_screen, store_screen, load_screen, history_screen, run_screen, viewer_screen,
    problem_screen, map_screen, delete_screen, download_screen, under_way_screen, mods_screen, mod_screen, crash_screen,
    editor_screen, unsaved_screen;

Screen *screens_top(App *app);

// Returns the screen that gets the steps, or NULL. That is the top screen, unless the Session stands still. The title's
// game goes on under its menus.
Screen *screens_stepping(App *app);

void screens_push(App *app, const ScreenType *type, int32_t topic);
void screens_pop(App *app);

// Closes the menus that lie over the first screen.
void screens_close_menus(App *app);

// Closes all screens, and opens one of this type.
void screens_restart(App *app, const ScreenType *type);

// Returns the top screen's menu, which is empty if it has none.
Menu screens_menu(App *app);

// These add items to the top screen's menu. `key` names the label in the `strings` table.
MenuItem *screens_add_item(const App *app, Menu *menu, const char *key, int32_t id);
MenuItem *screens_add_back(const App *app, Menu *menu);

// Divides a list into pages, and returns the first row of the page on show. That page is the top screen's topic.
int32_t screens_first_row(App *app, int32_t row_count, int32_t rows_per_page);

// Adds the item that turns those pages, if there is more than one.
void screens_add_page_item(App *app, Menu *menu);

void screens_handle(App *app, const DeviceEvent *event);
void screens_draw(App *app);
