// Starts an X server and the real program, and reads the pixels of the server's screen.
#include "app/window.h"

#include "base/file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static Child server, game;
static const char *screen_folder, *saves;

static void stop(Child *child, int event)
{
    if (child->id > 0) {
        kill(child->id, event);
        waitpid(child->id, NULL, 0);
        child->id = 0;
    }
}

int window_setup(void **state)
{
    (void)state;
    screen_folder = scratch_folder();
    saves = scratch_folder();
    server = child_start(ARGUMENTS("Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp",
                                   "-noreset", "-fbdir", screen_folder));
    for (Deadline deadline = deadline_start(); !strchr(read_text(server.out_path), '\n');) {
        deadline_wait(deadline, "Xvfb");
    }
    setenv("DISPLAY", formatted(":%ld", strtol(read_text(server.out_path), NULL, 10)), true);
    // SDL otherwise drops a click that it reads together with the gain of focus.
    setenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1", true);
    return 0;
}

int window_teardown(void **state)
{
    stop(&game, SIGKILL);
    stop(&server, SIGTERM);
    return rig_teardown(state);
}

const char *window_save_folder(void)
{
    return saves;
}

static bool has_exited(Child child)
{
    siginfo_t info = {0};
    waitid(P_PID, (id_t)child.id, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
}

void window_start(const char *const *options, const char *title)
{
    enum { MOST_ARGUMENTS = 32 };
    const char *arguments[MOST_ARGUMENTS] = {"starcrypt", "--save-dir", saves, "--size", "640x480"};
    for (int32_t count = 5; *options; count++) {
        arguments[count] = *options++;
    }
    game = child_start(arguments);
    for (Deadline deadline = deadline_start();
         !strstr(RUN("xdotool", "getwindowfocus", "-f", "getwindowname").out, title);) {
        if (has_exited(game)) {
            fail_msg("the game has exited:\n%s", read_text(game.err_path));
        }
        deadline_wait(deadline, "the window");
    }
}

void window_kill(int event)
{
    stop(&game, event);
}

void window_stop_server(void)
{
    stop(&server, SIGTERM);
}

Outcome window_await_exit(int status)
{
    for (Deadline deadline = deadline_start(); !has_exited(game);) {
        deadline_wait(deadline, "the game to exit");
    }
    Outcome outcome = child_wait(game);
    game.id = 0;
    if (outcome.status != status) {
        fail_msg("the game exited with %d:\n%s", outcome.status, outcome.err);
    }
    return outcome;
}

// Xvfb keeps its screen in a file, which ends with the pixels.
int32_t window_count_pixels(Color color)
{
    enum { PIXELS = 640 * 480 };
    Arena arena = {0};
    size_t size = 0;
    const char *bytes = file_read(&arena, formatted("%s/Xvfb_screen0", screen_folder), (size_t)1 << 30, &size);
    int32_t count = 0;
    for (size_t i = 1; bytes && i <= PIXELS; i++) {
        uint32_t pixel = 0;
        memcpy(&pixel, bytes + size - i * sizeof pixel, sizeof pixel);
        count += (pixel & 0xffffff) == color >> 8;
    }
    arena_free(&arena);
    return count;
}
