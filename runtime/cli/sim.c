#include "cli/sim.h"

#include "cli/input_script.h"
#include "cli/launch.h"
#include "cli/report.h"
#include "storage/saves.h"

#include <stdlib.h>
#include <string.h>

// A game may never end, so one without --steps stops after ten hours of play.
enum { USUAL_STEPS = 10 * 3600 * STEPS_PER_SECOND, USUAL_SEED = 1 };

static const Program program = {
    .kind = PROGRAM_SIM,
    .name = "starcrypt-sim",
    .usage = "run [options]",
    .summary =
        "Plays a game without window or sound, as fast as it goes, and prints its final state as a line of JSON.\n"
        "It starts at the first wave with seed 1, and without --steps stops after ten hours of play.",
    .examples = "  starcrypt-sim run --steps 600\n"
                "  starcrypt-sim run --mod my-mod --wave 3 --invulnerable --steps 3600 --events\n"
                "  starcrypt-sim run --input moves.json --steps 300 --save-dir saves --save test\n",
};

static void play(const Options *options, Game *game, InputScript *script)
{
    const World *world = game->world;
    for (int32_t left = options->steps != NONE ? options->steps : USUAL_STEPS;; left--) {
        launch_warn_of_full_pools(options, world);
        if (options->events) {
            report_events(world, stdout);
        }
        if (left == 0 || game_is_over(game)) {
            return;
        }
        InputState input = input_script_at(script, world->state->step);
        game_step(game, &input);
    }
}

static int run(const Options *options, const Content *content, Diagnostics *diagnostics)
{
    GameOptions game_options;
    if (!launch_game_options(options, content, USUAL_SEED, &game_options)) {
        return EXIT_USAGE;
    }
    InputScript script = {0};
    bool scripted = !options->input || input_script_read(&script, options->input, content, diagnostics);
    Game *game = scripted ? launch_game(options, content, game_options, diagnostics) : NULL;
    diagnostics_flush(diagnostics, stderr);

    bool succeeded = game != NULL;
    if (game) {
        play(options, game, &script);
        report_state(game->world, stdout);
        succeeded =
            !options->save || saves_write(launch_save_folder(options, &script.arena), options->save, game, diagnostics);
    }
    game_destroy(game);
    input_script_free(&script);
    return succeeded ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

int sim_main(int argc, char **argv, const Schema *schema)
{
    Options options;
    int status = options_parse(&program, argc, argv, &options);
    if (status != NONE) {
        return status;
    }
    if (!options.operand) {
        return options_misuse(&program, "say what to do: starcrypt-sim run");
    }
    if (strcmp(options.operand, "run") != 0) {
        return options_misuse(&program, "unknown command \"%s\"; the command is \"run\"", options.operand);
    }
    Diagnostics diagnostics = {0};
    Content *content = launch_content(&options, schema, &diagnostics);
    status = content ? run(&options, content, &diagnostics) : EXIT_BAD_INPUT;
    diagnostics_flush(&diagnostics, stderr);
    content_free(content);
    return options_finish(&program, status);
}
