// Tests the timing and the order of scripts: waits, loops, calls, parallel lists and tweens.
#include "kit/scripts/easing.h"
#include "language/scripted.h"

#include <string.h>

TEST(a_called_script_counts_with_its_parameter)
{
    Game *game = play_scenes("{'variables': {'n': 0}, 'scripts': {'count': {'with': {'times': 2}, 'do': ["
                             "  {'repeat': 'times', 'do': [{'add': 'i + 1', 'to': 'n'}, {'wait': 10}]}]}},"
                             " 'scenes': {'here': {'objects': ["
                             "  {'components': {'rules': {'start': {'call': 'count', 'with': {'times': 3}}}}}]}}}");
    assert_changes(game, 50, "1:1 11:3 21:6");
    assert_int_equal(waiting_scripts(game), 0);
}

TEST(a_wait_goes_on_exactly_so_many_steps_later)
{
    assert_changes(scripted("", COUNT ", {'wait': 10}, " COUNT ", 'wait', " COUNT ", {'wait': 0}, " COUNT
                                      ", {'wait': 'n'}, " COUNT),
                   30, "1:1 11:2 12:4 16:5");
}

TEST(a_wait_is_exact_whichever_part_of_the_step_began_it)
{
    static const char *const signals[] = {"attacked", "landed", "entered", "finished", "changed"};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        const char *components = formatted(
            "'sensor': {}, 'stateMachine': {'states': {'A': {}}}, 'animator': {'clips': {'a': {'loop': false}}},"
            "'rules': {'%s': [{'set': 'm', 'to': 'step'}, {'wait': 7}, {'set': 'n', 'to': 'step - m'}]}",
            signals[i]);
        Game *game = scripted_game("", "",
                                   formatted("%s, %s", runner(0, 390, "", components),
                                             thing("ball", 0, 380, "'motion': {}, 'health': {}, 'hurtbox': {}",
                                                   "'body': {'width': 9, 'height': 9}, 'tags': ['hero']")));
        play_steps(game, 40, FIRING);
        assert_near(play_variable(game, "n"), 7);
    }
}

TEST(wait_until_tests_at_once_and_then_in_each_step)
{
    assert_changes(
        scripted("", "{'waitUntil': 'two == 2'}, " COUNT ", {'waitUntil': ['step > 3', {'every': 3}]}, " COUNT
                     ", {'waitUntil': 'm', 'atMost': 5}, " COUNT ", {'waitUntil': 'step == 13', 'atMost': 99}, " COUNT
                     ", {'waitUntil': 'm', 'atMost': 0}, " COUNT ", {'waitUntil': 'm'}, " COUNT),
        200, "1:1 6:2 11:3 13:5");
}

TEST(a_step_list_begins_again_only_when_it_has_ended_and_a_signal_runs_its_list_each_time)
{
    assert_changes(scripted_game("", "'rules': {'step': [" COUNT ", {'wait': 4}]}", ""), 10, "1:1 5:2 9:3");
    assert_changes(
        scripted_game("",
                      "'health': {'life': 99}, 'rules': {'start': {'repeat': 3, 'do': [{'damage': 'i + 1'}, 'wait']},"
                      "'damaged': [{'wait': 5}, {'set': 'n', 'to': 'amount'}]}",
                      ""),
        10, "6:1 7:2 8:3");
}

TEST(loops_count_from_0_and_each_has_its_own_counter)
{
    assert_changes(
        scripted(
            "",
            "{'repeat': 2, 'as': 'row', 'do': {'repeat': 3, 'do': [{'set': 'n', 'to': '10 * row + i + 1'}, 'wait']}}"),
        9, "1:1 2:2 3:3 4:11 5:12 6:13");
    assert_changes(
        scripted("", "{'repeat': 2, 'do': [{'repeat': 'i + 2', 'do': 'wait'}, {'set': 'n', 'to': 'i + 1'}]}"), 9,
        "3:1 6:2");
    assert_changes(
        scripted("", "{'repeat': 'two', 'do': [{'set': 'two', 'to': 9}, " COUNT "]}, {'repeat': 0, 'do': " COUNT "}"),
        2, "1:2");
}

TEST(a_loop_without_a_number_runs_until_its_condition_or_the_script_ends)
{
    assert_changes(
        scripted("", "{'repeat': true, 'while': 'i < 3', 'do': [" COUNT ", {'wait': 2}]}, {'set': 'n', 'to': 9}"), 20,
        "1:1 3:2 5:3 7:9");
    assert_changes(scripted("'quit': ['endScript']", "{'repeat': true, 'do': [" COUNT
                                                     ", 'wait', {'if': 'i == 1', 'then': {'call': 'quit'}}]}, " COUNT),
                   20, "1:1 2:2");
}

TEST(a_wait_inside_a_branch_goes_on_in_that_branch)
{
    assert_changes(scripted("", "{'if': '!n', 'then': [" COUNT ", {'wait': 2}, " COUNT
                                "], 'else': {'set': 'n', 'to': 50}}, {'add': 10, 'to': 'n'}"),
                   9, "1:1 3:12");
}

TEST(let_names_values_that_last_through_waits_and_hide_others)
{
    assert_changes(
        scripted("", "{'let': {'two': 'two + 1', 'b': 'two', 'c': 3, 'd': 4, 'e': 5, 'f': 6}, 'do': [{'add': 1, 'to': "
                     "'f'}, 'wait',"
                     "{'set': 'n', 'to': 'two * 1000 + b * 100 + e * 10 + f'}]}, 'wait', {'set': 'n', 'to': 'two'}"),
        5, "2:3257 3:2");
}

TEST(parallel_lists_take_turns_in_order_and_the_script_waits_for_the_last)
{
    const char *lists = "'parallel': [[{'wait': 2}, {'set': 'n', 'to': 3}, {'wait': 4}, " COUNT
                        "], [{'wait': 2}, {'set': 'n', 'to': 'n * 2'}]]";
    assert_changes(scripted("", formatted("{%s}, {'add': 100, 'to': 'n'}", lists)), 20, "3:6 7:107");
    assert_changes(scripted("", formatted("{%s, 'waits': false}, {'add': 100, 'to': 'n'}", lists)), 20,
                   "1:100 3:6 7:7");
    assert_changes(scripted("", "{'parallel': [[" COUNT "], []]}, " COUNT), 3, "1:2");
    assert_changes(
        scripted("", "{'repeat': 2, 'do': {'parallel': [[{'parallel': [[{'wait': 2}], [{'wait': 'i + 3'}]]}, " COUNT
                     "], ['endScript', " COUNT "]]}}"),
        20, "4:1 8:2");
}

TEST(a_call_has_defaults_and_leaves_the_values_of_its_caller_alone)
{
    const char *scripts = "'show': {'with': {'a': 1, 'b': 'two * 2'}, 'do': [{'set': 'n', 'to': 'a * 10 + b'}, {'set': "
                          "'a', 'to': 0}, 'wait']}";
    assert_changes(scripted(scripts, "{'call': 'show'}, {'let': {'a': 7}, 'do': [{'call': 'show', 'with': {'b': 'a'}}, "
                                     "{'set': 'n', 'to': 'a'}]}"),
                   5, "1:14 2:17 3:7");
    assert_changes(scripted(scripts, "{'call': 'show', 'with': {'a': 5}, 'waits': false}, " COUNT), 5, "1:55");
}

TEST(a_script_can_call_itself)
{
    const char *fibonacci =
        "'fib': {'with': {'k': 0}, 'do': {'if': 'k < 2', 'then': [{'add': 'k', 'to': 'm'}, 'wait'], 'else': ["
        "{'call': 'fib', 'with': {'k': 'k - 1'}}, {'call': 'fib', 'with': {'k': 'k - 2'}}]}}";
    assert_changes(scripted(fibonacci, "{'call': 'fib', 'with': {'k': 10}}, {'set': 'n', 'to': 'm'}"), 100, "90:55");
    Game *game = scripted("'again': [" COUNT ", 'wait', {'call': 'again'}]", "{'call': 'again'}");
    assert_int_equal(play_count(game, 10000, IDLE, pool_full_event.name, NULL), 0);
    assert_near(play_variable(game, "n"), 10000);
}

TEST(a_call_with_a_target_runs_on_each_object_and_waits_for_all)
{
    Game *game = scripted_game(
        "'scripts': {'nap': {'with': {'more': 0}, 'do': [{'wait': 'x'}, {'add': 'x + more', 'to': 'n'}]}},",
        "'rules': {'start': [{'call': 'nap', 'target': 'cat', 'with': {'more': 'x'}}, {'set': 'n', 'to': -1}]}",
        formatted("%s, %s", thing("cat", 5, 0, "", ""), thing("cat", 2, 0, "", "")));
    assert_changes(game, 9, "3:102 6:-1");
}

TEST(a_tween_arrives_exactly_after_its_steps)
{
    assert_changes(scripted("", "{'tween': 'n', 'to': 'two * 4', 'over': 4}, {'set': 'm', 'to': 'step'}"), 9,
                   "2:2 3:4 4:6 5:8");
    assert_changes(scripted("", "{'tween': 'n', 'from': 16, 'to': 32, 'over': 4, 'ease': 'inQuad'}, " COUNT), 9,
                   "1:16 2:17 3:20 4:25 5:33");
    assert_changes(scripted("", "{'tween': 'n', 'to': 5, 'over': 0}, " COUNT), 9, "1:6");
    assert_changes(
        scripted("", "{'tween': 'm', 'to': 4, 'over': 4, 'waits': false}, {'wait': 2}, {'set': 'n', 'to': 'm'}"), 9,
        "3:2");
    assert_changes(
        scripted("", "{'let': {'a': 1}, 'do': [{'tween': 'a', 'to': 7, 'over': 2}, {'set': 'n', 'to': 'a'}]}"), 9,
        "3:7");
}

TEST(a_tween_moves_each_target_from_its_own_place_and_ends_with_that_target)
{
    Game *game = scripted_game("",
                               "'rules': {'start': [{'tween': 'cat.x', 'to': 100, 'over': 10}, " COUNT
                               ", {'tween': 'y', 'target': 'dog', 'to': 9, 'over': 99}, " COUNT "]}",
                               formatted("%s, %s, %s", thing("cat", 0, 0, "", ""), thing("cat", 200, 0, "", ""),
                                         thing("dog", 0, 0, "'lifetime': 20", "")));
    play_steps(game, 6, IDLE);
    ObjectId first = play_object(game, "cat");
    assert_at(transform_world(game->world, first)->position, 50, 0);
    assert_at(transform_world(game->world, object_in_slot(game->world, first.index + 1))->position, 150, 0);
    assert_changes(game, 30, "11:1 21:2");
}

static double eased(const char *name, double time)
{
    int32_t curve = 0;
    while (easing_words[curve] && strcmp(easing_words[curve], name) != 0) {
        curve++;
    }
    assert_non_null(easing_words[curve]);
    return easing_apply(curve, time);
}

TEST(every_easing_goes_from_0_to_1_without_a_jump)
{
    for (const char *const *name = easing_words; *name; name++) {
        assert_near(eased(*name, 0), 0);
        assert_near(eased(*name, 1), 1);
        for (int32_t i = 0; i < 1000; i++) {
            assert_within(eased(*name, (i + 1) / 1000.0), eased(*name, i / 1000.0), 0.02);
        }
    }
    assert_near(eased("outQuad", 0.5), 0.75);
    assert_near(eased("inOutCubic", 0.25), 0.0625);
    assert_near(eased("outSine", 1.0 / 3), 0.5);
    assert_near(eased("inBack", 0.42), -0.1);
    assert_near(eased("outBounce", 1 / 2.75), 1);
    assert_near(eased("outBounce", 1.5 / 2.75), 0.75);
    assert_true(eased("outElastic", 0.15) > 1.2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_called_script_counts_with_its_parameter),
        cmocka_unit_test(a_wait_goes_on_exactly_so_many_steps_later),
        cmocka_unit_test(a_wait_is_exact_whichever_part_of_the_step_began_it),
        cmocka_unit_test(wait_until_tests_at_once_and_then_in_each_step),
        cmocka_unit_test(a_step_list_begins_again_only_when_it_has_ended_and_a_signal_runs_its_list_each_time),
        cmocka_unit_test(loops_count_from_0_and_each_has_its_own_counter),
        cmocka_unit_test(a_loop_without_a_number_runs_until_its_condition_or_the_script_ends),
        cmocka_unit_test(a_wait_inside_a_branch_goes_on_in_that_branch),
        cmocka_unit_test(let_names_values_that_last_through_waits_and_hide_others),
        cmocka_unit_test(parallel_lists_take_turns_in_order_and_the_script_waits_for_the_last),
        cmocka_unit_test(a_call_has_defaults_and_leaves_the_values_of_its_caller_alone),
        cmocka_unit_test(a_script_can_call_itself),
        cmocka_unit_test(a_call_with_a_target_runs_on_each_object_and_waits_for_all),
        cmocka_unit_test(a_tween_arrives_exactly_after_its_steps),
        cmocka_unit_test(a_tween_moves_each_target_from_its_own_place_and_ends_with_that_target),
        cmocka_unit_test(every_easing_goes_from_0_to_1_without_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
