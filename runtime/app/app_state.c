// Shows the App's notices, and answers the questions that all parts of the window ask.
#include "app/app_state.h"

#include <string.h>

#define GOOD_NOTICE_SECONDS 2.5
#define BAD_NOTICE_SECONDS 10.0

// A frame begins no further step once its steps have taken this long.
#define LONGEST_STEPS_SECONDS 0.05

// Steps that cannot be spread over several frames may take this long.
#define LONGEST_BURST_SECONDS 0.25

AppOptions app_options(const App *app)
{
    AppOptions options = app->options;
    if (app->spent.start) {
        options.replay = NULL;
        options.content.needs_no_game = false;
        options.start = start_options_after_first_game(&options.start);
    }
    options.content.mod_count = app->spent.mods ? 0 : options.content.mod_count;
    return options;
}

void app_forget_mode_screen(App *app)
{
    arena_free(&app->mode_screen.arena);
    app->mode_screen.state = NULL;
    app->mode_screen.knows_content = false;
}

bool app_keeps_records(const App *app)
{
    return !app->options.screenshot;
}

bool app_has_time_for_step(const App *app)
{
    return app->options.screenshot || app->work_clock() - app->steps_began < LONGEST_STEPS_SECONDS;
}

// The cost is smoothed, because one step may be slow for a passing reason, and because Windows has a coarse clock.
void app_note_steps(App *app, int64_t count, double began)
{
    if (count > 0) {
        double seconds = app->work_clock() - began;
        app->step_seconds = (3 * app->step_seconds + seconds) / (double)(3 + count);
    }
}

bool app_can_afford_steps(const App *app, int32_t count)
{
    return count * app->step_seconds <= LONGEST_BURST_SECONDS;
}

void app_notify(App *app, const char *text, bool is_bad)
{
    arena_free(&app->notice_arena);
    app->notice = arena_text(&app->notice_arena, text, strlen(text));
    app->notice_is_bad = is_bad;
    app->notice_until = app->now + (is_bad ? BAD_NOTICE_SECONDS : GOOD_NOTICE_SECONDS);
}

void app_clear_notice(App *app)
{
    app->notice_until = 0;
}

// The string "LEAD.CODE", or else "problem.CODE", gives the cause and a next step.
static const char *explain(const Ui *ui, const Diagnostic *diagnostic, const char *lead_key)
{
    const char *text = ui_named(ui, lead_key, diagnostic->code);
    text = strcmp(text, diagnostic->code) == 0 ? ui_named(ui, "problem", diagnostic->code) : text;
    text = strcmp(text, diagnostic->code) == 0 ? ui_string(ui, "problem.other") : text;
    return ui_with_detail(ui, text, diagnostic->message);
}

void app_report(App *app, Diagnostics *diagnostics, const char *lead_key)
{
    if (diagnostics->count > 0) {
        const Diagnostic *worst = diagnostics->errors > 0 ? diagnostics_first_error(diagnostics) : diagnostics->items;
        lead_key = diagnostics->errors > 0 ? lead_key : "notice.warning";
        app_notify(app,
                   arena_format(&app->frame_arena, "%s\n%s", ui_string(&app->ui, lead_key),
                                explain(&app->ui, worst, lead_key)),
                   true);
    }
    diagnostics_flush(diagnostics, stderr);
}

const char *app_storage_warning(const App *app)
{
    if (!app->page || app->page->storage == PAGE_STORAGE_LASTS) {
        return NULL;
    }
    return ui_string(&app->ui,
                     app->page->storage == PAGE_STORAGE_BLOCKED ? "notice.storageBlocked" : "notice.storageTemporary");
}

double app_seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
