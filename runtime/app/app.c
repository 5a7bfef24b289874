#include "app/app.h"

#include "app/app_state.h"
#include "app/arrange.h"
#include "app/editor/editor.h"
#include "app/loading.h"
#include "app/presenter.h"
#include "app/session.h"
#include "app/tools/hot_reload.h"
#include "cli/report.h"
#include "ui/hud_layout.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define GOOD_NOTICE_SECONDS 2.5
#define BAD_NOTICE_SECONDS 10.0

// A screenshot of the title shows its game this far in.
enum { TITLE_PICTURE_STEPS = 6 * STEPS_PER_SECOND };

// For the problem screen, which has no content to take it from.
static const Vec2 plain_size = {960, 540};

static Vec2 logical_size(const App *app)
{
    return app->content ? (Vec2){(float)game_def(app->content)->width, (float)game_def(app->content)->height}
                        : plain_size;
}

// The actions of the bindings in use that a touch screen has buttons for. A finger on a ship fires it, as a second
// stick does.
static uint32_t touch_actions(const App *app)
{
    const GameDef *game = game_def(app->content);
    uint32_t actions = 0;
    for (const Binding *binding = app->ui.bindings->items; binding < app->ui.bindings->items + app->ui.bindings->count;
         binding++) {
        int32_t own = binding->control - ACTION_FIRST_OF_PACK;
        bool has_button = binding->control < CONTROL_LEFT &&
                          (own >= 0 ? game->actions.items[own].touch : app->ui.bindings->mode == MODE_SCENE);
        actions |= has_button ? action_bit(binding->control) : 0;
    }
    return actions & app->ui.actions;
}

static bool has_panel(App *app)
{
    return app->screens.items[0].type == &editor_screen || inspector_is_shown(app);
}

void app_fit(App *app)
{
    Ui *ui = &app->ui;
    const World *world = app->game ? app->game->world : NULL;
    const Presenter *presenter = presenter_of(world);
    Vec2 window = display_size(&app->display);
    canvas_set_density(ui->canvas, app->display.window ? canvas_whole_size(ui->canvas).x / float_max(window.x, 1) : 1);
    canvas_reserve(ui->canvas, has_panel(app) ? panel_reserve(ui->canvas) : (Vec2){0, 0});
    View plain = {rect_at((Vec2){0, 0}, window.y > window.x ? (Vec2){440, 800} : plain_size), 0.5F};
    canvas_fit(ui->canvas, app->content
                               ? hud_choose(&app->hud, app->content, presenter->screen(app->content, world), ui->canvas)
                               : plain);
    ui->field = world ? presenter->field(app, world) : canvas_output(ui->canvas);
    if (app->content) {
        hud_lay_out(&app->hud, ui);
    }
    if (world) {
        settings_use_mode(app, game_mode(world)->kind);
        ui->actions = presenter->actions(world);
        touch_pad_lay_out(&app->controls.pad, touch_actions(app), presenter->sticks, canvas_output(ui->canvas),
                          float_max(ui_unit(ui), ui_finger_size(ui) / TOUCH_SMALLEST_BUTTON));
    }
}

void app_notify(App *app, const char *text, bool is_bad)
{
    arena_free(&app->notice_arena);
    app->notice = arena_text(&app->notice_arena, text, strlen(text));
    app->notice_is_bad = is_bad;
    app->notice_until = app->now + (is_bad ? BAD_NOTICE_SECONDS : GOOD_NOTICE_SECONDS);
}

void app_toggle_fullscreen(App *app)
{
    if (app->page) {
        if (app->page->set_fullscreen) {
            app->page->set_fullscreen(!app->settings.fullscreen); // the page changes the setting if that works
        }
        return;
    }
    app->settings.fullscreen = !app->settings.fullscreen;
    display_set_fullscreen(&app->display, app->settings.fullscreen);
    devices_park_mouse(&app->devices);
    settings_changed(app);
}

static bool open_display(App *app)
{
    const AppOptions *options = &app->options;
    SDL_Point size = {options->width, options->height};
    Vec2 logical = logical_size(app);
    if (options->screenshot) {
        return display_open_picture(&app->display, size.x > 0 ? size : (SDL_Point){(int)logical.x, (int)logical.y});
    }
    return display_open_window(&app->display, logical, size, app->settings.fullscreen && !app->page);
}

App *app_open(int argc, char **argv, const Schema *schema, int *status)
{
    return app_open_in(NULL, argc, argv, schema, status);
}

App *app_open_in(const WebPage *page, int argc, char **argv, const Schema *schema, int *status)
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

    shape_defaults(&settings_shape, &app->settings);
    Game *loaded = loading_read(app);
    app->settings.fullscreen |= options.fullscreen;
    app->ui.font = app->status == EXIT_USAGE ? NULL : font_open(&app->arena, options.content.home.fonts);
    if (!app->ui.font || !open_display(app)) {
        app->status = app->status == EXIT_SUCCESS ? EXIT_FAILURE : app->status;
        game_destroy(loaded);
        *status = app_close(app);
        return NULL;
    }
    app->ui.canvas = canvas_create(app->display.renderer);
    app->ui.frame = &app->frame_arena;
    app->ui.comfort = &app->settings.comfort;
    app->ui.bindings = app->bindings;
    app->ui.labels = &app->devices.labels;
    app_fit(app);
    loading_show(app, loaded);
    if (options.inspect) {
        inspector_toggle(app);
    }
    if (app->display.window) {
        devices_note_mouse(&app->devices);
        SDL_ShowWindow(app->display.window);
    }
    return app;
}

int app_close(App *app)
{
    watcher_close(app->watcher);
    loading_drop(app);
    mod_library_free(&app->library);
    int status = app->status;
    if (app->ui.canvas) {
        canvas_destroy(app->ui.canvas);
    }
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

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void draw(App *app)
{
    const Ui *ui = &app->ui;
    double began = seconds_now();
    app_fit(app);
    app->world_view.is_lean = governor_is_lean(&app->governor, (Quality)app->settings.quality,
                                               canvas_has_gpu(ui->canvas) || app->options.screenshot);
    canvas_begin(ui->canvas, ui->colors.background);
    const char *notice = app->now < app->notice_until ? app->notice : NULL;
    Rect notice_box = arrange_frame(app, notice);
    screens_draw(app);
    inspector_draw_badge(app);
    reload_draw_errors(app);
    if (notice) {
        ui_draw_notice_in(ui, notice, notice_box, app->notice_is_bad ? ui->colors.danger : ui->colors.accent);
    }
    if (has_panel(app)) {
        Panel panel = inspector_is_shown(app) ? inspector_panel(app) : editor_panel(app);
        panel_draw(&panel);
        canvas_flush(ui->canvas);
        SDL_RenderFlush(app->display.renderer);
        monitor_note_time(&app->inspector.monitor, MONITOR_DRAWING, seconds_now() - began);
        app_fit(app);
    }
    canvas_flush(ui->canvas);
}

static int32_t steps_due(App *app)
{
    Inspector *inspector = &app->inspector;
    int32_t single = inspector->steps_owed;
    inspector->steps_owed = 0;
    if (inspector->is_frozen && app->game) {
        return single;
    }
    if (app->clock.running) {
        governor_note_frame(&app->governor, app->now - app->clock.last, app->ui.frame_seconds);
    }
    return clock_advance(&app->clock, app->now, (app->run.game ? app->settings.speed : 1) * inspector_speed(inspector));
}

// Whether --steps has had its steps, or never can.
static bool is_finished(const App *app)
{
    return app->steps_left != NONE && (app->steps_left == 0 || !app->game || (!app->viewer && game_is_over(app->game)));
}

// The frame's time leaves out the wait for the screen, and is smoothed so that it can be read.
static void show(App *app, double began)
{
    draw(app);
    SDL_RenderFlush(app->display.renderer);
    app->ui.frame_seconds = float_mix(app->ui.frame_seconds, (float)(seconds_now() - began), 0.05F);
    SDL_RenderPresent(app->display.renderer);
}

double app_frame(App *app, double now)
{
    double began = seconds_now();
    if (app->frames == 0) {
        app->notice_until += now; // a notice from app_open came before there was a time
    }
    app->now = now;
    arena_free(&app->frame_arena);
    app_handle_events(app);

    reload_if_changed(app);
    if (screens_top(app)->menu.press.held == NONE) {
        settings_flush(app); // but not for each move of a slider
    }
    saver_poll(app);
    bool is_seen = !display_is_minimised(&app->display);
    int32_t due = is_seen && screens_stepping(app) ? steps_due(app) : 0;
    for (bool was_frozen = app->inspector.is_frozen;
         due > 0 && screens_stepping(app) && !is_finished(app) && was_frozen == app->inspector.is_frozen; due--) {
        screens_stepping(app)->type->step(app);
    }
    app->running &= !is_finished(app);
    bool is_live = is_seen && screens_stepping(app) && !(app->inspector.is_frozen && app->game);
    if (!is_live) {
        clock_stop(&app->clock);
    }
    audio_pause_music(app->audio, !is_seen || session_is_paused(app));
    SDL_ShowCursor(!is_live || app->inspector.is_open || !app->run.game || app->controls.steering == DEVICE_MOUSE ||
                   (!app->controls.pointer_steers && app->controls.mouse_aims));
    if (is_seen) {
        show(app, began);
    }
    diagnostics_flush(&app->warnings, stderr);
    if (app->frames++ == 0) {
        // Looking for gamepads can take a good part of a second, which needn't come before the first frame.
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    return is_live || app->saver.first ? display_frame_seconds(&app->display)
           : now < app->notice_until   ? app->notice_until - now
                                       : APP_SLEEP_UNTIL_EVENT;
}

#ifdef SIGHUP
static volatile sig_atomic_t has_hung_up;

// SDL turns SIGTERM into an event, which wakes a sleeping window.
static void hang_up(int number)
{
    (void)number;
    has_hung_up = true;
    raise(SIGTERM);
}

// Closing the terminal quits as closing the window does, but nobody is there to be asked anything.
static void quit_on_hang_up(void)
{
    if (signal(SIGHUP, hang_up) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN); // it was started with nohup
    }
}
#else
static const bool has_hung_up = false;

static void quit_on_hang_up(void)
{
}
#endif

static void run_window(App *app)
{
    quit_on_hang_up();
    while (app->running) {
        double began = seconds_now();
        double wait = app_frame(app, began);
        app->running &= !has_hung_up;
        double frame = display_frame_seconds(&app->display);
        // Where presenting waits for the screen, this time has passed already. It is a little short, so that it never
        // makes a frame miss its refresh.
        double early = began + frame - 0.001 - seconds_now();
        if (early > 0) {
            SDL_Delay((Uint32)(early * 1000));
        }
        if (app->running && (wait == APP_SLEEP_UNTIL_EVENT || wait > frame)) {
            SDL_WaitEventTimeout(NULL, wait == APP_SLEEP_UNTIL_EVENT ? -1 : (int)(wait * 1000));
        }
    }
}

static void take_screenshot(App *app)
{
    while (!is_finished(app)) {
        screens_top(app)->type->step(app);
    }
    if (app->run.game && game_is_over(app->game)) {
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

int app_main(int argc, char **argv, const Schema *schema)
{
    int status = EXIT_SUCCESS;
    App *app = app_open(argc, argv, schema, &status);
    if (!app) {
        return status;
    }
    if (app->options.screenshot) {
        take_screenshot(app);
    } else {
        run_window(app);
    }
    if (app->game && app->options.start.steps != NONE) {
        report_state(app->game->world, stdout);
        app->status = options_finish(app->options.start.program, app->status);
    }
    return app_close(app);
}
