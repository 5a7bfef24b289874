#include "cli/sim.h"

#include "cli/driver.h"
#include "cli/launch.h"
#include "cli/report.h"
#include "storage/replays/playback.h"
#include "storage/replays/replay_file.h"
#include "storage/saves/saves.h"

#include <stdlib.h>
#include <string.h>

// A game may never end, so one without --steps stops after ten hours of play.
enum { USUAL_STEPS = 10 * 3600 * STEPS_PER_SECOND, USUAL_SEED = 1 };

static const Program program = {
    .kind = PROGRAM_SIM,
    .name = "starcrypt-sim",
    .operands = 2,
    .usage = "run [options]\n       starcrypt-sim verify FILE [--events]\n"
             "       starcrypt-sim floor --dungeon PRESET --seed N [--count K] [--floor F]",
    .summary =
        "Plays a game without window or sound, as fast as it goes, and prints its final state as a line of JSON.\n"
        "run starts at the first wave or scene with seed 1, and without --steps stops after ten hours of play.\n"
        "verify plays a replay, and fails if it diverges, or if its inputs do not give its result.\n"
        "floor prints the rooms of a dungeon's floor, a line for each seed.",
    .examples = "  starcrypt-sim run --steps 600\n"
                "  starcrypt-sim run --mod my-mod --wave 3 --invulnerable --steps 3600 --events\n"
                "  starcrypt-sim run --input moves.json --steps 300 --save-dir saves --save test\n"
                "  starcrypt-sim run --pack my-game --scene cave --input moves.json\n"
                "  starcrypt-sim run --autopilot human --record run.json\n"
                "  starcrypt-sim verify run.json\n"
                "  starcrypt-sim floor --dungeon standard --seed 7 --count 3\n",
};

// `replay` may be NULL.
static void play(const Options *options, Game *game, Driver *driver, Replay *replay)
{
    const World *world = game->world;
    for (int32_t left = options->steps != NONE ? options->steps : USUAL_STEPS;; left--) {
        launch_warn_of_limits(options, world);
        if (options->events) {
            report_events(world, stdout);
        }
        if (left == 0 || game_is_over(game) || world->state->step == WORLD_LAST_STEP) {
            return;
        }
        if (driver->autopilot && autopilot_is_stuck(driver->autopilot)) {
            fprintf(stderr, "%s: the autopilot found no way on, and stopped at the furthest place that it reached\n",
                    program.name);
            return;
        }
        InputState input = driver_input(driver, game);
        game_step(game, &input);
        if (replay) {
            replay_add_step(replay, world);
        }
    }
}

static bool play_and_keep(const Options *options, Game *game, GameOptions game_options, Driver *driver,
                          Diagnostics *diagnostics)
{
    Arena arena = {0};
    Replay replay = {0};
    driver_take_seat(driver, game);
    if (options->record) {
        replay_begin(&replay, game->world->content, game_options);
        replay_add_segment(&replay, game->world);
    }
    play(options, game, driver, options->record ? &replay : NULL);
    report_state(game->world, stdout);
    bool kept = !options->record || replay_write(&replay, game->world, options->record, diagnostics);
    kept &= !options->save || saves_write(launch_pack_folder(options, game->world->content, &arena, diagnostics),
                                          options->save, game, NULL, diagnostics) != SAVE_FAILED;
    replay_free(&replay);
    arena_free(&arena);
    return kept;
}

static int run(const Options *options, const Schema *schema, Diagnostics *diagnostics)
{
    Content *content = launch_content(options, schema, diagnostics);
    if (!content) {
        return EXIT_BAD_INPUT;
    }
    GameOptions game_options;
    if (!launch_game_options(options, content, USUAL_SEED, &game_options)) {
        content_free(content);
        return EXIT_USAGE;
    }
    Driver driver;
    bool ready = driver_open(&driver, options, content, game_options.seed, diagnostics);
    Game *game = ready ? launch_game(options, content, game_options, NULL, diagnostics) : NULL;
    diagnostics_flush(diagnostics, stderr);
    bool succeeded = game && play_and_keep(options, game, game_options, &driver, diagnostics);
    game_destroy(game);
    driver_close(&driver);
    content_free(content);
    return succeeded ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static int print_floors(const Options *options, const Schema *schema, Diagnostics *diagnostics)
{
    Content *content = launch_content(options, schema, diagnostics);
    if (!content) {
        return EXIT_BAD_INPUT;
    }
    GameOptions start;
    bool is_found = launch_game_options(options, content, USUAL_SEED, &start);
    for (int32_t i = 0; is_found && (i == 0 || i < options->count) && !ferror(stdout); i++) {
        report_floor(content, start.place, start.seed + (uint64_t)i, start.depth + 1, stdout);
    }
    content_free(content);
    return is_found ? EXIT_SUCCESS : EXIT_USAGE;
}

static bool play_back(const Options *options, Playback *playback, Diagnostics *diagnostics)
{
    while (playback_step(playback)) {
        if (options->events) {
            report_events(playback->game->world, stdout);
        }
    }
    if (!playback->diverged) {
        report_state(playback->game->world, stdout);
        return replay_check_result(playback->replay, playback->game->world, diagnostics);
    }
    playback_report_divergence(playback, diagnostics);
    return false;
}

static int verify(const Options *options, const Schema *schema, Diagnostics *diagnostics)
{
    Replay replay;
    Playback playback = {0};
    bool read = replay_read(&replay, options->operands[1], diagnostics);
    Content *content = read ? replay_load_content(&replay, 0, (ContentRequest){.schema = schema}, diagnostics) : NULL;
    bool agrees = content &&
                  playback_open(&playback, &replay, content, (ContentRequest){.schema = schema}, diagnostics) &&
                  play_back(options, &playback, diagnostics);
    playback_close(&playback);
    content_free(content);
    replay_free(&replay);
    return agrees ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

int sim_main(int argc, char **argv, const Schema *schema)
{
    Options options;
    int status = options_parse(&program, argc, argv, &options);
    if (status != NONE) {
        return status;
    }
    const char *command = options.operands[0];
    const char *file = options.operands[1];
    if (!command) {
        return options_misuse(&program, "say what to do: starcrypt-sim run, or starcrypt-sim verify FILE");
    }
    bool verifies = strcmp(command, "verify") == 0;
    bool lays_out = strcmp(command, "floor") == 0;
    if (!verifies && !lays_out && strcmp(command, "run") != 0) {
        return options_misuse(&program, "unknown command \"%s\"; the commands are \"run\", \"verify\" and \"floor\"",
                              command);
    }
    if (lays_out && !options.dungeon) {
        return options_misuse(&program, "floor needs a preset: starcrypt-sim floor --dungeon PRESET");
    }
    if (!lays_out && options.count > 0) {
        return options_misuse(&program, "--count is for the command \"floor\"");
    }
    if (!verifies && file) {
        return options_unexpected(&program, file);
    }
    if (verifies && !file) {
        return options_misuse(&program, "verify needs a replay: starcrypt-sim verify FILE");
    }
    Diagnostics diagnostics = {0};
    status = (verifies ? verify : lays_out ? print_floors : run)(&options, schema, &diagnostics);
    diagnostics_flush(&diagnostics, stderr);
    return options_finish(&program, status);
}
