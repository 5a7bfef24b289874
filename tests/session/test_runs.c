// Checks that no run of a player is lost, and that each has one correct score and replay.
#include "autopilot/autopilot.h"
#include "base/file.h"
#include "modes/scene/scenes.h"
#include "session/fixture.h"
#include "storage/replays/replay_folder.h"
#include "support/play.h"

static void start_sample(const char *wave, const char *mod)
{
    fixture_open(fixture_content(sample_pack(), mod));
    start_from_command_line("shooter", wave);
}

// In the sample pack, this flies under the first wave's target and shoots it.
static void shoot_the_target(void)
{
    held_input = FIRING;
    held_input.move_x = input_axis(-1);
    run_steps(90);
    held_input = IDLE;
    assert_int_equal(score_now(), SAMPLE_TARGET_POINTS);
}

static int64_t continued_score(void)
{
    OPEN_SAMPLE();
    continue_latest();
    return score_now();
}

TEST(continue_resumes_a_game_that_was_quit_without_storing)
{
    start_sample(NULL, NULL);
    shoot_the_target();
    uint64_t left_at = state_hash(session->game->world);
    continued_score();
    assert_int_equal(state_hash(session->game->world), left_at);
}

TEST(a_won_game_leaves_nothing_to_continue)
{
    start_sample("9", NULL);
    run_steps(1);
    continued_score();
    held_input = FIRING;
    run_steps(600);
    assert_int_equal(session->game->world->state->status, STATUS_WON);
    session_end(session);
    assert_null(slots_latest(&records_now()->saves, session->content));
}

TEST(a_run_is_safe_to_leave_unless_its_autosave_fails_which_is_told_once)
{
    start_sample("1", NULL);
    run_steps(1);
    assert_true(session_make_safe(session));

    SessionOptions options = fixture_options();
    options.save_folder = formatted("%s/saves", write_text(scratch_folder(), "a-file", ""));
    fixture_open_with(session->content, options);
    start_from_menu("shooter", "1", false);
    for (int32_t i = 0; i < 2; i++) {
        run_steps(1);
        assert_false(session_make_safe(session));
    }
    assert_string_equal(take_notices(), "notice.autosaveFailed ");
}

TEST(the_furthest_wave_is_the_one_that_a_person_reached)
{
    start_sample("3", NULL);
    start_sample("2", NULL);
    OPEN_SAMPLE();
    assert_true(session_use_stand_in(session, (StandIn){.autopilot = SKILL_BEST}, &(Diagnostics){0}));
    start_from_command_line("shooter", "6");
    OPEN_SAMPLE();
    assert_int_equal(records_now()->reached, 2);
}

TEST(practice_mods_and_a_take_over_leave_the_real_run_its_autosave_and_continue)
{
    start_sample("1", NULL);
    shoot_the_target();
    session_end(session);
    const char *replay = write_text(scratch_folder(), "run.json", read_text(replay_of(records_now()->history.recent)));
    const char *mod = sample_mod("{'hero': {'speed': 9}}");
    for (int32_t round = 0; round < 2; round++) {
        OPEN_SAMPLE();
        start_from_menu("shooter", "1", true);
        score(1);
        start_sample("1", mod);
        score(2);
        start_sample("1", NULL);
        assert_string_equal(take_notices(), "notice.savedApart ");
        score(3);
        fixture_watch(replay);
        session_take_over(session, REWIND_STEPS);
        score(4);
    }
    assert_int_equal(continued_score(), SAMPLE_TARGET_POINTS);
    assert_int_equal(slots_find(&records_now()->saves, "auto-shooter")->summary.score, SAMPLE_TARGET_POINTS);
}

TEST(a_run_with_a_brief_rewind_is_told_so_and_is_still_the_one_to_continue)
{
    start_sample("1", NULL);
    shoot_the_target();
    run_steps(20);
    session_rewind(session, 2);
    session_rewind(session, 2);
    assert_string_equal(take_notices(), "notice.rewindMarks ");
    assert_int_equal(continued_score(), SAMPLE_TARGET_POINTS);
    assert_true(is_practice());
    assert_false(session->records.period.is_trial);
}

TEST(a_run_that_is_continued_has_one_row_and_a_replay_of_every_period_of_play)
{
    start_sample("1", NULL);
    shoot_the_target();
    int32_t steps = 0;
    for (int32_t period = 0; period < 2; period++) {
        continued_score();
        run_steps(10);
        steps = step_now();
    }
    session_end(session);
    const History *history = &records_now()->history;
    assert_int_equal(history->best_count, 1);
    assert_int_equal(history->recent_count, 1);
    assert_int_equal(replay_folder_list(session->records.folder, testing_arena()).count, 1);
    const char *replay = replay_of(history->best);
    assert_int_equal(RUN("starcrypt-sim", "verify", replay).status, 0);
    fixture_watch(replay);
    assert_int_equal(step_now(), 0);
    assert_int_equal(session->watched->playback.length, steps + 2);
}

TEST(modded_runs_never_push_a_plain_run_or_its_replay_off_the_board)
{
    start_sample("1", NULL);
    score(1);
    start_sample("1", sample_mod("{'hero': {'speed': 9}}"));
    for (int32_t run = 0; run < HISTORY_BEST + 2; run++) {
        score(1000 + run);
        session_start_again(session);
    }
    const History *history = &records_now()->history;
    assert_int_equal(history->best_count, HISTORY_BEST + 1);
    assert_int_equal(history->best[0].summary.score, 1011);
    assert_int_equal(history->best[HISTORY_BEST].summary.score, 1);
    assert_int_equal(history->best[HISTORY_BEST].place, 0);
    assert_non_null(replay_of(&history->best[HISTORY_BEST]));
}

TEST(a_dungeon_that_is_continued_after_a_death_is_practice_and_a_retry_has_its_own_clock)
{
    OPEN_BUILT_IN();
    start_from_menu("dungeon", "standard", false);
    score(50);
    run_steps(120);
    session_store(session, "quick-dungeon-standard");
    session_pause(session);
    lose();
    session_retry(session);
    score(1);
    session_end(session);
    const Records *records = records_now();
    assert_false(records->history.best[0].summary.practice);
    assert_true(records->history.best[0].summary.time > 120);
    assert_true(records->history.recent[0].summary.time < STEPS_PER_SECOND);
    assert_null(slots_under_way(&records->saves, session->content, "dungeon-standard"));
    static const char *const slots[] = {"auto-dungeon-standard", "quick-dungeon-standard"};
    for (int32_t i = 0; i < COUNT_OF(slots); i++) {
        session_load(session, slots[i]);
        assert_int_equal(score_now(), 50);
        assert_true(is_practice());
    }
}

TEST(a_run_that_leaves_its_mods_is_practice_and_leaves_the_real_run_alone)
{
    start_sample("1", NULL);
    score(1);
    const char *mod = sample_mod("{'enemies': {'target': {'killPoints': 9000}}}");
    start_sample("1", mod);
    score(9000);
    const char *modded_slot = slots_name(SLOT_AUTO, session->game->world, false, testing_arena());
    OPEN_SAMPLE();
    session_load(session, modded_slot);
    score(1);
    assert_int_equal(score_now(), 9001);
    assert_true(is_practice());

    // The same holds when a reload takes the mod away.
    start_sample("1", mod);
    score(9000);
    session_change_content(session, fixture_content(sample_pack(), NULL));
    score(1);
    assert_true(is_practice());
    assert_int_equal(continued_score(), 1);
    const History *history = &records_now()->history;
    for (const HistoryEntry *entry = history->best; entry < history->best + history->best_count; entry++) {
        if (entry->summary.mod_set == 0) {
            assert_int_equal(entry->summary.score == 1, entry->place == 0);
        }
    }
}

TEST(a_loaded_run_that_gets_help_goes_on_as_a_trial_and_keeps_its_autosave)
{
    start_sample("1", NULL);
    score(1);
    const StandIn stand_ins[] = {
        {NULL, NONE}, {NULL, SKILL_BEST}, {write_text(scratch_folder(), "input.json", "[]"), NONE}};
    for (int32_t i = 0; i < COUNT_OF(stand_ins); i++) {
        OPEN_SAMPLE();
        assert_true(session_use_stand_in(session, stand_ins[i], &(Diagnostics){0}));
        PlayPeriod period;
        Game *game = records_load(&session->records, "auto-shooter", &period);
        session_continue(session, game, period, i == 0);
        score(50);
        assert_true(session->records.period.is_trial);
    }
    assert_int_equal(continued_score(), 1);
}

TEST(neither_a_toy_nor_an_empty_or_retried_dungeon_takes_continue_from_a_real_run)
{
    OPEN_BUILT_IN();
    start_from_menu("dungeon", "standard", false);
    score(5);
    session_retry(session);
    score(6);
    start_from_menu("shooter", NULL, false);
    run_steps(3);
    int32_t toy = 0;
    while (!scene_get(session->content, toy)->is_toy) {
        toy++;
    }
    start_from_menu("scene", scene_get(session->content, toy)->id, false);
    for (int32_t i = 0; i < 3; i++) {
        score(7);
        session_store(session, slots_name(SLOT_QUICK, session->game->world, false, testing_arena()));
    }
    session_end(session);
    assert_int_equal(records_now()->saves.count, 4); // the toy's earlier quick saves are not kept
    continue_latest();
    assert_int_equal(score_now(), 5);
}

static void start_built_in(const char *wave, const char *difficulty)
{
    OPEN_BUILT_IN();
    session->new_game.menu_difficulty = content_find(session->content, &difficulty_table, difficulty);
    start_from_command_line("shooter", wave);
    score(5);
}

static const char *wave_and_difficulty(void)
{
    const World *world = session->game->world;
    return formatted("%s %s", shooter_wave(world)->id,
                     content_id(session->content, &difficulty_table, world->state->difficulty));
}

TEST(starting_again_starts_the_loaded_game_and_leaves_the_menus_choice_alone)
{
    start_built_in("1", "hard");
    start_built_in("3", "easy");
    session_end(session);
    continue_latest();
    session_start_again(session);
    assert_string_equal(wave_and_difficulty(), "1 hard");
    session_load(session, "auto-practice-shooter");
    session_start_again(session);
    assert_string_equal(wave_and_difficulty(), "3 easy");
    session_load(session, "auto-shooter");
    start_from_menu("shooter", NULL, false);
    assert_string_equal(wave_and_difficulty(), "1 easy");
}

TEST(the_game_goes_on_while_a_save_is_being_written)
{
    start_sample("1", NULL);
    session_store(session, "1");
    records_now();
    take_notices();

    // The write can't end while this test holds the store's lock.
    int lock = file_lock(formatted("%s/save.json.lock", session->records.folder));
    run_steps(2);
    session_store(session, "2");
    run_steps(5);
    saver_poll(&session->records.saver);
    const char *meanwhile = take_notices();
    file_unlock(lock);
    assert_string_equal(meanwhile, "");
    session_load(session, "2");
    assert_string_equal(take_notices(), "notice.stored notice.loaded ");
    assert_int_equal(step_now(), 2);
}

TEST(in_a_page_a_save_is_written_at_once)
{
    SessionOptions options = fixture_options();
    options.is_in_page = true;
    fixture_open_with(fixture_content(sample_pack(), NULL), options);
    start_from_menu("shooter", NULL, false);
    session_store(session, "1");
    assert_string_equal(take_notices(), "notice.stored ");
    assert_contains(read_text(formatted("%s/save.json", options.save_folder)), "save.1");
}

// The sample was written by the first release, playing the built-in game. It is never written anew.
TEST(a_save_folder_of_the_first_release_opens_whole)
{
    const char *sample = TEST_HOME "/tests/session/release1/.";
    assert_int_equal(RUN("cp", "-r", sample, fixture_save_folder()).status, 0);
    OPEN_BUILT_IN();
    const Records *records = records_now();
    assert_int_equal(records->saves.count, 5);
    assert_int_equal(records->history.recent_count, 2);
    for (const SavedGame *save = records->saves.items; save < records->saves.items + records->saves.count; save++) {
        Game *game = play_keep(records_load(&session->records, save->slot, NULL));
        assert_non_null(game);
        assert_int_equal(game->world->state->step, save->summary.step);
        assert_int_equal(players_score(game->world), save->summary.score);
    }

    // The state has changed its shape since, and so its hash, but the replay ends as it did in that release.
    Outcome verified = RUN("starcrypt-sim", "verify", replay_of(records->history.best));
    assert_int_equal(verified.status, 0);
    assert_contains(verified.out, quoted("'score':280,'bullets':12,'hero':{'x':520.3938,'y':470,'life':3}"));

    // Its run goes on as the same one, and the run's replay keeps the part that was played in that release.
    continue_latest();
    assert_int_equal(session->run.replay.segment_count, 2);
    assert_int_equal(session->run.replay.segments[0].steps, 420);
    run_steps(5);
    session_end(session);
    records = records_now();
    assert_int_equal(records->history.best_count, 1);
    assert_true(records->history.best[0].summary.step > 420);
    assert_int_equal(RUN("starcrypt-sim", "verify", replay_of(records->history.best)).status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(continue_resumes_a_game_that_was_quit_without_storing),
        SESSION_TEST(a_won_game_leaves_nothing_to_continue),
        SESSION_TEST(a_run_is_safe_to_leave_unless_its_autosave_fails_which_is_told_once),
        SESSION_TEST(the_furthest_wave_is_the_one_that_a_person_reached),
        SESSION_TEST(practice_mods_and_a_take_over_leave_the_real_run_its_autosave_and_continue),
        SESSION_TEST(a_run_with_a_brief_rewind_is_told_so_and_is_still_the_one_to_continue),
        SESSION_TEST(a_run_that_is_continued_has_one_row_and_a_replay_of_every_period_of_play),
        SESSION_TEST(modded_runs_never_push_a_plain_run_or_its_replay_off_the_board),
        SESSION_TEST(a_dungeon_that_is_continued_after_a_death_is_practice_and_a_retry_has_its_own_clock),
        SESSION_TEST(a_run_that_leaves_its_mods_is_practice_and_leaves_the_real_run_alone),
        SESSION_TEST(a_loaded_run_that_gets_help_goes_on_as_a_trial_and_keeps_its_autosave),
        SESSION_TEST(neither_a_toy_nor_an_empty_or_retried_dungeon_takes_continue_from_a_real_run),
        SESSION_TEST(starting_again_starts_the_loaded_game_and_leaves_the_menus_choice_alone),
        SESSION_TEST(the_game_goes_on_while_a_save_is_being_written),
        SESSION_TEST(in_a_page_a_save_is_written_at_once),
        SESSION_TEST(a_save_folder_of_the_first_release_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
