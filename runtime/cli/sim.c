// Implements starcrypt-sim: its options, and the commands run and verify.
#include "cli/sim.h"

#include "cli/launch.h"
#include "cli/mode_cli.h"
#include "cli/report.h"
#include "content/load.h"
#include "session/input_source.h"
#include "storage/replays/playback.h"
#include "storage/replays/replay_file.h"
#include "storage/saves/saves.h"

#include <stdlib.h>
#include <string.h>

// A game may never end, so one without --steps stops after ten hours of play.
enum { USUAL_STEPS = 10 * 3600 * STEPS_PER_SECOND, USUAL_SEED = 1 };

typedef struct {
    ContentOptions content;
    StartOptions start;
    const char *save;
    bool events, bullets;
} SimOptions;

static const OptionDef table[] = {
    {"--save", "SLOT", "store the game at the end", .offset = offsetof(SimOptions, save)},
    {"--events", NULL, "print each event on a line of its own", .offset = offsetof(SimOptions, events)},
    {"--bullets", NULL, "add the position of every bullet to the final state", .offset = offsetof(SimOptions, bullets)},
    {0},
};

// The modes' commands are added to these texts.
static const Program plain_program = {
    .name = "starcrypt-sim",
    .operands = 2,
    .usage = "run [options]\n       starcrypt-sim verify FILE [--events]",
    .summary =
        "Plays a game without window or sound, as fast as it goes, and prints its final state as a line of JSON.\n"
        "run starts at the first wave or scene with seed 1, and without --steps stops after ten hours of play.\n"
        "verify plays a replay, and fails if it diverges, or if its inputs do not give its result.",
    .examples = "  starcrypt-sim run --steps 600\n"
                "  starcrypt-sim run --mod my-mod --wave 3 --invulnerable --steps 3600 --events\n"
                "  starcrypt-sim run --input moves.json --steps 300 --save-dir saves --save test\n"
                "  starcrypt-sim run --pack my-game --scene cave --input moves.json\n"
                "  starcrypt-sim run --autopilot human --record run.json\n"
                "  starcrypt-sim verify run.json\n",
};

// `replay` may be NULL.
static void play(const SimOptions *options, Game *game, const InputSource *source, Replay *replay)
{
    const World *world = game->world;
    for (int32_t left = options->start.steps != NONE ? options->start.steps : USUAL_STEPS;; left--) {
        launch_warn_of_limits(&options->start, world);
        if (options->events) {
            report_events(world, stdout);
        }
        if (left == 0 || game_is_over(game) || world->state->step == WORLD_LAST_STEP) {
            return;
        }
        InputState inputs[WORLD_MAX_PLAYERS];
        if (!input_source_read(source, game, inputs)) {
            fprintf(stderr, "%s: the autopilot found no way on, and stopped at the furthest place that it reached\n",
                    plain_program.name);
            return;
        }
        game_step(game, inputs);
        if (replay) {
            replay_add_step(replay, world);
        }
    }
}

static bool play_and_keep(const SimOptions *options, Game *game, GameOptions game_options, const InputSource *source,
                          Diagnostics *diagnostics)
{
    Arena arena = {0};
    Replay replay = {0};
    if (options->start.autopilot != NONE) {
        game_mark_practice(game);
    }
    if (options->start.record) {
        replay_begin(&replay, game->world->content, game_options);
        replay_add_segment(&replay, game->world);
    }
    play(options, game, source, options->start.record ? &replay : NULL);
    (options->bullets ? report_state_and_bullets : report_state)(game->world, stdout);
    bool kept = !options->start.record || replay_write(&replay, game->world, options->start.record, diagnostics);
    kept &=
        !options->save || saves_write(launch_pack_folder(&options->start, game->world->content, &arena, diagnostics),
                                      options->save, game, NULL, diagnostics) != SAVE_FAILED;
    replay_free(&replay);
    arena_free(&arena);
    return kept;
}

static bool run_game(const SimOptions *options, const Content *content, GameOptions start, Diagnostics *diagnostics)
{
    InputSource source;
    StandIn stand_in = {options->start.input, options->start.autopilot};
    bool ready = input_source_open(&source, stand_in, content, start.seed, diagnostics);
    Game *game = ready ? launch_game(&options->start, content, start, NULL, diagnostics) : NULL;
    diagnostics_flush(diagnostics, stderr);
    bool succeeded = game && play_and_keep(options, game, start, &source, diagnostics);
    game_destroy(game);
    input_source_close(&source);
    return succeeded;
}

// Runs a mode's command, or else a game if `command` is NULL.
static int run(const SimOptions *options, const Schema *schema, const SimCommand *command, Diagnostics *diagnostics)
{
    Content *content = launch_content(&options->content, schema, diagnostics);
    if (!content) {
        return EXIT_BAD_INPUT;
    }
    GameOptions start;
    int status = EXIT_SUCCESS;
    if (!launch_game_options(&options->start, content, USUAL_SEED, &start)) {
        status = EXIT_USAGE;
    } else if (command) {
        command->run(content, &options->start, start);
    } else if (!run_game(options, content, start, diagnostics)) {
        status = EXIT_BAD_INPUT;
    }
    content_free(content);
    return status;
}

static bool play_back(const SimOptions *options, Playback *playback, Diagnostics *diagnostics)
{
    while (playback_step(playback)) {
        if (options->events) {
            report_events(playback->game->world, stdout);
        }
    }
    if (!playback->diverged) {
        (options->bullets ? report_state_and_bullets : report_state)(playback->game->world, stdout);
        return replay_check_result(playback->replay, playback->game->world, diagnostics);
    }
    playback_report_divergence(playback, diagnostics);
    return false;
}

static int verify(const SimOptions *options, const char *file, const Schema *schema, Diagnostics *diagnostics)
{
    Replay replay;
    Playback playback = {0};
    bool read = replay_read(&replay, file, diagnostics);
    Content *content = read ? replay_load_content(&replay, 0, (ContentRequest){.schema = schema}, diagnostics) : NULL;
    bool agrees = content &&
                  playback_open(&playback, &replay, content, (ContentRequest){.schema = schema}, diagnostics) &&
                  play_back(options, &playback, diagnostics);
    playback_close(&playback);
    content_free(content);
    replay_free(&replay);
    return agrees ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

// Returns the next mode that has a command, or NULL. Start with `*cursor` at 0.
static const Mode *next_with_command(const Schema *schema, int32_t *cursor)
{
    const Mode *mode = mode_next(schema, cursor);
    return !mode || mode_cli_find(schema, mode)->command ? mode : next_with_command(schema, cursor);
}

static void add_mode_commands(OptionParser *parser, Program *program, const Schema *schema, StartOptions *options)
{
    Arena *arena = &parser->arena;
    int32_t cursor = 0;
    for (const Mode *mode; (mode = next_with_command(schema, &cursor));) {
        const SimCommand *command = mode_cli_find(schema, mode)->command;
        const char *call = arena_format(arena, "%s %s", program->name, command->name);
        program->usage = arena_format(arena, "%s\n       %s %s", program->usage, call, command->usage);
        program->summary = arena_format(arena, "%s\n%s %s", program->summary, command->name, command->summary);
        program->examples = arena_format(arena, "%s  %s %s\n", program->examples, call, command->example);
        mode_cli_add_table(parser, command->options, options);
    }
}

// Returns what is wrong with the options of a mode's command, or NULL.
static const char *check_command(Arena *arena, const StartOptions *options, const Mode *mode, const SimCommand *command,
                                 bool is_chosen)
{
    for (const OptionDef *option = command->options; !is_chosen && option && option->name; option++) {
        ModeArgument given = start_options_get(options, option->name + strlen("--"));
        if (given.text || given.number != 0) {
            return arena_format(arena, "%s is for the command \"%s\"", option->name, command->name);
        }
    }
    return is_chosen && !start_options_get(options, mode->place_key).text ? command->missing_place : NULL;
}

static int run_command(const SimOptions *options, const Schema *schema, const char *name, const char *file,
                       Arena *arena, Diagnostics *diagnostics)
{
    if (!name) {
        return options_misuse(&plain_program, "say what to do: starcrypt-sim run, or starcrypt-sim verify FILE");
    }
    const SimCommand *chosen = NULL;
    const char *complaint = NULL;
    const char *known = "\"run\"";
    const char *last = "\"verify\"";
    int32_t cursor = 0;
    for (const Mode *mode; (mode = next_with_command(schema, &cursor));) {
        const SimCommand *command = mode_cli_find(schema, mode)->command;
        chosen = strcmp(command->name, name) == 0 ? command : chosen;
        complaint = complaint ? complaint : check_command(arena, &options->start, mode, command, command == chosen);
        known = options_join(arena, known, last, false);
        last = arena_format(arena, "\"%s\"", command->name);
    }
    bool verifies = strcmp(name, "verify") == 0;
    if (!chosen && !verifies && strcmp(name, "run") != 0) {
        return options_misuse(&plain_program, "unknown command \"%s\"; the commands are %s", name,
                              options_join(arena, known, last, true));
    }
    if (complaint) {
        return options_misuse(&plain_program, "%s", complaint);
    }
    if (verifies) {
        return file ? verify(options, file, schema, diagnostics)
                    : options_misuse(&plain_program, "verify needs a replay: starcrypt-sim verify FILE");
    }
    return file ? options_unexpected(&plain_program, file) : run(options, schema, chosen, diagnostics);
}

int sim_main(int argc, char **argv, const Schema *schema)
{
    Program program = plain_program;
    SimOptions options = {0};
    OptionParser parser = {.program = &program};
    content_options_add(&parser, &options.content);
    start_options_add(&parser, &options.start);
    mode_cli_add_options(&parser, schema, &options.start);
    options_add(&parser, table, &options, NULL);
    add_mode_commands(&parser, &program, schema, &options.start);
    int status = options_parse(&parser, argc, argv);
    if (status != NONE) {
        return status;
    }
    const Mode *tool = mode_cli_find_tool(schema, &options.start);
    options.content.needs_no_game = tool;
    Diagnostics diagnostics = {0};
    status = tool && options.save
                 ? options_misuse(&program, "--%s keeps nothing, so it can't go with --save", tool->place_key)
                 : run_command(&options, schema, parser.operands[0], parser.operands[1], &parser.arena, &diagnostics);
    arena_free(&parser.arena);
    diagnostics_flush(&diagnostics, stderr);
    return options_finish(&program, status);
}
