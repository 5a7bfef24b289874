// Looks after the editor's unsaved changes: asks before they are thrown away, and brings them back after a crash.
#include "app/app_state.h"
#include "app/editor/editor.h"
#include "app/screen.h"
#include "cli/launch.h"
#include "edit/writing.h"

#include <errno.h>
#include <string.h>

enum { ITEM_SAVE, ITEM_DISCARD, ITEM_STAY };

// The topic is an UnsavedReason.
static void describe(App *app, const Screen *screen, Menu *menu)
{
    static const char *const titles[] = {
        [UNSAVED_REVERTING] = "Revert?", [UNSAVED_QUITTING] = "Save first?", [UNSAVED_RESTORED] = "Changes restored"};
    const Drafts *drafts = &app->editor->drafts;
    int32_t count = drafts_unsaved(drafts);
    menu->title = titles[screen->topic];
    menu->text = arena_format(app->ui.frame, "%d file%s unsaved changes%s.", count, count == 1 ? " has" : "s have",
                              screen->topic == UNSAVED_RESTORED ? " from the last time that the editor ran" : "");
    if (screen->topic == UNSAVED_RESTORED && drafts_clash(drafts)) {
        menu->text = arena_format(app->ui.frame, "%s %s has changed on disk since, and will not be overwritten.",
                                  menu->text, drafts_clash(drafts));
    }
    menu_add(menu, "Keep editing", ITEM_STAY);
    if (screen->topic == UNSAVED_QUITTING) {
        menu_add(menu, "Save and quit", ITEM_SAVE);
    }
    menu_add(menu, screen->topic == UNSAVED_QUITTING ? "Quit without saving" : "Throw them away", ITEM_DISCARD);
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    bool quits = screen->topic == UNSAVED_QUITTING;
    screens_pop(app);
    if (choice.id == ITEM_DISCARD) {
        drafts_follow_disk(&app->editor->drafts, true);
        editor_load_drafts(app, true);
        editor_keep_unsaved(app);
    }
    app->running = !quits || choice.id == ITEM_STAY || (choice.id == ITEM_SAVE && !editor_save(app));
}

const ScreenType unsaved_screen = {
    .name = "unsaved", .describe = describe, .choose = choose, .can_go_back = true, .outlasts_reload = true};

// A second request to quit is granted, and the changes are then put aside.
bool editor_allows_quit(App *app)
{
    const Screen *top = screens_top(app);
    bool has_asked = top->type == &unsaved_screen && top->topic != UNSAVED_RESTORED;
    if (!app->editor || drafts_unsaved(&app->editor->drafts) == 0 || has_asked) {
        return true;
    }
    editor_show(app);
    screens_push(app, &unsaved_screen, UNSAVED_QUITTING);
    return false;
}

// A failure is shown only once, since a notice after every edit would cover the board.
static void note_protection(App *app, bool is_protected)
{
    if (!is_protected && !app->editor->is_unprotected) {
        const char *message = arena_format(
            &app->frame_arena, "A copy of your unsaved changes can't be kept in the save folder: %s. Save often.",
            strerror(errno));
        app_notify(app, message, true);
        fprintf(stderr, "starcrypt: %s\n", message);
    }
    app->editor->is_unprotected = !is_protected;
}

void editor_keep_unsaved(App *app)
{
    note_protection(app, recovery_write(&app->editor->recovery, &app->editor->drafts));
}

void editor_restore_unsaved(App *app)
{
    if (!app_keeps_records(app)) {
        return;
    }
    Drafts *drafts = editor_begin(app);
    const char *save_folder = launch_save_folder(&app->options.start, &app->frame_arena);
    if (!recovery_open(&app->editor->recovery, save_folder, writing_folder(app->content), drafts, stderr)) {
        note_protection(app, false);
        return;
    }
    bool has_restored = drafts_end(drafts);
    if (has_restored && (editor_load_drafts(app, true) || !drafts_put_aside(drafts, stderr))) {
        screens_push(app, &unsaved_screen, UNSAVED_RESTORED);
    } else if (has_restored) {
        // The other files have changed so much that the work no longer loads with them, and it is now put aside.
        drafts_follow_disk(drafts, true);
        editor_load_drafts(app, true);
        app_notify(app,
                   "Your unsaved changes no longer fit the other files. They are beside their file, as NAME.json.mine.",
                   true);
    }
    editor_keep_unsaved(app);
}
