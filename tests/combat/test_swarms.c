// Checks that the vector loops and the broad phase give the same game as stepping thousands of bullets one at a time.
#include "support/scenes.h"

#include "combat/shots/wall_map.h"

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
    Lanes widest = lanes_widest();
    if (widest == LANES_USUAL) {
        skip();
    }
    Game *usual = storm(LANES_USUAL);
    Game *wider[LANES_COUNT];
    for (Lanes lanes = LANES_USUAL + 1; lanes <= widest; lanes++) {
        wider[lanes] = storm(lanes);
    }
    for (int32_t steps = 0; steps < 300; steps += 20) {
        play_randomly(usual, 1, 20);
        for (Lanes lanes = LANES_USUAL + 1; lanes <= widest; lanes++) {
            play_randomly(wider[lanes], 1, 20);
            assert_int_equal(state_hash(wider[lanes]->world), state_hash(usual->world));
        }
    }
    assert_in_range(bullets_of(usual->world, BULLETS_PLAIN).count, 1000, 100000);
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
        weapons = formatted("%s'w%d': {'speed': %d, 'count': 5, 'spreadDegrees': 360, 'spinDegrees': 7, %s,"
                            " 'intensity': 6},",
                            weapons, i, 1 + i * i, steerings[i]);
        objects = formatted(
            "%s, %s", objects,
            thing(formatted("gun%d", i), i * 9, 0, formatted("'weapons': {'weapons': [{'weapon': 'w%d'}]}", i), ""));
    }
    return play_scene_with(formatted("'enemyWeapons': {%s 'piece': {'speed': 3}},", weapons), solids, objects);
}

// The distant solids are too far apart for a map of them to pay, so every bullet goes by the path that checks
// everything.
TEST(the_quick_test_for_many_bullets_misses_no_hit)
{
    Game *quick = fenced("");
    Game *careful = fenced(formatted("%s, %s", box(90000, 90000, 16, 16), box(-90000, -90000, 16, 16)));
    careful->world->areas[AREA_FIELD] = quick->world->areas[AREA_FIELD];
    for (int32_t steps = 0; steps < 300; steps += 30) {
        play_randomly(quick, 2, 30);
        play_randomly(careful, 2, 30);
        assert_int_equal(state_hash(quick->world), state_hash(careful->world));
        Bullets all = bullets_of(careful->world, BULLETS_PLAIN);
        assert_null(wall_map_prepare(careful->world, &all, 0).cells);
    }
    assert_true(play_health(quick, "hero")->now.life < 1000000 - 50);
}

// Returns a scene of boxes, slopes, tiles and moving solids around `centre`, some of which bullets pass.
static Game *random_hall(Random *random, Vec2 centre)
{
    static const char *const solidities[] = {"", "", "", "'low': true", "'oneWay': true"};
    const char *solids = "";
    const char *objects = "";
    const char *rows = "";
    for (int32_t i = 0; i < 10; i++) {
        double numbers[8];
        for (int32_t n = 0; n < COUNT_OF(numbers); n++) {
            numbers[n] = n < 6 ? (n % 2 ? centre.y : centre.x) + random_float(random, -300, 300)
                               : expf(random_float(random, -1, 4));
        }
        const char *solidity = solidities[i % COUNT_OF(solidities)];
        solids = formatted("%s{'left': %f, 'top': %f, 'width': %f, 'height': %f, %s}, {'points': [[%f, %f], [%f, %f], "
                           "[%f, %f]], %s},",
                           solids, numbers[0], numbers[1], numbers[6], numbers[7], solidity, numbers[2], numbers[3],
                           numbers[2] + 70, numbers[3] + 50, numbers[2], numbers[3] + 50, solidity);
        objects =
            formatted("%s{'position': [%f, %f], 'body': {'width': %f, 'height': %f}, 'components': {'solid': {%s}, "
                      "'motion': {'velocity': [%d, 3]}}},",
                      objects, numbers[4], numbers[5], numbers[7], numbers[6], solidity, 4 * i - 20);
        rows = formatted("%s'%*s',", rows, random_int(random, 1, 12), i % 2 ? "#" : "/");
    }
    return play_scenes(
        "{'game': {'limits': {'bullets': 5000}}, 'enemyWeapons': {'pea': {}}, 'tilesets': {'t': {'size': 13.3, "
        "'tiles': {'rock': {'char': '#', "
        "'solid': true}, 'rise': {'char': '/', 'points': [[0, 1], [1, 0], [1, 1]]}}}}, 'scenes': {'here': "
        "{'solids': [%s], 'tileMaps': {'tileset': 't', 'position': [%f, %f], 'rows': [%s]}, 'objects': "
        "[%s]}}}",
        solids, (double)centre.x, (double)centre.y, rows, objects);
}

// Replaces the bullets with random ones, some of which are outside the map. A few are far too fast for its cells.
static Bullets scatter_bullets(World *world, Random *random, Vec2 centre, float speed, int32_t count)
{
    combat_clear_shots(world);
    Launch launch = {.weapon = weapon_get(world->content, 0)};
    Shot shot = shots_describe(launch.weapon, TEAM_HERO);
    launch.shot = shots_find_or_add(world, &shot);
    for (int32_t i = 0; i < count; i++) {
        float numbers[4];
        for (int32_t n = 0; n < COUNT_OF(numbers); n++) {
            numbers[n] = random_float(random, -1, 1);
        }
        launch.muzzle = vec_add(centre, vec_scale((Vec2){numbers[0], numbers[1]}, i % 10 ? 350 : 900));
        Vec2 velocity = vec_scale((Vec2){numbers[2], numbers[3]}, i % 1000 == 999 ? 500 : speed);
        bullets_spawn(world, &launch, &velocity, 1);
    }
    return bullets_of(world, BULLETS_PLAIN);
}

TEST(the_wall_map_marks_every_bullet_that_meets_a_solid_and_few_others)
{
    enum { BULLETS = 5000 };
    static unsigned char marks[LANES_COUNT][BULLETS];
    const CollisionFilter filter = {.flies = true, .margin = 0.05F};
    for (uint64_t seed = 0; seed < SWEEP(8, 100); seed++) {
        Random random = random_stream(seed, "hall");
        Vec2 centre = seed % 2 ? (Vec2){98000, -98000} : (Vec2){0, 0};
        Game *game = random_hall(&random, centre);
        for (int32_t round = 0; round < 4; round++) {
            play_steps(game, 7, IDLE);
            Bullets bullets = scatter_bullets(game->world, &random, centre, round % 2 ? 20 : 3, BULLETS);
            Bullets all = bullets_of(game->world, BULLETS_PLAIN);
            WallMap map = wall_map_prepare(game->world, &all, filter.margin);
            for (Lanes lanes = 0; lanes <= lanes_widest(); lanes++) {
                wall_map_mark(&map, lanes, &bullets, 0, BULLETS, marks[lanes]);
                assert_memory_equal(marks[lanes], marks[0], BULLETS);
            }
            int32_t hits = 0;
            int32_t marked = 0;
            for (int32_t i = 0; i < BULLETS; i++) {
                Sweep path = {.start = {bullets.x[i], bullets.y[i]}, .travel = {bullets.vx[i], bullets.vy[i]}};
                CastResult hit = solids_cast(game->world, &filter, path);
                assert_in_range(marks[0][i], hit.is_hit, 1);
                CollisionFilter narrow = filter;
                assert_int_equal(wall_map_may_meet(&map, path.start, path.travel, &narrow.mask), marks[0][i]);
                assert_true(solids_cast(game->world, &narrow, path).time == hit.time);
                hits += hit.is_hit;
                marked += marks[0][i];
            }
            assert_in_range(marked, hits, round % 2 ? BULLETS * 3 / 4 : BULLETS / 5);
            assert_in_range(hits, 10, BULLETS);
        }
    }
}

TEST(a_weaving_bullet_turns_the_same_from_its_weapons_list_as_by_calculation)
{
    Game *games[2];
    for (int32_t i = 0; i < 2; i++) {
        games[i] = play("{'enemyWeapons': {'gun': {'speed': 1, 'count': 37, 'spreadDegrees': 360, 'intensity': 2, "
                        "'weaveDegrees': 40, 'weaveSteps': 7, 'curveDegrees': 0.5}}, 'enemies': {'post': {'weapons': "
                        "[{'weapon': 'gun'}]}}, 'waves': {'1': {'enemies': [%s]}}}",
                        placed("post", 320, 150));
        WeaponDef *weapon = (WeaponDef *)weapon_get(games[i]->world->content, 0);
        assert_non_null(weapon->weave_turns);
        weapon->weave_turns = i == 0 ? weapon->weave_turns : NULL;
        play_steps(games[i], 60, IDLE);
    }
    assert_in_range(bullets_count(games[0]->world), 500, 1000);
    assert_int_equal(state_hash(games[0]->world), state_hash(games[1]->world));
}

// There are enough bullets for several blocks of the vectorised loops, and most of them end at once.
TEST(every_bullet_of_a_large_swarm_moves_once_in_each_step_and_ends_on_time)
{
    Game *game =
        play("{'game': {'limits': {'bullets': 50000}}, 'enemyWeapons': {'brief': {'speed': 1, 'count': 500, "
             "'spreadDegrees': 360, 'intensity': 1, "
             "'lifetime': 9}, 'long': {'speed': 2, 'count': 300, 'spreadDegrees': 360, 'intensity': 0, "
             "'lifetime': 20}, 'fast': {'speed': 40, 'count': 1000, 'spreadDegrees': 360, 'intensity': 3}},"
             " 'enemies': {'post': {'weapons': [{'weapon': 'brief'}, {'weapon': 'long'}, {'weapon': 'fast'}]}},"
             " 'hero': {'life': 1000000}, 'waves': {'1': {'enemies': [%s]}}}",
             placed("post", 320, 190));
    const World *world = game->world;
    for (int32_t step = 0; step < 40; step++) {
        play_steps(game, 1, IDLE);
        Bullets bullets = bullets_of(world, BULLETS_PLAIN);
        int32_t long_count = 0;
        for (int32_t i = 0; i < bullets.count; i++) {
            int32_t lifetime =
                ((const Shot *)pool_at(world_pool(world, &shot_pool), bullets.shot[i]))->steering.lifetime;
            int32_t moves = world->state->step - bullets.born[i] + 1;
            assert_in_range(moves, 1, lifetime > 0 ? lifetime : 12);
            assert_within(bullets.y[i] - bullets.vy[i] * (float)moves, 200, 0.01);
            long_count += lifetime == 20;
        }
        assert_in_range(long_count, step > 25 ? 20 * 300 : 0, 20 * 300);
    }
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
            Bullets bullets = bullets_of(game->world, BULLETS_PLAIN);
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
        cmocka_unit_test(the_wall_map_marks_every_bullet_that_meets_a_solid_and_few_others),
        cmocka_unit_test(a_weaving_bullet_turns_the_same_from_its_weapons_list_as_by_calculation),
        cmocka_unit_test(every_bullet_of_a_large_swarm_moves_once_in_each_step_and_ends_on_time),
        cmocka_unit_test(a_bullet_flies_the_same_among_hundreds_of_others_as_among_a_few),
        cmocka_unit_test(each_shot_into_a_crowd_hits_the_first_enemy_on_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
