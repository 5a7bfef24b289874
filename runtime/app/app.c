// Runs the `starcrypt` program on a desktop: frame after frame in a window, or once for a screenshot.
#include "app/app.h"

#include "app/loop.h"
#include "app/shutdown.h"
#include "cli/report.h"

#include <stdlib.h>

static App *watched_app;

static void note_logout(void)
{
    app_note_logout(watched_app);
}

static void run_window(App *app)
{
    while (app->running) {
        double began = app_seconds_now();
        double wait = app_frame(app, began);
        shutdown_note_frame();
        app->running &= !shutdown_is_unattended();
        double frame = display_frame_seconds(&app->display);
        // Where presenting waits for the screen, this time has passed already. It is a little short, so that it never
        // makes a frame miss its refresh.
        double early = began + frame - 0.001 - app_seconds_now();
        if (early > 0) {
            SDL_Delay((Uint32)(early * 1000));
        }
        if (app->running && (wait == APP_SLEEP_UNTIL_EVENT || wait > frame)) {
            SDL_WaitEventTimeout(NULL, wait == APP_SLEEP_UNTIL_EVENT ? -1 : (int)(wait * 1000));
        }
    }
}

int app_main(int argc, char **argv, const Schema *schema)
{
    int status = EXIT_SUCCESS;
    App *app = app_create(NULL, argc, argv, schema, &status);
    if (!app) {
        return status;
    }
    if (!app->options.screenshot) {
        watched_app = app;
        shutdown_watch(note_logout);
    }
    if (!app_start(app)) {
        shutdown_begin();
        return app_close(app);
    }
    if (app->options.screenshot) {
        app_take_screenshot(app);
    } else {
        run_window(app);
    }
    shutdown_begin();
    if (app->session.game && app->options.start.steps != NONE) {
        report_state(app->session.game->world, stdout);
        app->status = options_finish(app->options.start.program, app->status);
    }
    return app_close(app);
}
