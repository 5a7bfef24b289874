// The stack of screens. The top one gets the input and the steps; it and those under it are drawn.
#pragma once

#include "storage/saves/slots.h"
#include "ui/hud.h"
#include "ui/menu/menu.h"

typedef struct App App;
typedef struct Screen Screen;

// Any of the functions may be NULL.
typedef struct {
    const char *name;
    void (*enter)(App *app); // it has come to the top, by being opened or uncovered
    void (*step)(App *app);  // 60 times a second; under a screen without this, the program sleeps
    void (*draw)(App *app, const Screen *screen, bool is_top);
    Rect (*bounds)(App *app); // of what a screen with no menu draws over the game

    // Gets each signal before the menu does, and gives whether that is the end of it.
    bool (*handle)(App *app, Screen *screen, const DeviceEvent *event);

    // A screen with a menu describes it, and acts on the id of the item chosen. The stack does the rest.
    void (*describe)(App *app, const Screen *screen, Menu *menu);
    void (*choose)(App *app, Screen *screen, MenuChoice choice);
    bool can_go_back;     // Esc closes it
    bool outlasts_reload; // it keeps no index into the content
    bool is_tool;         // it gets the wheel, typed text and the repeats of keys
} ScreenType;

struct Screen {
    const ScreenType *type;
    int32_t topic; // for the type's own use
    MenuState menu;
    float notice_room; // that it leaves free at the foot of the window, in units of ui_unit

    // For a question about a saved game: its slot, its identity and what the question calls it.
    char slot[256], slot_title[256];
    uint64_t identity;
};

enum { SCREENS_MAX = 8 };

typedef struct {
    Screen items[SCREENS_MAX];
    int32_t count;
    int64_t changes; // of the top screen, so far

    // Where a tap last changed the screen, and until when another there is the second half of a double tap.
    Vec2 tap_point;
    double double_tap_until;
} Screens;

extern const ScreenType title_screen, modes_screen, waves_screen, options_screen, bindings_screen, capture_screen,
    play_screen, pause_screen, practice_screen, question_screen, end_screen, store_screen, load_screen, history_screen,
    run_screen, viewer_screen, paused_viewer_screen, problem_screen, presets_screen, seed_screen, map_screen,
    delete_screen, download_screen, under_way_screen, mods_screen, mod_screen, editor_screen, unsaved_screen;

// Starts the pack's one game, or else offers a choice.
void start_screens_play(App *app);

// Starts a game at a place, where NONE is the mode's first. If that game is under way, it offers to continue instead.
void save_screens_start_or_continue(App *app, ModeKind mode, int32_t place);

// What the menus call a slot. `save` is what it holds, or NULL.
const char *save_screens_slot_title(const Ui *ui, const char *slot, const SavedGame *save);

// Looks in the mods folder again. The page of a mod that has gone is closed.
void mods_screens_rescan(App *app);

// Says why a mod is left out, unless that has been said.
void mods_screens_tell_of_broken(App *app);

// Draws `app->game` and its HUD. `between` is how far the time is from the step before the last to the last.
void play_screen_draw_game(App *app, float between, HudMode mode);

Screen *screens_top(App *app);

// The screen that gets the steps, or NULL. That is the top one, but the title's game goes on under its menus.
Screen *screens_stepping(App *app);

void screens_push(App *app, const ScreenType *type, int32_t topic);
void screens_pop(App *app);

// Closes them all, and opens this one.
void screens_restart(App *app, const ScreenType *type);

// The top screen's menu, which is empty if it has none.
Menu screens_menu(App *app);

void screens_handle(App *app, const DeviceEvent *event);
void screens_draw(App *app);
