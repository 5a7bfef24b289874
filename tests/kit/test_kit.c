// Tests the basic functions of `health`, `hurtbox` and `motion`.
#include "kit/motion.h"
#include "support/play.h"

static float hurt(Game *game, const char *name, float amount)
{
    return health_damage(game->world, play_health(game, name), amount, NO_OBJECT, (Vec2){0, 0});
}

TEST(damage_is_the_life_really_lost_and_death_happens_once)
{
    Game *game = play("{'enemies': {'post': {'life': 5}}}");
    Health *health = play_health(game, "post");
    assert_near(hurt(game, "post", 3), 3);
    assert_near(hurt(game, "post", -1), 0);
    assert_near(hurt(game, "post", 9), 2);
    assert_near(health_damage(game->world, health, 1, NO_OBJECT, (Vec2){0, 0}), 0);
    health_heal(game->world, health, 1);
    assert_true(health_is_dead(health));
    assert_int_equal(play_events(game, "damaged", "post"), 2);
    assert_int_equal(play_events(game, "died", "post"), 1);
}

TEST(ten_hits_of_a_tenth_take_one_life)
{
    Game *game = play("{'enemies': {'post': {'life': 1}}}");
    for (int32_t i = 0; i < 10; i++) {
        hurt(game, "post", 0.1F);
    }
    assert_int_equal(play_events(game, "died", "post"), 1);
}

TEST(healing_stops_at_the_maximum)
{
    Game *game = play("{'enemies': {'post': {'life': 5, 'components': {'health': {'maxLife': 7}}}}}");
    health_heal(game->world, play_health(game, "post"), 10);
    assert_near(play_health(game, "post")->now.life, 7);
}

TEST(invulnerability_starts_after_the_step_of_the_hit_and_lasts_its_steps)
{
    Game *game = play("{'enemies': {'post': {'components': {'health': {'invulnerability': 3}}}}}");
    assert_near(hurt(game, "post", 1), 1);
    assert_near(hurt(game, "post", 1), 1);
    for (int32_t i = 0; i < 3; i++) {
        play_steps(game, 1, IDLE);
        assert_near(hurt(game, "post", 1), 0);
    }
    play_steps(game, 1, IDLE);
    assert_near(hurt(game, "post", 1), 1);
}

static Game *shoot_at_child(const char *components)
{
    Game *game = play("{'heroWeapons': {'gun': {'speed': 50, 'hitPoints': 4, 'intensity': 999}},"
                      " 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}},"
                      " 'enemies': {'post': {'children': [{'name': 'part', 'position': {'x': 300},"
                      "   'body': {'width': 10, 'height': 10}, 'components': {%s}}]}}}",
                      components);
    play_steps(game, 20, FIRING);
    return game;
}

TEST(a_hurtbox_scales_damage_for_the_nearest_health_above_it)
{
    assert_near(play_health(shoot_at_child("'hurtbox': {'multiplier': 2}"), "post")->now.life, 92);
    assert_near(play_health(shoot_at_child("'hurtbox': {'multiplier': 0}"), "post")->now.life, 100);
    Game *game = shoot_at_child("'hurtbox': {}, 'health': {'life': 9, 'team': 1}");
    assert_near(play_health(game, "part")->now.life, 5);
    assert_near(play_health(game, "post")->now.life, 100);
}

TEST(a_circle_lacks_the_corners_of_its_box)
{
    HitArea area = {.shape = HIT_SHAPE_CIRCLE};
    SweptArea circle = {.extent = hit_area_extent(&area, (Vec2){20, 30}, (Vec2){1, 1}), .turn = {1, 0}};
    assert_near(circle.extent.radius, 10);
    assert_near(swept_meet(&circle, &(SweptArea){.start = {9, 9}, .turn = {1, 0}}), SWEEP_MISS);
    assert_near(swept_meet(&circle, &(SweptArea){.start = {30, 0}, .travel = {-40, 0}, .turn = {1, 0}}), 0.5);
}

TEST(motion_stops_a_body_at_the_edge_of_its_area_and_says_which)
{
    Game *game = play("{'enemies': {'post': {'components': {'motion': {'velocity': {'x': -4, 'y': 3}}}}}}");
    play_steps(game, 3, IDLE);
    assert_at(play_position(game, "post"), 10, 29);
    const Motion *motion = component_get(game->world, play_object(game, "post"), &motion_component);
    assert_int_equal(motion->blocked_x, -1);
    assert_int_equal(motion->blocked_y, 0);
}

TEST(motion_leaves_a_static_body_alone)
{
    Game *game = play("{'enemies': {'post': {'body': {'type': 'static'}}}}");
    ((Motion *)component_get(game->world, play_object(game, "post"), &motion_component))->now.velocity.x = 4;
    play_steps(game, 3, IDLE);
    assert_at(play_position(game, "post"), 20, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_the_life_really_lost_and_death_happens_once),
        cmocka_unit_test(ten_hits_of_a_tenth_take_one_life),
        cmocka_unit_test(healing_stops_at_the_maximum),
        cmocka_unit_test(invulnerability_starts_after_the_step_of_the_hit_and_lasts_its_steps),
        cmocka_unit_test(a_hurtbox_scales_damage_for_the_nearest_health_above_it),
        cmocka_unit_test(a_circle_lacks_the_corners_of_its_box),
        cmocka_unit_test(motion_stops_a_body_at_the_edge_of_its_area_and_says_which),
        cmocka_unit_test(motion_leaves_a_static_body_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
