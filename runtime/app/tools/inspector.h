// The inspector, which lies beside a game of any mode, and the control of time that goes with it.
#pragma once

#include "ui/tools/monitor.h"

typedef struct App App;

typedef enum { TAB_OBJECT, TAB_EVENTS, TAB_PROFILE, TAB_PROBLEMS, TAB_COUNT } InspectorTab;

// A zeroed Inspector is closed.
typedef struct {
    bool is_open, hides_areas;
    InspectorTab tab;
    PanelState panel;
    Monitor monitor;
    ObjectId selected;

    bool is_frozen;     // the game stands still, with no menu over it. That may be so while the inspector is closed
    int32_t steps_owed; // single ones, that have been asked for
    int32_t slowness;   // an index into the speeds
} Inspector;

void inspector_toggle(App *app);
bool inspector_is_shown(App *app);

// Closes a running game's menus, and holds it still.
void inspector_freeze(App *app);

// How fast the game is to run, where 1 is the usual.
float inspector_speed(const Inspector *inspector);

// Gives whether the signal was its own.
bool inspector_handle(App *app, const DeviceEvent *event);

// Over the game's field, and then beside it.
void inspector_draw_areas(App *app, float between);
Panel inspector_panel(App *app);

// Says that the game is held, or is being played again.
void inspector_draw_badge(App *app);
