// Tests the menus that show what a player keeps from playing: Continue, the waves to practise, the statistics and the
// victory.
#include "app/play.h"
#include "app/rig.h"
#include "modes/shooter/shooter.h"
#include "world/state.h"

static void leave_for_the_title(void)
{
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_KEYS, "pause.leave");
}

TEST(continue_resumes_a_game_that_was_quit_without_storing)
{
    RIG_OPEN_MENU();
    assert_false(has_item("title.continue"));
    choose_item(DEVICE_KEYS, "title.play");
    push_key(SDL_SCANCODE_LEFT, true);
    skip_steps(20);
    uint64_t left_at = state_hash(rig_world());

    RIG_OPEN_MENU();
    tap_key(SDL_SCANCODE_RETURN); // it has the focus
    assert_screen("pause");
    assert_int_equal(state_hash(rig_world()), left_at);
}

TEST(leaving_asks_only_if_the_autosave_fails)
{
    RIG_OPEN("--wave", "1");
    leave_for_the_title();
    assert_screen("title");

    RIG_OPEN("--wave", "1");
    rig_records()->folder = formatted("%s/saves", write_text(scratch_folder(), "a-file", ""));
    leave_for_the_title();
    assert_screen("question");
    choose_item(DEVICE_KEYS, "ask.leaveYes");
    assert_screen("title");
}

TEST(storing_over_a_slot_asks_first)
{
    RIG_OPEN("--wave", "1");
    uint64_t first = state_hash(rig_world());
    play_store(app, "1");
    run_frames(1);
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_KEYS, "pause.store");
    choose_item(DEVICE_KEYS, "1");
    choose_item(DEVICE_KEYS, "ask.no");
    RIG_OPEN("--load", "1");
    assert_int_equal(state_hash(rig_world()), first);
}

static void assert_practice_offers(int32_t count)
{
    RIG_OPEN_MENU();
    choose_item(DEVICE_KEYS, "practice.title");
    for (int32_t wave = 1; wave <= 7; wave++) {
        assert_int_equal(item_shown(formatted("%d", wave)).is_disabled, wave > count);
    }
}

TEST(practice_offers_only_the_waves_that_were_reached)
{
    assert_practice_offers(1);
    RIG_OPEN("--wave", "3");

    assert_practice_offers(3);

    choose_item(DEVICE_MOUSE, "4");
    assert_screen("waves");
    choose_item(DEVICE_MOUSE, "3");
    assert_string_equal(shooter_wave(rig_world())->id, "3");
    assert_true(rig_world()->state->practice);
}

TEST(the_end_screen_tallies_the_whole_run)
{
    const char *mod = sample_mod(
        "{'upgrades': {'core': {'sprite': 'shot.png', 'speed': 10, 'life': 2}},"
        " 'bonusShips': {'courier': {'sprite': 'hero.png', 'killPoints': 5, 'upgradeBonus': {'type': 'core'}}},"
        " 'waves': {'7': {'enemies': [{'id': 'target', 'position': {'x': 320, 'y': 100}}],"
        "                 'bonuses': [{'id': 'courier', 'position': {'x': 320, 'y': 200}}]}}}");
    RIG_OPEN("--wave", "7", "--mod", mod);
    push_key(SDL_SCANCODE_SPACE, true);
    run_frames(1);
    skip_steps(1000);
    assert_screen("end");
    assert_string_equal(shown_fact("stat.retries"), "0");
    choose_item(DEVICE_KEYS, "end.retry");
    skip_steps(1000);

    static const char *const facts[][2] = {
        {"stat.wave", "8"},      {"stat.practiceScore", "105"}, {"stat.kills", "2"},    {"stat.upgrades", "1"},
        {"stat.hitsTaken", "2"}, {"stat.cleanWaves", "1"},      {"stat.bestLife", "5"}, {"stat.retries", "1"},
    };
    for (int32_t i = 0; i < COUNT_OF(facts); i++) {
        assert_string_equal(formatted("%s %s", facts[i][0], shown_fact(facts[i][0])),
                            formatted("%s %s", facts[i][0], facts[i][1]));
    }
}

TEST(the_built_in_campaign_ends_in_victory_and_a_score)
{
    skip_unless_long();
    rig_win_campaign("480x270", "en");
    assert_string_equal(screens_menu(app).title, "Victory");
    const char *score = shown_fact("stat.practiceScore");
    assert_string_not_equal(score, "0");

    choose_item(DEVICE_KEYS, "pause.leave");
    choose_item(DEVICE_KEYS, "title.history");
    assert_contains(item_shown("1").cells[1], "Won");
    assert_contains(item_shown("1").cells[3], score);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(continue_resumes_a_game_that_was_quit_without_storing),
        RIG_TEST(leaving_asks_only_if_the_autosave_fails),
        RIG_TEST(storing_over_a_slot_asks_first),
        RIG_TEST(practice_offers_only_the_waves_that_were_reached),
        RIG_TEST(the_end_screen_tallies_the_whole_run),
        RIG_TEST(the_built_in_campaign_ends_in_victory_and_a_score),
    };
    rig_isolate();
    rig_skip_pixels_unless_long();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
