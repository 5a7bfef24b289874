// Tests what bullets, piercing plasma and lasers hurt.
#include "combat/shots/victims.h"
#include "kit/motion.h"
#include "support/play.h"

// The hero has one shot of a weapon, and `far`, `middle` and `near` stand in its way.
static Game *sprites(const char *weapon)
{
    return play("{'heroWeapons': {'gun': {'intensity': 9999, %s}}, 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}},"
                " 'enemies': {'far': {'extends': 'post'}, 'middle': {'extends': 'post'}, 'near': {'extends': 'post'}},"
                " 'waves': {'1': {'enemies': [%s, %s, %s, %s]}}}",
                weapon, placed("far", 320, 50), placed("near", 320, 250), placed("middle", 320, 150),
                placed("post", 420, 100));
}

static const char *losses(Game *game, int32_t steps)
{
    play_steps(game, steps, FIRING);
    return formatted("%g %g %g", 100.0 - play_health(game, "near")->now.life,
                     100.0 - play_health(game, "middle")->now.life, 100.0 - play_health(game, "far")->now.life);
}

// The post is straight above the hero, and fires once, in step 1.
static Game *ambush(const char *weapon)
{
    Game *game = play("{'enemyWeapons': {'gun': {'intensity': [0, {'min': 9999, 'max': 9999, 'type': 'pause'}], %s}},"
                      " 'enemies': {'post': {'weapons': [{'weapon': 'gun'}]}, 'friend': {'life': 100}},"
                      " 'hero': {'life': 10}, 'waves': {'1': {'enemies': [%s, %s]}}}",
                      weapon, placed("post", 320, 50), placed("friend", 320, 150));
    play_steps(game, 1, IDLE);
    return game;
}

TEST(a_bullet_hurts_the_first_thing_that_it_touches_and_ends)
{
    assert_string_equal(losses(sprites("'speed': 3, 'hitPoints': 2"), 200), "2 0 0");
    Game *game = sprites("'speed': 1000");
    assert_string_equal(losses(game, 1), "1 0 0");
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 0);
}

TEST(one_bullet_hurts_only_one_of_two_overlapping_ships)
{
    Game *game = sprites("'speed': 3");
    transform_set_position(game->world, play_object(game, "far"), play_position(game, "near"));
    assert_int_equal(play_count(game, 200, FIRING, "damaged", NULL), 1);
}

TEST(plasma_hurts_up_to_hit_max_targets_once_each_nearest_first)
{
    assert_string_equal(losses(sprites("'type': 'pulsePlasma', 'speed': 2, 'hitMax': 2"), 300), "1 1 0");
    assert_string_equal(losses(sprites("'type': 'pulsePlasma', 'speed': 1000, 'hitMax': 2"), 1), "1 1 0");
    Game *game = sprites("'type': 'pulsePlasma', 'speed': 2");
    assert_string_equal(losses(game, 300), "1 1 1");
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 0);
    assert_int_equal(world_pool(game->world, &pierce_pool)->count, 0);
}

TEST(a_laser_hurts_up_to_hit_max_targets_at_once_and_once_each)
{
    assert_string_equal(losses(sprites("'type': 'laser', 'hitPoints': 4"), 1), "4 4 4");
    assert_string_equal(losses(sprites("'type': 'laser', 'hitMax': 2"), 50), "1 1 0");
}

TEST(a_laser_follows_its_owner_for_its_time_to_live)
{
    // After 18 steps to the right, the beam's edge reaches the post's.
    for (int32_t steps = 17; steps <= 18; steps++) {
        Game *game = sprites(formatted("'type': 'laser', 'timeToLive': %d", steps));
        InputState input = {.move_x = INPUT_AXIS_FULL, .held = action_bit(ACTION_FIRE)};
        assert_int_equal(play_count(game, 40, input, "damaged", "post"), steps == 18);
        assert_int_equal(world_pool(game->world, &beam_pool)->count, 0);
    }
}

TEST(a_warning_is_harmless_and_comes_before_the_burn)
{
    Game *game = sprites("'type': 'laser', 'warning': 10");
    assert_int_equal(play_until(game, FIRING, "warning", "hero"), 1);
    assert_int_equal(play_until(game, FIRING, "damaged", NULL), 11);
    assert_int_equal(play_events(game, "shot", "hero"), 1);

    game = ambush("'type': 'laser', 'warning': 10");
    assert_int_equal(play_events(game, "warning", "post"), 1);
    assert_int_equal(play_until(game, IDLE, "damaged", "hero"), 11);
}

TEST(every_kind_of_enemy_shot_takes_one_life_once_and_spares_its_own_side)
{
    const char *const kinds[] = {"bullet", "pulsePlasma", "laser"};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        Game *game = ambush(formatted("'type': '%s'", kinds[i]));
        play_steps(game, 200, IDLE);
        assert_near(play_health(game, "hero")->now.life, 9);
        assert_near(play_health(game, "friend")->now.life, 100);
    }
    Game *game = ambush("'hitPoints': 3");
    play_steps(game, 200, IDLE);
    assert_near(play_health(game, "hero")->now.life, 7);
}

TEST(a_laser_ends_with_its_owner_but_a_bullet_flies_on)
{
    Game *laser = ambush("'type': 'laser', 'warning': 10");
    object_destroy(laser->world, play_object(laser, "post"));
    assert_int_equal(play_count(laser, 200, IDLE, "damaged", "hero"), 0);
    Game *bullet = ambush("'type': 'bullet'");
    object_destroy(bullet->world, play_object(bullet, "post"));
    assert_int_equal(play_count(bullet, 200, IDLE, "damaged", "hero"), 1);
}

TEST(a_hit_box_takes_the_place_of_a_bullets_size)
{
    assert_string_equal(losses(sprites("'hitBox': {'offset': {'x': 13.9}}"), 200), "1 0 0");
    assert_string_equal(losses(sprites("'hitBox': {'offset': {'x': 14.1}}"), 200), "0 0 0");
    assert_string_equal(losses(sprites("'hitBox': {'width': 9, 'offset': {'x': 14.1}}"), 200), "1 0 0");
}

// Sets a bullet and a thin target on courses that meet at a random moment, or else pass `aside` apart.
static bool courses_end_in_a_hit(Game *game, Random *random, float aside)
{
    World *world = game->world;
    Vec2 direction = {random_float(random, -1, 1), -1};
    direction = vec_scale(direction, 1 / vec_length(direction));
    float speed = random_float(random, 1, 1000);
    Vec2 drift = {random_float(random, -1000, 1000), 0};
    drift.y = random_float(random, 0, 1000);
    float moment = random_float(random, 0.01F, 2.99F);
    Vec2 closing = vec_subtract(vec_scale(direction, speed), drift);
    Vec2 miss = vec_scale((Vec2){closing.y, -closing.x}, aside / vec_length(closing));
    Vec2 meeting = {320, 200};

    ObjectId post = play_object(game, "post");
    transform_set_position(world, post, vec_subtract(vec_add(meeting, miss), vec_scale(drift, moment)));
    ((Motion *)component_get(world, post, &motion_component))->now = (MotionDef){.velocity = drift};
    combat_clear_shots(world);
    Launch launch = {.weapon = weapon_get(world->content, 0)};
    Shot shot = shots_describe(launch.weapon, TEAM_HERO);
    launch.shot = shots_find_or_add(world, &shot);
    launch.muzzle = vec_subtract(meeting, vec_scale(direction, speed * moment));
    Vec2 velocity = vec_scale(direction, speed);
    bullets_spawn(world, &launch, &velocity, 1);
    return play_count(game, 4, IDLE, "damaged", "post") == 1;
}

TEST(a_fast_bullet_never_passes_through_a_thin_or_fast_target)
{
    Random random = random_stream(1, "courses");
    const char *const shapes[] = {"box", "circle"};
    for (int32_t s = 0; s < COUNT_OF(shapes); s++) {
        Game *game = play("{'heroWeapons': {'gun': {'hitBox': {'width': 0.5, 'height': 0.5}}}, 'enemies': {'post':"
                          " {'life': 99999, 'hitBox': {'shape': '%s', 'width': 1, 'height': 0.5}}}}",
                          shapes[s]);
        for (int32_t round = 0; round < 3000; round++) {
            assert_true(courses_end_in_a_hit(game, &random, 0));
            assert_false(courses_end_in_a_hit(game, &random, 1.5F));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bullet_hurts_the_first_thing_that_it_touches_and_ends),
        cmocka_unit_test(one_bullet_hurts_only_one_of_two_overlapping_ships),
        cmocka_unit_test(plasma_hurts_up_to_hit_max_targets_once_each_nearest_first),
        cmocka_unit_test(a_laser_hurts_up_to_hit_max_targets_at_once_and_once_each),
        cmocka_unit_test(a_laser_follows_its_owner_for_its_time_to_live),
        cmocka_unit_test(a_warning_is_harmless_and_comes_before_the_burn),
        cmocka_unit_test(every_kind_of_enemy_shot_takes_one_life_once_and_spares_its_own_side),
        cmocka_unit_test(a_laser_ends_with_its_owner_but_a_bullet_flies_on),
        cmocka_unit_test(a_hit_box_takes_the_place_of_a_bullets_size),
        cmocka_unit_test(a_fast_bullet_never_passes_through_a_thin_or_fast_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
