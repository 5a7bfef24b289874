// Measures the real `starcrypt` program from outside, while it starts and while it is paused.
#include "base/file.h"
#include "bench/process.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "storage/replays/replay_file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { STARTS = 7, PATIENCE_SECONDS = 120 };

void run_startup(Bench *bench)
{
    const char *saves = bench_scratch_path(bench, "startup");
    double clock = INFINITY;
    double processor = INFINITY;
    double peak = 0;
    for (int32_t i = 0; i < (bench->quick ? 1 : STARTS); i++) {
        double began = clock_seconds(CLOCK_MONOTONIC);
        Usage usage = process_run(
            bench, ARGUMENTS(PROGRAM("starcrypt"), "--steps", "0", "--size", "1280x720", "--save-dir", saves));
        clock = fmin(clock, clock_seconds(CLOCK_MONOTONIC) - began);
        processor = fmin(processor, usage.seconds);
        peak = fmax(peak, usage.peak_bytes);
    }
    table_add_figure(bench, "start-up, to the title's first frame and out again",
                     "%.0f ms by the clock, %.0f ms of the processor", clock * 1e3, processor * 1e3);
    table_add_figure(bench, "peak memory at the title", "%.0f MiB", peak / MEBIBYTE);
}

static bool has_ended(Bench *bench, pid_t id)
{
    return process_read_fact(bench, arena_format(&bench->arena, "/proc/%d/status", (int)id), "State")[0] == 'Z';
}

// Waits until SDL is running, which shows in the program having a handler for the signal to quit.
static bool await_sdl(Bench *bench, pid_t id)
{
    const char *path = arena_format(&bench->arena, "/proc/%d/status", (int)id);
    for (double end = clock_seconds(CLOCK_MONOTONIC) + PATIENCE_SECONDS; clock_seconds(CLOCK_MONOTONIC) < end;) {
        if (strtoull(process_read_fact(bench, path, "SigCgt"), NULL, 16) >> (SIGTERM - 1) & 1) {
            return true;
        }
        if (has_ended(bench, id)) {
            return false;
        }
        sleep_seconds(0.02);
    }
    return false;
}

// Returns the fraction of one core that a program uses, summed over its threads.
static double watch_use(const Bench *bench, pid_t id)
{
    double seconds = bench->quick ? 0.1 : 3;
    clockid_t its_clock = 0;
    BENCH_CHECK(clock_getcpuclockid(id, &its_clock) == 0, "cannot read the game's clock");
    sleep_seconds(seconds); // lets the program finish starting
    double used = clock_seconds(its_clock);
    double began = clock_seconds(CLOCK_MONOTONIC);
    sleep_seconds(seconds);
    return (clock_seconds(its_clock) - used) / (clock_seconds(CLOCK_MONOTONIC) - began);
}

// A loaded game starts paused, and its replay shows whether it stayed so.
static void watch_paused(Bench *bench, void *use)
{
    const char *saves = bench_scratch_path(bench, "paused");
    const char *path = bench_scratch_path(bench, "paused.json");
    process_run(bench, ARGUMENTS(PROGRAM("starcrypt-sim"), "run", "--steps", "600", "--invulnerable", "--save-dir",
                                 saves, "--save", "bench"));
    pid_t id = process_start(bench, ARGUMENTS(PROGRAM("starcrypt"), "--size", "1280x720", "--save-dir", saves, "--load",
                                              "bench", "--record", path));
    *(double *)use = await_sdl(bench, id) ? watch_use(bench, id) : 0;
    kill(id, SIGTERM);
    int status = process_wait(id).status;
    BENCH_CHECK(status == 0, "the paused game ended with status %d", status);

    Replay replay = {0};
    Diagnostics diagnostics = {0};
    BENCH_CHECK(replay_read(&replay, path, &diagnostics) && replay_last(&replay)->steps == 0,
                "the game did not stay paused");
    replay_free(&replay);
    diagnostics_free(&diagnostics);
}

// Returns the name of the display that Xvfb has chosen, or NULL if it did not start.
static const char *await_display(Bench *bench, pid_t server, const char *output)
{
    for (double end = clock_seconds(CLOCK_MONOTONIC) + PATIENCE_SECONDS;
         clock_seconds(CLOCK_MONOTONIC) < end && !has_ended(bench, server); sleep_seconds(0.02)) {
        size_t size = 0;
        const char *number = file_read(&bench->arena, output, 64, &size);
        if (number && strchr(number, '\n')) {
            return arena_format(&bench->arena, ":%ld", strtol(number, NULL, 10));
        }
    }
    return NULL;
}

// SDL's dummy driver cannot sleep until an event, and polls instead. This workload therefore starts its own X server if
// it can.
void run_paused(Bench *bench)
{
    const char *output = process_output_path(bench);
    remove(output);
    pid_t server = process_start(bench, ARGUMENTS("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"));
    const char *display = await_display(bench, server, output);
    if (display) {
        setenv("DISPLAY", display, true);
        setenv("SDL_VIDEODRIVER", "x11", true);
        setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    }
    double *use = process_share(sizeof *use);
    int status = process_try(bench, watch_paused, use).status;
    kill(server, SIGTERM);
    process_wait(server);
    BENCH_CHECK(status == 0, "the paused game could not be watched");
    table_add_figure(bench, "processor use when paused", "%.2f%% of a core, %s", 100 * *use,
                     display ? "under Xvfb" : "overstated: there is no Xvfb, and SDL's dummy driver polls");
}
