// The game in its window: the one place where content, simulation, input, drawing, sound and saves meet.
#pragma once

#include "app/app.h"
#include "app/clock.h"
#include "app/demo.h"
#include "app/display.h"
#include "app/page.h"
#include "app/records.h"
#include "app/saver.h"
#include "app/screen.h"
#include "app/settings.h"
#include "app/tools/inspector.h"
#include "app/tools/watcher.h"
#include "app/viewer.h"
#include "audio/audio.h"
#include "cli/app_options.h"
#include "cli/driver.h"
#include "cli/mod_library.h"
#include "game/game.h"
#include "input/controls.h"
#include "render/world_view.h"
#include "storage/replays/input_log.h"
#include "storage/replays/run.h"
#include "ui/hud.h"

// What app_frame gives when only an event can change anything.
#define APP_SLEEP_UNTIL_EVENT (-1.0)

struct App {
    Arena arena, frame_arena;
    AppOptions options;
    Schema schema;
    bool running;
    int status; // to exit with

    const WebPage *page; // or NULL
    Display display;
    Ui ui;
    Devices devices;
    Clock clock;
    Governor governor;
    Screens screens;
    double now; // when this frame began, in seconds
    int64_t frames;
    bool has_lost_focus;
    Diagnostics problems; // of the latest load
    Diagnostics warnings; // printed at the end of the frame

    const char *notice;
    bool notice_is_bad;
    double notice_until;
    Arena notice_arena;

    struct {
        const char *const *words; // in the player's language
        bool pack_loads;          // the fault lies in a mod, or in a file that the player opened
    } problem_page;

    ModLibrary library;
    Watcher *watcher;
    Inspector inspector;

    // These need content.
    Content *content;
    SpriteRenderer sprites;
    WorldView world_view;
    Audio *audio;
    Controls controls;
    Settings settings;
    Bindings bindings[MODE_COUNT]; // `ui.bindings` are those in use
    bool has_unsaved_settings;
    json_t *stored_settings; // as this copy of the game last read or wrote them
    Hud hud;
    Driver driver;
    GameOptions new_game;    // how the game being played starts again
    int32_t menu_difficulty; // what the menus start a game with, or NONE for the usual
    char typed_seed[24];     // for the next dungeon; empty for a random one
    Records records;
    Saver saver;
    bool has_offered_download;
    Diagnostics untold; // of reading the options, until there is a window to show them in
    Demo demo;
    struct Editor *editor;     // with --edit
    bool has_recorded_content; // a replay's, in place of the pack's

    // A run is being played, or a replay watched, or neither.
    Run run;
    InputLog input_log;
    bool plays_input_log; // in place of the player
    Viewer *viewer;
    Game *game;         // the one on the screen, which one of those owns
    int32_t steps_left; // or NONE
    int32_t steps_since_end;
    int32_t prompt_steps; // for which a person has played this run
    Vec2 hero_start;      // where the hero was on the screen when those began
};

// The parts of app_main. app_open gives NULL, with the status to exit with, if there is nothing to show.
App *app_open(int argc, char **argv, const Schema *schema, int *status);
int app_close(App *app);

// The same as app_open, in a web page. That has no Quit, and watches no files.
App *app_open_in(const WebPage *page, int argc, char **argv, const Schema *schema, int *status);

// The first part of a frame, for a caller that must answer an event before the next one.
void app_handle_events(App *app);

// Handles the events, plays the steps that are due at `now`, in seconds, and draws. It never waits, and gives how long
// after `now` the next frame is wanted.
double app_frame(App *app, double now);

// Loads the content again, and starts over as the options say.
void app_reload(App *app);

// Shows a replay with the content that it carries, or tells the player why not.
void app_watch(App *app, const char *path);

// Goes from that content to the main menu of the pack that the options name.
void app_return_to_own_content(App *app);

// Fits the view, the HUD and the controls to the window and to the game that is shown.
void app_fit(App *app);

void app_toggle_fullscreen(App *app);

// Shows a message for a few seconds.
void app_notify(App *app, const char *text, bool is_bad);
