// Loads edited files from the editor's drafts or from the disk, and hands the result to hot reload.
#include "app/file_changes.h"

#include "app/editor/editor.h"
#include "app/loading.h"
#include "app/screens/screens.h"
#include "app/tools/hot_reload.h"

static Content *load(App *app, Diagnostics *diagnostics)
{
    if (app->editor) {
        return editor_load(app, diagnostics);
    }
    if (app->library.folder) {
        mods_screens_rescan(app); // the change may be that a mod has been thrown away
    }
    AppOptions options = app_options(app);
    return mod_library_reload(&app->library, &options.content, &app->schema, diagnostics);
}

void file_changes_poll(App *app)
{
    if (editor_is_busy(app) || !watcher_take_change(app->watcher) || app->session.has_recorded_content) {
        return;
    }
    if (!app->content) {
        loading_reload(app);
        return;
    }
    if (app->editor) {
        drafts_follow_disk(&app->editor->drafts, false);
    }
    // Whoever is editing in another window wants to see the game, and not the menu that leaving it opened.
    if (app->has_lost_focus && screens_top(app)->type == &pause_screen) {
        session_hold(&app->session);
    }
    Diagnostics diagnostics = {0};
    Content *content = load(app, &diagnostics);
    if (content) {
        // The editor's own saving comes back as a change, and has its own notice.
        if (session_has_run(&app->session) || !app->editor) {
            app_notify(app, session_has_run(&app->session) ? "Reloaded. F6 plays this again" : "Reloaded", false);
        }
        reload_use(app, content, &diagnostics);
        if (app->editor) {
            editor_refresh(app);
        }
        loading_tell_of_broken_mods(app);
    } else {
        app_clear_notice(app); // it may say that the edit before this one has been taken
        reload_keep_problems(app, &diagnostics);
    }
}
