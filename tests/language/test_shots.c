// Tests `clearShots`, `dropItem`, and the signals for shots, kills and phases.
#include "combat/shots/bullets_controller.h"
#include "language/scripted.h"
#include "support/dungeons.h"

// `it` leaves four bullets that hardly move, 50 pixels apart, and the hero leaves one. Then `it` runs the action.
static Game *after_clearing(const char *action)
{
    Game *game = scripted_game("'enemyWeapons': {'gun': {'speed': 0.001}},",
                               formatted("'health': {'team': 1}, 'rules': {'start': [{'repeat': 4, 'do': {'fire': "
                                         "'gun', 'offset': ['50 * i', 0]}}, {'wait': 2}, %s]}",
                                         action),
                               runner(100, 400, "", "'health': {}, 'rules': {'start': {'fire': 'gun'}}"));
    play_steps(game, 2, IDLE);
    assert_int_equal(bullets_count(game->world), 5);
    play_steps(game, 1, IDLE);
    return game;
}

TEST(clear_shots_takes_a_team_and_a_radius)
{
    assert_int_equal(bullets_count(after_clearing("'clearShots'")->world), 0);
    assert_int_equal(bullets_count(after_clearing("{'clearShots': true, 'team': 'enemies'}")->world), 1);
    assert_int_equal(bullets_count(after_clearing("{'clearShots': true, 'team': 'hero'}")->world), 4);
    assert_int_equal(bullets_count(after_clearing("{'clearShots': true, 'within': 'two * 30'}")->world), 3);
    assert_int_equal(bullets_count(after_clearing("{'clearShots': 'hero', 'within': 60}")->world), 4);
}

TEST(cleared_bullets_become_pickups_points_and_effects)
{
    Game *game = after_clearing(
        "{'clearShots': true, 'team': 'enemies', 'into': 'pickup', 'scoreEach': 10, 'effectEach': 'sparks'}");
    assert_int_equal(play_census(game, "pickup"), 4);
    assert_int_equal(play_events(game, "cancelled", NULL), 4);
    assert_int_equal(players_score(game->world), 40);
    game = after_clearing("{'clearShots': true, 'team': 'enemies', 'into': 'pickup', 'scoreEach': 10, 'atMost': 2}");
    assert_int_equal(play_census(game, "pickup"), 2);
    assert_within(play_position(game, "pickup").x, 150, 0.1);
    assert_int_equal(players_score(game->world), 40);
    assert_int_equal(play_census(after_clearing("{'clearShots': true, 'into': 'pickup', 'atMost': 0}"), "pickup"), 0);
}

TEST(drop_item_leaves_one_at_the_target_or_several_in_a_ring)
{
    Game *game = scripted("", "{'dropItem': 'pickup', 'offset': [0, -10]}");
    play_steps(game, 1, IDLE);
    assert_at(play_position(game, "pickup"), 100, 40);
    game = scripted("", "{'dropItem': 'pickup', 'count': 'two * 3', 'radius': 30}");
    play_steps(game, 1, IDLE);
    assert_int_equal(play_census(game, "pickup"), 6);
    assert_at(play_position(game, "pickup"), 130, 50);
}

TEST(an_enemy_of_a_wave_drops_an_upgrade_that_the_hero_takes)
{
    Game *game = play("{'upgrades': {'cake': {'life': 4}}, 'enemies': {'post': {'components': {'rules':"
                      " {'start': {'dropItem': 'cake', 'target': 'hero'}}}}}}");
    play_steps(game, 5, IDLE);
    assert_near(play_health(game, "hero")->now.life, 5);
}

#define OPEN "'...............',"

TEST(a_monster_drops_an_item_that_the_hero_takes)
{
    Game *game = descend_into(VARIABLES "'items': {'charm': {'found': " COUNT
                                        "}}, 'enemies': {'skeleton': {'components': {'rules':"
                                        " {'start': {'dropItem': 'charm', 'target': 'hero', 'offset': [80, 0]}}}}},",
                              "'skeleton'", OPEN "'.1.............'," OPEN OPEN OPEN OPEN OPEN OPEN OPEN);
    assert_changes(game, 60, "");
    play_steps(game, 60, RIGHT);
    assert_near(play_variable(game, "n"), 1);
}

// A child of `it` shoots twice at `cat`, which dies of the second shot. `owl` only watches.
static const char *heard(const char *listener, const char *signal, const char *weapon)
{
    const char *rules = formatted("'%s': {'add': 'other.x + amount', 'to': 'n'}", signal);
    const char *gun =
        thing("gun", 0, 0,
              "'rules': {'start': {'repeat': 2, 'do': [{'fire': 'gun', 'direction': [1, 0]}, {'wait': 30}]}}", "");
    Game *game = play_scene_with(
        formatted(VARIABLES "'enemyWeapons': {'gun': {'hitPoints': 2, %s}},", weapon), "",
        formatted("%s, %s, %s",
                  thing("it", 100, 50, formatted("'health': {}, 'rules': {%s}", listener[0] == 'i' ? rules : ""),
                        formatted("'children': [%s]", gun)),
                  thing("cat", 200, 50,
                        formatted("'health': {'life': 3, 'team': 1}, 'hurtbox': {}, 'rules': {%s}",
                                  listener[0] == 'c' ? rules : ""),
                        "'body': {'width': 20, 'height': 20}"),
                  thing("owl", 0, 0, formatted("'rules': {%s}", listener[0] == 'o' ? rules : ""), "")));
    play_steps(game, 30, IDLE);
    float first = play_variable(game, "n");
    play_steps(game, 30, IDLE);
    return formatted("%g %g", first, play_variable(game, "n") - first);
}

TEST(each_side_of_a_shot_hears_who_and_how_much)
{
    assert_string_equal(heard("it", "shotHit", "'speed': 9"), "202 201");
    assert_string_equal(heard("cat", "hitByShot", "'speed': 9"), "102 101");
    assert_string_equal(heard("it", "kill", "'speed': 9"), "0 200");
    assert_string_equal(heard("owl", "anyDied", "'speed': 9"), "0 200");
    assert_string_equal(heard("owl", "kill", "'speed': 9"), "0 0");
    assert_string_equal(heard("cat", "shotHit", "'speed': 9"), "0 0");
    assert_string_equal(heard("it", "hitByShot", "'speed': 9"), "0 0");
}

TEST(a_kill_is_heard_once_whatever_dealt_it)
{
    static const char *const ways[][2] = {{"'hitbox': {'damage': 9},", ""},
                                          {"", "{'damage': 9, 'target': 'cat'}"},
                                          {"", "{'kill': 'cat'}"},
                                          {"", "{'set': 'cat.life', 'to': 0}"},
                                          {"", "{'fire': 'dart', 'direction': [1, 0]}"},
                                          {"", "{'fire': 'ray', 'direction': [1, 0]}"},
                                          {"", "{'fire': 'ember', 'direction': [1, 0]}"}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        Game *game = scripted_game(
            "'enemyWeapons': {'dart': {'hitPoints': 9}, 'ray': {'type': 'laser', 'hitPoints': 9}, 'ember': "
            "{'hitPoints': 0.1, 'burn': 9}},",
            formatted("%s 'health': {}, 'rules': {'start': [%s], 'kill': " COUNT "}", ways[i][0], ways[i][1]),
            thing("cat", 105, 50, "'health': {'life': 3, 'team': 1}, 'hurtbox': {}",
                  "'body': {'width': 20, 'height': 20}"));
        play_steps(game, 200, IDLE);
        if (play_variable(game, "n") != 1) {
            fail_msg("%s%s was heard %g times", ways[i][0], ways[i][1], play_variable(game, "n"));
        }
    }
}

TEST(any_object_hears_a_phase_and_a_transition_can_wait_for_it)
{
    Game *game =
        play("{" VARIABLES "'enemies': {'post': {'phases': [{'after': 5}, {'after': 5}]}}, 'hero': {'components': {"
             "'rules': {'anyPhase': {'add': 'amount + other.x', 'to': 'n'}}}}}");
    assert_changes(game, 20, "5:22 10:45");
    game =
        play("{" VARIABLES
             "'enemies': {'post': {'phases': [{'after': 5}]}}, 'hero': {'components': {'stateMachine': {'initial': 'A',"
             "'states': {'A': {'transitions': {'to': 'B', 'on': 'anyPhase'}}, 'B': {'enter': " COUNT "}}}}}}");
    assert_changes(game, 20, "5:1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clear_shots_takes_a_team_and_a_radius),
        cmocka_unit_test(cleared_bullets_become_pickups_points_and_effects),
        cmocka_unit_test(drop_item_leaves_one_at_the_target_or_several_in_a_ring),
        cmocka_unit_test(an_enemy_of_a_wave_drops_an_upgrade_that_the_hero_takes),
        cmocka_unit_test(a_monster_drops_an_item_that_the_hero_takes),
        cmocka_unit_test(each_side_of_a_shot_hears_who_and_how_much),
        cmocka_unit_test(a_kill_is_heard_once_whatever_dealt_it),
        cmocka_unit_test(any_object_hears_a_phase_and_a_transition_can_wait_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
