#include "app/tools/hot_reload.h"

#include "app/app_state.h"
#include "app/editor/editor.h"
#include "app/loading.h"
#include "app/session.h"
#include "base/file.h"
#include "cli/launch.h"
#include "game/reload.h"
#include "ui/tools/problems.h"

#include <string.h>

void reload_watch(App *app)
{
    watcher_close(app->watcher);
    ContentOptions all = mod_library_options(&app->library, &app->options.content, true);
    ContentRequest request = launch_request(&all, &app->schema, SEVERITY_WARNING);
    const char *folders[OPTIONS_MAX_MODS + 2] = {file_join(&app->frame_arena, request.home, "base"),
                                                 request.pack ? request.pack : request.home};
    memcpy(folders + 2, all.mods, (size_t)all.mod_count * sizeof *folders);
    app->watcher = app->options.screenshot || app->page ? NULL : watcher_open(folders, all.mod_count + 2);
}

static bool was_said(const Diagnostics *before, const Diagnostic *diagnostic)
{
    bool is_old = false;
    for (int32_t i = 0; i < before->count; i++) {
        is_old |= strcmp(before->items[i].message, diagnostic->message) == 0;
    }
    return is_old;
}

// A mistyped key is only a warning, but it is why an edit seems to do nothing.
void reload_keep_problems(App *app, Diagnostics *diagnostics)
{
    Diagnostics fresh = {0};
    for (int32_t i = 0; i < diagnostics->count; i++) {
        if (!was_said(&app->problems, &diagnostics->items[i])) {
            diagnostics_add(&fresh, diagnostics->items[i]);
        }
    }
    if (fresh.count > 0 && diagnostics->errors == 0) {
        app_notify(app,
                   arena_format(&app->frame_arena, "%s\n%s", diagnostic_place(fresh.items, &app->frame_arena),
                                fresh.items->message),
                   true);
    }
    diagnostics_flush(&fresh, stderr);
    diagnostics_free(&app->problems);
    app->problems = *diagnostics;
    *diagnostics = (Diagnostics){0};
}

// The topics of the other menus are indices into the content.
static void close_menus(App *app)
{
    while (app->screens.count > 1 && !screens_top(app)->type->outlasts_reload) {
        screens_pop(app);
    }
}

void reload_use(App *app, Content *content, Diagnostics *diagnostics)
{
    Game *heir = app->run.game ? game_reload(app->run.game, content) : NULL;
    bool starts_anew = app->run.game && !heir;
    bindings_check(content, diagnostics);
    close_menus(app);
    if (heir) {
        input_log_reload(&app->input_log, app->content, content);
        session_change_content(app, heir);
    } else {
        session_end(app);
    }
    loading_swap(app, content);
    if (app->editor) {
        editor_refresh(app);
    }
    if (heir) {
        session_show_events(app);
    } else if (starts_anew) {
        session_new_game(app);
        app_notify(app, "What was being played is gone, so the game has begun again", false);
    } else if (app->screens.items[0].type == &title_screen) {
        title_screen.enter(app);
    }
    reload_keep_problems(app, diagnostics);
}

static Content *load(App *app, Diagnostics *diagnostics)
{
    if (app->editor) {
        return editor_load(app, diagnostics);
    }
    if (app->library.folder) {
        mods_screens_rescan(app); // the change may be that a mod has been thrown away
    }
    return mod_library_reload(&app->library, &app->options.content, &app->schema, diagnostics);
}

void reload_if_changed(App *app)
{
    if (editor_is_busy(app) || !watcher_take_change(app->watcher) || app->has_recorded_content) {
        return;
    }
    if (!app->content) {
        app_reload(app);
        return;
    }
    if (app->editor) {
        drafts_follow_disk(&app->editor->drafts, false);
    }
    // Whoever is editing in another window wants to see the game, and not the menu that leaving it opened.
    if (app->has_lost_focus && screens_top(app)->type == &pause_screen) {
        inspector_freeze(app);
    }
    Diagnostics diagnostics = {0};
    Content *content = load(app, &diagnostics);
    if (content) {
        // The editor's own saving comes back as a change, and has its own notice.
        if (app->run.game || !app->editor) {
            app_notify(app, app->run.game ? "Reloaded. F6 plays this again" : "Reloaded", false);
        }
        reload_use(app, content, &diagnostics);
        mods_screens_tell_of_broken(app);
    } else {
        app->notice_until = 0; // it may say that the edit before this one has been taken
        reload_keep_problems(app, &diagnostics);
    }
}

void reload_draw_errors(App *app)
{
    if (app->content && app->problems.errors > 0) {
        problems_draw_over_game(&app->ui, &app->problems);
    }
}
