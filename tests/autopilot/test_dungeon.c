// Tests the autopilot in the built-in dungeon, and saves, rewind and replays in the middle of its fights.
#include "autopilot/autopilot.h"
#include "combat/shots/bullets_controller.h"
#include "storage/replays/replay_file.h"
#include "storage/replays/run.h"
#include "storage/saves/saves.h"
#include "support/dungeons.h"
#include "support/modes.h"

#ifdef __SANITIZE_ADDRESS__
enum { SEEDS = 2 };
#else
enum { SEEDS = 20 };
#endif

TEST(it_wins_the_standard_dungeon_on_four_seeds_in_five_and_is_never_stuck)
{
    skip_unless_long();
    int32_t wins = 0;

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game *game = descend(descent_content(), "standard", seed);
        Autopilot *autopilot = autopilot_create(descent_content(), SKILL_BEST, seed);
        while (!game_is_over(game)) {
            InputState input = autopilot_input(autopilot, game);
            game_step(game, &input);
            assert_false(autopilot_is_stuck(autopilot));
            assert_int_equal(play_events(game, "rulesCut", NULL) + play_events(game, "poolFull", NULL), 0);
        }
        wins += game->world->state->status == STATUS_WON && dungeon_state(game->world)->tally.rooms >= 50;
        autopilot_destroy(autopilot);
    }
    assert_true(wins * 5 >= SEEDS * 4);
}

static void check_resuming(Run *run, Autopilot *autopilot)
{
    enum { STEPS = 90 };
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {0};
    assert_true(saves_write(folder, "1", run->game, NULL, &diagnostics));
    Game *loaded = saves_read(folder, "1", descent_content(), NULL, &diagnostics);
    assert_non_null(loaded);
    uint64_t before = state_hash(run->game->world);
    for (int32_t step = 0; step < STEPS; step++) {
        InputState input = autopilot_input(autopilot, run->game);
        run_step(run, &input);
        game_step(loaded, &input);
        assert_int_equal(state_hash(loaded->world), state_hash(run->game->world));
    }
    game_destroy(loaded);
    assert_int_equal(run_rewind(run, STEPS), STEPS);
    assert_int_equal(state_hash(run->game->world), before);
}

TEST(fights_on_every_floor_are_saved_rewound_and_replayed_exactly)
{
    GameOptions options = {.seed = 4,
                           .mode = mode_index(descent_content(), &dungeon_mode),
                           .place = NONE,
                           .difficulty = NONE,
                           .life = 500};
    Run run = {0};
    run_begin(&run, game_create(descent_content(), options), options);
    Autopilot *autopilot = autopilot_create(descent_content(), SKILL_HUMAN, 4);
    int32_t checks[4] = {0};
    // The default run stops after three checks on the first floor.
    for (int32_t due = 0; !game_is_over(run.game) && (testing_is_long() || checks[1] < 3);) {
        const World *world = run.game->world;
        if (world->state->step >= due && monsters_count(world) > 0 && bullets_of(world, BULLETS_PLAIN).count > 2) {
            due = world->state->step + 1500;
            checks[dungeon_state(world)->floor]++;
            check_resuming(&run, autopilot);
        }
        InputState input = autopilot_input(autopilot, run.game);
        run_step(&run, &input);
        assert_false(autopilot_is_stuck(autopilot));
    }
    for (int32_t floor = 1; floor <= SWEEP(1, 3); floor++) {
        assert_true(checks[floor] > 2);
    }
    const char *path = formatted("%s/run.json", scratch_folder());
    assert_true(replay_write(&run.replay, run.game->world, path, &(Diagnostics){0}));
    assert_contains(RUN("starcrypt-sim", "verify", path).out, quoted(SWEEP("'status':'playing'", "'status':'won'")));
    autopilot_destroy(autopilot);
    run_end(&run);
}

TEST(the_validator_plays_each_preset_and_names_the_room_where_it_is_stuck)
{
    const char *pack = scratch_folder();
    write_text(
        pack, "content/all.json",
        quoted(
            "{'prefabs': {'me': {'extends': 'topDownCharacter', 'components': {'respawn': null}}}, 'heroWeapons': "
            "{'pea': {'intensity': 10}},"
            "'items': {'gun': {'weapon': 'pea'}}, 'themes': {'cave': {}, 'keep': {}},"
            "'enemies': {'rat': {'components': {'monster': 'melee'}}, 'king': {'components': {'monster': {'role': "
            "'boss', 'themes': ['cave']}}},"
            "'ghost': {'components': {'monster': {'role': 'boss', 'themes': ['keep']}, 'hurtbox': {'multiplier': 0}}}},"
            "'rooms': {'hall': {'rows': ['...............', '...............', '...............', '...............', "
            "'.......B.......',"
            "'...............', '...............', '...............', '...............'], 'kind': 'boss'},"
            "'cell': {'rows': ['...............', '..m............', '...............', '...............', "
            "'...............',"
            "'...............', '...............', '...............', '...............']},"
            "'a': {'extends': 'cell', 'kind': 'start'}, 'b': {'extends': 'cell', 'kind': 'shop'}, 'c': {'extends': "
            "'cell', 'kind': 'secret'},"
            "'d': {'extends': 'cell', 'kind': 'treasure'}},"
            "'dungeons': {'fair': {'hero': 'me', 'weapons': 'gun', 'themes': 'cave', 'rooms': 7, 'floors': 0}, "
            "'haunted': {'extends': 'fair', 'themes': 'keep'}}}"));
    Outcome outcome = RUN("starcrypt-validate", pack, "--play", "--format", "json");
    assert_contains(outcome.out, quoted("{'dungeon':'fair','cleared':true,'steps':"));
    assert_contains(outcome.out, quoted("{'dungeon':'haunted','cleared':false,'steps':"));
    assert_contains(outcome.out, "than the room \\\"hall\\\" on floor 1");
    assert_contains(outcome.out, quoted("'errors':0,'warnings':1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_the_standard_dungeon_on_four_seeds_in_five_and_is_never_stuck),
        cmocka_unit_test(fights_on_every_floor_are_saved_rewound_and_replayed_exactly),
        cmocka_unit_test(the_validator_plays_each_preset_and_names_the_room_where_it_is_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
