// Tests playing a replay back: through loads, rewinds and retries, seeking, diverging and being taken over.
#include "storage/recording.h"

TEST(a_run_replays_through_loads_forward_and_back)
{
    Run run;
    recording_begin(&run, 1);
    recording_play(&run, 1, 100);
    Game *early = recording_reload(run.game, recording_content());
    recording_play(&run, 1, 250);
    Game *late = recording_reload(run.game, recording_content());
    run_switch_game(&run, early);
    run_switch_game(&run, late);
    recording_play(&run, 2, 120);
    assert_int_equal(run.replay.segment_count, 3);
    recording_assert_replays(&run);
}

TEST(a_save_from_before_an_edit_replays_with_the_edited_content)
{
    Game *old = play_keep(game_create(recording_content(), GAME_OPTIONS(1)));
    play_randomly(old, 1, 130);
    const Content *edited = play_content(
        PLAY_VARIED_PACK, "{'enemies': {'gnat': {'scale': 2}, 'twin': {'weapons': []}}, 'enemyWeapons': {'spit':"
                          " {'intensity': 9}}, 'movements': {'hunt': {'movements': [{}]}}}");
    Run run;
    run_begin(&run, recording_reload(old, edited), GAME_OPTIONS(1));
    recording_play(&run, 1, 300);
    recording_assert_replays(&run);
}

TEST(a_run_replays_through_deaths_and_retries)
{
    GameOptions options = GAME_OPTIONS(1);
    options.life = 1;
    Run run;
    run_begin(&run, game_create(play_content(PLAY_VARIED_PACK, "{'hero': {'life': 1}}"), options), options);
    for (uint64_t seed = 0; seed < 3; seed++) {
        recording_play(&run, seed, 5000);
        assert_int_equal(run.game->world->state->status, STATUS_LOST);
        run_switch_game(&run, game_retry(run.game));
    }
    recording_play(&run, 3, 50);
    recording_assert_replays(&run);
}

TEST(any_mixture_of_play_practice_rewinds_retries_and_loads_replays)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        Random random = random_stream(seed, "mixture");
        Run run;
        recording_begin(&run, seed);
        for (uint64_t deed = 0; deed < 16; deed++) {
            int32_t choice = random_int(&random, 0, 6);
            if (choice == 0) {
                run_switch_game(&run, game_retry(run.game));
            } else if (choice == 1) {
                run_switch_game(&run, recording_reload(run.game, recording_content()));
            } else if (choice <= 3) {
                run_step(&run, &PRESSING(ACTION_NEXT_WAVE));
            } else {
                run_rewind(&run, random_int(&random, 1, 200));
            }
            recording_play(&run, deed, random_int(&random, 0, 5) * 30);
        }
        recording_assert_replays(&run);
    }
}

// The replay has three segments, of 700, 0 and 410 steps. The last begins at step 700 of the game.
enum { LENGTH = 700 + 1 + 0 + 1 + 410 };

static const char *three_segments(void)
{
    static const char *path;
    if (!path) {
        Run run;
        recording_begin(&run, 3);
        recording_play(&run, 3, 700);
        run_switch_game(&run, game_retry(run.game));
        run_switch_game(&run, game_retry(run.game));
        recording_play(&run, 4, 410);
        path = recording_write(&run);
        run_end(&run);
    }
    return path;
}

TEST(seeking_gives_the_state_and_events_that_playing_does)
{
    static uint64_t hashes[LENGTH + 1];
    static int32_t events[LENGTH + 1];
    Viewing viewing;
    Playback *playback = &viewing.playback;
    viewing_open(&viewing, three_segments());
    assert_int_equal(playback->length, LENGTH);
    do {
        hashes[playback->position] = state_hash(playback->game->world);
        events[playback->position] = playback->game->world->event_count;
    } while (playback_step(playback));
    viewing_close(&viewing);

    viewing_open(&viewing, three_segments());
    const int32_t edges[] = {650, 0, LENGTH, 702, 701, 700, 701, 702, 703, 299, 300, 301, 600, 599, 900, 1};
    Random random = random_stream(1, "seeking");
    for (int32_t i = 0; i < 60; i++) {
        int32_t position = i < COUNT_OF(edges) ? edges[i] : random_int(&random, 0, LENGTH);
        playback_seek(playback, position);
        assert_int_equal(playback->position, position);
        assert_int_equal(state_hash(playback->game->world), hashes[position]);
        assert_int_equal(playback->game->world->event_count, events[position]);
    }
    playback_seek(playback, LENGTH + 99);
    assert_int_equal(playback->position, LENGTH);
    playback_seek(playback, -5);
    assert_int_equal(playback->position, 0);
    assert_false(playback->diverged);
    viewing_close(&viewing);
}

TEST(a_step_back_does_not_play_the_run_again_from_its_start)
{
    Viewing viewing;
    viewing_open(&viewing, three_segments());
    playback_seek(&viewing.playback, 690);
    viewing.replay.segments[0].hashes[1]++; // only a pass through step 60 would notice
    playback_seek(&viewing.playback, 689);
    assert_false(viewing.playback.diverged);
    viewing_close(&viewing);
}

static void assert_diverges(const char *place, const char *value, const char *message, int64_t length)
{
    Viewing viewing;
    viewing_open(&viewing, recording_edit(three_segments(), place, value));
    playback_seek(&viewing.playback, LENGTH);
    assert_true(viewing.playback.diverged);
    assert_int_equal(viewing.playback.length, length);
    assert_int_equal(viewing.playback.position, length);
    Diagnostics diagnostics = {0};
    playback_report_divergence(&viewing.playback, &diagnostics);
    assert_contains(diagnostics.items[0].message, message);
    diagnostics_free(&diagnostics);

    // The player can take over the part that did not diverge, and that run then makes a valid replay.
    Run run;
    run_take_over(&run, &viewing.replay, &viewing.playback, REWIND_STEPS);
    recording_play(&run, 9, 70);
    recording_assert_replays(&run);
    viewing_close(&viewing);
}

TEST(tampering_is_found_in_the_first_second_that_it_changes_and_playback_stops_before_it)
{
    const char *wrong = "'0123456789abcdef'";
    assert_diverges("segments/0/inputs", "''", "between steps 0 and 60, in segment 1 of 3", 0);
    assert_diverges("segments/0/hashes/11", wrong, "between steps 600 and 660", 600);
    assert_diverges("segments/0/endHash", wrong, "between steps 660 and 700", 660);
    assert_diverges("segments/2/hashes/2", wrong, "between steps 760 and 820, in segment 3 of 3", 762);
    assert_diverges("content/heroWeapons/pea/speed", "4.4", "between steps 0 and 60", 0);
}

TEST(a_changed_starting_state_is_told_from_a_divergence_in_play)
{
    assert_diverges("segments/0/state/players/0/score", "5", "at step 0, in segment 1 of 3: its starting state", 0);
    assert_diverges("segments/2/state/players/0/score", "5", "at step 700, in segment 3 of 3: its starting state", 701);
}

TEST(a_replay_taken_over_anywhere_goes_on_as_practice_and_can_be_rewound_and_replayed)
{
    const int32_t places[][2] = {{0, 0}, {60, 60}, {700, 600}, {701, 0}, {835, 133}}; // and how far back each reaches
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        Viewing viewing;
        viewing_open(&viewing, three_segments());
        playback_seek(&viewing.playback, LENGTH);
        playback_seek(&viewing.playback, places[i][0]);
        uint64_t hash = state_hash(viewing.playback.game->world);
        assert_false(viewing.playback.game->world->state->practice);

        Run run;
        run_take_over(&run, &viewing.replay, &viewing.playback, REWIND_STEPS);
        assert_int_equal(state_hash(run.game->world), hash);
        assert_true(run.game->world->state->practice);
        assert_int_equal(run_rewindable(&run), places[i][1]);
        run_rewind(&run, 45);
        recording_play(&run, 7, 130);
        recording_assert_replays(&run);
        viewing_close(&viewing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_replays_through_loads_forward_and_back),
        cmocka_unit_test(a_save_from_before_an_edit_replays_with_the_edited_content),
        cmocka_unit_test(a_run_replays_through_deaths_and_retries),
        cmocka_unit_test(any_mixture_of_play_practice_rewinds_retries_and_loads_replays),
        cmocka_unit_test(seeking_gives_the_state_and_events_that_playing_does),
        cmocka_unit_test(a_step_back_does_not_play_the_run_again_from_its_start),
        cmocka_unit_test(tampering_is_found_in_the_first_second_that_it_changes_and_playback_stops_before_it),
        cmocka_unit_test(a_changed_starting_state_is_told_from_a_divergence_in_play),
        cmocka_unit_test(a_replay_taken_over_anywhere_goes_on_as_practice_and_can_be_rewound_and_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
