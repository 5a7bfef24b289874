// An App holds the window's parts. This header is private: programs see only app/app.h.
//
// A module of app/ may include only the modules before it in this order:
//
//   1. clock, display, shutdown, page, screen_type, mode_menu, demo, demo_pace, legibility and tools/watcher, which
//      don't know the App
//   2. app_state, and screen, which is the stack of screens
//   3. settings, arrange and media, which fit the window to the content
//   4. session_link, which connects the window to the Session
//   5. loading, which brings content and files in, and play, which acts on the HUD's buttons
//   6. tools/, then screens/, then editor/, then each mode's folder
//   7. events, loop and app
#pragma once

#include "app/clock.h"
#include "app/demo.h"
#include "app/demo_pace.h"
#include "app/display.h"
#include "app/page.h"
#include "app/screen_type.h"
#include "app/tools/watcher.h"
#include "audio/audio.h"
#include "cli/app_options.h"
#include "cli/mod_library.h"
#include "input/controls.h"
#include "render/quality.h"
#include "render/world_view.h"
#include "session/session.h"
#include "ui/dialogue/dialogue_box.h"
#include "ui/hud.h"
#include "ui/tools/monitor.h"
#include "ui/tools/script_rows.h"

// The player's options.
typedef struct {
    float music, sounds;
    float dead_zone;
    float speed;
    Flag fullscreen, autofire;
    int32_t difficulty; // the one chosen last, or NONE
    int32_t quality;
    Comfort comfort;
} Settings;

typedef enum { TAB_OBJECT, TAB_SCRIPTS, TAB_EVENTS, TAB_PROFILE, TAB_PROBLEMS, TAB_COUNT } InspectorTab;

// A zeroed Inspector is closed.
typedef struct {
    bool is_open, hides_areas;
    InspectorTab tab;
    PanelState panel;
    Monitor monitor;
    ObjectId selected;
    BulletId selected_bullet; // in place of an object
    int32_t slowness;         // an index into the inspector's speeds
    bool owes_step;           // the player has asked for one step, which waits for the autopilot
} Inspector;

// The controls of a replay that is being watched.
typedef struct {
    int32_t faster;    // how many times the usual speed has been doubled; below 0, it has been halved
    float owed;        // the part of a step that is due
    int32_t lingering; // steps since the replay's end, while its last effects play out
    bool is_seeking;   // a long seek takes several frames
    int64_t goal;      // the position that it leads to
    Press press;
} Viewer;

// The parts of the command line that no longer apply. The options themselves change only when a game is dropped on
// the window.
typedef struct {
    bool start; // the options that say where to start, or who plays
    bool mods;  // --mod
} SpentOptions;

struct App {
    Arena arena, frame_arena;
    AppOptions options;
    SpentOptions spent;
    Schema schema;
    bool running;
    int status;         // the program's exit status
    int32_t steps_left; // of those that --steps asks for, or NONE

    const WebPage *page; // or NULL
    bool has_offered_download;
    Display display;
    Font *font;
    Ui ui;
    Devices devices;
    Clock clock;
    Governor governor;
    Screens screens;
    double now;                 // when this frame began, in seconds
    double (*work_clock)(void); // clock_work_seconds, unless a test has put its own here
    double work_began;          // by that clock, when this frame or the first load began
    double steps_began;         // by that clock, when this frame's steps began
    double step_seconds;        // by that clock, what one of the latest steps has taken
    bool was_closed_frozen;     // the program was asked to quit while it was frozen
    double thinking_left;       // the seconds that this frame still has for the autopilot's planning
    int64_t frames;
    bool has_lost_focus;
    Diagnostics problems; // of the latest load
    Diagnostics warnings; // they are printed at the end of the frame
    Diagnostics untold;   // of reading the store, until there is a window to show them in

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
    struct Editor *editor; // with --edit

    // These need content.
    Content *content;
    Session session;
    SpriteRenderer sprites;
    WorldView world_view;
    Audio *audio;
    Controls controls;
    Settings settings;
    Bindings *bindings; // for each mode of mode_table; `ui.bindings` are those in use
    bool has_unsaved_settings;
    json_t *stored_settings; // as this copy of the game last read or wrote them
    Hud hud;
    Demo demo;
    DemoPace demo_pace;

    // These say how the Session's game is shown.
    Viewer viewer;
    struct {
        Arena arena; // it is freed when another game is shown
        void *state;
        bool knows_content; // the screen sets this, and a change of the content clears it
    } mode_screen;          // for a mode's own `play_screen`
    DialogueBox dialogue;
    int32_t steps_since_end;
    int32_t rewind_owed;  // the steps that the rewind control has been held for, and that are not yet undone
    int32_t prompt_steps; // the steps for which a person has played this run
    Vec2 hero_start;      // where the hero was on the screen when those steps began
};

// Returns the command line's options, without those that no longer apply.
AppOptions app_options(const App *app);

// Frees what a mode's own play screen has kept.
void app_forget_mode_screen(App *app);

// Returns whether the player's own files are used. A screenshot leaves them alone, and shows none of them.
bool app_keeps_records(const App *app);

// Returns whether this frame may play another step. However many steps are owed, slow ones must not keep the program
// from reading input.
bool app_has_time_for_step(const App *app);

// Call this after playing `count` steps, with the time of `work_clock` at which they began.
void app_note_steps(App *app, int64_t count, double began);

// Returns whether this many steps, at the cost of the latest ones, are few enough to play without reading input.
bool app_can_afford_steps(const App *app, int32_t count);

// Shows a message for a few seconds.
void app_notify(App *app, const char *text, bool is_bad);
void app_clear_notice(App *app);

// Shows the worst of the problems under the string `lead_key`, with what the player can do about it. It also prints
// all of the problems, and frees them.
void app_report(App *app, Diagnostics *diagnostics, const char *lead_key);

// Returns what the player should know if the browser will not keep their games, or NULL if it will.
const char *app_storage_warning(const App *app);

// Returns the time of a steady clock, in seconds.
double app_seconds_now(void);
