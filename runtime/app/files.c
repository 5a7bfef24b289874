#include "app/files.h"

#include "app/session.h"
#include "storage/import.h"

void files_open(App *app, const char *path)
{
    // The editor has work that a replay would put an end to.
    if (!app->content || app->editor) {
        return;
    }
    session_pause(app);
    Diagnostics diagnostics = {0};
    Import import = import_file(records_folder(app), path, app->content, &diagnostics);
    if (import.is_replay) {
        app_watch(app, path);
    } else if (diagnostics.errors == 0) {
        const ScreenType *top = screens_top(app)->type;
        if (top == &load_screen || top == &run_screen) {
            screens_pop(app);
        }
        if (!app->viewer && top != &play_screen && app->screens.count < SCREENS_MAX - 1) {
            screens_push(app, &load_screen, 0);
        }
        const char *lead = ui_string(&app->ui, import.added > 0 ? "notice.added" : "notice.noneAdded");
        app_notify(app, import.added > 0 ? arena_format(app->ui.frame, "%s %d", lead, import.added) : lead, false);
    } else if (screens_top(app)->type == &load_screen) {
        load_screen.enter(app); // some games may have been added before the failure
    }
    records_tell(app, &diagnostics, "notice.openFailed");
}

void files_download_saves(App *app)
{
    app->page->download(store_path(&(Store){.folder = records_folder(app)}, app->ui.frame));
}
