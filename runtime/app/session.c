#include "app/session.h"

#include "cli/launch.h"
#include "modes/shooter/shooter.h"
#include "storage/saves.h"
#include "world/tags.h"
#include "world/transform.h"

#include <time.h>

static const char *slot(const App *app)
{
    return app->options.load ? app->options.load : SAVES_USUAL_SLOT;
}

static const char *save_folder(App *app)
{
    return launch_save_folder(&app->options, &app->frame_arena);
}

// Shows the worst of what went wrong with a save, and prints all of it.
static void tell(App *app, Diagnostics *diagnostics, const char *failure_key)
{
    for (int32_t i = diagnostics->count - 1; i >= 0; i--) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        if (diagnostic->severity == SEVERITY_ERROR || diagnostics->errors == 0) {
            const char *lead = ui_string(&app->ui, diagnostics->errors > 0 ? failure_key : "notice.saveWarning");
            app_notify(app, arena_format(&app->frame_arena, "%s\n%s", lead, diagnostic->message), true);
        }
    }
    diagnostics_flush(diagnostics, stderr);
}

static void look_for_save(App *app)
{
    Diagnostics diagnostics = {0};
    app->has_save = !app->options.screenshot && saves_exists(save_folder(app), slot(app), app->content, &diagnostics);
    tell(app, &diagnostics, "notice.loadFailed");
}

// Lets the sound, the effects and the retry know of the last step.
static void follow_events(App *app)
{
    const World *world = app->game->world;
    stage_step(&app->stage, world);
    audio_play_events(app->audio, world);
    audio_set_music(app->audio, game_is_over(app->game) ? NONE : shooter_wave(world)->sound_track);
    launch_warn_of_full_pools(&app->options, world);
    for (int32_t i = 0; i < world->event_count && !game_is_over(app->game); i++) {
        if (world->events[i].type == &wave_event) {
            snapshot_take(&app->wave_start, world);
        }
    }
}

static void show_game(App *app)
{
    app->steps_since_end = 0;
    app->clock = CLOCK_AT_LAST_STEP;
    app->script.next = 0;
    app->script.input = (InputState){0};
    stage_clear(&app->stage);
    screens_restart(app, &play_screen);
    follow_events(app);
}

void session_end(App *app)
{
    game_destroy(app->game);
    app->game = NULL;
    snapshot_free(&app->wave_start);
}

void session_begin(App *app)
{
    const Options *options = &app->options;
    look_for_save(app);
    if (app->game) {
        show_game(app);
        if (app->steps_left == NONE) {
            session_pause(app);
        }
    } else if (options->wave || options->input || options->steps > 0) {
        session_new_game(app);
    } else {
        screens_restart(app, &title_screen);
    }
}

void session_new_game(App *app)
{
    session_end(app);
    if (!app->options.has_seed && !app->options.screenshot) {
        app->new_game.seed = hash_chain((uint64_t)time(NULL), SDL_GetPerformanceCounter());
    }
    app->game = game_create(app->content, app->new_game);
    show_game(app);
}

void session_retry_wave(App *app)
{
    snapshot_restore(&app->wave_start, app->game->world);
    show_game(app);
}

void session_leave(App *app)
{
    session_end(app);
    screens_restart(app, &title_screen);
}

void session_store(App *app)
{
    if (game_is_over(app->game)) {
        app_notify(app, ui_string(&app->ui, "notice.gameOver"), false);
        return;
    }
    Diagnostics diagnostics = {0};
    if (saves_write(save_folder(app), slot(app), app->game, &diagnostics)) {
        app->has_save = true;
        app_notify(app, ui_string(&app->ui, "notice.stored"), false);
        audio_play(app->audio, game_def(app->content)->menu_sounds.stored);
    }
    tell(app, &diagnostics, "notice.storeFailed");
}

void session_load(App *app)
{
    Diagnostics diagnostics = {0};
    Game *loaded = saves_read(save_folder(app), slot(app), app->content, &diagnostics);
    if (loaded) {
        session_end(app);
        app->game = loaded;
        show_game(app);
        session_pause(app);
        app_notify(app, ui_string(&app->ui, "notice.loaded"), false);
    }
    tell(app, &diagnostics, "notice.loadFailed");
}

static bool is_running(App *app)
{
    return screens_top(app)->type == &play_screen && !game_is_over(app->game);
}

bool session_is_paused(App *app)
{
    return app->game && !game_is_over(app->game) && !is_running(app);
}

void session_pause(App *app)
{
    if (is_running(app)) {
        screens_push(app, &pause_screen, 0);
    }
}

void session_step(App *app)
{
    InputState input = controls_take(&app->controls);
    if (app->options.input) {
        input = input_script_at(&app->script, app->game->world->state->step);
    }
    app->steps_since_end += game_is_over(app->game);
    app->steps_left -= app->steps_left > 0;
    game_step(app->game, &input);
    follow_events(app);
}

static void ask(App *app, Question question)
{
    session_pause(app);
    screens_push(app, &question_screen, (int32_t)question);
}

static void resume(App *app)
{
    while (screens_top(app)->type != &play_screen && !game_is_over(app->game)) {
        screens_pop(app);
    }
}

static void ask_to_load(App *app)
{
    app->notice_until = 0;
    look_for_save(app);
    if (app->has_save) {
        ask(app, QUESTION_LOAD);
    } else if (app->notice_until == 0) {
        app_notify(app, ui_string(&app->ui, "notice.noSave"), false);
    }
}

void session_act(App *app, ButtonAction action)
{
    static const Action practice[] = {
        [BUTTON_NEXT_WAVE] = ACTION_NEXT_WAVE,         [BUTTON_PREVIOUS_WAVE] = ACTION_PREVIOUS_WAVE,
        [BUTTON_FORWARD_WAVES] = ACTION_FORWARD_WAVES, [BUTTON_BACK_WAVES] = ACTION_BACK_WAVES,
        [BUTTON_EXTRA_LIFE] = ACTION_EXTRA_LIFE,
    };
    switch (action) {
    case BUTTON_NOTHING:
        break;
    case BUTTON_PAUSE:
        (is_running(app) ? session_pause : resume)(app);
        break;
    case BUTTON_STORE:
        session_store(app);
        break;
    case BUTTON_LOAD:
        ask_to_load(app);
        break;
    case BUTTON_RESET:
        ask(app, QUESTION_RESET);
        break;
    default:
        resume(app);
        controls_press(&app->controls, (int32_t)practice[action]);
    }
}

bool session_handle_hud(App *app, const Signal *signal)
{
    ButtonAction action = signal->command == COMMAND_STORE  ? BUTTON_STORE
                          : signal->command == COMMAND_LOAD ? BUTTON_LOAD
                                                            : hud_handle(&app->hud, signal);
    session_act(app, action);
    return action != BUTTON_NOTHING;
}

void session_feed_controls(App *app, const Signal *signal)
{
    bool is_press = signal->kind == SIGNAL_PRESS;
    bool is_for_menu = !is_running(app) && (is_press || signal->command == COMMAND_CONFIRM);
    if (!app->content || is_for_menu || (is_press && hud_covers(&app->hud, signal->point))) {
        return;
    }
    Draggable ship = {0};
    const World *world = app->game ? app->game->world : NULL;
    if (world && object_exists(world, world_hero(world))) {
        Rect area = world->areas[AREA_HERO];
        Vec2 half = transform_half_body(world, world_hero(world));
        ship.position = transform_world(world, world_hero(world))->position;
        ship.reach = (Rect){area.left + half.x, area.top + half.y, area.right - half.x, area.bottom - half.y};
    }
    controls_handle(&app->controls, signal, ship);
}
