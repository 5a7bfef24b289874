// Checks that each player has a hero, an input and a score, and the game goes on until all the players are out.
#include "combat/shots/bullets_controller.h"
#include "kit/heroes.h"
#include "support/dungeons.h"
#include "support/scenes.h"
#include "world/snapshot.h"
#include "world/state.h"

static const char *walker(const char *name, double x)
{
    return thing(name, x, 0, "'controls': {}, 'motion': {'mode': 'topDown', 'speed': 2}, 'health': {'life': 3}",
                 "'tags': ['hero'], 'body': {'width': 10, 'height': 10}");
}

// Ann stands at x = 0 and Bob at x = 300.
static Game *two_players(const char *others)
{
    Game *game =
        play_scene_with("'enemyWeapons': {'dart': {'speed': 1, 'aimed': true}},", "",
                        formatted("%s, %s%s%s", walker("ann", 0), walker("bob", 300), others[0] ? ", " : "", others));
    assert_int_equal(player_add(game->world), 1);
    game_settle(game);
    return game;
}

static void step_both(Game *game, InputState first, InputState second)
{
    game_step(game, (InputState[]){first, second});
}

TEST(each_player_steers_a_hero_of_their_own)
{
    Game *game = two_players("");
    step_both(game, (InputState){.move_x = INPUT_AXIS_FULL}, (InputState){.move_y = -INPUT_AXIS_FULL});
    assert_at(play_position(game, "ann"), 2, 0);
    assert_at(play_position(game, "bob"), 300, -2);
    assert_int_equal(player_of(game->world, play_object(game, "bob")), 1);
}

TEST(a_player_keeps_their_hero_when_another_players_is_destroyed)
{
    Game *game = two_players("");
    ObjectId bob = play_object(game, "bob");
    object_destroy(game->world, play_object(game, "ann"));
    step_both(game, IDLE, IDLE);
    assert_false(object_exists(game->world, player_hero(game->world, 0)));
    assert_true(object_same(player_hero(game->world, 1), bob));
    assert_true(player_is_out(game->world, 0));
    assert_false(game_is_over(game));
    health_kill(game->world, hero_health(game->world, 1), NO_OBJECT);
    step_both(game, IDLE, IDLE);
    assert_int_equal(game->world->state->status, STATUS_LOST);
}

TEST(an_object_aims_at_scores_for_and_hears_the_nearest_living_player)
{
    Game *game = two_players(
        thing("turret", 200, 0,
              "'rules': {'step': {'if': {'pressed': 'jump'}, 'then': [{'fire': 'dart'}, {'score': 5}]}}", ""));
    step_both(game, PRESSING(ACTION_JUMP), IDLE);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 0);
    step_both(game, IDLE, PRESSING(ACTION_JUMP));
    assert_near(bullets_of(game->world, BULLETS_PLAIN).vx[0], 1);
    health_kill(game->world, hero_health(game->world, 1), NO_OBJECT);
    step_both(game, PRESSING(ACTION_JUMP), IDLE);
    step_both(game, PRESSING(ACTION_JUMP), IDLE);
    assert_near(bullets_of(game->world, BULLETS_PLAIN).vx[1], -1);
    assert_int_equal(player_get(game->world, 0)->score, 10);
    assert_int_equal(player_get(game->world, 1)->score, 5);
    assert_int_equal(players_score(game->world), 15);
}

TEST(a_hit_is_counted_for_the_player_who_took_it)
{
    Game *game = two_players("");
    health_damage(game->world, hero_health(game->world, 1), 1, NO_OBJECT, (Vec2){0, 0});
    assert_int_equal(player_get(game->world, 0)->tally.hits_taken, 0);
    assert_int_equal(player_get(game->world, 1)->tally.hits_taken, 1);
}

TEST(a_snapshot_holds_every_player)
{
    Game *game = two_players("");
    player_add_score(game->world, 1, 7);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, game->world);
    Game *copy = play_keep(game_create_empty(game->world->content));
    snapshot_restore(&snapshot, copy->world);
    snapshot_free(&snapshot);
    assert_int_equal(player_count(copy->world), 2);
    assert_int_equal(state_hash(copy->world), state_hash(game->world));
}

TEST(a_hero_with_respawn_comes_back_in_a_wave_and_in_a_dungeon)
{
    Game *games[] = {
        play("{'hero': {'life': 3, 'components': {'respawn': {'delay': 5}}}}"),
        descend(play_content(TEST_HOME, "{'prefabs': {'delver': {'components': {'respawn': {'delay': 5}}}}}"),
                "standard", 1),
    };
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        Health before = *hero_health(games[i]->world, 0);
        health_kill(games[i]->world, hero_health(games[i]->world, 0), NO_OBJECT);
        assert_int_equal(play_count(games[i], 10, IDLE, "respawned", "hero"), 1);
        assert_false(game_is_over(games[i]));
        assert_near(hero_health(games[i]->world, 0)->now.life, before.now.life);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_steers_a_hero_of_their_own),
        cmocka_unit_test(a_player_keeps_their_hero_when_another_players_is_destroyed),
        cmocka_unit_test(an_object_aims_at_scores_for_and_hears_the_nearest_living_player),
        cmocka_unit_test(a_hit_is_counted_for_the_player_who_took_it),
        cmocka_unit_test(a_snapshot_holds_every_player),
        cmocka_unit_test(a_hero_with_respawn_comes_back_in_a_wave_and_in_a_dungeon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
