// Checks that a mode that a program adds gets an option, a pilot, trials and an editor board, or a plain default for
// each.
#include "autopilot/autopilot.h"
#include "cli/app_options.h"
#include "cli/launch.h"
#include "cli/mode_cli.h"
#include "cli/report.h"
#include "edit/board.h"
#include "support/packs.h"
#include "validator/play.h"
#include "world/pool.h"

#include <stdlib.h>

// A race is won by holding "right" for as many steps as the track is long.
typedef struct {
    int32_t length;
} Track;

typedef struct {
    int32_t track, distance;
} Race;

static const Field track_fields[] = {FIELD_INT(Track, length, "length", .help = "The steps to the finish.")};
static const Shape track_shape = {SHAPE(Track, track_fields)};
static const TableType track_table = {.name = "tracks", .noun = "track", .help = "Races.", .shape = &track_shape};

static const Field race_fields[] = {FIELD_NAME(Race, track, "track", .table = &track_table),
                                    FIELD_INT(Race, distance, "distance")};
static const Shape race_shape = {SHAPE(Race, race_fields)};
static const PoolType race_pool = {.name = "race", .shape = &race_shape, .single = true};

static Race *race_of(const World *world)
{
    return world_pool(world, &race_pool)->items;
}

static void declare(Schema *schema)
{
    schema_add_table(schema, &track_table);
    pool_register(schema, &race_pool);
}

static int32_t first_place(const Content *content)
{
    return content_count(content, &track_table) > 0 ? 0 : NONE;
}

static int32_t place(const World *world)
{
    return race_of(world)->track;
}

static void prepare(World *world)
{
    world->areas[AREA_FIELD] = (Rect){0, 0, 320, 200};
}

static void start(World *world, const GameOptions *options)
{
    *race_of(world) = (Race){options->place, options->depth};
    prepare(world);
}

static void retry(World *world)
{
    race_of(world)->distance = 0;
}

static void end_step(World *world)
{
    const Track *track = content_entry(world->content, &track_table, place(world));
    race_of(world)->distance += world->inputs[0].move_x > 0;
    if (race_of(world)->distance >= track->length) {
        world->state->status = STATUS_WON;
    }
}

static const Mode race_mode = {.name = "race",
                               .place_key = "track",
                               .places = &track_table,
                               .declare = declare,
                               .first_place = first_place,
                               .place = place,
                               .prepare = prepare,
                               .start = start,
                               .retry = retry,
                               .end_step = end_step};

static InputState hold_right(Pilot *pilot, const Game *game)
{
    (void)pilot, (void)game;
    return (InputState){.move_x = INPUT_AXIS_FULL};
}

static bool apply_lead(const StartOptions *options, const Content *content, GameOptions *game)
{
    (void)content;
    game->depth += start_options_get(options, "lead").number;
    return true;
}

static void report_distance(const World *world, json_t *line)
{
    json_object_set_new(line, "distance", json_integer(race_of(world)->distance));
}

// A trial is the index of its track before it is run, and the steps that it took afterwards.
static void plan_trials(Trials *trials, int32_t only, const char *replay_folder, Arena *arena)
{
    (void)replay_folder, (void)arena;
    for (int32_t i = 0; i < content_count(trials->content, &track_table); i++) {
        if (only == NONE || only == i) {
            ((int32_t *)trials->items)[trials->count++] = i;
        }
    }
}

static void run_trial(void *trial, const Content *content)
{
    GameOptions options = GAME_OPTIONS(1);
    options.mode = mode_index(content, &race_mode);
    options.place = *(int32_t *)trial;
    Game *game = game_create(content, options);
    Autopilot *autopilot = autopilot_create(content, SKILL_BEST, 1);
    while (!game_is_over(game) && !autopilot_is_stuck(autopilot)) {
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
    }
    *(int32_t *)trial = game_is_over(game) ? game->world->state->step : NONE;
    autopilot_destroy(autopilot);
    game_destroy(game);
}

static void diagnose_trials(const Trials *trials, Diagnostics *diagnostics)
{
    for (int32_t i = 0; i < trials->count; i++) {
        if (((const int32_t *)trials->items)[i] == NONE) {
            diagnostics_add(
                diagnostics,
                (Diagnostic){.severity = SEVERITY_WARNING, .code = "stuck", .file = "tracks", .message = "stuck"});
        }
    }
}

static json_t *trial_to_json(const void *trial, const Content *content, Arena *arena)
{
    (void)content, (void)arena;
    return json_integer(*(const int32_t *)trial);
}

static void print_trials(FILE *stream, const Trials *trials, Arena *arena)
{
    (void)arena;
    fprintf(stream, "%d tracks\n", trials->count);
}

static const PilotType race_pilot = {sizeof(Pilot), "race", .input = hold_right};
static const OptionDef race_options[] = {{"--lead", "N", "start N steps ahead", .read = options_read_count}, {0}};
static const ModeCli race_cli = {.options = race_options, .apply = apply_lead, .report = report_distance};
static const TrialType race_trials = {sizeof(int32_t), plan_trials,   run_trial,
                                      diagnose_trials, trial_to_json, .print = print_trials};

static Schema schema;
static Content *content;
static AppOptions options;

static int set_up(void **state)
{
    (void)state;
    schema = game_schema();
    mode_register(&schema, &race_mode);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    content_free(content);
    content = NULL;
    return 0;
}

// Parses a command line, and loads the built-in game with two tracks. Returns whether the options suit the content.
static bool launch(const char *const *arguments, GameOptions *game)
{
    const char *argv[16] = {"starcrypt", "--home", TEST_HOME, "--mod",
                            packs_mod("{'tracks': {'short': {'length': 5}, 'long': {'length': 9}}}").folder};
    int argc = 5;
    for (; *arguments; arguments++) {
        argv[argc++] = *arguments;
    }
    assert_int_equal(app_options_parse(argc, (char **)argv, &schema, &options), NONE);
    Diagnostics diagnostics = {0};
    content_free(content);
    content = launch_content(&options.content, &schema, &diagnostics);
    diagnostics_flush(&diagnostics, stderr);
    assert_non_null(content);
    return launch_game_options(&options.start, content, 1, game);
}

static const char *starting_state(GameOptions game_options)
{
    Game *game = game_create(content, game_options);
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    report_state(game->world, stream);
    fclose(stream);
    const char *kept = formatted("%s", text);
    free(text);
    game_destroy(game);
    return kept;
}

TEST(a_mode_without_parts_is_started_by_its_place_key_and_reports_its_place)
{
    GameOptions game;
    assert_true(launch(ARGUMENTS("--track", "long"), &game));
    assert_contains(starting_state(game), quoted("'track':'long'"));
    assert_false(launch(ARGUMENTS("--track", "absent"), &game));
    assert_false(launch(ARGUMENTS("--track", "long", "--wave", "1"), &game));
}

TEST(a_mode_adds_options_and_keys_of_the_final_state)
{
    mode_cli_register(&schema, &race_mode, &race_cli);
    GameOptions game;
    assert_true(launch(ARGUMENTS("--track", "long", "--lead", "3"), &game));
    assert_contains(starting_state(game), quoted("'distance':3"));
}

static const char *play_tracks(int32_t warnings)
{
    Diagnostics diagnostics = {0};
    Played played = played_open(content);
    played_run(&played, (PlayRequest){&race_mode, NONE, .threads = 2}, &diagnostics);
    assert_int_equal(diagnostics.warnings, warnings);
    json_t *json = played_to_json(&played);
    const char *steps = formatted("%d %d", (int)json_integer_value(json_array_get(json, 0)),
                                  (int)json_integer_value(json_array_get(json, 1)));
    json_decref(json);
    played_close(&played);
    diagnostics_free(&diagnostics);
    return steps;
}

TEST(without_a_pilot_the_option_is_refused_and_trials_are_stuck)
{
    trial_type_register(&schema, &race_mode, &race_trials);
    GameOptions game;
    assert_false(launch(ARGUMENTS("--track", "long", "--autopilot"), &game));
    assert_string_equal(play_tracks(2), "-1 -1");
}

TEST(a_modes_pilot_plays_its_trials)
{
    trial_type_register(&schema, &race_mode, &race_trials);
    pilot_register(&schema, &race_mode, &race_pilot);
    GameOptions game;
    assert_true(launch(ARGUMENTS("--track", "long", "--autopilot"), &game));
    assert_string_equal(play_tracks(0), "9 5");
}

TEST(one_autopilot_goes_from_mode_to_mode)
{
    GameOptions on_track;
    assert_true(launch(ARGUMENTS("--track", "long"), &on_track));
    Game *race = game_create(content, on_track);
    Game *wave = game_create(content, GAME_OPTIONS(1));
    Autopilot *autopilot = autopilot_create(content, SKILL_HUMAN, 1);
    for (int32_t round = 0; round < 2; round++) {
        assert_int_equal(autopilot_input(autopilot, wave).held, action_bit(ACTION_FIRE));
        assert_false(autopilot_is_stuck(autopilot));
        assert_int_equal(autopilot_input(autopilot, race).held, 0);
        assert_true(autopilot_is_stuck(autopilot));
    }
    autopilot_destroy(autopilot);
    game_destroy(wave);
    game_destroy(race);
}

TEST(a_mode_without_a_board_type_has_a_board_for_each_place)
{
    GameOptions game;
    assert_true(launch(ARGUMENTS("--track", "long"), &game));
    assert_int_equal(board_count(content, &race_mode), 2);
    Board *board = board_open(content, &race_mode, game.place);
    assert_string_equal(address_text(address_member(board->entry, "length")), "9");
    assert_float_equal(board->extent.right, 320, 0);
    board_close(board);
}

static void widen(Board *board)
{
    board->extent.right = 999;
}

TEST(a_modes_board_type_lays_out_its_boards)
{
    static const BoardType type = {.lay_out = widen};
    board_type_register(&schema, &race_mode, &type);
    GameOptions game;
    assert_true(launch(ARGUMENTS("--track", "long"), &game));
    Board *board = board_open(content, &race_mode, game.place);
    assert_float_equal(board->extent.right, 999, 0);
    board_close(board);
}

#define MODE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODE_TEST(a_mode_without_parts_is_started_by_its_place_key_and_reports_its_place),
        MODE_TEST(a_mode_adds_options_and_keys_of_the_final_state),
        MODE_TEST(without_a_pilot_the_option_is_refused_and_trials_are_stuck),
        MODE_TEST(a_modes_pilot_plays_its_trials),
        MODE_TEST(one_autopilot_goes_from_mode_to_mode),
        MODE_TEST(a_mode_without_a_board_type_has_a_board_for_each_place),
        MODE_TEST(a_modes_board_type_lays_out_its_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
