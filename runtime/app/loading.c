#include "app/loading.h"

#include "app/editor/editor.h"
#include "app/session.h"
#include "app/tools/hot_reload.h"
#include "cli/launch.h"
#include "content/translate.h"
#include "look/string_table.h"
#include "modes/shooter/waves.h"
#include "ui/readouts.h"

#include <stdlib.h>
#include <string.h>

// For the problem screen, which has no content to take them from.
static const GameColors plain_colors = {0x070a12ff, 0x121c2eff, 0xe6f1ffff, 0x8ba2c0ff, 0x5fdcffff, 0xff6a58ff};

// Gives the status.
static int read_pack(App *app, Game **loaded)
{
    const AppOptions *options = &app->options;
    if (records_are_kept(app) && !options->no_mods && !options->start.edit) {
        mod_library_scan(&app->library, launch_save_folder(&options->start, &app->frame_arena));
    }
    reload_watch(app);
    app->content = mod_library_load(&app->library, &options->content, &app->schema, &app->problems);
    if (app->library.count > 0) {
        reload_watch(app); // only now is it known which are on
    }
    if (!app->content) {
        return EXIT_BAD_INPUT;
    }
    bindings_check(app->content, &app->problems);
    if (!launch_game_options(&options->start, app->content, 1, &app->new_game) ||
        !launch_find_entry(options->start.program, app->content, &language_table, options->language,
                           &(int32_t){NONE})) {
        return EXIT_USAGE;
    }
    if (!driver_open(&app->driver, &options->start, app->content, app->new_game.seed, &app->problems)) {
        return EXIT_BAD_INPUT;
    }
    *loaded = options->start.load
                  ? launch_game(&options->start, app->content, app->new_game, &app->records.sitting, &app->problems)
                  : NULL;
    return *loaded || !options->start.load ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static void use_replay(App *app, Viewer *viewer, Content *content)
{
    app->viewer = viewer;
    app->content = content;
    app->has_recorded_content = true;
    app->new_game = GAME_OPTIONS(app->options.start.seed);
}

Game *loading_read(App *app)
{
    Game *loaded = NULL;
    diagnostics_free(&app->problems);
    if (app->options.replay) {
        Content *content = NULL;
        Viewer *viewer = viewer_open(app, app->options.replay, &content, &app->problems);
        use_replay(app, viewer, content);
        app->status = viewer ? EXIT_SUCCESS : EXIT_BAD_INPUT;
    } else {
        app->status = read_pack(app, &loaded);
    }
    diagnostics_print(&app->problems, stderr);
    if (app->status != EXIT_SUCCESS) {
        loading_drop(app);
    } else {
        settings_load(app, &app->untold);
    }
    return loaded;
}

static void open_world_view(App *app)
{
    world_view_open(&app->world_view, &app->sprites, app->ui.font, &app->settings.comfort);
    app->world_view.word = readouts_word;
    app->world_view.word_context = &app->ui;
    app->hud = (Hud){0};
}

static void dress_window(App *app)
{
    const GameDef *game = game_def(app->content);
    app_fit(app);
    app->ui.sprites = &app->sprites;
    app->ui.colors = game->colors;
    const Frame *icon = game->icon == NONE ? NULL : sprite_get(app->content, game->icon)->frames.items;
    display_set_identity(&app->display, game->title,
                         icon ? image_cache_cut(&app->sprites.images, icon, &app->frame_arena) : (Bitmap){0});
    settings_apply(app);
}

void loading_show(App *app, Game *loaded)
{
    if (!app->content) {
        app->ui.colors = plain_colors;
        screens_restart(app, &problem_screen);
        return;
    }
    sprite_renderer_open(&app->sprites, app->content, app->ui.canvas, &app->warnings);
    open_world_view(app);
    app->controls = (Controls){0};
    app->audio = app->display.window ? audio_open(app->content, &app->warnings) : NULL;
    dress_window(app);
    if (app->new_game.difficulty == NONE && !app->options.start.has_seed && !app->driver.is_present) {
        app->new_game.difficulty = app->settings.difficulty;
    }
    app->menu_difficulty = app->new_game.difficulty;
    session_begin(app, loaded);
    mods_screens_tell_of_broken(app);
    records_tell(app, &app->library.store_problems, "notice.readFailed");
    records_tell(app, &app->untold, "notice.readFailed");
}

static void translate_choices(App *app, const Content *from, const Content *to)
{
    GameOptions *options = &app->new_game;
    const Mode *mode = game_options_mode(from, *options);
    options->place = translate_index(from, to, mode->places, options->place);
    options->mode = mode->first_place(to) == NONE ? NONE : options->mode;
    options->place = mode == game_options_mode(to, *options) ? options->place : NONE;
    options->difficulty = translate_index(from, to, &difficulty_table, options->difficulty);
    app->menu_difficulty = translate_index(from, to, &difficulty_table, app->menu_difficulty);
    if (app->run.game) {
        app->records.sitting.start = translate_index(from, to, &wave_table, app->records.sitting.start);
    }
    options->duel.enemy = translate_index(from, to, &enemy_table, options->duel.enemy);
}

void loading_swap(App *app, Content *content)
{
    Content *former = app->content;
    demo_end(&app->demo);
    settings_flush(app);
    translate_choices(app, former, content);
    app->content = content;

    SpriteRenderer old_sprites = app->sprites;
    sprite_renderer_open(&app->sprites, content, app->ui.canvas, &app->warnings);
    image_cache_adopt(&app->sprites.images, &old_sprites.images);
    sprite_renderer_close(&old_sprites);
    Camera camera = app->world_view.effects.camera;
    world_view_close(&app->world_view);
    open_world_view(app);
    app->world_view.effects.camera = camera;
    audio_switch_content(app->audio, content);

    Diagnostics told_before = {0};
    Flag fullscreen = app->settings.fullscreen;
    settings_load(app, &told_before);
    app->settings.fullscreen = fullscreen;
    driver_close(&app->driver);
    driver_open(&app->driver, &app->options.start, content, app->new_game.seed, &told_before);
    diagnostics_free(&told_before);
    dress_window(app);
    content_free(former);
}

void loading_drop(App *app)
{
    session_end(app);
    editor_close(app);
    settings_close(app);
    audio_close(app->audio);
    app->audio = NULL;
    if (app->ui.sprites) {
        world_view_close(&app->world_view);
        sprite_renderer_close(&app->sprites);
        app->ui.sprites = NULL;
    }
    driver_close(&app->driver);
    arena_free(&app->records.arena);
    arena_free(&app->records.folder_arena);
    app->records = (Records){0};
    content_free(app->content);
    app->content = NULL;
    app->has_recorded_content = false;
}

void app_reload(App *app)
{
    loading_drop(app);
    Game *loaded = loading_read(app);
    app->running = app->status != EXIT_USAGE;
    loading_show(app, loaded);
}

void app_watch(App *app, const char *path)
{
    Diagnostics diagnostics = {0};
    Content *content = NULL;
    Viewer *viewer = viewer_open(app, path, &content, &diagnostics);
    records_tell(app, &diagnostics, "notice.replayFailed");
    if (viewer) {
        loading_drop(app);
        use_replay(app, viewer, content);
        settings_load(app, &app->untold);
        loading_show(app, NULL);
    }
}

void app_return_to_own_content(App *app)
{
    // These said how to start, and that has been done.
    app->options.replay = NULL;
    app->options.start = start_options_after_first_game(&app->options.start);
    app_reload(app);
}

// The game and the difficulty of `options`, which are for the content `from`, in the content `to`. Gives false if that
// has no such game.
static bool find_game(const Content *from, const Content *to, GameOptions *options)
{
    const Mode *mode = game_options_mode(from, *options);
    bool is_named = options->place != NONE;
    options->place = translate_index(from, to, mode->places, options->place);
    options->difficulty = translate_index(from, to, &difficulty_table, options->difficulty);
    return strcmp(game_def(from)->id, game_def(to)->id) == 0 && mode->first_place(to) != NONE &&
           is_named == (options->place != NONE);
}

bool loading_own_copy(App *app)
{
    GameOptions wanted = app->new_game;
    ContentOptions options = mod_library_options(&app->library, &app->options.content, false);
    Diagnostics unheard = {0};
    Content *own = launch_content(&options, &app->schema, &unheard);
    bool has_game = own && wanted.duel.enemy == NONE && find_game(app->content, own, &wanted);
    if (has_game) {
        app_return_to_own_content(app);
        // The mods that the menu has switched on may only now have been read.
        has_game = app->content && find_game(own, app->content, &wanted);
    }
    if (has_game) {
        app->new_game.mode = wanted.mode;
        app->new_game.place = wanted.place;
        app->new_game.difficulty = wanted.difficulty;
    }
    diagnostics_free(&unheard);
    content_free(own);
    return has_game;
}
