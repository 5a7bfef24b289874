// Tests where a waiting script goes on after an edit, both in a reload and in a save that is opened later.
#include "game/reload.h"
#include "language/scripted.h"

// The script `main` is edited after step 5. `expected` are the changes of `n` in the next 40 steps.
static void assert_after_edit(const char *scripts, const char *from, const char *to, const char *expected)
{
    const char *json = scripted_json(formatted("'scripts': {%s},", scripts),
                                     "'rules': {'start': [{'call': 'main'}, {'set': 'n', 'to': -1}]}", "");
    Game *game = play_scenes("%s", json);
    play_steps(game, 5, IDLE);
    const Content *edited = play_content(NULL, packs_edit(json, from, to));
    Game *heirs[] = {play_keep(game_reload(game, edited)), play_keep(through_save(game, edited))};
    for (int32_t i = 0; i < COUNT_OF(heirs); i++) {
        assert_non_null(heirs[i]);
        assert_changes(heirs[i], 40, expected);
        assert_int_equal(waiting_scripts(heirs[i]), 0);
    }
}

#define SIMPLE "'main': [{'set': 'n', 'to': 1}, {'wait': 10}, {'add': 2, 'to': 'n'}, {'waitUntil': 'step > 19'}]"

TEST(a_script_goes_on_with_the_edited_actions_after_its_wait)
{
    assert_after_edit(SIMPLE, "'add': 2", "'add': 5", "11:6 20:-1");
    assert_after_edit(SIMPLE, "{'wait': 10},", "{'wait': 10}, {'set': 'n', 'to': 40},", "11:42 20:-1");
}

TEST(actions_that_are_added_before_the_wait_do_not_move_the_script)
{
    assert_after_edit(SIMPLE, "{'wait': 10}",
                      COUNT ", {'if': 'two', 'then': " COUNT "}, {'tween': 'm', 'to': 1}, {'wait': 10}", "11:3 20:-1");
    assert_after_edit(SIMPLE, "[{'call': 'main'}", "[{'score': 1}, {'wait': 2}, {'call': 'main'}", "11:3 20:-1");
}

TEST(a_wait_that_is_made_shorter_ends_sooner_and_a_longer_one_as_it_would_have)
{
    assert_after_edit(SIMPLE, "'wait': 10", "'wait': 2", "7:3 20:-1");
    assert_after_edit(SIMPLE, "'wait': 10", "'wait': 1000", "11:3 20:-1");
}

TEST(a_script_whose_wait_is_gone_begins_the_list_again_or_ends_if_that_never_waits)
{
    assert_after_edit(SIMPLE, "'to': 1}, {'wait': 10},", "'to': 7},", "6:9 20:-1");
    assert_after_edit("'main': [{'wait': 1000}, " COUNT "]", "{'wait': 1000}, ", "", "6:-1");
}

#define LOOP "'main': {'with': {'by': 10}, 'do': {'repeat': 3, 'do': [{'wait': 3}, {'set': 'n', 'to': 'by * i'}]}}"

TEST(a_loop_keeps_its_round)
{
    assert_after_edit(LOOP, "by * i", "by * i + 1", "7:11 10:-1");
    assert_after_edit(LOOP, "{'wait': 3}", "{'tween': 'm', 'to': 1, 'over': 2}", "8:10 10:-1");
}

TEST(a_script_whose_parameters_change_begins_again_with_their_defaults)
{
    assert_after_edit(LOOP, "{'by': 10}", "{'a': 1000, 'by': 20}", "12:20 15:-1");
}

TEST(a_parallel_list_that_is_gone_ends_and_its_script_goes_on)
{
    const char *script = "'main': [{'parallel': [[{'wait': 9}, " COUNT "], [{'wait': 1000}]]}, 'wait']";
    assert_after_edit(script, ", [{'wait': 1000}]", "", "10:1 11:-1");
    assert_after_edit(script, "{'parallel': [[{'wait': 9}, " COUNT "], [{'wait': 1000}]]}, ", "", "7:-1");
}

TEST(a_script_that_is_renamed_returns_to_its_caller)
{
    assert_after_edit(SIMPLE, "'main'", "'other'", "6:-1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_goes_on_with_the_edited_actions_after_its_wait),
        cmocka_unit_test(actions_that_are_added_before_the_wait_do_not_move_the_script),
        cmocka_unit_test(a_wait_that_is_made_shorter_ends_sooner_and_a_longer_one_as_it_would_have),
        cmocka_unit_test(a_script_whose_wait_is_gone_begins_the_list_again_or_ends_if_that_never_waits),
        cmocka_unit_test(a_loop_keeps_its_round),
        cmocka_unit_test(a_script_whose_parameters_change_begins_again_with_their_defaults),
        cmocka_unit_test(a_parallel_list_that_is_gone_ends_and_its_script_goes_on),
        cmocka_unit_test(a_script_that_is_renamed_returns_to_its_caller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
