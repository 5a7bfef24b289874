// Tests `say` in the simulation: waiting, choices, skipping and captions.
#include "kit/heroes.h"
#include "kit/scripts/dialogue.h"
#include "support/scenes.h"

#define ANSWERING(number) ((InputState){.answer = (number)})

static Game *talk(const char *actions)
{
    Game *game =
        play("{'variables': {'n': {}}, 'hero': {'life': 3, 'components': {'rules': {'start': [%s]}}}}", actions);
    play_steps(game, 2, IDLE);
    return game;
}

static const char *shown(const Game *game)
{
    const DialogueLine *line = dialogue_speech(game->world).line;
    return line ? line->text : "";
}

TEST(a_line_waits_for_an_answer_while_the_hero_stands_still_and_safe)
{
    Game *game = talk("{'parallel': [[{'say': 'One'}, {'add': 1, 'to': 'n'}], [{'wait': 20}, {'damage': 1}]]}");
    play_steps(game, 300, RIGHT);
    assert_string_equal(shown(game), "One");
    assert_at(play_position(game, "hero"), 320, 400);
    assert_near(hero_health(game->world, 0)->now.life, 3);
    assert_near(play_variable(game, "n"), 0);
    play_steps(game, 1, ANSWERING(1));
    assert_string_equal(shown(game), "");
    assert_near(play_variable(game, "n"), 1);
}

TEST(a_phase_does_not_run_out_while_a_line_waits)
{
    Game *game = play(
        "{'enemies': {'post': {'phases': [{'after': 60}], 'components': {'rules': {'start': {'say': 'Hello'}}}}}}");
    assert_int_equal(play_count(game, 300, IDLE, "phase", NULL), 0);
    assert_string_equal(shown(game), "Hello");
    play_steps(game, 1, ANSWERING(1));
    assert_int_equal(play_count(game, 50, IDLE, "phase", NULL), 0);
    assert_int_equal(play_count(game, 15, IDLE, "phase", NULL), 1);
}

TEST(only_a_new_press_of_fire_goes_on)
{
    Game *game = talk("{'wait': 10}, {'say': 'One'}, {'say': 'Two'}");
    play_steps(game, 60, FIRING);
    assert_string_equal(shown(game), "One");
    play_steps(game, 1, IDLE);
    play_steps(game, 60, FIRING);
    assert_string_equal(shown(game), "Two");
}

TEST(only_an_offered_choice_can_be_made)
{
    Game *game = talk("{'say': 'Well?', 'choices': [{'text': 'a', 'if': 'n > 0'}, 'b',"
                      "{'text': 'c', 'then': [{'say': 'Good'}, {'set': 'n', 'to': 3}]}]}, {'say': 'Bye'}");
    Speech speech = dialogue_speech(game->world);
    assert_int_equal(dialogue_offered_count(speech), 2);
    assert_int_equal(dialogue_offered_answer(speech, 0), 2);
    assert_int_equal(dialogue_offered_answer(speech, 2), 0);
    play_steps(game, 1, ANSWERING(1));
    play_steps(game, 1, ANSWERING(4));
    play_steps(game, 1, ANSWERING(INPUT_ANSWER_SKIP));
    assert_string_equal(shown(game), "Well?");
    assert_int_equal(play_count(game, 1, ANSWERING(3), "chose", "c"), 1);
    assert_string_equal(shown(game), "Good");
    play_steps(game, 1, ANSWERING(1));
    assert_string_equal(shown(game), "Bye");
    assert_near(play_variable(game, "n"), 3);
}

TEST(skipping_runs_the_other_actions_and_stops_at_a_choice)
{
    Game *game = talk("{'say': 'One'}, {'add': 1, 'to': 'n'}, {'say': 'Two'}, {'wait': 30}, {'say': 'Three'},"
                      "{'add': 1, 'to': 'n'}, {'say': 'Well?', 'choices': ['a']}, {'say': 'Bye'}");
    play_steps(game, 1, ANSWERING(INPUT_ANSWER_SKIP));
    assert_int_equal(play_count(game, 60, IDLE, "said", NULL), 1);
    assert_string_equal(shown(game), "Well?");
    assert_near(play_variable(game, "n"), 2);
    play_steps(game, 1, ANSWERING(1));
    assert_string_equal(shown(game), "Bye");
}

TEST(skipping_passes_the_lines_of_a_called_script)
{
    Game *game = play("{'scripts': {'intro': [{'say': 'One'}, {'say': 'Two'}]}, 'hero': {'components': {'rules': "
                      "{'start': [{'call': 'intro'}, {'say': 'Three'}, {'call': 'intro'}, 'win']}}}}");
    play_steps(game, 2, IDLE);
    play_steps(game, 1, ANSWERING(INPUT_ANSWER_SKIP));
    play_steps(game, 5, IDLE);
    assert_int_equal(game->world->state->status, STATUS_WON);
}

TEST(a_caption_takes_no_input_and_goes_by_itself)
{
    Game *game = talk("{'say': 'One', 'steps': 50}");
    play_steps(game, 10, ANSWERING(1));
    play_steps(game, 10, RIGHT);
    assert_string_equal(shown(game), "One");
    assert_near(play_position(game, "hero").x, 370);
    play_steps(game, 30, IDLE);
    assert_string_equal(shown(game), "");
}

TEST(two_scripts_take_turns)
{
    Game *game = talk("{'parallel': [[{'say': 'One'}], [{'say': 'Two'}]]}");
    assert_string_equal(shown(game), "One");
    play_steps(game, 1, ANSWERING(1));
    play_steps(game, 5, IDLE);
    assert_string_equal(shown(game), "Two");
}

TEST(a_line_goes_with_its_speaker)
{
    Game *game =
        play_scene(FLOOR, "%s", thing("ghost", 0, 0, "'lifetime': 20, 'rules': {'start': {'say': 'Boo'}}", ""));
    play_steps(game, 10, IDLE);
    assert_true(dialogue_awaits_answer(game->world));
    play_steps(game, 15, IDLE);
    assert_false(dialogue_awaits_answer(game->world));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_waits_for_an_answer_while_the_hero_stands_still_and_safe),
        cmocka_unit_test(a_phase_does_not_run_out_while_a_line_waits),
        cmocka_unit_test(only_a_new_press_of_fire_goes_on),
        cmocka_unit_test(only_an_offered_choice_can_be_made),
        cmocka_unit_test(skipping_runs_the_other_actions_and_stops_at_a_choice),
        cmocka_unit_test(skipping_passes_the_lines_of_a_called_script),
        cmocka_unit_test(a_caption_takes_no_input_and_goes_by_itself),
        cmocka_unit_test(two_scripts_take_turns),
        cmocka_unit_test(a_line_goes_with_its_speaker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
