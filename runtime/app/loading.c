// Loads content for the window, opens a Session on it, and starts what the options ask for.
#include "app/loading.h"

#include "app/language_choice.h"
#include "app/legibility.h"
#include "app/media.h"
#include "app/screen.h"
#include "app/session_link.h"
#include "app/settings.h"
#include "base/file.h"
#include "cli/launch.h"
#include "content/load.h"
#include "storage/saves/import.h"
#include "ui/readouts.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

void loading_watch_files(App *app)
{
    watcher_close(app->watcher);
    AppOptions options = app_options(app);
    ContentOptions all = mod_library_options(&app->library, &options.content, true);
    ContentRequest request = launch_request(&all, &app->schema, SEVERITY_WARNING);
    const char *folders[OPTIONS_MAX_MODS + 2] = {file_join(&app->frame_arena, request.home, "base"),
                                                 request.pack ? request.pack : request.home};
    memcpy(folders + 2, all.mods, (size_t)all.mod_count * sizeof *folders);
    app->watcher = app->options.screenshot || app->page ? NULL : watcher_open(folders, all.mod_count + 2);
}

void loading_tell_of_broken_mods(App *app)
{
    for (int32_t i = app->library.count - 1; i >= 0 && !app->session.watched; i--) {
        InstalledMod *mod = &app->library.items[i];
        if (mod->problem && !mod->is_told) {
            const char *lead = ui_string(&app->ui, "mods.leftOut");
            const char *advice = ui_with_detail(&app->ui, ui_string(&app->ui, "mods.leftOutAdvice"), mod->problem);
            app_notify(app, arena_format(&app->frame_arena, "%s %s\n%s", lead, mod->manifest.name, advice), true);
            mod->is_told = true;
        }
    }
}

static void open_session(App *app, GameOptions game_options)
{
    const AppOptions *options = &app->options;
    SeedPolicy usual_seeds = options->screenshot ? SEEDS_REPEATED : SEEDS_FRESH;
    SessionOptions session_options = {
        .first_game = game_options,
        .seed_policy = options->start.has_seed ? SEEDS_FORCED : usual_seeds,
        // A browser's clock is coarse, so the count of frames keeps apart two Sessions that open in one tick.
        .entropy = hash_chain(hash_chain((uint64_t)time(NULL), SDL_GetPerformanceCounter()), (uint64_t)app->frames),
        .today = launch_today,

        .save_folder = app_keeps_records(app) ? launch_save_folder(&options->start, &app->arena) : NULL,
        .record_file = options->start.record,
        .is_in_page = app->page,
        .forgets_runs = options->start.edit && !app_options(app).replay,
    };
    session_link_connect(app, &session_options);
    session_open(&app->session, app->content, &session_options, &app->untold);
}

void loading_use_content(App *app, Content *content)
{
    app->content = content;
    open_session(app, GAME_OPTIONS(app->options.start.seed));
    settings_load(app, &app->untold);
}

// Nobody may be there to answer a question.
static bool is_scripted(const AppOptions *options)
{
    return options->start.input || options->start.autopilot != NONE || options->start.steps != NONE;
}

// Returns the program's status.
static int read_pack(App *app, const AppOptions *options, FirstGame *first)
{
    if (app_keeps_records(app) && !options->no_mods && !options->start.edit) {
        app->library.is_in_page = app->page;
        app->library.guards_against_crashes = !is_scripted(&app->options);
        mod_library_scan(&app->library, launch_save_folder(&options->start, &app->frame_arena));
    }
    loading_watch_files(app);
    app->content = mod_library_load(&app->library, &options->content, &app->schema, &app->problems);
    if (app->library.count > 0) {
        loading_watch_files(app); // only now is it known which mods are on
    }
    if (!app->content) {
        return EXIT_BAD_INPUT;
    }
    if (app->library.suspect_count > 0) {
        loading_use_content(app, app->content); // the other options wait until the player has decided
        return EXIT_SUCCESS;
    }
    bindings_check(app->content, &app->problems);
    // By now the player may have switched off the mod that had the command line's difficulty or language. That is no
    // wrong usage.
    StartOptions start = options->start;
    if (app->spent.start && start.difficulty &&
        content_find(app->content, &difficulty_table, start.difficulty) == NONE) {
        start.difficulty = NULL;
    }
    GameOptions game_options;
    if (!launch_game_options(&start, app->content, 1, &game_options) ||
        (!app->spent.start && !language_choice_check(options, app->content))) {
        return EXIT_USAGE;
    }
    open_session(app, game_options);
    if (!session_use_stand_in(&app->session, (StandIn){options->start.input, options->start.autopilot},
                              &app->problems)) {
        return EXIT_BAD_INPUT;
    }
    if (options->start.load) {
        first->loaded = launch_game(&options->start, app->content, game_options, &first->period, &app->problems);
        if (!first->loaded) {
            return EXIT_BAD_INPUT;
        }
    }
    settings_load(app, &app->untold);
    return EXIT_SUCCESS;
}

// The packs that the options name supply the replay's images and sounds.
static WatchedReplay *read_replay(App *app, const char *path, Diagnostics *diagnostics)
{
    AppOptions options = app_options(app);
    options.content = mod_library_options(&app->library, &options.content, false);
    return watched_replay_open(path, launch_request(&options.content, &app->schema, SEVERITY_WARNING), diagnostics);
}

FirstGame loading_read(App *app)
{
    AppOptions options = app_options(app);
    FirstGame first = {0};
    diagnostics_free(&app->problems);
    if (options.replay) {
        first.replay = read_replay(app, options.replay, &app->problems);
        app->status = first.replay ? EXIT_SUCCESS : EXIT_BAD_INPUT;
    } else {
        app->status = read_pack(app, &options, &first);
    }
    diagnostics_print(&app->problems, stderr);
    if (app->status != EXIT_SUCCESS) {
        loading_drop(app);
    } else if (first.replay) {
        loading_use_content(app, content_share(first.replay->playback.first_content));
    }
    return first;
}

static void show_first_screen(App *app, FirstGame first)
{
    Session *session = &app->session;
    AppOptions options = app_options(app);
    if (app->library.suspect_count > 0) {
        screens_restart(app, &crash_screen);
    } else if (first.replay) {
        session_watch(session, first.replay);
    } else if (options.start.edit) {
        game_destroy(first.loaded);
        screens_restart(app, &editor_screen);
    } else if (first.loaded) {
        session_continue(session, first.loaded, first.period, options.start.invulnerable);
        if (app->steps_left == NONE && !session_has_stand_in(session)) {
            session_pause(session);
        }
    } else if (start_options_count_places(&options.start) > 0 || options.start.enemy || session_has_stand_in(session) ||
               options.start.steps > 0) {
        session_start_beside(session);
    } else {
        screens_restart(app, &title_screen);
    }
}

void loading_show(App *app, FirstGame first)
{
    if (!app->content) {
        app->ui.colors = legibility_plain_colors;
        screens_restart(app, &problem_screen);
        return;
    }
    media_open(app);
    app->demo_pace = (DemoPace){0};
    NewGame *new_game = &app->session.new_game;
    if (new_game->menu_difficulty == NONE && !app->options.start.has_seed && !session_has_stand_in(&app->session)) {
        new_game->options.difficulty = new_game->menu_difficulty = app->settings.difficulty;
    }
    show_first_screen(app, first);
    loading_tell_of_broken_mods(app);
    app_report(app, &app->library.store_problems, "notice.readFailed");
    app_report(app, &app->untold, "notice.readFailed");
}

void loading_drop(App *app)
{
    session_end(&app->session);
    app_forget_mode_screen(app);
    settings_close(app);
    session_close(&app->session);
    media_close(app);
    content_free(app->content);
    app->content = NULL;
}

void loading_reload(App *app)
{
    loading_drop(app);
    FirstGame first = loading_read(app);
    app->running = app->status != EXIT_USAGE;
    loading_show(app, first);
}

void loading_watch_replay(App *app, const char *path)
{
    Diagnostics diagnostics = {0};
    WatchedReplay *replay = read_replay(app, path, &diagnostics);
    app_report(app, &diagnostics, "notice.replayFailed");
    if (replay) {
        loading_drop(app);
        loading_use_content(app, content_share(replay->playback.first_content));
        loading_show(app, (FirstGame){.replay = replay});
    }
}

void loading_open_file(App *app, const char *path)
{
    // Opening a replay would close the editor, which may have unsaved work. It would also load the suspect mods.
    if (!app->content || app->editor || app->library.suspect_count > 0) {
        return;
    }
    session_pause(&app->session);
    saver_wait(&app->session.records.saver);
    Diagnostics diagnostics = {0};
    Import import = import_file(app->session.records.folder, path, app->content, &diagnostics);
    if (import.is_replay) {
        loading_watch_replay(app, path);
    } else if (diagnostics.errors == 0) {
        // These menus show the lists as they were, or ask about a slot that the player has now turned away from.
        const ScreenType *top = screens_top(app)->type;
        while (top == &load_screen || top == &delete_screen || top == &run_screen || top == &question_screen) {
            screens_pop(app);
            top = screens_top(app)->type;
        }
        if (!app->session.watched && top != &play_screen && app->screens.count < SCREENS_MAX - 2) {
            screens_push(app, &load_screen, 0);
        }
        const char *added = readouts_with_count(&app->ui, "notice.added", import.added);
        bool is_all_here = import.added == 0 && diagnostics.count == 0;
        app_notify(app, is_all_here ? ui_string(&app->ui, "notice.noneAdded") : added, false);
        if (diagnostics.count > 0) {
            app_report(app, &diagnostics, NULL);
            app_notify(app, arena_format(app->ui.frame, "%s\n%s", added, app->notice), true);
        }
    }
    app_report(app, &diagnostics, "notice.openFailed");
}

void loading_return_to_own_content(App *app)
{
    app->spent.start = true;
    loading_reload(app);
}

void loading_leave_game(App *app)
{
    session_end(&app->session);
    if (app->session.has_recorded_content) {
        loading_return_to_own_content(app);
    } else {
        screens_restart(app, app->editor ? &editor_screen : &title_screen);
    }
}

// Turns `wanted` into a choice among the games of `to`. Returns false if that is another pack, or lacks the game.
static bool find_same_game(NewGame *wanted, const Content *from, const Content *to)
{
    return strcmp(game_def(from)->id, game_def(to)->id) == 0 && new_game_translate(wanted, from, to);
}

// Goes from a replay's content to the player's own copy of the pack, and chooses the same game there. Returns false if
// the replay is of another pack, or of a game that the player's copy lacks.
static bool load_own_copy(App *app)
{
    NewGame wanted = app->session.new_game;
    AppOptions options = app_options(app);
    options.content = mod_library_options(&app->library, &options.content, false);
    Diagnostics unheard = {0};
    Content *own = launch_content(&options.content, &app->schema, &unheard);
    bool has_game = own && wanted.options.duel.enemy == NONE && find_same_game(&wanted, app->content, own);
    if (has_game) {
        loading_return_to_own_content(app);
        // The mods that the menu has switched on may only now have been read.
        has_game = app->content && find_same_game(&wanted, own, app->content);
    }
    if (has_game) {
        GameOptions *chosen = &app->session.new_game.options;
        chosen->mode = wanted.options.mode;
        chosen->place = wanted.options.place;
        chosen->difficulty = wanted.options.difficulty;
    }
    diagnostics_free(&unheard);
    content_free(own);
    return has_game;
}

void loading_restart_game(App *app)
{
    if (app->session.has_recorded_content && load_own_copy(app)) {
        session_start_beside(&app->session);
    } else if (app->content) { // without content, the problem screen says why the player's own pack did not load
        session_start_again(&app->session);
    }
}
