// Runs the `starcrypt` program on a desktop: frame after frame in a window, or once for a screenshot.
#include "app/app.h"

#include "app/loop.h"
#include "cli/report.h"

#include <signal.h>
#include <stdlib.h>

static volatile sig_atomic_t has_hung_up;

#ifdef SIGHUP

// SDL turns SIGTERM into an event, which wakes a sleeping window.
static void hang_up(int number)
{
    (void)number;
    has_hung_up = true;
    raise(SIGTERM);
}

#endif

static void run_window(App *app)
{
#ifdef SIGHUP
    // Closing the terminal quits as closing the window does, but nobody is there to be asked anything.
    if (signal(SIGHUP, hang_up) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN); // the program was started with nohup
    }
#endif
    while (app->running) {
        double began = app_seconds_now();
        double wait = app_frame(app, began);
        app->running &= !has_hung_up;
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
    App *app = app_open(argc, argv, schema, &status);
    if (!app) {
        return status;
    }
    if (app->options.screenshot) {
        app_take_screenshot(app);
    } else {
        run_window(app);
    }
    if (app->session.game && app->options.start.steps != NONE) {
        report_state(app->session.game->world, stdout);
        app->status = options_finish(app->options.start.program, app->status);
    }
    return app_close(app);
}
