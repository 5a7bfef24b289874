// Defines a screen: its functions, and the state that it has while it is open.
#pragma once

#include "ui/menu/menu.h"

typedef struct App App;
typedef struct Screen Screen;

// The stack acts on the first two of these ids itself. A screen's own ids start at ITEM_OWN or at 0, and are not NONE.
enum { ITEM_BACK = -100, ITEM_PAGE, ITEM_OWN };

// Any of the functions may be NULL.
typedef struct {
    const char *name;
    void (*enter)(App *app); // the screen has been opened or uncovered
    void (*step)(App *app);  // 60 times a second; under a screen without this, the program sleeps
    bool (*work)(App *app);  // in each frame, even while the game stands still; returns whether it wants another
    void (*draw)(App *app, const Screen *screen, bool is_top);
    Rect (*bounds)(App *app); // returns the box that a screen with no menu draws over the game
    Rect (*field)(App *app);  // returns where the game is shown, in place of what its HUD says

    // Gets each device event before the menu does. Returns true to keep the event from the menu.
    bool (*handle)(App *app, Screen *screen, const DeviceEvent *event);

    // A screen with a menu describes it, and acts on the id of the item chosen. The stack does the rest.
    void (*describe)(App *app, const Screen *screen, Menu *menu);
    void (*choose)(App *app, Screen *screen, MenuChoice choice);
    bool can_go_back;     // Esc closes it
    bool reads_records;   // the lists of saves and scores are read again whenever it is opened or uncovered
    bool outlasts_reload; // it keeps no index into the content
    bool is_tool;         // it gets the wheel, typed text and the repeats of keys
} ScreenType;

struct Screen {
    const ScreenType *type;
    int32_t topic; // for the type's own use
    MenuState menu;
    int32_t page_count; // for a screen whose topic is a page of a list; see screens_first_row
    float notice_room;  // the height that it leaves free at the foot of the window, in units of ui_unit

    int32_t place; // for the offer to continue a game: where a new game would start

    // For a question about a saved game: its slot, its identity and what the question calls it.
    char slot[256], slot_title[256];
    uint64_t identity;
};

enum { SCREENS_MAX = 8 };

typedef struct {
    Screen items[SCREENS_MAX];
    int32_t count;
    int64_t changes; // how often the top screen has changed

    // A tap at this point last changed the screen. Until this time, another tap there is part of a double tap.
    Vec2 tap_point;
    double double_tap_until;
} Screens;
