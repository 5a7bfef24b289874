// Installs a dropped mod or starts a dropped game, and tells the player what came of it.
#include "app/screens/dropping.h"

#include "app/loading.h"
#include "app/screens/screens.h"
#include "cli/launch.h"
#include "cli/mod_install.h"
#include "cli/whole_game.h"
#include "content/pack.h"
#include "look/string_table.h"
#include "storage/store.h"
#include "world/game_def.h"

// What has become of a drop takes longer to read than the usual good news.
#define RESULT_SECONDS 7.0

static void tell(App *app, const char *text, bool is_bad)
{
    app_notify(app, text, is_bad);
    app->notice_until = SDL_max(app->notice_until, app->now + RESULT_SECONDS);
}

// `reason` is the key of a string.
static void refuse(App *app, const char *path, const char *reason, const char *detail)
{
    const Ui *ui = &app->ui;
    const char *name = text_printable(&app->frame_arena, file_base_name(path));
    app_notify(app,
               arena_format(&app->frame_arena, "%s %s\n%s", ui_string(ui, "drop.refused"), name,
                            ui_with_detail(ui, ui_string(ui, reason), detail)),
               true);
}

// Returns whether there are errors, and shows the first. It frees the diagnostics.
static bool refuse_for_errors(App *app, const char *path, Diagnostics *diagnostics)
{
    bool has_errors = diagnostics->errors > 0;
    if (has_errors) {
        const Diagnostic *error = diagnostics_first_error(diagnostics);
        const char *place = file_base_name(diagnostic_place(error, &app->frame_arena));
        refuse(app, path, "drop.problem",
               error->line > 0 ? arena_format(&app->frame_arena, "%s (%s)", error->message, place) : error->message);
        diagnostics_print(diagnostics, stderr);
    }
    diagnostics_free(diagnostics);
    return has_errors;
}

static bool can_be_opened(App *app, const char *path)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(&arena, NULL, &diagnostics);
    pack_open(&loader, path, path, &(Pack){0});
    loader_end(&loader);
    arena_free(&arena);
    return !refuse_for_errors(app, path, &diagnostics);
}

// Returns false after telling the player that the run cannot be saved, and so must not be left.
static bool save_run(App *app, const char *path)
{
    bool is_safe = session_make_safe(&app->session);
    if (!is_safe) {
        refuse(app, path, "drop.unsaved", "");
    }
    return is_safe;
}

static void play_pack(App *app, const char *path)
{
    ContentOptions options = {.home = app->options.content.home, .pack = file_real_path(&app->arena, path)};
    Diagnostics diagnostics = {0};
    Content *content = launch_content(&options, &app->schema, &diagnostics);
    const char *language = app->options.language;
    bool has_language = content && language && language_match(content, language) != NONE;
    // A page's save folder holds one game, so another game gets a folder inside it.
    const char *own_folder =
        content && app->page ? store_pack_folder(&(Store){app->page->save_folder, game_def(content)->id}, &app->arena)
                             : NULL;
    content_free(content);
    if (refuse_for_errors(app, path, &diagnostics) || !save_run(app, path)) {
        return;
    }
    // The other game has its own choice of mods, and the options that name things were meant for the game before.
    loading_drop(app);
    mod_library_free(&app->library);
    app->options.content = options;
    app->options.start.save_dir = own_folder ? own_folder : app->options.start.save_dir;
    app->options.language = has_language ? language : NULL;
    app->options.start.difficulty = NULL;
    loading_return_to_own_content(app);
    if (app->content && app->library.suspect_count == 0) {
        tell(app, ui_string(&app->ui, "drop.playing"), false);
    }
}

// Switches a mod on in place of any other of its name, and loads the content again. Returns the key of the mod that has
// gone off, or NULL.
static const char *switch_on(App *app, const char *key, Diagnostics *store_problems)
{
    const InstalledMod *replaced = NULL;
    mod_library_switch_on(&app->library, mod_library_find(&app->library, key), &replaced);
    const char *replaced_key = replaced ? replaced->key : NULL;
    mod_library_write(&app->library, store_problems);
    loading_return_to_own_content(app);
    return replaced_key;
}

// Returns the mod with a key, or NULL.
static const InstalledMod *mod_at(const App *app, const char *key)
{
    int32_t index = mod_library_find(&app->library, key);
    return index == NONE ? NULL : &app->library.items[index];
}

static const char *line_about(App *app, const char *string_key, const InstalledMod *mod)
{
    return arena_format(&app->frame_arena, "%s %s", ui_string(&app->ui, string_key), mods_screens_title(app, mod));
}

static void add_mod(App *app, const char *path)
{
    bool had_run = session_keeps_run(&app->session) && !game_is_over(app->session.game);
    if (!save_run(app, path)) {
        return;
    }
    // The player's mods may not have been looked for yet, if the game began with a replay.
    if (app->session.has_recorded_content) {
        loading_return_to_own_content(app);
    }
    if (!app->content) {
        return;
    }
    if (app->library.suspect_count > 0 || !app->library.folder) {
        refuse(app, path, app->library.folder ? "drop.answerFirst" : "drop.noFolder", "");
        return;
    }
    Diagnostics diagnostics = {0};
    int32_t index = mod_install(&app->library, path, &diagnostics);
    if (refuse_for_errors(app, path, &diagnostics)) {
        if (screens_top(app)->type == &mod_screen) {
            screens_pop(app); // the list has been read again, so the page's index may be another mod's
        }
        return;
    }
    const char *key = app->library.items[index].key;
    const char *former = switch_on(app, key, &diagnostics);
    const char *problem = mod_at(app, key) ? mod_at(app, key)->problem : NULL;
    if (problem && mod_at(app, former)) {
        switch_on(app, former, &diagnostics); // a broken update must not take away a mod that works
    }
    if (app->content && mod_at(app, key)) {
        const char *text = line_about(app, problem ? "drop.broken" : "drop.added", mod_at(app, key));
        const char *lines[] = {
            problem ? ui_with_detail(&app->ui, ui_string(&app->ui, "drop.brokenAdvice"), problem) : NULL,
            mod_at(app, former) ? line_about(app, problem ? "drop.kept" : "drop.replaces", mod_at(app, former)) : NULL,
            had_run ? ui_string(&app->ui, "drop.saved") : NULL,
        };
        for (int32_t i = 0; i < COUNT_OF(lines); i++) {
            text = lines[i] ? arena_format(&app->frame_arena, "%s\n%s", text, lines[i]) : text;
        }
        mods_screens_show(app, key);
        tell(app, text, problem);
        app_report(app, &diagnostics, "notice.optionsFailed");
    }
    diagnostics_flush(&diagnostics, stderr);
}

void dropping_open(App *app, const char *path)
{
    if (!app->content || (file_kind(path, NULL) != FILE_FOLDER && !pack_is_archive(path))) {
        loading_open_file(app, path);
        return;
    }
    // The editor may have unsaved work, and a load would also load the mods that are suspected of a crash.
    if (app->editor || app->library.suspect_count > 0) {
        refuse(app, path, app->editor ? "drop.editing" : "drop.answerFirst", "");
        return;
    }
    session_pause(&app->session);
    if (!can_be_opened(app, path)) {
        return;
    }
    AppOptions options = app_options(app);
    if (whole_game_is_at(path, &options.content, &app->schema)) {
        play_pack(app, path);
    } else if (options.no_mods || !app_keeps_records(app)) {
        refuse(app, path, "drop.noMods", "");
    } else {
        add_mod(app, path);
    }
}
