// Opens a file that the player has dropped or picked, and hands saves and replays to a web page.
#include "app/files.h"

#include "app/loading.h"
#include "app/screen.h"
#include "base/file.h"
#include "storage/replays/replay_folder.h"
#include "storage/saves/import.h"

#include <stdio.h>

void files_open(App *app, const char *path)
{
    // Opening a replay would close the editor, which may have unsaved work.
    if (!app->content || app->editor) {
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
        const char *added = arena_format(app->ui.frame, "%s %d", ui_string(&app->ui, "notice.added"), import.added);
        bool is_all_here = import.added == 0 && diagnostics.count == 0;
        app_notify(app, is_all_here ? ui_string(&app->ui, "notice.noneAdded") : added, false);
        if (diagnostics.count > 0) {
            app_report(app, &diagnostics, NULL);
            app_notify(app, arena_format(app->ui.frame, "%s\n%s", added, app->notice), true);
        }
    }
    app_report(app, &diagnostics, "notice.openFailed");
}

void files_download_saves(App *app)
{
    app->page->download(store_path(&(Store){.folder = app->session.records.folder}, app->ui.frame));
}

void files_download_replay(App *app, const char *name, const char *path)
{
    // A page's /tmp lies in its memory, and takes none of the browser's storage.
    const char *whole = file_join(app->ui.frame, "/tmp", name);
    size_t size = 0;
    const char *text = replay_folder_read(app->ui.frame, path, &size);
    if (text && file_replace(whole, text, size)) {
        app->page->download(whole);
        remove(whole);
    } else {
        app_notify(app, ui_string(&app->ui, "notice.noReplay"), false);
    }
}
