// Tests when scripts end, stand still and go on: with their objects, states, scenes, waves and rooms.
#include "language/scripted.h"
#include "support/dungeons.h"
#include "world/prefabs.h"

#define TICKING "{'repeat': true, 'do': [" COUNT ", {'wait': 3}]}"

TEST(the_scripts_of_a_state_end_when_it_is_left)
{
    static const char *const lists[] = {"'enter': " TICKING, "'step': [" COUNT ", {'wait': 3}]",
                                        "'enter': {'parallel': [[" TICKING "]], 'waits': false}",
                                        "'enter': {'call': 'tick', 'target': 'cat', 'waits': false}"};
    for (int32_t i = 0; i < COUNT_OF(lists); i++) {
        Game *game = scripted_game("'scripts': {'tick': [" TICKING "]},",
                                   formatted("'stateMachine': {'initial': 'A', 'states': {'A': {%s, 'transitions': "
                                             "{'to': 'B', 'after': 'two * 4'}}, 'B': {}}}",
                                             lists[i]),
                                   thing("cat", 0, 0, "", ""));
        assert_changes(game, 30, "1:1 4:2 7:3");
        assert_int_equal(waiting_scripts(game), 0);
    }
}

TEST(a_state_that_is_entered_again_begins_afresh_and_its_exit_goes_on)
{
    assert_changes(
        scripted_game("",
                      "'stateMachine': {'states': {'A': {'enter': [{'wait': 4}, " COUNT
                      ", {'wait': 4}, {'set': 'n', 'to': 99}],"
                      "'exit': [{'wait': 2}, {'add': 10, 'to': 'n'}], 'transitions': {'to': 'A', 'after': 6}}}}",
                      ""),
        15, "5:1 9:11 11:12 15:22");
}

TEST(a_script_ends_with_its_object)
{
    Game *game =
        scripted_game("", "'lifetime': 5, 'rules': {'start': {'parallel': [[" TICKING "], [{'wait': 99}]]}}", "");
    assert_changes(game, 20, "1:1 4:2");
    assert_int_equal(world_pool(game->world, &rule_thread_pool)->count, 0);
}

TEST(a_script_stands_still_while_its_object_is_inactive)
{
    const char *boss = thing("boss", 0, 0,
                             "'rules': {'start': [{'wait': 1}, {'active': false, 'target': 'it'}, {'wait': 10}, "
                             "{'active': true, 'target': 'it'}]}",
                             "");
    assert_changes(scripted_game("", "'rules': {'start': " TICKING "}", boss), 18, "1:1 14:2 17:3");
}

TEST(a_script_that_stops_or_removes_its_own_object_goes_on)
{
    assert_changes(scripted("", "{'active': false}, {'wait': 3}, {'active': true}, " COUNT), 9, "4:1");
    assert_changes(scripted("", "'wait', 'destroy', {'wait': 3}, {'set': 'n', 'to': 'x'}"), 9, "5:100");
    assert_changes(
        scripted("", "{'parallel': [['wait', 'destroy'], [{'wait': 99}]]}, {'wait': 3}, {'set': 'n', 'to': 'x'}"), 9,
        "5:100");
    assert_changes(scripted("", "{'parallel': [['wait', {'active': false}, 'wait']]}, {'wait': 3}, " COUNT), 9, "6:1");
}

TEST(a_died_script_goes_on_where_its_object_was_and_leaves_nothing_behind)
{
    Game *game = scripted_game("",
                               "'health': {}, 'rules': {'start': [{'set': 'own', 'to': 7}, 'kill'], 'died': [{'wait': "
                               "10}, {'set': 'n', 'to': 'own'}, {'spawn': 'pickup'}]}",
                               "");
    play_steps(game, 1, IDLE);
    assert_int_equal(play_census(game, "it"), 0);
    assert_changes(game, 20, "11:7");
    assert_at(play_position(game, "pickup"), 100, 50);
    assert_int_equal(play_census(game, ""), 0);
}

TEST(a_collected_script_can_undo_its_gift)
{
    Game *game = scripted_game(
        "", "",
        formatted(
            "%s, %s", runner(0, 400, "", ""),
            thing("boots", 0, 390,
                  "'pickup': {}, 'rules': {'collected': [{'add': 2, 'to': 'other.motion.speed'}, {'set': 'n', 'to': "
                  "'other.motion.speed'},"
                  "{'wait': 20}, {'add': -2, 'to': 'other.motion.speed'}, {'set': 'n', 'to': 'other.motion.speed'}]}",
                  "")));
    assert_changes(game, 30, "1:5 21:3");
}

TEST(the_parallel_lists_of_a_removed_object_share_its_place_and_its_variables)
{
    Game *game = scripted_game(
        "",
        "'health': {}, 'rules': {'start': 'kill', 'died': [{'parallel': [[{'tween': 'x', 'to': 300, 'over': 4}],"
        "[{'wait': 2}, {'set': 'own', 'to': 9}]]}, {'set': 'n', 'to': 'x + own'}]}",
        "");
    assert_changes(game, 9, "5:309");
}

TEST(a_change_of_scene_ends_every_script)
{
    Game *game =
        play_scenes("{" VARIABLES
                    "'scenes': {'next': {'objects': [{'components': {'rules': {'step': {'set': 'n', 'to': 'kept'}}}}]},"
                    " 'here': {'objects': [%s, %s]}}}",
                    thing("a", 0, 0,
                          "'rules': {'start': [{'wait': 3}, {'changeScene': 'next', 'after': 0}, {'wait': 20}, {'set': "
                          "'kept', 'to': 50}]}",
                          ""),
                    thing("b", 0, 0,
                          "'health': {}, 'rules': {'start': 'kill', 'died': {'repeat': true, 'do': [{'add': 1, 'to': "
                          "'kept'}, 'wait']}}",
                          ""));
    assert_changes(game, 60, "5:4");
    assert_int_equal(waiting_scripts(game), 0);
}

TEST(the_last_enemy_of_a_wave_finishes_its_script_in_the_next)
{
    Game *game =
        play("{" VARIABLES
             "'enemies': {'gnat': {'components': {'rules': {'start': 'kill', 'died': [{'wait': 400}, " COUNT "]}}}},"
             " 'hero': {'components': {'rules': {'start': [{'wait': 410}, " COUNT "]}}},"
             " 'waves': {'1': {'enemies': [%s]}, '2': {'enemies': [%s]}}}",
             placed("gnat", 50, 50), placed("post", 50, 50));
    play_steps(game, 390, IDLE);
    assert_string_equal(shooter_wave(game->world)->id, "2");
    assert_changes(game, 30, "401:1 411:2");
}

TEST(the_script_of_a_phase_ends_with_that_phase)
{
    Game *game =
        play("{" VARIABLES "'enemies': {'post': {'phases': [{'after': 5, 'do': " TICKING "}, {'after': 8}]}}}");
    assert_changes(game, 40, "5:1 8:2 11:3");
}

#define OPEN "'...............',"

TEST(the_scripts_of_a_room_wait_for_the_hero_to_return_and_end_with_the_floor)
{
    Game *game = descend_into(VARIABLES "'prefabs': {'clock': {'components': {'rules': {'start': " TICKING "}}}},", "",
                              OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN);
    prefab_spawn(game->world, content_find(game->world->content, &prefab_table, "clock"), (Vec2){100, 100});
    assert_changes(game, 2, "1:1");
    dungeon_enter(game->world, room_of_kind(game, ROOM_TREASURE), NONE);
    assert_changes(game, 10, "");
    dungeon_enter(game->world, 0, NONE);
    assert_changes(game, 5, "14:2 17:3");
    dungeon_descend(game->world, 2);
    assert_changes(game, 10, "");
    assert_int_equal(waiting_scripts(game), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scripts_of_a_state_end_when_it_is_left),
        cmocka_unit_test(a_state_that_is_entered_again_begins_afresh_and_its_exit_goes_on),
        cmocka_unit_test(a_script_ends_with_its_object),
        cmocka_unit_test(a_script_stands_still_while_its_object_is_inactive),
        cmocka_unit_test(a_script_that_stops_or_removes_its_own_object_goes_on),
        cmocka_unit_test(a_died_script_goes_on_where_its_object_was_and_leaves_nothing_behind),
        cmocka_unit_test(a_collected_script_can_undo_its_gift),
        cmocka_unit_test(the_parallel_lists_of_a_removed_object_share_its_place_and_its_variables),
        cmocka_unit_test(a_change_of_scene_ends_every_script),
        cmocka_unit_test(the_last_enemy_of_a_wave_finishes_its_script_in_the_next),
        cmocka_unit_test(the_script_of_a_phase_ends_with_that_phase),
        cmocka_unit_test(the_scripts_of_a_room_wait_for_the_hero_to_return_and_end_with_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
