// Tests prefabs, tile maps, the way from scene to scene, and the end of a game.
#include "storage/saves/saves.h"
#include "support/dungeons.h"
#include "support/modes.h"

#define HERO "{'prefab': 'topDownCharacter', 'components': {'respawn': null}}"

static const char *scene_id(const Game *game)
{
    return scene_now(game->world)->id;
}

TEST(an_object_lays_its_keys_over_its_prefabs_and_has_its_children)
{
    Game *game = play_scene_with("'prefabs': {'eye': {'components': {'health': {'life': 2}}},"
                                 "'ogre': {'tags': ['big'], 'components': {'health': {'life': 9, 'team': 1}, "
                                 "'lifetime': 1}, 'children': [{'prefab': 'eye', 'position': [0, -8]}]}},",
                                 "",
                                 "{'prefab': 'ogre', 'position': {'x': 50, 'y': 60}, 'tags+': ['old'], 'components': "
                                 "{'health': {'life': 4}, 'lifetime': null},"
                                 "'children+': [{'prefab': 'eye', 'name': 'third'}]}");
    play_steps(game, 3, IDLE);
    ObjectId ogre = play_object(game, "ogre");
    assert_near(play_health(game, "ogre")->now.life, 4);
    assert_int_equal(play_health(game, "ogre")->now.team, 1);
    assert_true(label_has(game->world, ogre, tag_named(game->world, "big")));
    assert_true(label_has(game->world, ogre, tag_named(game->world, "old")));
    assert_at(play_position(game, "eye"), 50, 52);
    assert_near(play_health(game, "third")->now.life, 2);
}

TEST(a_component_brings_what_it_requires)
{
    Game *game = play_scene("", "%s, %s, %s", thing("a", 0, 0, "'controls': {}", ""),
                            thing("b", 0, 99, "'path': {'points': [[9, 0]]}", ""),
                            thing("c", 99, 0, "", "'body': {'type': 'dynamic'}"));
    play_steps(game, 2, RIGHT);
    assert_at(play_position(game, "a"), 6, 0);
    assert_at(play_position(game, "b"), 2, 99);
    assert_at(transform_half_body(game->world, play_object(game, "a")), 12, 12);
    assert_non_null(component_get(game->world, play_object(game, "c"), &solid_component));
    assert_true(play_position(game, "c").y > 0);
}

TEST(the_ready_prefabs_make_a_game)
{
    Game *game = play_scene(
        box(-50, 400, 450, 50),
        "{'prefab': 'platformerCharacter', 'position': [0, 385]}, {'prefab': 'pickup', 'position': [40, 385]},"
        "{'prefab': 'checkpoint', 'position': [80, 380]}, {'prefab': 'enemy', 'position': [200, 388]}, {'prefab': "
        "'killZone', 'position': [0, 700]},"
        "{'prefab': 'movingPlatform', 'position': [0, 200]}");
    play_until(game, RIGHT, "damaged", "hero");
    assert_int_equal(players_score(game->world), 10);
    for (int32_t step = 0; play_census(game, "enemy") > 0; step++) {
        play_steps(game, 1, step % 20 == 0 ? FIRING : RIGHT);
        assert_true(step < 200);
    }
    play_until(game, RIGHT, "respawned", "hero");
    assert_near(feet(game).x, 80);
    assert_true(play_position(game, "movingPlatform").x > 0);
}

TEST(tiles_are_solid_and_stand_for_objects)
{
    Game *game = play_scenes("{'tilesets': {'t': {'size': 40, 'tiles': {'wall': {'char': '█', 'solid': true}, 'hero': "
                             "{'char': 'P', 'object': 'platformerCharacter', 'stands': true},"
                             "'coin': {'char': 'p', 'object': 'pickup'}, 'lava': {'char': '_', 'fills': true, "
                             "'object': {'name': 'lava', 'body': {'width': 40, 'height': 40}}}}}},"
                             "'scenes': {'here': {'tileMaps': {'tileset': 't', 'position': [100, 0], 'rows': ['.P p █ "
                             "__', '██████ __', '       _']}}}}");
    assert_at(feet(game), 160, 40);
    assert_at(play_position(game, "pickup"), 240, 20);
    assert_int_equal(play_census(game, "lava"), 2);
    assert_at(play_position(game, "lava"), 420, 40);
    assert_at(transform_half_body(game->world, play_object(game, "lava")), 40, 40);
    assert_int_equal(play_count(game, 90, RIGHT, "collected", NULL), 1);
    assert_within(feet(game).x, 289.95, 0.05);
}

static Game *two_rooms(void)
{
    return play_scenes("{'variables': {'gold': {'scope': 'game'}, 'keys': 1}, 'scenes': {"
                       "'here': {'objects': [" HERO
                       ", {'components': {'rules': {'step': [{'add': 1, 'to': 'gold'}, {'add': 1, 'to': 'keys'}, "
                       "{'score': 1}, {'changeScene': 'there', 'after': 2}]}}}]},"
                       "'there': {'solids': [" FLOOR "], 'objects': [" HERO
                       ", {'name': 'clerk', 'components': {'rules': {'step': [{'add': 1, 'to': 'gold'}, {'score': 1}, "
                       "{'if': {'pressed': 'jump'}, 'then': 'changeScene'}]}}}]}}}");
}

TEST(a_rule_changes_the_scene_and_only_the_games_variables_go_along)
{
    Game *game = two_rooms();
    game_make_invulnerable(game);
    assert_int_equal(play_until(game, IDLE, "scene", "there"), 3);
    assert_near(play_variable(game, "gold"), 3);
    assert_near(play_variable(game, "keys"), 1);
    assert_int_equal(play_census(game, "clerk") + play_census(game, "topDownCharacter"), 2);
    assert_true(play_health(game, "topDownCharacter")->immortal);
    play_steps(game, 200, MOVING(0, 1));
    assert_within(feet(game).y, 399.95, 0.05);
    assert_int_equal(play_count(game, 1, JUMPING, "scene", "there"), 1);
    assert_near(feet(game).y, 11);
}

TEST(a_dead_hero_who_will_not_respawn_loses_and_a_retry_begins_that_scene_again)
{
    Game *game = two_rooms();
    play_steps(game, 10, IDLE);
    health_kill(game->world, play_health(game, "topDownCharacter"), NO_OBJECT);
    assert_int_equal(play_count(game, 1, IDLE, "lost", NULL), 1);
    assert_near(play_health(game, "topDownCharacter")->now.life, 0);
    Game *again = play_keep(game_retry(game));
    assert_string_equal(scene_id(again), "there");
    assert_int_equal(again->world->state->status, STATUS_PLAYING);
    assert_int_equal(players_score(again->world), 3);
    assert_near(play_variable(again, "gold"), 3);
    assert_near(play_health(again, "topDownCharacter")->now.life, 3);
}

TEST(a_scene_without_a_hero_plays_on_and_one_whose_hero_is_destroyed_is_lost)
{
    assert_int_equal(play_count(play_scene("", "'crate'"), 50, IDLE, "lost", NULL), 0);
    assert_int_equal(
        play_until(play_scene("", "{'tags': ['hero'], 'components': {'lifetime': 4}}"), IDLE, "lost", NULL), 4);
}

TEST(the_menu_offers_the_scenes_that_no_rule_leads_to)
{
    const Content *content = play_scenes("{'scenes': {'here': {'order': 2, 'objects': [{'components': {'rules': "
                                         "{'died': [{'changeScene': 'next'}, {'changeScene': 'hub'}]}}}]},"
                                         "'next': {}, 'hub': {'menuTitle': 'Hub'}, 'trial': {'inMenu': false}}}")
                                 ->world->content;
    assert_int_equal(content_count(content, &offered_scene_table), 2);
    assert_string_equal(content_id(content, &offered_scene_table, 0), "hub");
    assert_string_equal(content_id(content, &offered_scene_table, 1), "here");
}

TEST(a_loaded_game_respawns_at_the_checkpoint_that_was_saved)
{
    Game *game = play_scene(
        FLOOR,
        "{'prefab': 'platformerCharacter', 'position': [0, 385]}, {'prefab': 'checkpoint', 'position': [80, 380]}");
    play_steps(game, 60, RIGHT);
    health_damage(game->world, play_health(game, "platformerCharacter"), 1, NO_OBJECT, (Vec2){0, 0});
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {0};
    assert_true(saves_write(folder, "1", game, NULL, &diagnostics));
    Game *loaded = play_keep(saves_read(folder, "1", game->world->content, NULL, &diagnostics));
    assert_near(play_health(loaded, "platformerCharacter")->now.life, 2);
    health_kill(loaded->world, play_health(loaded, "platformerCharacter"), NO_OBJECT);
    play_until(loaded, IDLE, "respawned", "hero");
    assert_near(feet(loaded).x, 80);
}

static float starting_life(const Content *content, int32_t mode, const char *difficulty, bool is_retried)
{
    GameOptions options = GAME_OPTIONS(1);
    options.mode = mode;
    options.difficulty = content_find(content, &difficulty_table, difficulty);
    Game *game = play_keep(game_create(content, options));
    const World *world = is_retried ? play_keep(game_retry(game))->world : game->world;
    const Health *health = component_get(world, player_hero(world, 0), &health_component);
    assert_true(health->now.life <= health->now.max_life);
    return health->now.life;
}

TEST(the_easy_difficulty_gives_its_extra_life_in_every_mode)
{
    const Content *content = descent_content();
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) {
        for (int32_t is_retried = 0; is_retried < 2; is_retried++) {
            assert_near(starting_life(content, mode, "easy", is_retried),
                        starting_life(content, mode, "normal", false) + 2);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_easy_difficulty_gives_its_extra_life_in_every_mode),
        cmocka_unit_test(an_object_lays_its_keys_over_its_prefabs_and_has_its_children),
        cmocka_unit_test(a_component_brings_what_it_requires),
        cmocka_unit_test(the_ready_prefabs_make_a_game),
        cmocka_unit_test(tiles_are_solid_and_stand_for_objects),
        cmocka_unit_test(a_rule_changes_the_scene_and_only_the_games_variables_go_along),
        cmocka_unit_test(a_dead_hero_who_will_not_respawn_loses_and_a_retry_begins_that_scene_again),
        cmocka_unit_test(a_scene_without_a_hero_plays_on_and_one_whose_hero_is_destroyed_is_lost),
        cmocka_unit_test(the_menu_offers_the_scenes_that_no_rule_leads_to),
        cmocka_unit_test(a_loaded_game_respawns_at_the_checkpoint_that_was_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
