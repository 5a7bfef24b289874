// Checks that the vector loops and the broad phase give the same game as stepping thousands of bullets one at a time.
#include "support/scenes.h"

#include <string.h>

static const char *const steerings[] = {
    "'lifetime': 0",
    "'curveDegrees': 1.5",
    "'acceleration': 0.05, 'maxSpeed': 5",
    "'acceleration': -0.05",
    "'homingDegrees': 3",
    "'weaveDegrees': 30, 'weaveSteps': 40",
    "'bounces': 2",
    "'lifetime': 25, 'splitInto': 'piece'",
    "'curveDegrees': -1, 'homingDegrees': 2, 'acceleration': 0.02, 'bounces': 1",
};

// The enemy has a weapon for each kind of steering, so their bullets are mixed in the pool. The counts do not fill
// whole vectors.
static Game *storm(Lanes lanes)
{
    const char *weapons = "";
    const char *mounts = "";
    for (int32_t i = 0; i < COUNT_OF(steerings); i++) {
        weapons = formatted("%s'w%d': {'speed': 2, 'count': %d, 'spreadDegrees': 360, 'spinDegrees': 7, 'intensity': "
                            "{'min': 1, 'max': 9}, %s},",
                            weapons, i, 3 + i * 4, steerings[i]);
        mounts = formatted("%s{'weapon': 'w%d'},", mounts, i);
    }
    Game *game = play("{'enemyWeapons': {%s 'piece': {'speed': 3, 'count': 2, 'curveDegrees': 2}},"
                      " 'enemies': {'post': {'weapons': [%s]}}, 'hero': {'life': 1000000},"
                      " 'waves': {'1': {'enemies': [%s]}}}",
                      weapons, mounts, placed("post", 320, 200));
    game->world->lanes = lanes;
    return game;
}

TEST(every_width_of_vector_gives_the_same_hashes)
{
    if (lanes_widest() == LANES_USUAL) {
        skip();
    }
    Game *usual = storm(LANES_USUAL);
    Game *wide = storm(lanes_widest());
    for (int32_t steps = 0; steps < 300; steps += 20) {
        play_randomly(usual, 1, 20);
        play_randomly(wide, 1, 20);
        assert_int_equal(state_hash(wide->world), state_hash(usual->world));
    }
    assert_in_range(bullets_of(usual->world).count, 1000, 100000);
    assert_true(play_health(usual, "hero")->now.life < 1000000 - 100);
}

// Starts a scene whose emitter fires rings of each steering at a hero among posts.
static Game *fenced(const char *solids)
{
    const char *weapons = "";
    const char *objects = thing("hero", 150, 40,
                                "'health': {'life': 1000000, 'team': 0}, 'hurtbox': {'width': 30, "
                                "'height': 30}, 'controls': {}, 'motion': {'mode': 'topDown'}",
                                "'tags': ['hero']");
    for (int32_t i = 0; i < COUNT_OF(steerings); i++) {
        weapons = formatted("%s'w%d': {'speed': %d, 'count': 11, 'spreadDegrees': 360, 'spinDegrees': 7, %s,"
                            " 'intensity': 6},",
                            weapons, i, 1 + i * i, steerings[i]);
        objects = formatted(
            "%s, %s", objects,
            thing(formatted("gun%d", i), i * 9, 0, formatted("'weapons': {'weapons': [{'weapon': 'w%d'}]}", i), ""));
    }
    return play_scene_with(formatted("'enemyWeapons': {%s 'piece': {'speed': 3}},", weapons), solids, objects);
}

// Among solids, every bullet goes by the path that checks everything.
TEST(the_quick_test_for_many_bullets_misses_no_hit)
{
    Game *quick = fenced("");
    Game *careful = fenced(box(90000, 90000, 16, 16));
    careful->world->areas[AREA_FIELD] = quick->world->areas[AREA_FIELD];
    for (int32_t steps = 0; steps < 300; steps += 30) {
        play_randomly(quick, 2, 30);
        play_randomly(careful, 2, 30);
        assert_int_equal(state_hash(quick->world), state_hash(careful->world));
    }
    assert_true(play_health(quick, "hero")->now.life < 1000000 - 100);
}

TEST(a_bullet_flies_the_same_among_hundreds_of_others_as_among_a_few)
{
    for (int32_t i = 0; i < COUNT_OF(steerings); i++) {
        Vec2 ends[2];
        for (int32_t crowded = 0; crowded < 2; crowded++) {
            Game *game = play("{'enemyWeapons': {'gun': {'speed': 2, 'intensity': [0, 5000], %s}, 'piece': {'speed': 1,"
                              "  'count': %d, 'curveDegrees': 4, 'intensity': 5}},"
                              " 'enemies': {'post': {'weapons': [{'weapon': 'gun'}, {'weapon': 'piece'}]}},"
                              " 'waves': {'1': {'enemies': [%s]}}}",
                              steerings[i], crowded ? 300 : 1, placed("post", 200, 90));
            play_steps(game, 20, IDLE);
            Bullets bullets = bullets_of(game->world);
            assert_true(bullets.count > crowded * 600);
            ends[crowded] = (Vec2){bullets.x[0], bullets.y[0]};
        }
        assert_memory_equal(&ends[0], &ends[1], sizeof(Vec2));
    }
}

TEST(each_shot_into_a_crowd_hits_the_first_enemy_on_its_way)
{
    enum { ENEMIES = 60 };
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_stream(seed, "crowd");
        const char *ships = "";
        Vec2 nearest = {0, -1};
        for (int32_t i = 0; i < ENEMIES; i++) {
            // Every row is another's, and no ship's edge is near the line of fire.
            Vec2 at = {
                (float)(320 + 8 * (random_int(&random, 0, 3) > 0 ? random_int(&random, 3, 30) * (i % 2 * 2 - 1) : 0)),
                (float)(15 + i * 37 % ENEMIES * 4)};
            nearest = at.x == 320 && at.y > nearest.y ? at : nearest;
            ships = formatted("%s%s,", ships, placed("post", at.x, at.y));
        }
        Game *game =
            play("{'heroWeapons': {'gun': {'speed': %d, 'intensity': 500, 'hitBox': {'width': 2, 'height': 2}}},"
                 " 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}}, 'waves': {'1': {'enemies': [%s]}}}",
                 5 + (int32_t)seed * 25, ships);
        play_until(game, FIRING, "damaged", NULL);
        assert_int_equal(play_events(game, "damaged", NULL), 1);
        const Event *event = game->world->events;
        while (strcmp(event->type->name, "damaged") != 0) {
            event++;
        }
        assert_at(transform_world(game->world, event->object)->position, nearest.x, nearest.y);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_of_vector_gives_the_same_hashes),
        cmocka_unit_test(the_quick_test_for_many_bullets_misses_no_hit),
        cmocka_unit_test(a_bullet_flies_the_same_among_hundreds_of_others_as_among_a_few),
        cmocka_unit_test(each_shot_into_a_crowd_hits_the_first_enemy_on_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
