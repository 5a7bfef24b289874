// Tests a Session's states, its sources of input, its seeds, and what its listener hears.
#include "session/fixture.h"
#include "support/play.h"

#include <string.h>

static void start_sample(const char *wave)
{
    OPEN_SAMPLE();
    start_from_menu("shooter", wave, false);
}

static uint64_t hash_now(void)
{
    return state_hash(session->game->world);
}

// Plays a number of steps while moving left, and returns the path of their replay.
static const char *record_steps(int32_t count)
{
    SessionOptions options = fixture_options();
    options.record_file = formatted("%s/run.json", scratch_folder());
    fixture_open_with(fixture_content(sample_pack(), NULL), options);
    start_from_menu("shooter", "1", false);
    held_input.move_x = input_axis(-1);
    run_steps(count);
    session_save_run(session);
    return options.record_file;
}

TEST(a_run_is_played_paused_held_and_left_and_the_listener_hears_each_change_once)
{
    start_sample("1");
    assert_int_equal(session->state, SESSION_PLAYING);
    run_steps(1);
    assert_string_equal(take_changes(), "game step ");
    static const struct {
        void (*request)(Session *);
        SessionState state;
    } moves[] = {{session_pause, SESSION_PAUSED},   {session_hold, SESSION_HELD}, {session_pause, SESSION_PAUSED},
                 {session_resume, SESSION_PLAYING}, {session_hold, SESSION_HELD}, {session_resume, SESSION_PLAYING},
                 {session_end, SESSION_IDLE}};
    for (int32_t i = 0; i < COUNT_OF(moves); i++) {
        moves[i].request(session);
        moves[i].request(session);
        assert_int_equal(session->state, moves[i].state);
        assert_string_equal(take_changes(), "state ");
    }
    assert_null(session->game);
}

TEST(an_idle_or_ended_session_cannot_be_paused_held_or_resumed)
{
    OPEN_SAMPLE();
    for (int32_t round = 0; round < 2; round++) {
        take_changes();
        session_pause(session);
        session_hold(session);
        session_resume(session);
        assert_string_equal(take_changes(), "");
        start_from_menu("shooter", "1", false);
        lose();
    }
}

TEST(a_rewind_brings_an_ended_run_back_into_play)
{
    start_sample("1");
    run_steps(20);
    lose();
    take_changes();
    session_rewind(session, step_now() - 10);
    assert_int_equal(session->state, SESSION_PLAYING);
    assert_int_equal(step_now(), 10);
    assert_string_equal(take_changes(), "jump state ");
}

TEST(a_slowed_or_single_step_makes_the_score_practice_but_holding_alone_does_not)
{
    start_sample("1");
    session_hold(session);
    assert_false(is_practice());
    session_step(session, false);
    assert_int_equal(session->state, SESSION_HELD);
    assert_true(is_practice());

    start_sample("1");
    session_step(session, true);
    assert_true(is_practice());
}

TEST(playing_again_takes_the_logged_input_and_then_holds_the_run)
{
    record_steps(12);
    uint64_t end = hash_now();
    held_input = FIRING;
    session_play_again(session);
    assert_int_equal(step_now(), 0);
    assert_false(session_needs_player(session));
    run_steps(11);
    assert_int_equal(session->state, SESSION_PLAYING);
    run_steps(1);
    assert_int_equal(session->state, SESSION_HELD);
    assert_int_equal(hash_now(), end);

    session_play_again(session);
    run_steps(2);
    session_take_control(session);
    run_steps(1);
    assert_true(input_held(player_input(session->game->world, 0), ACTION_FIRE));
}

TEST(an_input_file_plays_in_place_of_the_devices_also_after_the_content_changes)
{
    OPEN_SAMPLE();
    const char *file = write_text(scratch_folder(), "input.json", quoted("[{'step': 0, 'moveX': -1}]"));
    assert_true(session_use_stand_in(session, (StandIn){file, NONE}, &(Diagnostics){0}));
    start_from_menu("shooter", "1", false);
    held_input = FIRING;
    run_steps(6);
    session_change_content(session, fixture_content(sample_pack(), sample_mod("{}")));
    run_steps(6);
    assert_at(play_position(session->game, "hero"), SAMPLE_HERO_X - 12 * SAMPLE_HERO_SPEED, SAMPLE_HERO_Y);
    assert_false(input_held(player_input(session->game->world, 0), ACTION_FIRE));
    assert_true(session->records.period.is_trial);
}

TEST(each_player_gets_the_input_of_their_own_seat)
{
    OPEN_SAMPLE();
    Game *game = game_create(session->content, GAME_OPTIONS(1));
    assert_int_equal(player_add(game->world), 1);
    session_start_with(session, game);
    run_steps(1);
    assert_int_equal(player_input(game->world, 0)->aim_x, 0);
    assert_int_equal(player_input(game->world, 1)->aim_x, 1);

    // An input file has input for the first seat only.
    InputSource source;
    const char *file = write_text(scratch_folder(), "input.json", quoted("[{'step': 0, 'fire': true}]"));
    assert_true(input_source_open(&source, (StandIn){file, NONE}, session->content, 1, &(Diagnostics){0}));
    InputState inputs[] = {IDLE, FIRING};
    assert_true(input_source_read(&source, game, inputs));
    assert_true(input_held(&inputs[0], ACTION_FIRE));
    assert_false(input_held(&inputs[1], ACTION_FIRE));
    input_source_close(&source);
}

TEST(a_replay_is_watched_paused_sought_and_taken_over)
{
    const char *replay = record_steps(12);
    uint64_t end = hash_now();
    fixture_watch(replay);
    assert_int_equal(session->state, SESSION_WATCHING);
    held_input = FIRING;
    run_steps(20);
    assert_int_equal(hash_now(), end);
    take_changes();
    session_hold(session);
    assert_int_equal(session->state, SESSION_WATCHING_PAUSED);
    session_seek(session, 5, INT64_MAX);
    session_step(session, false);
    session_take_over(session, REWIND_STEPS);
    assert_string_equal(take_changes(), "state jump step game ");
    assert_string_equal(take_notices(), "");
    assert_int_equal(session->state, SESSION_PLAYING);
    assert_int_equal(step_now(), 6);
    assert_true(is_practice());
}

TEST(a_replay_that_diverges_is_reported_once)
{
    const char *replay = record_steps(12);
    score(5);
    session_save_run(session);
    fixture_watch(write_text(scratch_folder(), "copy.json", read_text(replay)));
    run_steps(20);
    session_seek(session, 0, INT64_MAX);
    assert_string_equal(take_notices(), "notice.replayDiverged ");
}

// Returns the seeds of two games in a row, and the id of the second run.
static const char *two_seeds(SeedPolicy policy, uint64_t entropy)
{
    SessionOptions options = fixture_options();
    options.seed_policy = policy;
    options.entropy = entropy;
    options.save_folder = NULL;
    fixture_open_with(fixture_content(sample_pack(), NULL), options);
    start_from_menu("shooter", NULL, false);
    unsigned long long first = session->run.replay.seed;
    session_start_again(session);
    unsigned long long second = session->run.replay.seed;
    assert_int_equal(first != second, policy == SEEDS_FRESH);
    return formatted("%llu %llu %s", first, second, session->records.period.run);
}

TEST(seeds_and_the_ids_of_runs_follow_from_the_options_alone)
{
    assert_string_equal(two_seeds(SEEDS_FRESH, 7), two_seeds(SEEDS_FRESH, 7));
    assert_string_not_equal(two_seeds(SEEDS_FRESH, 7), two_seeds(SEEDS_FRESH, 8));
    assert_memory_equal(two_seeds(SEEDS_FORCED, 7), "1 1 ", 4);
}

TEST(a_typed_seed_is_for_one_run)
{
    OPEN_BUILT_IN();
    snprintf(session->new_game.typed_seed, sizeof session->new_game.typed_seed, "123456789012");
    start_from_menu("dungeon", "standard", false);
    assert_int_equal(session->run.replay.seed, 123456789012);
    session_start_again(session);
    assert_in_range(session->run.replay.seed, 0, 999999999);
}

TEST(a_daily_place_takes_the_owners_date_and_any_other_seed_there_is_practice)
{
    OPEN_BUILT_IN();
    start_from_menu("dungeon", "daily", false);
    assert_int_equal(session->run.replay.seed, FIXTURE_DATE);
    assert_false(is_practice());

    SessionOptions options = fixture_options();
    options.seed_policy = SEEDS_FORCED;
    fixture_open_with(session->content, options);
    start_from_menu("dungeon", "daily", false);
    assert_int_equal(session->run.replay.seed, 1);
    assert_true(is_practice());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(a_run_is_played_paused_held_and_left_and_the_listener_hears_each_change_once),
        SESSION_TEST(an_idle_or_ended_session_cannot_be_paused_held_or_resumed),
        SESSION_TEST(a_rewind_brings_an_ended_run_back_into_play),
        SESSION_TEST(a_slowed_or_single_step_makes_the_score_practice_but_holding_alone_does_not),
        SESSION_TEST(playing_again_takes_the_logged_input_and_then_holds_the_run),
        SESSION_TEST(an_input_file_plays_in_place_of_the_devices_also_after_the_content_changes),
        SESSION_TEST(each_player_gets_the_input_of_their_own_seat),
        SESSION_TEST(a_replay_is_watched_paused_sought_and_taken_over),
        SESSION_TEST(a_replay_that_diverges_is_reported_once),
        SESSION_TEST(seeds_and_the_ids_of_runs_follow_from_the_options_alone),
        SESSION_TEST(a_typed_seed_is_for_one_run),
        SESSION_TEST(a_daily_place_takes_the_owners_date_and_any_other_seed_there_is_practice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
