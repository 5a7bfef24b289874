// Tests rewinding a run.
#include "storage/recording.h"

static bool is_practice(const Run *run)
{
    return run->game->world->state->practice;
}

TEST(ten_seconds_go_back_through_the_states_that_were_played_and_no_further)
{
    enum { STEPS = 847, STRIDE = 4 };
    static uint64_t hashes[STEPS + 1];
    Run run;
    recording_begin(&run, 1);
    for (int32_t step = 1; step <= STEPS; step++) {
        recording_play(&run, 1, 1);
        hashes[step] = state_hash(run.game->world);
        assert_int_equal(run_rewindable(&run), step < 600 ? step : 600);
    }
    for (int32_t step = STEPS - STRIDE; step >= STEPS - 600; step -= STRIDE) {
        assert_int_equal(run_rewind(&run, STRIDE), STRIDE);
        assert_int_equal(state_hash(run.game->world), hashes[step]);
        assert_int_equal(run.game->world->event_count, 0);
    }
    assert_int_equal(run_rewind(&run, 1), 0);

    recording_play(&run, 1, 600);
    assert_int_equal(state_hash(run.game->world), hashes[STEPS]);
    assert_int_equal(run_rewind(&run, 9999), 600);
    recording_assert_replays(&run);
}

TEST(a_lost_game_is_rewound_to_life)
{
    GameOptions options = GAME_OPTIONS(1);
    options.life = 1;
    Run run;
    run_begin(&run, game_create(recording_content(), options), options);
    recording_play(&run, 1, 5000);
    assert_int_equal(run.game->world->state->status, STATUS_LOST);
    assert_int_equal(run_rewind(&run, 1), 1);
    assert_int_equal(run.game->world->state->status, STATUS_PLAYING);
    run_rewind(&run, 50);
    recording_play(&run, 2, 40);
    recording_assert_replays(&run);
}

TEST(a_rewind_marks_the_game_as_practice_for_good)
{
    Run run;
    recording_begin(&run, 1);
    assert_int_equal(run_rewind(&run, 5), 0);
    recording_play(&run, 1, 100);
    assert_false(is_practice(&run));
    run_rewind(&run, 1);
    assert_true(is_practice(&run));

    // Each of these starts from a state that had no mark, or makes the state anew.
    run_rewind(&run, 99);
    assert_true(is_practice(&run));
    run_switch_game(&run, recording_reload(run.game, recording_content()));
    assert_true(is_practice(&run));
    run_switch_game(&run, game_retry(run.game));
    assert_true(is_practice(&run));
    run_end(&run);
}

TEST(rewinding_a_practice_control_does_not_clear_its_mark)
{
    Run run;
    recording_begin(&run, 1);
    run_step(&run, &PRESSING(ACTION_EXTRA_LIFE));
    run_rewind(&run, 1);
    assert_true(is_practice(&run));
    recording_assert_replays(&run);
}

TEST(a_rewind_stops_at_a_load_or_retry)
{
    Run run;
    recording_begin(&run, 1);
    recording_play(&run, 1, 100);
    run_switch_game(&run, game_retry(run.game));
    uint64_t hash = state_hash(run.game->world);
    recording_play(&run, 1, 20);
    assert_int_equal(run_rewind(&run, 50), 20);
    assert_int_equal(state_hash(run.game->world), hash);
    run_end(&run);
}

// Returns how far back the run can rewind at the end. The bullets never move, because only their number matters.
static int32_t reach_with(Game *game, int32_t bullets)
{
    enum { STEPS = 900 };
    Rewind rewind = {0};
    world_pool(game->world, &bullet_pool)->count = bullets;
    for (int32_t offset = 0; offset <= STEPS; offset++) {
        rewind_note(&rewind, game->world, offset);
        assert_in_range(rewind_bytes(&rewind), 1, REWIND_BUDGET_MIB << 20);
    }
    int32_t reach = STEPS - rewind_earliest(&rewind, STEPS);
    rewind_clear(&rewind);
    assert_int_equal(rewind_bytes(&rewind), 0);
    return reach;
}

TEST(a_huge_state_keeps_to_the_budget_and_still_goes_back_ten_seconds)
{
    Game *game = play("{'game': {'limits': {'bullets': 400000}}}");
    assert_int_equal(reach_with(game, 100000), 600);
    assert_int_equal(reach_with(game, 400000), 600);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_seconds_go_back_through_the_states_that_were_played_and_no_further),
        cmocka_unit_test(a_lost_game_is_rewound_to_life),
        cmocka_unit_test(a_rewind_marks_the_game_as_practice_for_good),
        cmocka_unit_test(rewinding_a_practice_control_does_not_clear_its_mark),
        cmocka_unit_test(a_rewind_stops_at_a_load_or_retry),
        cmocka_unit_test(a_huge_state_keeps_to_the_budget_and_still_goes_back_ten_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
