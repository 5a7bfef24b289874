// Tests components in the combinations that a newcomer is likely to try first.
#include "storage/saves/saves.h"
#include "support/scenes.h"

#define HERO_AT(x) "{'prefab': 'platformerCharacter', 'name': 'hero', 'position': [" #x ", 385]}"

static Game *reload_in(const Game *game, const Game *edited, Diagnostics *diagnostics)
{
    const char *folder = scratch_folder();
    assert_true(saves_write(folder, "1", game, NULL, diagnostics));
    return play_keep(saves_read(folder, "1", edited->world->content, NULL, diagnostics));
}

TEST(a_save_outlasts_objects_and_children_that_are_put_in_before_its_own)
{
    const char *goal = "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': 'win'}}}";
    Game *game = play_scene(FLOOR, HERO_AT(0) ", {'prefab': 'pickup', 'position': [100, 385]}, %s", goal);
    const Game *edited = play_scene(
        FLOOR,
        "'crate', {'prefab': 'pickup', 'position': [50, 385]}, %s, {'prefab': 'platformerCharacter', 'name': "
        "'hero', 'position': [0, 385], 'children': [{'name': 'hat'}, {'name': 'blow'}]}, {'prefab': "
        "'pickup', 'position': {'x': 100, 'y': 385}}",
        goal);
    Game *loaded = reload_in(game, edited, &(Diagnostics){0});
    assert_int_equal(play_census(loaded, "hat"), 0);
    assert_int_equal(play_census(loaded, "blow"), 1);
    play_steps(loaded, 90, RIGHT);
    assert_int_equal(loaded->world->state->status, STATUS_WON);
    assert_int_equal(players_score(loaded->world), 10);
}

TEST(a_saved_platform_goes_on_when_its_path_has_been_shortened)
{
    const char *pattern = "{'prefab': 'movingPlatform', 'name': 'lift', 'components': {'path': {'wait': 0, 'points': ";
    Game *game = play_scene("", "%s[[10, 0], [20, 0], [30, 0]]}}}", pattern);
    play_steps(game, 45, IDLE);
    Game *loaded = reload_in(game, play_scene("", "%s[[100, 0]]}}}", pattern), &(Diagnostics){0});
    play_steps(loaded, 50, IDLE);
    assert_near(play_position(loaded, "lift").x, 65);
}

TEST(a_character_walks_out_from_under_a_crate)
{
    Game *game = play_scene(FLOOR, HERO_AT(40) ", {'prefab': 'crate', 'position': [40, 300]}");
    play_steps(game, 30, IDLE);
    play_steps(game, 60, RIGHT);
    assert_within(play_position(game, "crate").x, 40, 0.01);
    assert_within(play_position(game, "crate").y, 385, 0.1);
}

TEST(the_ready_enemy_walks_a_path_over_a_bump)
{
    Game *game = play_scene(formatted(FLOOR ", %s", box(40, 399, 10, 1)),
                            "{'prefab': 'enemy', 'position': [0, 387], 'components': {'path': {'points': [[100, 0]], "
                            "'repeat': 'once'}}}");
    play_steps(game, 200, IDLE);
    assert_within(play_position(game, "enemy").x, 100, 1.5);
}

TEST(a_dead_hero_whose_respawn_has_been_stopped_loses)
{
    const char *const actions[] = {"{'active': false}", "{'disable': 'respawn'}"};
    for (int32_t i = 0; i < COUNT_OF(actions); i++) {
        Game *game = play_scene(
            FLOOR, "{'prefab': 'platformerCharacter', 'components': {'rules': {'start': 'kill', 'died': %s}}}",
            actions[i]);
        play_steps(game, 5, IDLE);
        assert_int_equal(game->world->state->status, STATUS_LOST);
    }
}

TEST(a_character_stops_when_what_steers_it_is_disabled_or_it_dies)
{
    const char *const ways[][2] = {{"'path': {'points': [[900, 0]]}", "{'disable': 'path'}"},
                                   {"'controls': {}", "{'disable': 'controls'}"},
                                   {"'path': {'points': [[900, 0]]}", "'kill'"}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        const char *components = formatted("%s, 'motion': {'mode': 'topDown'}, 'health': {'destroyOnDeath': false}, "
                                           "'stateMachine': {'initial': 'Go', 'states': {'Go': {'transitions': {'to': "
                                           "'Halt', 'after': 20}}, 'Halt': {'enter': %s}}}",
                                           ways[i][0], ways[i][1]);
        Game *game = play_scene("", "%s", thing("guard", 0, 0, components, ""));
        play_steps(game, 25, RIGHT);
        float reached = play_position(game, "guard").x;
        assert_true(reached > 15);
        play_steps(game, 25, RIGHT);
        assert_near(play_position(game, "guard").x, reached);
    }
}

TEST(an_area_of_a_solid_bodys_size_feels_what_touches_the_body)
{
    const char *body = "'body': {'type': 'static', 'width': 48, 'height': 24}";
    Game *game =
        play_scene("", HERO_AT(0) ", %s", thing("spikes", 0, 430, "'hitbox': {'team': 1}, 'sensor': {}", body));
    assert_int_equal(play_count(game, 40, IDLE, "entered", "spikes"), 1);
    assert_near(play_health(game, "hero")->now.life, 2);
}

TEST(a_thrown_thing_faces_and_fights_as_its_thrower_does)
{
    Game *game = play_scene_with(
        "'prefabs': {'axe': {'components': {'motion': {}, 'hitbox': {'width': 8, 'height': 8, 'knockback': [6, 0]}}}},",
        "",
        formatted(
            "%s, %s",
            thing("orc", 0, 0,
                  "'health': {'life': 5}, 'hurtbox': {}, 'rules': {'start': {'spawn': 'axe', 'velocity': [5, 0]}}",
                  "'scale': {'x': -1, 'y': 1}"),
            thing("elf", -100, 0, "'health': {'life': 5, 'team': 1}, 'hurtbox': {}, 'motion': {'mode': 'topDown'}",
                  "")));
    play_steps(game, 22, IDLE);
    assert_near(play_health(game, "orc")->now.life, 5);
    assert_near(play_health(game, "elf")->now.life, 4);
    assert_true(play_position(game, "elf").x < -110);
}

TEST(a_wall_stops_a_missile_that_has_only_a_hitbox)
{
    Game *game =
        play_scene(box(100, -50, 20, 100), "%s",
                   thing("dart", 0, 0, "'motion': {'velocity': [5, 0]}, 'hitbox': {'width': 8, 'height': 8}", ""));
    play_steps(game, 60, IDLE);
    assert_within(play_position(game, "dart").x, 96, 0.1);
}

TEST(thousands_of_coins_can_each_ask_whether_any_is_left)
{
    const char *rows = "";
    for (int32_t i = 0; i < 40; i++) {
        rows =
            formatted("%s%s'%s'", rows, i ? "," : "", "cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc");
    }
    Game *game = play_scenes(
        "{'game': {'limits': {'objects': 4000}}, 'tilesets': {'t': {'tiles': {'c': {'char': 'c', 'object': {'name': "
        "'coin', 'tags': ['coin'], "
        "'components': {'rules': {'step': [{'if': {'count': 0, 'tag': 'coin'}, 'then': 'win'}, {'if': {'count': "
        "{'below': 3}, 'tag': 'coin'}, 'then': 'win'}]}}}}}}}, 'scenes': {'here': {'tileMaps': [{'tileset': 't', "
        "'rows': [%s]}]}}}",
        rows);
    assert_int_equal(play_census(game, "coin"), 2400);
    assert_int_equal(play_count(game, 3, IDLE, "rulesCut", NULL), 0);
    assert_int_equal(game->world->state->status, STATUS_PLAYING);
}

TEST(a_shooters_enemy_with_a_dynamic_body_falls)
{
    Game *game = play("{'enemies': {'post': {'body': {'type': 'dynamic'}}}}");
    play_steps(game, 20, IDLE);
    assert_true(play_position(game, "post").y > 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_outlasts_objects_and_children_that_are_put_in_before_its_own),
        cmocka_unit_test(a_saved_platform_goes_on_when_its_path_has_been_shortened),
        cmocka_unit_test(a_character_walks_out_from_under_a_crate),
        cmocka_unit_test(the_ready_enemy_walks_a_path_over_a_bump),
        cmocka_unit_test(a_dead_hero_whose_respawn_has_been_stopped_loses),
        cmocka_unit_test(a_character_stops_when_what_steers_it_is_disabled_or_it_dies),
        cmocka_unit_test(an_area_of_a_solid_bodys_size_feels_what_touches_the_body),
        cmocka_unit_test(a_thrown_thing_faces_and_fights_as_its_thrower_does),
        cmocka_unit_test(a_wall_stops_a_missile_that_has_only_a_hitbox),
        cmocka_unit_test(thousands_of_coins_can_each_ask_whether_any_is_left),
        cmocka_unit_test(a_shooters_enemy_with_a_dynamic_body_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
