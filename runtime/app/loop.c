// Opens and closes the App, and does the work of one frame.
#include "app/loop.h"

#include "app/arrange.h"
#include "app/editor/editor.h"
#include "app/events.h"
#include "app/loading.h"
#include "app/play.h"
#include "app/screens/screens.h"
#include "app/settings.h"
#include "app/tools/inspector.h"
#include "ui/tools/problems.h"

#include <stdlib.h>

// A screenshot of the title shows its game this far in.
enum { TITLE_PICTURE_STEPS = 6 * STEPS_PER_SECOND };

// A frame or a load that takes this much work has frozen the program.
#define FROZEN_SECONDS 2.0

// The autopilot may plan for this long in each frame. If it needs longer, the game waits and the window does not.
#define THINKING_SECONDS 0.012

static Vec2 logical_size(const App *app)
{
    return app->content ? (Vec2){(float)game_def(app->content)->width, (float)game_def(app->content)->height}
                        : ARRANGE_PLAIN_SIZE;
}

static bool open_display(App *app)
{
    const AppOptions *options = &app->options;
    SDL_Point size = {options->width, options->height};
    Vec2 logical = logical_size(app);
    if (options->screenshot) {
        return display_open_picture(&app->display, size.x > 0 ? size : (SDL_Point){(int)logical.x, (int)logical.y});
    }
    bool is_pixel_art = app->content && game_def(app->content)->pixel_art;
    return display_open_window(&app->display, logical, is_pixel_art, size, app->settings.fullscreen && !app->page);
}

App *app_open(int argc, char **argv, const Schema *schema, int *status)
{
    return app_open_in(NULL, argc, argv, schema, status);
}

App *app_open_in(const WebPage *page, int argc, char **argv, const Schema *schema, int *status)
{
    App *app = app_create(page, argc, argv, schema, status);
    if (app && !app_start(app)) {
        *status = app_close(app);
        return NULL;
    }
    return app;
}

App *app_create(const WebPage *page, int argc, char **argv, const Schema *schema, int *status)
{
    AppOptions options;
    *status = app_options_parse(argc, argv, schema, &options);
    if (*status != NONE) {
        return NULL;
    }
    Arena arena = {0};
    App *app = ARENA_NEW(&arena, App, 1);
    app->arena = arena;
    app->page = page;
    app->options = options;
    app->schema = *schema;
    app->running = true;
    app->steps_left = options.start.steps == NONE && options.screenshot ? 0 : options.start.steps;
    app->work_clock = clock_work_seconds;
    return app;
}

static bool is_frozen(const App *app)
{
    return app->work_clock() - app->work_began >= FROZEN_SECONDS;
}

// A player who closes a frozen window has met a hang, even if the program recovers and then exits cleanly.
static void note_end_of_work(App *app)
{
    if (is_frozen(app)) {
        SDL_PumpEvents();
        app->was_closed_frozen |= !app->running || SDL_HasEvent(SDL_QUIT);
    }
}

void app_note_logout(App *app)
{
    if (!app->was_closed_frozen && !is_frozen(app)) {
        mod_record_remove(&app->library.record);
    }
}

bool app_start(App *app)
{
    const AppOptions *options = &app->options;
    app->work_began = app->work_clock();
    shape_defaults(&settings_shape, &app->settings);
    app->ui.bindings = ARENA_NEW(&app->arena, Bindings, 1); // empty until there is content
    FirstGame first = loading_read(app);
    app->settings.fullscreen |= options->fullscreen;
    app->font = app->status == EXIT_USAGE ? NULL : font_open(options->content.home.fonts);
    app->ui.font = app->font;
    if (!app->ui.font || !open_display(app)) {
        app->status = app->status == EXIT_SUCCESS ? EXIT_FAILURE : app->status;
        game_destroy(first.loaded);
        watched_replay_close(first.replay);
        return false;
    }
    app->ui.canvas = canvas_create(app->display.renderer);
    app->ui.frame = &app->frame_arena;
    app->ui.comfort = &app->settings.comfort;
    app->ui.labels = &app->devices.labels;
    app_fit(app);
    loading_show(app, first);
    if (options->inspect) {
        inspector_toggle(app);
    }
    if (app->display.window) {
        devices_note_mouse(&app->devices);
        SDL_ShowWindow(app->display.window);
    }
    note_end_of_work(app);
    return true;
}

int app_close(App *app)
{
    watcher_close(app->watcher);
    session_end(&app->session);
    editor_close(app);
    loading_drop(app);
    audio_close(app->audio);
    if (app->was_closed_frozen) {
        mod_record_abandon(&app->library.record);
    }
    mod_library_free(&app->library);
    int status = app->status;
    if (app->ui.canvas) {
        canvas_destroy(app->ui.canvas);
    }
    font_close(app->font);
    display_close(&app->display);
    SDL_Quit();
    diagnostics_flush(&app->warnings, stderr);
    diagnostics_free(&app->problems);
    diagnostics_flush(&app->untold, stderr);
    arena_free(&app->frame_arena);
    arena_free(&app->notice_arena);
    Arena arena = app->arena;
    arena_free(&arena);
    return status;
}

static void draw(App *app)
{
    const Ui *ui = &app->ui;
    double began = app_seconds_now();
    app_fit(app);
    app->world_view.is_lean = governor_is_lean(&app->governor, (Quality)app->settings.quality,
                                               canvas_has_gpu(ui->canvas) || app->options.screenshot);
    canvas_begin(ui->canvas, ui->colors.background);
    app->sprites.may_postpone = !app->options.screenshot;
    sprite_renderer_begin_frame(&app->sprites);
    const char *notice = app->now < app->notice_until ? app->notice : NULL;
    Rect notice_box = arrange_frame(app, notice);
    screens_draw(app);
    inspector_draw_badge(app);
    if (app->content && app->problems.errors > 0) {
        problems_draw_over_game(ui, &app->problems); // an edit is broken
    }
    if (notice) {
        ui_draw_notice_in(ui, notice, notice_box, app->notice_is_bad ? ui->colors.danger : ui->colors.accent);
    }
    if (arrange_has_panel(app)) {
        Panel panel = app->screens.items[0].type == &editor_screen ? editor_panel(app) : inspector_panel(app);
        panel_draw(&panel);
        canvas_flush(ui->canvas);
        SDL_RenderFlush(app->display.renderer);
        monitor_note_time(&app->inspector.monitor, MONITOR_DRAWING, app_seconds_now() - began);
        app_fit(app);
    }
    canvas_flush(ui->canvas);
}

static int32_t steps_due(App *app)
{
    if (app->clock.running) {
        governor_note_frame(&app->governor, app->now - app->clock.last, app->ui.frame_seconds);
    }
    return clock_advance(&app->clock, app->now,
                         (session_has_run(&app->session) ? app->settings.speed : 1) * inspector_speed(&app->inspector));
}

// Returns whether --steps has had its steps, or never can.
static bool is_finished(const App *app)
{
    return app->steps_left != NONE &&
           (app->steps_left == 0 || !app->session.game || (!app->session.watched && game_is_over(app->session.game)));
}

// Steps that there is no time for are dropped, so a game with slow steps runs slowly.
static void play_steps(App *app)
{
    for (int32_t due = steps_due(app); due > 0 && screens_stepping(app) && !is_finished(app); due--) {
        if (!play_think(app)) {
            app->clock = CLOCK_AT_LAST_STEP; // the game stands still, and does not make up the time later
            break;
        }
        screens_stepping(app)->type->step(app);
        if (!app_has_time_for_step(app)) {
            break;
        }
    }
}

// The frame's time leaves out the wait for the screen, and is smoothed so that it can be read.
static void show(App *app, double began)
{
    draw(app);
    SDL_RenderFlush(app->display.renderer);
    app->ui.frame_seconds = float_mix(app->ui.frame_seconds, (float)(app_seconds_now() - began), 0.05F);
    double presented = app_seconds_now();
    SDL_RenderPresent(app->display.renderer);
    if (app->screens.items[0].type == &title_screen) {
        // A GPU's share of the work shows only as a longer wait for it.
        double wait = canvas_has_gpu(app->ui.canvas) ? app_seconds_now() - presented : 0;
        demo_pace_note_frame(&app->demo_pace, app->work_clock() - app->steps_began + wait);
    }
}

double app_frame(App *app, double now)
{
    double began = app_seconds_now();
    if (app->frames == 0) {
        app->notice_until += now; // a notice from app_open came before there was a time
    }
    app->now = now;
    app->work_began = app->work_clock();
    app->thinking_left = THINKING_SECONDS;
    arena_free(&app->frame_arena);
    app_handle_events(app);

    app_handle_file_changes(app);
    if (screens_top(app)->menu.press.held == NONE) {
        settings_flush(app); // but not for each move of a slider
    }
    saver_poll(&app->session.records.saver);
    bool is_seen = !display_is_minimised(&app->display);
    app->steps_began = app->work_clock();
    const ScreenType *bottom = app->screens.items[0].type;
    bool has_work_left = bottom->work && bottom->work(app);
    if (is_seen && app->running && screens_stepping(app)) {
        play_steps(app);
    }
    inspector_play_owed_step(app);
    app->running &= !is_finished(app);
    bool is_live = is_seen && screens_stepping(app);
    app->clock.running &= is_live;
    audio_pause_music(app->audio, !is_seen || session_stands_still(&app->session));
    SDL_ShowCursor(!is_live || app->inspector.is_open || !session_has_run(&app->session) ||
                   app->controls.steering == DEVICE_MOUSE ||
                   (!app->controls.pointer_steers && app->controls.mouse_aims));
    if (is_seen) {
        show(app, began);
    }
    diagnostics_flush(&app->warnings, stderr);
    if (app->frames++ == 0) {
        // Looking for gamepads can take a good part of a second, which needn't come before the first frame.
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    note_end_of_work(app);
    has_work_left |= app->inspector.owes_step || (is_seen && app->sprites.has_postponed);
    if (is_live || has_work_left || saver_is_busy(&app->session.records.saver)) {
        return display_frame_seconds(&app->display);
    }
    return now < app->notice_until ? app->notice_until - now : APP_SLEEP_UNTIL_EVENT;
}

void app_take_screenshot(App *app)
{
    while (!is_finished(app)) {
        screens_top(app)->type->step(app);
    }
    if (app->screens.items[0].type == &play_screen && game_is_over(app->session.game)) {
        // A player would be looking at the end screen.
        while (screens_top(app)->type->step) {
            screens_top(app)->type->step(app);
        }
    }
    for (int32_t i = 0; i < TITLE_PICTURE_STEPS && screens_top(app)->type == &title_screen; i++) {
        title_screen.step(app);
    }
    app->clock = CLOCK_AT_LAST_STEP;
    draw(app);
    if (!display_write_png(&app->display, app->options.screenshot)) {
        app->status = EXIT_FAILURE;
    }
}
