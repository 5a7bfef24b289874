// Checks that the validator finds each wave that can never end, names the cause, and reports no wave that can end.
#include "autopilot/autopilot.h"
#include "support/play.h"
#include "validator/shooter/reach.h"

static const char out_of_reach[] = "no shot can reach it";

// The functions and texts here each give one table of the content.

// The hero can't move, so its shots keep to x = 320, and miss the post at (20, 20).
static const char rooted[] = "'hero': {'speed': 0}";

static const char *post(const char *keys)
{
    return formatted("'enemies': {'post': {'life': 2, %s}}", keys);
}

// Returns a post with a plate below it.
static const char *plated_post(float own_multiplier, const char *plate_components)
{
    return post(
        formatted("'components': {'hurtbox': {'multiplier': %g}},"
                  "'children': [{'position': {'y': 30}, 'body': {'width': 40, 'height': 8}, 'components': {%s}}]",
                  (double)own_multiplier, plate_components));
}

// Returns the movement named `it`.
static const char *moves(const char *list)
{
    return formatted("'movements': {'it': {'movements': [%s]}}", list);
}

static const char *wave(int32_t x, int32_t y, const char *keys)
{
    return formatted("'waves': {'1': {'enemies': [{'id': 'post', 'position': {'x': %d, 'y': %d}, %s}]}}", x, y, keys);
}

// Returns content in which the hero's one gun has the keys `gun`.
static const Content *shooting_range(const char *gun, const char *const *tables)
{
    const char *json = formatted("'heroWeapons': {'pea': {'speed': 10, 'intensity': 5, %s},"
                                 "                'shard': {'speed': 10, 'count': 90, 'spreadDegrees': 360}},"
                                 "'ladder': {'1': {'weapons': [{'weapon': 'pea'}]}}",
                                 gun);
    for (; *tables; tables++) {
        json = formatted("%s, %s", json, *tables);
    }
    return play_content(NULL, formatted("{%s}", json));
}

static Obstacle obstacle_in(const Content *content, float life)
{
    return reach_find_obstacle(content, 0, life, testing_arena());
}

static const char *cause_in(const Content *content)
{
    const char *cause = obstacle_in(content, 1).cause;
    return cause ? cause : "none";
}

// There is no error, and the autopilot shows that there should be none.
static void assert_ends_at(const Content *content, const char *file, int line)
{
    _assert_string_equal(cause_in(content), "none", file, line);
    Game *game = play_keep(game_create(content, GAME_OPTIONS(1)));
    Autopilot *autopilot = autopilot_create(content, SKILL_BEST, 1);
    for (int32_t i = 0; i < 6000 && !game_is_over(game); i++) {
        play_steps(game, 1, autopilot_input(autopilot, game));
    }
    autopilot_destroy(autopilot);
    _assert_int_equal((uintmax_t)game->world->state->status, STATUS_WON, file, line);
}

#define assert_ends(gun, ...) assert_ends_at(shooting_range(gun, ARGUMENTS(__VA_ARGS__)), __FILE__, __LINE__)
#define assert_endless(cause, gun, ...) assert_contains(cause_in(shooting_range(gun, ARGUMENTS(__VA_ARGS__))), cause)

TEST(a_ship_that_no_shot_can_hurt_is_an_obstacle)
{
    assert_ends("", post(""));
    assert_endless("no active hurtbox with a multiplier", "", post("'components': {'hurtbox': {'multiplier': 0}}"));
    assert_endless("no active hurtbox", "", post("'active': false"));
    assert_endless("on the hero's team", "", post("'components': {'health': {'team': 0}}"));
    assert_endless("no life to lose", "", post("'components': {'health': {'life': 0}}"));
    assert_endless("\"destroyOnDeath\" false", "", post("'components': {'health': {'destroyOnDeath': false}}"));
    assert_endless("no weapon with hitPoints above 0 at life 1 or below", "'hitPoints': 0", post(""));
    assert_ends("'hitPoints': 0, 'pattern': 'p'", post(""), "'patterns': {'p': [{'fire': 'shard', 'count': 1}]}");
}

TEST(a_ship_that_no_shot_can_reach_is_an_obstacle)
{
    assert_endless(out_of_reach, "", rooted);
    assert_endless(out_of_reach, "'type': 'laser'", rooted);
    assert_endless(out_of_reach, "", rooted, moves("{'speedDelta': {'vy': 2}}"), post("'movement': 'it'"));
    assert_endless(out_of_reach, "", post("'hitBox': {'offset': {'y': -300}}"));
    assert_endless(out_of_reach, "'count': 2, 'spreadDegrees': 180", post(""));
}

TEST(shots_reach_only_as_far_as_their_lifetime_takes_them)
{
    assert_endless(out_of_reach, "'lifetime': 20", post(""));
    assert_ends("'lifetime': 40", post(""));
}

TEST(only_rungs_that_the_hero_can_get_to_count)
{
    const char *json = "{'heroWeapons': {'pea': {}, 'ring': {'count': 360, 'spreadDegrees': 360}},"
                       " 'ladder': {'1': {'weapons': [{'weapon': 'pea'}]}, '2': {'weapons': [{'weapon': 'ring'}]}},"
                       " 'upgrades': {'core': {}}, 'bonusShips': {'courier': {'upgradeBonus': 'core'}},"
                       " 'hero': {'speed': 0}, 'waves': {'1': {'bonuses': [%s]}}}";
    assert_non_null(obstacle_in(play(json, "")->world->content, 1).cause);
    assert_null(obstacle_in(play(json, "")->world->content, 2).cause);
    assert_null(obstacle_in(play(json, placed("courier", 320, 100))->world->content, 1).cause);
}

TEST(a_ship_that_moves_into_the_line_of_fire_is_none)
{
    const char *mover = post("'movement': 'it'");
    assert_ends("", rooted, mover, moves("{'type': 'followPlayer', 'speedDelta': {'vx': 4}}"));
    assert_ends("", rooted, mover, moves("{'type': 'dive'}"));
    assert_ends("", rooted, mover, moves("{'type': 'path', 'points': [{'x': 300}]}, {'type': 'hold'}"));
    assert_ends("", rooted, post(""), moves("{'type': 'dive'}"), wave(20, 20, "'movement': 'it'"));
}

TEST(a_ship_that_a_later_phase_brings_into_reach_is_none)
{
    assert_ends("", rooted, moves("{'type': 'dive'}"), post("'phases': [{'after': 60, 'movement': 'it'}]"));
}

TEST(a_ship_that_can_be_hit_only_as_it_flies_in_is_none)
{
    assert_ends("", rooted, post(""), wave(20, 200, "'entrance': {'from': 'right', 'steps': 600}"));
}

TEST(shots_that_home_bounce_spin_or_split_may_reach_anything)
{
    assert_ends("'homingDegrees': 10", rooted, post(""));
    assert_ends("'spinDegrees': 7", rooted, post(""));
    assert_ends("'hitPoints': 0, 'lifetime': 30, 'splitInto': 'shard'", rooted, post(""));

    // The shots come back from the top edge, to a ship behind the hero.
    const char *deep = "'gameArea': {'enemyBottom': 0, 'heroTop': 160}";
    assert_endless(out_of_reach, "", rooted, deep, post(""), wave(320, 450, ""));
    assert_ends("'bounces': 1", rooted, deep, post(""), wave(320, 450, ""));
}

TEST(a_shield_that_orbits_or_can_be_shot_off_is_none)
{
    assert_ends("", plated_post(1, "'hurtbox': {'multiplier': 0}, 'movement': 'it'"),
                moves("{'type': 'orbit', 'size': {'x': 50, 'y': -30}}"), wave(320, 100, ""));
    assert_ends("", plated_post(1, "'hurtbox': {}, 'health': {'life': 9, 'team': 1}"));
}

TEST(a_weak_spot_opens_a_shielded_ship_but_a_part_with_its_own_life_does_not)
{
    assert_ends("", plated_post(0, "'hurtbox': {'multiplier': 2}"));
    assert_endless("no active hurtbox", "", plated_post(0, "'hurtbox': {}, 'health': {'team': 1}"));
}

TEST(a_hero_who_rams_needs_no_gun)
{
    assert_ends("'hitPoints': 0", "'hero': {'components': {'hitbox': {}}}", moves("{'type': 'dive'}"),
                post("'movement': 'it'"));
}

TEST(formations_and_reinforcements_are_checked_ship_by_ship)
{
    assert_ends("", post(""), wave(320, 80, "'formation': {'count': 3, 'stagger': 9}, 'entrance': 'top'"));
    assert_ends("", post(""), wave(320, 80, "'formation': {'shape': 'arc', 'count': 3}, 'delay': 9000"));
    const char *pair = wave(370, 80, "'delay': 500, 'formation': {'count': 2, 'spacing': 100}");
    Obstacle obstacle = obstacle_in(shooting_range("", ARGUMENTS(rooted, pair)), 1);
    assert_non_null(obstacle.cause);
    assert_int_equal(obstacle.spawn, 1);
}

TEST(a_wave_need_not_fit_into_the_world_all_at_once)
{
    assert_ends("", "'game': {'limits': {'objects': 6}}", plated_post(0, "'hurtbox': {}"),
                wave(320, 80, "'formation': {'count': 4, 'stagger': 9000}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_that_no_shot_can_hurt_is_an_obstacle),
        cmocka_unit_test(a_ship_that_no_shot_can_reach_is_an_obstacle),
        cmocka_unit_test(shots_reach_only_as_far_as_their_lifetime_takes_them),
        cmocka_unit_test(only_rungs_that_the_hero_can_get_to_count),
        cmocka_unit_test(a_ship_that_moves_into_the_line_of_fire_is_none),
        cmocka_unit_test(a_ship_that_a_later_phase_brings_into_reach_is_none),
        cmocka_unit_test(a_ship_that_can_be_hit_only_as_it_flies_in_is_none),
        cmocka_unit_test(shots_that_home_bounce_spin_or_split_may_reach_anything),
        cmocka_unit_test(a_shield_that_orbits_or_can_be_shot_off_is_none),
        cmocka_unit_test(a_weak_spot_opens_a_shielded_ship_but_a_part_with_its_own_life_does_not),
        cmocka_unit_test(a_hero_who_rams_needs_no_gun),
        cmocka_unit_test(formations_and_reinforcements_are_checked_ship_by_ship),
        cmocka_unit_test(a_wave_need_not_fit_into_the_world_all_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
