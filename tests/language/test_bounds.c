// Tests that no script can hang a step, and that the work of scripts grows only as their number does.
#include "cli/launch.h"
#include "language/scripted.h"
#include "world/work.h"

// Plays some steps, each within its budget, and returns what the author is told about them.
static const char *warnings_of(Game *game, int32_t steps)
{
    const World *world = game->world;
    const char *said = "";
    for (int32_t step = 0; step < steps; step++) {
        play_steps(game, 1, IDLE);
        assert_true(world->work->done[WORK_ACTIONS] < 2 * world->work->budget[WORK_ACTIONS]);
        for (int32_t i = 0; i < world->event_count; i++) {
            const char *warning = launch_explain_limit(&world->events[i], testing_arena());
            said = warning ? formatted("%s%s\n", said, warning) : said;
        }
    }
    return said;
}

TEST(an_endless_script_is_ended_and_reported_and_the_others_go_on)
{
    static const char *const endless[] = {
        "{'repeat': true, 'while': 'two', 'do': []}",
        "{'repeat': true, 'do': {'wait': 'n - n'}}",
        "{'repeat': 1000000000, 'do': {'repeat': 1000000000, 'do': {'add': 1, 'to': 'm'}}}",
        "{'call': 'loop'}",
        "{'repeat': true, 'do': {'tween': 'm', 'to': 1, 'over': 0}}",
        "{'repeat': true, 'do': {'parallel': [[], []]}}"};
    for (int32_t i = 0; i < COUNT_OF(endless); i++) {
        Game *game = scripted_game(
            "'scripts': {'loop': [{'call': 'loop'}]},", formatted("'rules': {'start': ['wait', %s]}", endless[i]),
            thing("clock", 0, 0, "'rules': {'start': {'repeat': true, 'do': [" COUNT ", 'wait']}}", ""));
        assert_contains(warnings_of(game, 3), "the rules of \"it\" were cut short; do they repeat without a wait");
        assert_changes(game, 2, "4:3 5:4");
        assert_int_equal(waiting_scripts(game), 1);
    }
}

TEST(endless_recursion_is_ended_and_reported)
{
    static const char *const cases[][2] = {
        {"[{'call': 'deep'}, " COUNT "]", "does a script start or call itself without end?"},
        {"[{'parallel': [[{'call': 'deep'}]]}]", "cut short"},
        {"[{'parallel': [[{'call': 'deep'}], [{'call': 'deep'}]]}]", "cut short"},
        {"[{'call': 'deep', 'target': 'it'}]", "cut short"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game *game = scripted(formatted("'deep': %s", cases[i][0]), "{'call': 'deep'}");
        assert_contains(warnings_of(game, 2), cases[i][1]);
        assert_int_equal(waiting_scripts(game), 0);
        assert_int_equal(world_pool(game->world, &rule_frame_pool)->count, 0);
    }
}

TEST(scripts_that_multiply_stop_at_a_limit_and_the_game_can_still_be_saved)
{
    static const char *const scripts[] = {"['wait', {'call': 'grow', 'waits': false}, {'call': 'grow'}]",
                                          "['wait', {'parallel': [[{'call': 'grow'}], [{'call': 'grow'}]]}]"};
    for (int32_t i = 0; i < COUNT_OF(scripts); i++) {
        Game *game = scripted(formatted("'grow': %s", scripts[i]), "{'call': 'grow'}");
        assert_contains(warnings_of(game, 30), "too many scripts are running");
        assert_int_equal(state_hash(play_keep(through_save(game, game->world->content))->world),
                         state_hash(game->world));
    }
}

TEST(a_loop_can_start_more_scripts_than_can_wait_if_they_end_at_once)
{
    Game *game = scripted("'one': [" COUNT "]",
                          "{'repeat': 5000, 'do': [{'call': 'one', 'target': 'it'}, {'parallel': [[" COUNT "]]}]}");
    assert_string_equal(warnings_of(game, 1), "");
    assert_near(play_variable(game, "n"), 10000);
}

// Returns the work of one step in which `count` scripts each run a round.
static int64_t work_of(int32_t count)
{
    Game *game =
        scripted_game("'game': {'limits': {'objects': 5000}}, 'prefabs': {'ant': {'components': {'rules': {'start':"
                      " {'repeat': true, 'do': [{'add': 1, 'to': 'own'}, " COUNT ", {'wait': 2}]}}}}},",
                      formatted("'rules': {'start': {'repeat': %d, 'do': {'spawn': 'ant'}}}", count), "");
    assert_string_equal(warnings_of(game, 5), "");
    assert_int_equal(waiting_scripts(game), count);
    const WorkMeter *work = game->world->work;
    assert_int_equal(work->done[WORK_ACTIONS], 0);
    assert_changes(game, 1, formatted("6:%d", 3 * count));
    return work->done[WORK_ACTIONS] + work->done[WORK_RULES];
}

TEST(a_waiting_script_costs_no_action_and_work_grows_linearly)
{
    assert_within((double)work_of(4000) / (double)work_of(500), 8, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_endless_script_is_ended_and_reported_and_the_others_go_on),
        cmocka_unit_test(endless_recursion_is_ended_and_reported),
        cmocka_unit_test(scripts_that_multiply_stop_at_a_limit_and_the_game_can_still_be_saved),
        cmocka_unit_test(a_loop_can_start_more_scripts_than_can_wait_if_they_end_at_once),
        cmocka_unit_test(a_waiting_script_costs_no_action_and_work_grows_linearly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
