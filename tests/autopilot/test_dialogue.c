// Tests that the autopilot gets through conversations and cutscenes in every mode.
#include "autopilot/answers.h"
#include "autopilot/autopilot.h"
#include "support/dungeons.h"

// Returns the game's status when it has ended, or when the autopilot is stuck or out of time.
static int32_t fly(Game *game, uint64_t seed, int32_t steps)
{
    Autopilot *autopilot = autopilot_create(game->world->content, SKILL_BEST, seed);
    for (; steps > 0 && !game_is_over(game) && !autopilot_is_stuck(autopilot); steps--) {
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
    }
    autopilot_destroy(autopilot);
    return game->world->state->status;
}

static Game *wave_with(const char *actions)
{
    return play("{'hero': {'components': {'rules': {'start': [%s]}}}}", actions);
}

TEST(a_line_is_left_up_for_a_second)
{
    Game *game = wave_with("{'say': 'Hello'}, 'win'");
    assert_int_equal(fly(game, 1, 200), STATUS_WON);
    assert_in_range(game->world->state->step, ANSWERS_READING_STEPS, ANSWERS_READING_STEPS + 3);
}

TEST(each_seed_makes_another_choice)
{
    const char *question = "{'say': 'Well?', 'choices': [{'text': 'a', 'then': 'lose'}, {'text': 'b', 'if': 'false'},"
                           "{'text': 'c', 'then': 'win'}]}";
    assert_int_equal(fly(wave_with(question), 1, 200), STATUS_LOST);
    assert_int_equal(fly(wave_with(question), 2, 200), STATUS_WON);
}

TEST(a_conversation_that_goes_round_comes_to_an_end)
{
    Game *game = wave_with("{'repeat': true, 'do': {'say': 'Well?', 'choices': ['Again', 'Once more', "
                           "{'text': 'Enough', 'then': 'win'}]}}");
    assert_int_equal(fly(game, 1, 400), STATUS_WON);
}

TEST(a_dungeon_goes_on_after_a_line)
{
    const Content *content = play_content(
        TEST_HOME,
        "{'prefabs': {'delver': {'components': {'rules': {'start': {'say': 'Well?', 'choices': ['Go']}}}}}}");
    Game *game = descend(content, "standard", 1);
    int32_t first = dungeon_state(game->world)->room;
    fly(game, 1, ANSWERS_READING_STEPS);
    assert_int_equal(dungeon_state(game->world)->room, first);
    fly(game, 1, 300);
    assert_int_not_equal(dungeon_state(game->world)->room, first);
}

static Game *scene_with_keeper(const char *actions)
{
    return play_scene_with("'variables': {'pass': {'scope': 'game'}},", FLOOR,
                           formatted("%s, {'position': [300, 385], 'body': {'width': 24, 'height': 30}, 'components': "
                                     "{'sensor': {'tag': 'hero'}, 'rules': {'entered': [%s]}}}",
                                     "{'prefab': 'platformerCharacter', 'position': [50, 380]}", actions));
}

TEST(the_search_finds_the_right_answers_to_three_riddles)
{
    Game *game = scene_with_keeper(
        "{'say': 'One?', 'choices': ['a', 'b', {'text': 'c', 'then': {'say': 'Two?', 'choices': [{'text': 'a', 'then': "
        "'lose'}, {'text': 'b', 'then': {'say': 'Three?', 'choices': ['a', 'b', 'c', {'text': 'd', 'then': "
        "'win'}]}}]}}]}");
    assert_int_equal(fly(game, 1, 20000), STATUS_WON);
}

TEST(the_search_sits_through_a_long_cutscene)
{
    const char *lines = "";
    for (int32_t i = 0; i < 20; i++) {
        lines = formatted("%s{'say': 'Line %d'}, {'wait': 200},", lines, i);
    }
    Game *game =
        scene_with_keeper(formatted("{'if': 'pass == 0', 'then': [{'set': 'pass', 'to': 1}, %s 'win']}", lines));
    assert_int_equal(fly(game, 1, 20000), STATUS_WON);
}

TEST(the_search_gets_past_a_line_that_repeats)
{
    Game *game = scene_with_keeper("{'repeat': 30, 'do': {'say': 'And another thing'}}, 'win'");
    assert_int_equal(fly(game, 1, 20000), STATUS_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_left_up_for_a_second),
        cmocka_unit_test(each_seed_makes_another_choice),
        cmocka_unit_test(a_conversation_that_goes_round_comes_to_an_end),
        cmocka_unit_test(a_dungeon_goes_on_after_a_line),
        cmocka_unit_test(the_search_finds_the_right_answers_to_three_riddles),
        cmocka_unit_test(the_search_sits_through_a_long_cutscene),
        cmocka_unit_test(the_search_gets_past_a_line_that_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
