// Puts edited content under the running game, and shows what is wrong with an edit.
#include "app/tools/hot_reload.h"

#include "app/loading.h"
#include "app/media.h"
#include "app/screen.h"

#include <string.h>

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
    bool had_run = session_has_run(&app->session);
    bindings_check(content, diagnostics);
    close_menus(app);
    diagnostics_flush(&app->warnings, stderr);
    media_change_content(app, content);
    // A damaged font, or a letter that no font has, is found only now.
    for (int32_t i = 0; i < app->warnings.count; i++) {
        diagnostics_add(diagnostics, app->warnings.items[i]);
    }
    diagnostics_free(&app->warnings);
    app->demo_pace = (DemoPace){0};
    if (session_has_run(&app->session)) {
        media_show_events(app);
    } else if (had_run) {
        loading_restart_game(app);
        app_notify(app, "What was being played is gone, so the game has begun again", false);
    } else if (app->screens.items[0].type == &title_screen) {
        title_screen.enter(app);
    }
    reload_keep_problems(app, diagnostics);
}
