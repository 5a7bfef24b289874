// Tests signals, actions and conditions.
#include "kit/respawn.h"
#include "support/scenes.h"

#define TABLES "'variables': {'n': 0, 'own': {'scope': 'object', 'initial': 5}, 'small': {'min': 0, 'max': 3}},"
#define COUNT "{'add': 1, 'to': 'n'}"

static Game *play_with(const char *objects)
{
    return play_scene_with(TABLES, FLOOR, objects);
}

// The hero runs these actions in its first step.
static Game *after(const char *actions, const char *others)
{
    const char *hero = runner(
        0, 400, "",
        formatted("'health': {'life': 5, 'maxLife': 9}, 'respawn': {'delay': 0}, 'rules': {'start': [%s]}", actions));
    Game *game = play_scene_with(TABLES "'prefabs': {'ball': {'components': {'motion': {}}}}, 'enemyWeapons': {'gun': "
                                        "{'speed': 4}, 'ray': {'type': 'laser'}},",
                                 FLOOR, formatted("%s, %s", hero, others));
    play_steps(game, 1, IDLE);
    return game;
}

static bool holds(const char *condition, const char *others)
{
    return play_variable(after(formatted("{'if': %s, 'then': " COUNT "}", condition), others), "n") == 1;
}

// One hero causes each signal in turn: it lands, jumps into a ceiling, runs through the zones and climbs a wall.
TEST(every_signal_runs_its_actions_in_the_step_that_caused_it)
{
    for (RuleSignal signal = ON_LANDED; signal <= ON_ATTACKED; signal++) {
        const char *rules = formatted("'rules': {'%s': " COUNT "}", signal_words[signal]);
        const char *hero = runner(0, 390, "'ledgeClimb': 30",
                                  formatted("%s, 'health': {'life': 2}, 'hurtbox': {}, 'respawn': {'delay': 3}, "
                                            "'stateMachine': {'states': {'A': {}}},"
                                            "'animator': {'clips': {'a': {'loop': false}}}",
                                            rules));
        const char *zones =
            formatted("%s, %s, %s, %s", thing("coin", 60, 388, formatted("%s, 'pickup': {}, 'sensor': {}", rules), ""),
                      thing("flag", 100, 388, formatted("%s, 'checkpoint': {}, 'sensor': {}", rules), ""),
                      thing("spikes", 140, 388, formatted("%s, 'hitbox': {}", rules), ""),
                      thing("pit", 260, 300, "'killZone': {'width': 9, 'height': 200}", ""));
        Game *game = play_scene_with(TABLES, formatted(FLOOR ", %s, %s", box(-20, 350, 40, 10), box(200, 330, 100, 70)),
                                     formatted("%s, %s", hero, zones));
        int32_t count = 0;
        for (int32_t step = 0; step < 260; step++) {
            InputState input = {.move_x = step > 30 ? INPUT_AXIS_FULL : 0,
                                .held =
                                    step == 10 || step > 110 ? action_bit(ACTION_JUMP) | action_bit(ACTION_FIRE) : 0};
            if (step == 90) {
                health_heal(game->world, play_health(game, "hero"), 1);
                count += play_events(game, signal_words[signal], NULL) * (signal == ON_HEALED);
            }
            count += play_count(game, 1, input, signal_words[signal], NULL);
            assert_near(play_variable(game, "n"), count);
        }
        if (count == 0) {
            fail_msg("nothing was %s", signal_words[signal]);
        }
    }
}

TEST(a_signal_says_who_else_and_how_much)
{
    Game *game =
        play_with(formatted("%s, %s",
                            thing("thorn", 0, 0,
                                  "'health': {'life': 9}, 'hurtbox': {}, 'rules': {'damaged': {'if': {'amount': 2.5}, "
                                  "'then': {'damage': 4, 'target': 'other'}}}",
                                  ""),
                            thing("fist", 0, 0, "'health': {'life': 9, 'team': 1}, 'hitbox': {'damage': 2.5}", "")));
    play_steps(game, 1, IDLE);
    assert_near(play_health(game, "fist")->now.life, 5);
}

TEST(a_died_rule_can_revive_and_otherwise_runs_before_the_object_goes)
{
    Game *game = play_with(thing("cat", 0, 0,
                                 "'health': {}, 'rules': {'step': 'kill', 'died': [" COUNT
                                 ", {'if': {'variable': 'n', 'below': 9}, 'then': 'revive'}]}",
                                 ""));
    play_steps(game, 8, IDLE);
    assert_int_equal(play_census(game, "cat"), 1);
    play_steps(game, 5, IDLE);
    assert_int_equal(play_census(game, "cat"), 0);
    assert_near(play_variable(game, "n"), 9);
}

TEST(signals_that_raise_each_other_are_cut_short_and_reported_once)
{
    Game *game = play_with(formatted("%s, %s",
                                     thing("yoyo", 0, 0,
                                           "'health': {'life': 9}, 'rules': {'step': 'damage', 'damaged': ['heal', "
                                           "'heal'], 'healed': ['damage', {'damage': 0.1}]}",
                                           ""),
                                     thing("clock", 0, 0, "'rules': {'step': " COUNT "}", "")));
    assert_int_equal(play_count(game, 5, IDLE, "rulesCut", "yoyo"), 1);
    assert_near(play_variable(game, "n"), 5);
}

TEST(rules_that_breed_without_end_stay_within_a_steps_budget)
{
    Game *game = play_scene_with("'game': {'limits': {'objects': 3000}}, 'prefabs': {'weed': {'components': {'rules': "
                                 "{'step': {'spawn': 'weed', 'target': 'weed'}}}}},",
                                 "", "'weed'");
    assert_int_equal(play_count(game, 12, IDLE, "rulesCut", NULL), 1);
    assert_int_equal(play_census(game, "weed"), 3000);
}

TEST(variables_are_set_added_to_compared_and_kept_in_range)
{
    Game *game = after("{'set': 'n', 'to': 2.5}, {'add': 2, 'to': 'n', 'times': 'own'}, {'add': 7, 'to': 'small'}", "");
    assert_near(play_variable(game, "n"), 12.5);
    assert_near(play_variable(game, "small"), 3);
    assert_true(holds("[{'variable': 'own', 'equals': 5}, {'variable': 'own', 'above': 4, 'atMost': 5}, {'variable': "
                      "'small', 'minus': 'own', 'below': 0}]",
                      ""));
    assert_false(holds("{'any': [{'variable': 'own', 'above': 5}, {'variable': 'own', 'below': 5}, {'variable': 'own', "
                       "'atLeast': 5.1}]}",
                       ""));
}

TEST(each_tree_of_objects_has_its_own_variable_which_goes_with_it)
{
    const char *counter =
        thing("a", 0, 0, "'lifetime': 3", "'children': [{'components': {'rules': {'step': {'add': 1, 'to': 'own'}}}}]");
    Game *game = play_with(formatted("%s, %s", runner(0, 400, "", ""), counter));
    play_steps(game, 2, IDLE);
    assert_near(
        variable_get(game->world, content_find(game->world->content, &variable_table, "own"), play_object(game, "a")),
        7);
    assert_near(play_variable(game, "own"), 5);
    play_steps(game, 1, IDLE);
    assert_int_equal(world_pool(game->world, &variable_pool)->count, 0);
}

TEST(a_name_means_its_own_tree_first_and_otherwise_all_of_that_name)
{
    const char *lamp = "{'name': 'lamp', 'components': {'health': {}}}";
    const char *house = thing(
        "house", 0, 0, "", formatted("'children': [%s, {'components': {'rules': {'start': {'kill': 'lamp'}}}}]", lamp));
    Game *game = play_with(
        formatted("%s, %s, %s, %s", lamp, lamp, house,
                  thing("storm", 0, 0, "'rules': {'step': {'if': {'every': 3}, 'then': {'destroy': 'lamp'}}}", "")));
    play_steps(game, 2, IDLE);
    assert_int_equal(play_census(game, "lamp"), 2);
    play_steps(game, 1, IDLE);
    assert_int_equal(play_census(game, "lamp"), 0);
}

TEST(conditions_measure_distance_sight_tags_and_numbers)
{
    const char *others = formatted("%s, %s, %s", thing("rat", 30, 348, "", "'tags': ['vermin']"),
                                   thing("rat", -300, 388, "", "'tags': ['vermin']"), thing("mole", 0, 600, "", ""));
    assert_true(holds("[{'distance': 50, 'to': 'rat'}, {'distance': {'above': 200}, 'of': 'mole'}, {'sees': 'rat'}, "
                      "{'faces': 'rat'}]",
                      others));
    assert_true(
        holds("[{'count': 2, 'tag': 'vermin'}, {'tagged': 'hero'}, {'life': 5}, 'wounded', {'chance': 1}]", others));
    assert_false(holds("{'any': [{'sees': 'mole'}, {'tagged': 'vermin'}, 'dead', 'invulnerable', {'chance': 0}, "
                       "{'dead': 'other'}, {'all': ['wounded', 'dead']}]}",
                       others));
}

TEST(conditions_read_contacts_and_input)
{
    const struct {
        const char *condition;
        int32_t steps;
    } cases[] = {{"{'held': 'attack'}", 10},
                 {"{'pressed': 'fire'}", 1},
                 {"{'released': 'attack'}", 1},
                 {"{'moveX': {'above': 0.5}}", 10},
                 {"{'moveY': -1}", 10},
                 {"['onWall', {'wallNormalX': -1}]", 7},
                 {"['onFloor', {'floorDegrees': 0}]", 19},
                 {"[{'velocityX': 3}, {'speed': 3}, {'velocityY': 0}]", 3}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game *game = play_scene_with(
            TABLES, formatted(FLOOR ", %s", box(18, 0, 9, 400)),
            runner(0, 400, "", formatted("'rules': {'step': {'if': %s, 'then': " COUNT "}}", cases[i].condition)));
        play_steps(
            game, 10,
            (InputState){.move_x = INPUT_AXIS_FULL, .move_y = -INPUT_AXIS_FULL, .held = action_bit(ACTION_FIRE)});
        play_steps(game, 10, IDLE);
        assert_near(play_variable(game, "n"), cases[i].steps);
    }
}

TEST(actions_reach_health_and_respawn)
{
    assert_near(play_health(after("{'damage': 1.5}, {'heal': 0.25}", ""), "hero")->now.life, 3.75);
    assert_near(play_health(after("'heal', {'setInvulnerable': 5}, 'damage'", ""), "hero")->now.life, 9);
    assert_near(play_health(after("{'kill': true}, {'revive': 2}", ""), "hero")->now.life, 2);
    assert_at(play_position(after("{'setSpawnPoint': [5, -6], 'at': 'bed'}, 'respawn'", thing("bed", 100, 100, "", "")),
                            "hero"),
              105, 94);
}

TEST(actions_reach_motion)
{
    assert_near(feet(after("{'move': [1, 0]}", "")).x, 3);
    assert_near(feet(after("'turnRound', {'dash': [7, 0], 'relative': true}, {'displace': [-1, 0]}", "")).x, -8);
    assert_near(feet(after("{'addVelocity': [5, 0]}, 'stop', {'addVelocity': [2, 0]}", "")).x, 2);
    assert_near(feet(after("{'moveToward': 'wolf', 'share': -0.5}", thing("wolf", 90, 0, "", ""))).x, -1.5);
    assert_near(feet(after("{'teleport': [40, 388]}", "")).x, 40);
    Game *game = after("{'bounce': 50}", "");
    play_steps(game, 15, IDLE);
    assert_within(feet(game).y, 350, 0.1);
    game = after("'jump', 'releaseJump'", "");
    assert_int_equal(play_count(game, 1, IDLE, "jumped", NULL), 1);
    assert_within(motion_velocity(play_motion(game, "hero")).y, -3.2, 0.1);
}

TEST(aim_takes_the_stick_then_the_pointer_then_the_way_of_walking)
{
    Game *game = play_with(thing("sword", 100, 100, "'rules': {'step': 'aim'}", ""));
    const Transform *transform = transform_world(game->world, play_object(game, "sword"));
    InputState input = MOVING(0, 1);
    const float degrees[] = {90, 180, -45};
    for (int32_t i = 0; i < COUNT_OF(degrees); i++) {
        play_steps(game, 1, input);
        play_steps(game, 1, IDLE);
        assert_near(transform->rotation_degrees, degrees[i]);
        input_point_at(&input, (Vec2){0, 100});
        input.aim_x = i * INPUT_AXIS_FULL / 2;
        input.aim_y = -input.aim_x;
    }
}

TEST(spawn_places_a_prefab_in_its_targets_space)
{
    Game *game = after("'turnRound', {'spawn': 'ball', 'offset': [10, -20], 'velocity': [2, 0]}", "");
    play_steps(game, 4, IDLE);
    assert_at(play_position(game, "ball"), -20, 368);
    game = after("{'spawn': 'ball', 'attached': true}", "");
    assert_true(object_same(object_parent(game->world, play_object(game, "ball")), player_hero(game->world, 0)));
}

TEST(a_fired_shot_is_its_teams_and_a_solid_stops_it)
{
    const char *health = "'health': {'life': 9, 'team': 1}, 'hurtbox': {}";
    const char *others =
        formatted("%s, %s, %s", thing("near", 60, 388, health, ""), thing("far", -160, 388, health, ""),
                  thing("wall", -100, 388, "", "'body': {'type': 'static', 'width': 1}"));
    for (int32_t i = 0; i < 2; i++) {
        const char *weapon = i ? "ray" : "gun";
        Game *game = after(formatted("{'fire': '%s'}, {'fire': '%s', 'toward': 'far'}", weapon, weapon), others);
        assert_int_equal(play_count(game, 200, IDLE, "blocked", "gun"), !i);
        assert_near(play_health(game, "near")->now.life, 8);
        assert_near(play_health(game, "far")->now.life, 9);
        assert_near(play_health(game, "hero")->now.life, 5);
    }
}

TEST(a_bouncing_bullet_bounces_off_a_solid)
{
    Game *game = play_scene_with("'enemyWeapons': {'ball': {'speed': 5, 'bounces': 1}},", FLOOR,
                                 thing("it", 0, 360, "'rules': {'start': {'fire': 'ball', 'direction': [3, 4]}}", ""));
    play_steps(game, 15, IDLE);
    assert_near(bullets_of(game->world, BULLETS_PLAIN).vx[0], 3);
    assert_near(bullets_of(game->world, BULLETS_PLAIN).vy[0], -4);
}

TEST(actions_switch_components_and_change_how_an_object_looks)
{
    Game *game = after("{'disable': 'controls'}, {'tint': '#f00'}, {'visible': false}, {'addTag': 'x'}, {'sprite': "
                       "'effects/ring.png', 'frame': 0}, {'active': false, 'target': 'clock'}",
                       thing("clock", 0, 0, "'rules': {'step': " COUNT "}", ""));
    play_steps(game, 5, RIGHT);
    const Traits *traits = object_traits(game->world, player_hero(game->world, 0));
    assert_near(feet(game).x, 0);
    assert_true(traits->tint == 0xff0000ffU);
    assert_false(traits->visible);
    assert_true(traits->render.type == RENDER_SPRITE);
    assert_true(label_has(game->world, player_hero(game->world, 0), tag_named(game->world, "x")));
    assert_near(play_variable(game, "n"), 0);
}

TEST(actions_make_events_score_and_end_the_game)
{
    Game *game = after("{'sound': 'victory'}, {'effect': 'sparks'}, {'shake': 3}, {'score': 40}, 'win', 'lose'", "");
    assert_int_equal(play_events(game, "sound", "victory") + play_events(game, "effect", "sparks") +
                         play_events(game, "shake", NULL),
                     3);
    assert_int_equal(players_score(game->world), 40);
    assert_int_equal(game->world->state->status, STATUS_WON);
    assert_int_equal(after("'lose'", "")->world->state->status, STATUS_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_signal_runs_its_actions_in_the_step_that_caused_it),
        cmocka_unit_test(a_signal_says_who_else_and_how_much),
        cmocka_unit_test(a_died_rule_can_revive_and_otherwise_runs_before_the_object_goes),
        cmocka_unit_test(signals_that_raise_each_other_are_cut_short_and_reported_once),
        cmocka_unit_test(rules_that_breed_without_end_stay_within_a_steps_budget),
        cmocka_unit_test(variables_are_set_added_to_compared_and_kept_in_range),
        cmocka_unit_test(each_tree_of_objects_has_its_own_variable_which_goes_with_it),
        cmocka_unit_test(a_name_means_its_own_tree_first_and_otherwise_all_of_that_name),
        cmocka_unit_test(conditions_measure_distance_sight_tags_and_numbers),
        cmocka_unit_test(conditions_read_contacts_and_input),
        cmocka_unit_test(actions_reach_health_and_respawn),
        cmocka_unit_test(actions_reach_motion),
        cmocka_unit_test(aim_takes_the_stick_then_the_pointer_then_the_way_of_walking),
        cmocka_unit_test(spawn_places_a_prefab_in_its_targets_space),
        cmocka_unit_test(a_fired_shot_is_its_teams_and_a_solid_stops_it),
        cmocka_unit_test(a_bouncing_bullet_bounces_off_a_solid),
        cmocka_unit_test(actions_switch_components_and_change_how_an_object_looks),
        cmocka_unit_test(actions_make_events_score_and_end_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
