#include "app/session.h"

#include "app/editor/editor.h"
#include "app/loading.h"
#include "app/presenter.h"
#include "cli/launch.h"
#include "kit/health.h"
#include "modes/dungeon/dungeon.h"
#include "world/tags.h"
#include "world/transform.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

// Steps gone back for each that a rewind control is held.
enum { REWIND_SPEED = 2 };

void session_show_events(App *app)
{
    const World *world = app->game->world;
    app_fit(app);
    visual_effects_step(&app->world_view.effects, world);
    if (app->inspector.is_open) {
        monitor_note_events(&app->inspector.monitor, world);
    }
    audio_play_events(app->audio, world);
    audio_set_music(app->audio, game_is_over(app->game) ? NONE : game_music(world));
}

static void follow_events(App *app)
{
    const World *world = app->game->world;
    session_show_events(app);
    launch_warn_of_limits(&app->options.start, world);
    for (int32_t i = 0; i < world->event_count && !game_is_over(app->game); i++) {
        if (world->events[i].type == game_mode(world)->place_event) {
            input_log_close(&app->input_log);
        }
        if (game_is_milestone(world, &world->events[i])) {
            records_autosave(app);
            records_note_wave(app);
        }
    }
}

// Shows the run's game, which has just begun or been replaced.
static void show_game(App *app)
{
    app->game = app->run.game;
    app->steps_since_end = 0;
    app->plays_input_log = app->inspector.is_frozen = false;
    app->clock = CLOCK_AT_LAST_STEP;
    records_note_start(app);
    visual_effects_clear(&app->world_view.effects);
    app->world_view.effects.camera = (Camera){0};
    screens_restart(app, &play_screen);
    follow_events(app);
}

// Makes starting again start this game: the same one of the pack's games, from the same wave, at the same difficulty.
static void follow_game(App *app, const World *world, int32_t first_wave)
{
    const Mode *mode = game_mode(world);
    GameOptions *again = &app->new_game;
    again->duel = *duel_of(world);
    again->depth = mode->place(world) == again->place ? again->depth : 0;
    again->mode = (int32_t)mode->kind;
    again->place = mode->course ? content_find(app->content, mode->places, mode->course(world)) : first_wave;
    again->difficulty = world->state->difficulty;
}

// A script that plays is a help, as the autopilot is.
static void seat_driver(const App *app, Game *game)
{
    if (app->driver.is_present) {
        game_mark_practice(game);
    }
}

// Takes over `game`, and starts a new run with it. A run that has help from its first step is always a trial.
static void begin_run(App *app, Game *game, bool is_trial)
{
    session_end(app);
    seat_driver(app, game);
    const Mode *mode = game_mode(game->world);
    int32_t first_wave =
        !mode->course && mode == game_options_mode(app->content, app->new_game) ? app->new_game.place : NONE;
    run_begin(&app->run, game, app->new_game);
    follow_game(app, game->world, first_wave);
    records_begin_sitting(app, (Sitting){.start = first_wave, .is_trial = is_trial || game->world->state->practice});
    app->prompt_steps = 0;
    show_game(app);
}

// Takes over `game`, and goes on with it as a new segment of the run being played.
static void switch_game(App *app, Game *game)
{
    seat_driver(app, game);
    records_remember_run(app);
    run_switch_game(&app->run, game);
}

// Takes over a loaded game. Its run's replay goes on from that of the earlier sittings.
static void resume_run(App *app, Game *game, Sitting sitting)
{
    follow_game(app, game->world, sitting.start);
    app->typed_seed[0] = '\0';
    if (app->run.game && strcmp(sitting.run, app->records.sitting.run) == 0) {
        records_autosave(app);
        input_log_free(&app->input_log);
        switch_game(app, game);
    } else {
        session_end(app);
        saver_wait(app);
        seat_driver(app, game);
        Replay earlier;
        if (records_are_kept(app) && history_read_replay(records_folder(app), app->content, sitting.run, &earlier)) {
            run_resume(&app->run, game, &earlier);
        } else {
            run_begin(&app->run, game, app->new_game);
        }
        app->prompt_steps = 0;
    }
    records_begin_sitting(app, sitting);
    show_game(app);
}

void session_end(App *app)
{
    records_autosave(app);
    records_remember_run(app);
    run_end(&app->run);
    input_log_free(&app->input_log);
    viewer_close(app->viewer);
    demo_end(&app->demo);
    app->viewer = NULL;
    app->game = NULL;
    app->plays_input_log = app->inspector.is_frozen = false;
    app->inspector.selected = NO_OBJECT;
}

// It is short enough to be read out and typed in. A preset's own comes before a typed one.
static uint64_t choose_dungeon_seed(const App *app)
{
    enum { SEEDS = 1000000000 };
    int32_t dungeon = app->new_game.place != NONE ? app->new_game.place : dungeon_ranked(app->content, 0);
    uint64_t usual = app->typed_seed[0] ? strtoull(app->typed_seed, NULL, 10) : app->new_game.seed % SEEDS;
    return app->options.start.has_seed && !app->typed_seed[0]
               ? app->options.start.seed
               : launch_place_seed(app->content, &dungeon_mode, dungeon, usual);
}

// A game as `app->new_game` says, with a fresh seed.
static Game *create_game(App *app)
{
    if (app->options.start.has_seed) {
        app->new_game.seed = app->options.start.seed;
    } else if (!app->options.screenshot) {
        app->new_game.seed = hash_chain((uint64_t)time(NULL), SDL_GetPerformanceCounter());
    }
    bool is_dungeon = game_options_mode(app->content, app->new_game) == &dungeon_mode;
    if (is_dungeon) {
        app->new_game.seed = choose_dungeon_seed(app);
        app->typed_seed[0] = '\0'; // it was for this one run
    }
    Game *game = game_create(app->content, app->new_game);
    if (is_dungeon &&
        app->new_game.seed !=
            launch_place_seed(app->content, &dungeon_mode, dungeon_state(game->world)->dungeon, app->new_game.seed)) {
        game_mark_practice(game); // it is not the dungeon that everyone else plays
    }
    return game;
}

// Starts a game without asking whether to continue, as the command line does. If a real run is under way, that keeps
// its place, and the player is told that this one is saved apart.
static void start_beside(App *app, Game *game)
{
    session_end(app);
    records_refresh(app);
    bool gives_way = slots_under_way(&app->records.saves, app->content, game_key(game->world, &app->frame_arena));
    begin_run(app, game, gives_way);
    if (gives_way && !game->world->state->practice) {
        app_notify(app, ui_string(&app->ui, "notice.savedApart"), false);
    }
}

void session_begin(App *app, Game *loaded)
{
    const AppOptions *options = &app->options;
    if (app->viewer) {
        viewer_show(app);
    } else if (options->start.edit) {
        editor_show(app);
    } else if (loaded) {
        // With help from the command line, the saved run goes on as a trial of its own.
        bool has_help = app->driver.is_present || options->start.invulnerable;
        Sitting saved = app->records.sitting;
        resume_run(app, loaded, has_help ? (Sitting){.start = saved.start, .is_trial = true} : saved);
        if (app->steps_left == NONE && !app->driver.is_present) {
            session_pause(app);
        }
    } else if (start_options_count_places(&options->start) > 0 || options->start.enemy || app->driver.is_present ||
               options->start.steps > 0) {
        start_beside(app, create_game(app));
    } else {
        screens_restart(app, &title_screen);
    }
}

void session_new_game(App *app)
{
    // A replay's content may be old or modded, so a fresh start is made in the player's own copy of the game.
    if (app->has_recorded_content && loading_own_copy(app)) {
        start_beside(app, create_game(app));
        return;
    }
    if (!app->content) {
        return; // the player's own pack could not be loaded, and the screen says why
    }
    Game *game = create_game(app);
    if (app->has_recorded_content) {
        game_mark_practice(game);
    }
    if (app->records.sitting.is_trial) {
        start_beside(app, game);
    } else {
        begin_run(app, game, false);
    }
}

void session_start_at(App *app, ModeKind mode, int32_t place, bool is_trial)
{
    app->new_game.mode = (int32_t)mode;
    app->new_game.place = place;
    app->new_game.depth = 0;
    app->new_game.duel.enemy = NONE;
    app->new_game.difficulty = app->menu_difficulty;
    begin_run(app, create_game(app), is_trial);
}

void session_retry(App *app)
{
    Game *game = game_retry(app->game);
    if (game_mode(game->world)->has_one_life) {
        begin_run(app, game, true);
    } else {
        input_log_free(&app->input_log);
        switch_game(app, game);
        show_game(app);
    }
}

void session_play(App *app, Game *game)
{
    begin_run(app, game, true);
}

void session_change_content(App *app, Game *game)
{
    if (summary_mod_set(game->world->content) != summary_mod_set(app->content)) {
        // The run is kept as it was with its own mods, and goes on with the others as a trial.
        records_autosave(app);
        records_remember_run(app);
        records_begin_sitting(app, (Sitting){.start = app->records.sitting.start, .is_trial = true});
        game_mark_practice(game);
    }
    run_change_content(&app->run, game);
    app->game = game;
}

void session_play_again(App *app)
{
    Game *game = app->run.game ? input_log_rewind(&app->input_log, app->content) : NULL;
    if (game) {
        game_mark_practice(game);
        switch_game(app, game);
        show_game(app);
        app->plays_input_log = true;
        app->notice_until = 0;
    }
}

void session_take_over(App *app)
{
    run_take_over(&app->run, &app->viewer->replay, &app->viewer->playback);
    viewer_close(app->viewer);
    app->viewer = NULL;
    app->status = 0; // a replay that diverged is no longer what is being played
    const Mode *mode = game_mode(app->run.game->world);
    const char *start = json_string_value(json_object_get(app->run.replay.options, mode->place_key));
    int32_t first_wave = start && !mode->course ? content_find(app->content, mode->places, start) : NONE;
    follow_game(app, app->run.game->world, first_wave);
    records_begin_sitting(app, (Sitting){.start = first_wave, .is_trial = true});
    app->records.is_taken_over = true;
    show_game(app);
}

void session_leave(App *app)
{
    session_end(app);
    if (app->has_recorded_content) {
        app_return_to_own_content(app);
    } else if (app->editor) {
        editor_show(app);
    } else {
        screens_restart(app, &title_screen);
    }
}

void session_load(App *app, const char *slot)
{
    Sitting sitting;
    Game *loaded = records_load(app, slot, &sitting);
    if (loaded) {
        resume_run(app, loaded, app->driver.is_present ? (Sitting){.start = sitting.start, .is_trial = true} : sitting);
        session_pause(app);
    }
}

bool session_is_running(App *app)
{
    return screens_top(app)->type == &play_screen && !game_is_over(app->game);
}

bool session_is_paused(App *app)
{
    return app->game && !game_is_over(app->game) && (!screens_stepping(app) || app->inspector.is_frozen);
}

void session_pause(App *app)
{
    if (session_is_running(app)) {
        screens_push(app, &pause_screen, 0);
        records_autosave(app);
    } else if (app->viewer) {
        viewer_set_paused(app, true);
    }
}

void session_lose_player(App *app)
{
    const World *world = app->run.game ? app->run.game->world : NULL;
    const Health *hero = world ? component_get(world, world_hero(world), &health_component) : NULL;
    if (app->driver.is_present || app->plays_input_log || app->inspector.is_frozen || (hero && hero->immortal)) {
        return;
    }
    if (app->inspector.is_open && session_is_running(app)) {
        inspector_freeze(app);
    } else {
        session_pause(app);
    }
}

bool session_is_rewinding(const App *app)
{
    return app->run.game && (controls_rewinding(&app->controls) || hud_held(&app->hud) == BUTTON_REWIND);
}

static void step_back(App *app)
{
    controls_take(&app->controls);
    bool was_practice = app->game->world->state->practice;
    if (run_rewind(&app->run, REWIND_SPEED) == 0) {
        return;
    }
    if (!was_practice) {
        app_notify(app, ui_string(&app->ui, "notice.rewindMarks"), false);
    }
    app->steps_since_end = 0;
    app->records.autosave_step = NONE;
    visual_effects_clear(&app->world_view.effects);
    session_show_events(app);
}

static Vec2 point_in_world(const App *app, Vec2 point)
{
    Projection view = presenter_of(app->game->world)->projection(app, 1);
    return projection_to_world(&view, point);
}

// It slows as it arrives, so that it comes to rest under the mouse.
static void walk_toward_mouse(const App *app, InputState *input)
{
    const float slowing_distance = 12;
    const World *world = app->game->world;
    if (controls_walking(&app->controls) && object_exists(world, world_hero(world))) {
        Vec2 gap =
            vec_subtract(point_in_world(app, app->controls.mouse), transform_world(world, world_hero(world))->position);
        Vec2 way =
            vec_length(gap) < slowing_distance / 4 ? (Vec2){0, 0} : vec_limit(vec_scale(gap, 1 / slowing_distance), 1);
        input->move_x = input_axis(way.x);
        input->move_y = input_axis(way.y);
    }
}

static InputState next_input(App *app)
{
    InputState input = controls_take(&app->controls);
    if (app->plays_input_log && input_log_input(&app->input_log, app->game->world, &input)) {
        return input;
    }
    if (input.pointing) {
        input_point_at(&input, point_in_world(app, input_pointer(&input)));
    }
    walk_toward_mouse(app, &input);
    input = app->driver.is_present ? driver_input(&app->driver, app->game) : input;
    if (game_can_step(app->game)) {
        input_log_note(&app->input_log, app->game->world, &input);
    }
    return input;
}

void session_step(App *app)
{
    if (session_is_rewinding(app)) {
        step_back(app);
        return;
    }
    bool was_over = game_is_over(app->game);
    InputState input = next_input(app);
    app->steps_since_end += was_over;
    app->steps_left -= app->steps_left > 0;
    app->records.is_remembered &= was_over;
    bool is_slow = app->settings.speed < 1 || inspector_speed(&app->inspector) < 1 || app->inspector.is_frozen;
    if (is_slow && !was_over) {
        game_mark_practice(app->game);
    }
    if (app->inspector.is_open && game_can_step(app->game)) {
        monitor_step(&app->inspector.monitor, app->game, &input);
        run_note_step(&app->run);
    } else {
        run_step(&app->run, &input);
    }
    app->prompt_steps += !app->driver.is_present && app->prompt_steps < INT32_MAX;
    follow_events(app);
    if (!was_over && game_is_over(app->game)) {
        records_remember_run(app);
    }
    // The player's hands are not ready, so the game waits for them.
    if (app->plays_input_log &&
        (game_is_over(app->game) || !input_log_input(&app->input_log, app->game->world, &input))) {
        app->plays_input_log = false;
        inspector_freeze(app);
    }
}

void session_ask(App *app, Question question, const SavedGame *save)
{
    session_pause(app);
    screens_push(app, &question_screen, (int32_t)question);
    if (save) {
        Screen *screen = screens_top(app);
        snprintf(screen->slot, sizeof screen->slot, "%s", save->slot);
        SDL_utf8strlcpy(screen->slot_title,
                        arena_format(app->ui.frame, "%s \u00b7 %s", save_screens_slot_title(&app->ui, save->slot, save),
                                     presenter_game_title(&app->ui, save->summary.game)),
                        sizeof screen->slot_title);
        screen->identity = save->identity;
    }
}

void session_close_menus(App *app)
{
    while (screens_top(app)->type != &play_screen) {
        screens_pop(app);
    }
}
