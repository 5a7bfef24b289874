// Opens the game inside a test's process, sends it events, and reads what it shows.
#include "app/rig.h"

#include "app/legibility.h"
#include "modes/shooter/waves.h"
#include "support/packs.h"
#include "ui/hud.h"
#include "ui/menu/menu_layout.h"
#include "world/tags.h"
#include "world/transform.h"

#include <stdlib.h>
#include <string.h>

App *app;

static const char *save_folder;
static double now, work_seconds;
static void (*work_hook)(void);
static bool skips_pixels;

void rig_isolate(void)
{
    static const char *const unwanted[] = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
    for (int32_t i = 0; i < COUNT_OF(unwanted); i++) {
        unsetenv(unwanted[i]);
    }
    setenv("LANG", "C", true);
    unsetenv("LANGUAGE");
    unsetenv("LC_ALL");
    unsetenv("LC_MESSAGES");
    setenv("XDG_DATA_HOME", scratch_folder(), true);
    setenv("XDG_RUNTIME_DIR", scratch_folder(), true);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    // A graphics driver may be missing, and one that is present leaks memory.
    setenv("SDL_RENDER_DRIVER", "software", true);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
}

const char *rig_save_folder(void)
{
    save_folder = save_folder ? save_folder : scratch_folder();
    return save_folder;
}

void rig_use_page(const WebPage *page)
{
    app->page = page;
    app->session.records.is_in_page = page;
}

void rig_add_work(double seconds)
{
    work_seconds += seconds;
}

void rig_on_work_clock(void (*hook)(void))
{
    work_hook = hook;
}

static double read_work_clock(void)
{
    if (work_hook) {
        work_hook();
    }
    return work_seconds;
}

void rig_close(void)
{
    work_hook = NULL;
    if (app) {
        app_close(app);
        app = NULL;
    }
}

static void open_app(const Schema *schema, const char *video_driver, const char *const *options)
{
    enum { MOST_ARGUMENTS = 32 };
    rig_close();
    char **argv = ARENA_NEW(testing_arena(), char *, MOST_ARGUMENTS);
    int argc = 0;
    argv[argc++] = formatted("starcrypt");
    argv[argc++] = formatted("--save-dir=%s", rig_save_folder());
    while (*options) {
        argv[argc++] = formatted("%s", *options++);
    }
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", video_driver, SDL_HINT_OVERRIDE);

    int status = 0;
    app = app_create(NULL, argc, argv, schema, &status);
    assert_non_null(app);
    app->work_clock = read_work_clock;
    assert_true(app_start(app));
    if (skips_pixels) {
        rig_skip_pixels();
    }
    now = 5000; // a real clock doesn't start at 0 either
    frame_after(0);
}

void rig_open_on(const char *video_driver, const char *const *options)
{
    Schema schema = game_schema();
    open_app(&schema, video_driver, options);
}

void rig_open(const char *const *options)
{
    rig_open_on("dummy", options);
}

void rig_open_with(const Schema *schema, const char *const *options)
{
    open_app(schema, "dummy", options);
}

void rig_win_campaign(const char *size, const char *language)
{
    enum { PATIENCE_STEPS = 15 * 60 * STEPS_PER_SECOND };
    const Content *content = packs_content(LOAD_AS_GAME(TEST_HOME));
    const char *last = content_id(content, &wave_order_table, content_count(content, &wave_table) - 1);
    rig_open(ARGUMENTS("--size", size, "--language", language, "--seed", "1", "--wave", last, "--autopilot",
                       "--invulnerable", "--life", "40"));
    skip_steps(PATIENCE_STEPS);
    assert_screen("end");
    assert_int_equal(rig_world()->state->status, STATUS_WON);
}

int rig_teardown(void **state)
{
    (void)state;
    rig_close();
    save_folder = NULL;
    return 0;
}

double frame_after(double seconds)
{
    now += seconds;
    double wait = app_frame(app, now);
    // Tests look at what a frame has saved, and at the frame that follows that.
    if (saver_is_busy(&app->session.records.saver)) {
        saver_wait(&app->session.records.saver);
        wait = app_frame(app, now);
    }
    return wait;
}

void frame_while_saving(void)
{
    now += 1.0 / STEPS_PER_SECOND;
    app_frame(app, now);
}

void run_frames(int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        frame_after(1.0 / STEPS_PER_SECOND);
    }
}

static void push(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void push_key(SDL_Scancode key, bool down)
{
    push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
}

void push_pad_button(SDL_GameControllerButton button, bool down)
{
    Uint32 type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
    push((SDL_Event){.cbutton = {.type = type, .button = (Uint8)button}});
}

void push_axis(SDL_GameControllerAxis axis, float value)
{
    Sint16 raw = (Sint16)(value * SDL_JOYSTICK_AXIS_MAX);
    push((SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = (Uint8)axis, .value = raw}});
}

void push_finger(SDL_FingerID finger, DeviceEventKind kind, Vec2 point)
{
    Uint32 type = kind == DEVICE_EVENT_PRESS     ? SDL_FINGERDOWN
                  : kind == DEVICE_EVENT_RELEASE ? SDL_FINGERUP
                                                 : SDL_FINGERMOTION;
    Vec2 size = display_size(&app->display);
    // SDL places a finger by the viewport, which rig_skip_pixels may have cut down.
    SDL_Rect viewport;
    SDL_RenderGetViewport(app->display.renderer, &viewport);
    SDL_RenderSetViewport(app->display.renderer, NULL);
    push((SDL_Event){
        .tfinger = {.type = type, .touchId = 1, .fingerId = finger, .x = point.x / size.x, .y = point.y / size.y}});
    SDL_RenderSetViewport(app->display.renderer, viewport.w == 1 ? &viewport : NULL);
}

void push_pointer(Device device, DeviceEventKind kind, Vec2 point)
{
    if (device == DEVICE_TOUCH) {
        push_finger(1, kind, point);
    } else if (kind == DEVICE_EVENT_POINT) {
        push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)point.x, .y = (int)point.y, .xrel = 1}});
    } else {
        Uint32 type = kind == DEVICE_EVENT_PRESS ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        push((SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = (int)point.x, .y = (int)point.y}});
    }
}

void push_window_event(SDL_WindowEventID event)
{
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)event}});
}

void tap_key(SDL_Scancode key)
{
    push_key(key, true);
    push_key(key, false);
    run_frames(1);
}

void tap_pad_button(SDL_GameControllerButton button)
{
    push_pad_button(button, true);
    push_pad_button(button, false);
    run_frames(1);
}

void tap_at(Device device, Vec2 point)
{
    push_pointer(device, DEVICE_EVENT_PRESS, point);
    push_pointer(device, DEVICE_EVENT_RELEASE, point);
    run_frames(1);
}

static int32_t find_item(const char *key)
{
    Menu menu = screens_menu(app);
    for (int32_t i = 0; i < menu.item_count; i++) {
        if (strcmp(menu.items[i].label, app->content ? legibility_string(&app->ui, key) : key) == 0) {
            return i;
        }
    }
    return NONE;
}

bool has_item(const char *key)
{
    return find_item(key) != NONE;
}

static int32_t item_index(const char *key)
{
    if (!has_item(key)) {
        fail_msg("the %s screen has no item %s", screens_top(app)->type->name, key);
    }
    return find_item(key);
}

MenuItem item_shown(const char *key)
{
    return screens_menu(app).items[item_index(key)];
}

static MenuLayout layout_shown(void)
{
    Menu menu = screens_menu(app);
    MenuLayout layout = menu_lay_out(&menu, &app->ui);
    menu_scroll(&layout, &screens_top(app)->menu);
    return layout;
}

Rect item_box(const char *key)
{
    return canvas_snap(app->ui.canvas, layout_shown().items[item_index(key)]);
}

Vec2 item_point(const char *key)
{
    return rect_centre(item_box(key));
}

Command item_direction(const char *key)
{
    MenuLayout layout = layout_shown();
    Rect from = layout.items[screens_top(app)->menu.focus];
    Rect to = layout.items[item_index(key)];
    return layout.rows[screens_top(app)->menu.focus] != layout.rows[item_index(key)] ? COMMAND_DOWN
           : from.left < to.left                                                     ? COMMAND_RIGHT
           : from.left > to.left                                                     ? COMMAND_LEFT
                                                                                     : COMMAND_CONFIRM;
}

void tap_command(Device device, Command command)
{
    static const SDL_Scancode keys[] = {
        [COMMAND_UP] = SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN};
    static const SDL_GameControllerButton buttons[] = {[COMMAND_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                       SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                                       SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                                       SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                                       SDL_CONTROLLER_BUTTON_A};
    if (device == DEVICE_KEYS) {
        tap_key(keys[command]);
    } else {
        tap_pad_button(buttons[command]);
    }
}

void focus_item(Device device, const char *key)
{
    for (int32_t presses = 0; item_direction(key) != COMMAND_CONFIRM; presses++) {
        assert_true(presses < 2 * MENU_MAX_ITEMS);
        tap_command(device, item_direction(key));
    }
}

// Drags a menu that scrolls, if the item is out of view.
static void drag_into_view(Device device, const char *key)
{
    MenuLayout layout = layout_shown();
    Rect list = canvas_snap(app->ui.canvas, layout.list);
    if (menu_item_scrolls(&layout, item_index(key)) && !rect_contains(rect_grow(list, -2), item_point(key))) {
        Vec2 start = rect_centre(list);
        Vec2 end = {start.x, 2 * start.y - item_point(key).y};
        push_pointer(device, DEVICE_EVENT_PRESS, start);
        push_pointer(device, DEVICE_EVENT_POINT, end);
        push_pointer(device, DEVICE_EVENT_RELEASE, end);
        frame_after(0);
    }
}

void choose_item(Device device, const char *key)
{
    if (device == DEVICE_KEYS || device == DEVICE_PAD) {
        focus_item(device, key);
        tap_command(device, COMMAND_CONFIRM);
    } else {
        // A person takes a moment to read a new menu, and a tap that comes sooner is half of a double tap.
        pause_between_taps();
        drag_into_view(device, key);
        tap_at(device, item_point(key));
    }
}

Vec2 button_point(ButtonAction action)
{
    for (int32_t i = 0; i < app->hud.screen->buttons.count; i++) {
        const ButtonDef *button = &app->hud.screen->buttons.items[i];
        if (button->action == (int32_t)action && button->label.placed) {
            return canvas_to_pixels(app->ui.canvas, rect_centre(hud_button_bounds(&app->hud, button)));
        }
    }
    fail_msg("the HUD has no button for action %d", action);
    return (Vec2){0, 0};
}

void skip_steps(int32_t count)
{
    for (int32_t i = 0; i < count && screens_stepping(app); i++) {
        screens_stepping(app)->type->step(app);
    }
    run_frames(1);
}

void run_until_screen(const char *name)
{
    for (int32_t i = 0; i < 200 && strcmp(screens_top(app)->type->name, name) != 0; i++) {
        frame_after(0.1);
    }
    assert_screen(name);
}

const char *shown_fact(const char *key)
{
    Menu menu = screens_menu(app);
    for (int32_t i = 0; i < menu.fact_count; i++) {
        if (strcmp(menu.facts[i].label, ui_string(&app->ui, key)) == 0) {
            return formatted("%s", menu.facts[i].value);
        }
    }
    fail_msg("the %s screen has no figure %s", screens_top(app)->type->name, key);
    return "";
}

const World *rig_world(void)
{
    assert_non_null(app->session.game);
    return app->session.game->world;
}

Vec2 hero_position(void)
{
    return transform_world(rig_world(), player_hero(rig_world(), 0))->position;
}

bool is_firing(void)
{
    return input_held(&rig_world()->inputs[0], ACTION_FIRE);
}

const char *shown_notice(void)
{
    return app->now < app->notice_until ? app->notice : "";
}

Color pixel_at(int32_t x, int32_t y)
{
    Color color = 0;
    SDL_RenderReadPixels(app->display.renderer, &(SDL_Rect){x, y, 1, 1}, SDL_PIXELFORMAT_RGBA8888, &color, 4);
    return color;
}

void rig_skip_pixels(void)
{
    if (!getenv("STARCRYPT_PICTURES")) {
        SDL_RenderSetViewport(app->display.renderer, &(SDL_Rect){0, 0, 1, 1});
    }
}

void rig_skip_pixels_unless_long(void)
{
    skips_pixels = !testing_is_long();
}

void take_picture(const char *name)
{
    if (getenv("STARCRYPT_PICTURES")) {
        assert_true(display_write_png(&app->display, formatted("%s/%s.png", getenv("STARCRYPT_PICTURES"), name)));
    }
}

Vec2 in_window(Vec2 point)
{
    return canvas_to_pixels(app->ui.canvas, point);
}

Session *rig_session(void)
{
    return &app->session;
}

Records *rig_records(void)
{
    return &app->session.records;
}

Game *rig_game(void)
{
    return app->session.game;
}

const Content *rig_content(void)
{
    return app->content;
}

const Diagnostics *rig_problems(void)
{
    return &app->problems;
}

Ui *rig_ui(void)
{
    return &app->ui;
}

Settings *rig_settings(void)
{
    return &app->settings;
}

Inspector *rig_inspector(void)
{
    return &app->inspector;
}

struct Editor *rig_editor(void)
{
    return app->editor;
}

Audio *rig_audio(void)
{
    return app->audio;
}

const DialogueBox *rig_dialogue(void)
{
    return &app->dialogue;
}

Hud *rig_hud(void)
{
    return &app->hud;
}

const Display *rig_display(void)
{
    return &app->display;
}

const Controls *rig_controls(void)
{
    return &app->controls;
}

const Screens *rig_screens(void)
{
    return &app->screens;
}

const WorldView *rig_world_view(void)
{
    return &app->world_view;
}

bool rig_is_running(void)
{
    return app->running;
}

int rig_exit_status(void)
{
    return app->status;
}

int32_t installed_mod_count(void)
{
    return app->library.count;
}

bool has_given_up_quality(void)
{
    return app->governor.has_given_up;
}

bool is_notice_bad(void)
{
    return app->notice_is_bad;
}

bool rig_shows_demo(void)
{
    return app->demo.game && demo_pace_is_playing(&app->demo_pace);
}

void pause_between_taps(void)
{
    app->screens.double_tap_until = 0;
}

void rig_set_prompt_steps(int32_t steps)
{
    app->prompt_steps = steps;
}

void drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    run_frames(1); // NOLINT(clang-analyzer-unix.Malloc): the game frees the path
}
