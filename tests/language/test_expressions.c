// Tests the operators, names and functions of expressions.
#include "kit/rules/object_words.h"
#include "language/scripted.h"

typedef struct {
    const char *text;
    double value;
} Case;

// `it` is a child of `cart`, and works the texts out in step 3, when `thorn` hurts it by 2.
static void assert_cases(const char *variables, const Case *cases, int32_t count)
{
    const char *actions = "";
    for (int32_t i = 0; i < count; i++) {
        actions = formatted("%s{'set': 'r%d', 'to': '%s'},", actions, i, cases[i].text);
        variables = formatted("'r%d': -77, %s", i, variables);
    }
    const char *it =
        thing("it", 10, 20, formatted("'health': {'life': 7, 'maxLife': 9}, 'rules': {'damaged': [%s]}", actions),
              "'body': {'width': 30, 'height': 12}, 'tags': ['gem'], 'depth': 6");
    const char *thorn = thing("thorn", 70, 50,
                              "'rules': {'start': [{'score': 40}, {'set': 'own', 'to': 8}, {'wait': 2}, "
                              "{'damage': 2, 'target': 'it'}]}",
                              "'tags': ['gem']");
    Game *game = play_scene_with(
        formatted("'variables': {'two': 2, 'own': {'scope': 'object', 'initial': 5}, %s},", variables), FLOOR,
        formatted("%s, %s, %s", thing("cart", 90, 30, "", formatted("'children': [%s]", it)), thorn,
                  runner(100, 400, "'gravity': 0.5", "'health': {'life': 3, 'maxLife': 4}")));
    play_steps(game, 3, IDLE);
    for (int32_t i = 0; i < count; i++) {
        double value = play_variable(game, formatted("r%d", i));
        if (!(fabs(value - cases[i].value) < 0.001)) {
            fail_msg("%s is %.9g, not %.9g", cases[i].text, value, cases[i].value);
        }
    }
}

#define assert_values(variables, ...) \
    assert_cases(variables, (const Case[]){__VA_ARGS__}, COUNT_OF(((const Case[]){__VA_ARGS__})))

TEST(a_trap_shows_a_share_of_life_and_deals_a_product)
{
    Game *game = play_scenes(
        "{'variables': {'strength': 3, 'blade': 2, 'keys': 1, 'shown': 0},"
        " 'prefabs': {'trap': {'components': {'rules': {'step': [{'set': 'shown', 'to': 'hero.life / hero.maxLife'},"
        "   {'if': 'keys > 0 && distance(hero) < 40', 'then': {'damage': 'strength * blade + 1', 'target': "
        "'hero'}}]}}}},"
        " 'scenes': {'here': {'solids': [" FLOOR "], 'objects': [%s, {'prefab': 'trap', 'position': [139, 388]},"
        "   {'prefab': 'trap', 'position': [60, 388]}]}}}",
        runner(100, 400, "", "'health': {'life': 20, 'maxLife': 40}"));
    play_steps(game, 1, IDLE);
    assert_near(play_health(game, "hero")->now.life, 13);
    assert_near(play_variable(game, "shown"), 13.0 / 40);
}

TEST(operators_have_the_precedence_of_c)
{
    assert_values("", {"1 + two * 3", 7}, {"(1 + two) * 3", 9}, {"10 - two - 3", 5}, {"12 / two / 3", 2},
                  {"two * 7 % 4", 2}, {"-7 % two", -1}, {"5.5 % two", 1.5}, {"7 / two", 3.5}, {"-two * -two", 4},
                  {"1 - -two", 3}, {"+two", 2}, {"!two + 1", 1}, {"!!two", 1}, {"1 + two < 4", 1}, {"3 > two > 1", 0},
                  {"two == 2 < 3", 0}, {"two <= 2", 1}, {"two >= 2.5", 0}, {"two != 2", 0}, {"two || 0 && 0", 1},
                  {"two && 3", 1}, {"0 && two == 0", 0}, {"two || 0 ? 5 : 6", 5}, {"two ? 1 : 0 ? 3 : 4", 1},
                  {"two ? 0 ? 1 : 2 : 3", 2}, {"!two ? 1 : 2 + 3", 5}, {".5 + 1e2 + 25E-1", 103},
                  {"true + true - false", 2}, {"\\t1\\n+ two ", 3});
}

TEST(each_function_gives_its_value)
{
    assert_values("", {"min(two, 1)", 1}, {"max(1, 7, two)", 7}, {"clamp(two, 3, 5)", 3}, {"clamp(two, 0, 1)", 1},
                  {"clamp(two, 0, 5)", 2}, {"abs(-two)", 2}, {"floor(-two / 4)", -1}, {"ceil(two / 8)", 1},
                  {"round(two + 0.5)", 3}, {"round(-two - 0.5)", -3}, {"trunc(-two - 0.7)", -2}, {"sign(-two)", -1},
                  {"sign(two - 2)", 0}, {"sqrt(two * 8)", 4}, {"sqrt(-two)", 0}, {"sin(15 * two)", 0.5},
                  {"cos(-210 * two)", 0.5}, {"atan2(two, 0)", 90}, {"atan2(0, 0 * two)", 0}, {"rand(two, two)", 2},
                  {"round(distance(hero))", 338}, {"distance(thorn)", 30}, {"distance(cart, it)", 22.3607},
                  {"angleTo(hero)", 90}, {"angleTo(thorn, self)", 0}, {"count(gem)", 2});
}

TEST(names_read_the_object_and_those_around_it)
{
    assert_values("", {"life", 5}, {"maxLife", 9}, {"x", 100}, {"self.y", 50}, {"age", 3}, {"width", 30},
                  {"height", 12}, {"depth", 6}, {"alpha + scale + scaleX + scaleY", 4}, {"rotationDegrees", 0},
                  {"hero.life", 3}, {"hero.maxLife", 4}, {"round(hero.y)", 388}, {"other.x", 70}, {"parent.x", 90},
                  {"thorn.y", 50}, {"amount", 2}, {"score", 40}, {"step", 3}, {"rank", 0.5}, {"own", 5},
                  {"other.own", 8}, {"hero.onFloor", 1}, {"wounded", 1}, {"dead", 0}, {"hero.motion.gravity", 0.5},
                  {"health.maxLife", 9}, {"thorn.exists", 1}, {"fieldRight > fieldLeft && fieldBottom > fieldTop", 1});
}

TEST(what_is_missing_reads_as_0_and_is_far_away)
{
    assert_values("", {"thorn.life", 0}, {"thorn.motion.gravity", 0}, {"thorn.onFloor", 0});
    Game *game = scripted("", "{'set': 'n', 'to': 'hero.x + other.life + parent.exists + angleTo(hero) + 1'},"
                              "{'set': 'm', 'to': 'distance(hero)'}");
    assert_changes(game, 1, "1:1");
    assert_near(play_variable(game, "m"), 1e9);
}

TEST(a_variable_comes_first_but_does_not_hide_the_value_of_an_object)
{
    assert_values("'life': 70, 'x': 71, 'onFloor': 72, 'step': 73, 'y': {'scope': 'object', 'initial': 74}",
                  {"life", 70}, {"x", 71}, {"step", 73}, {"hero.life", 3}, {"self.x", 100}, {"hero.onFloor", 1},
                  {"hero.y", 74}, {"hero.two", 2});
}

TEST(any_variable_can_be_named)
{
    assert_values("'сила': 3, '鍵': 4, 'boss hp': 5, 'a-b': 6", {"сила * 鍵", 12}, {"`boss hp` + `a-b`", 11});
}

TEST(a_result_is_always_finite)
{
    assert_values("", {"two / 0", 0}, {"0 / 0", 0}, {"two % 0", 0}, {"1 / (two - 2) + 1", 1}, {"1e999 - 1e999", 0},
                  {"two * 1e308 * 1e308", 1e9}, {"-two / 1e-320", -1e9}, {"two * 1e999 * 0", 0},
                  {"abs(sin(two * 1e999)) <= 1", 1}, {"atan2(two * 1e999, 1e999)", 45}, {"rand(-1e999, 1e999) * 0", 0});
}

TEST(errors_of_rounding_change_no_comparison_and_no_whole_number)
{
    assert_values("'tenth': 0.1, 'most': 0.7", {"0.1 + 0.2 == 0.3", 1}, {"tenth == 0.1", 1}, {"floor(most * 10)", 7},
                  {"ceil(tenth * 10)", 1}, {"100000001 > 100000000", 1});
    Game *game =
        scripted("", "{'set': 'm', 'to': 0.7}, {'wait': 'm * 10'}, " COUNT
                     ", {'waitUntil': '0', 'atMost': 'm * 10'}, " COUNT ", {'repeat': 'm * 10', 'do': " COUNT "}");
    assert_changes(game, 20, "8:1 15:9");
}

TEST(a_value_is_clamped_to_its_field_and_a_whole_field_drops_the_fraction)
{
    Game *game =
        scripted("", "{'shake': 'two * 1000'}, {'score': 'two + 0.9'}, {'score': '-two - 0.9'}, {'score': '7.9'},"
                     "{'set': 'alpha', 'to': 'two'}, {'wait': '-two'}, {'repeat': '-two', 'do': " COUNT "},"
                     "{'if': {'every': 'two - 2'}, 'then': " COUNT "}");
    assert_changes(game, 1, "1:1");
    assert_ptr_equal(game->world->events[0].type, &shake_event);
    assert_near(game->world->events[0].amount, 100);
    assert_int_equal(players_score(game->world), 7);
    assert_near(object_traits(game->world, play_object(game, "it"))->alpha, 1);
}

TEST(rank_starts_as_the_game_says_and_stays_from_0_to_1)
{
    Game *game = scripted_game(
        "'game': {'rank': 0.25},",
        "'rules': {'step': [{'set': 'n', 'to': 'rank'}, {'add': 'step < 3 ? 0.5 : -9', 'to': 'rank'}]}", "");
    assert_changes(game, 5, "1:0.25 2:0.75 3:1 4:0");
}

static Game *rolling(uint64_t seed)
{
    const Game *game =
        scripted_game("", "'rules': {'step': [{'set': 'n', 'to': 'rand(3, 5)'}, {'set': 'm', 'to': 'rand()'}]}", "");
    GameOptions options = GAME_OPTIONS(seed);
    options.mode = game->world->state->mode;
    options.place = content_find(game->world->content, &scene_table, "here");
    return play_keep(game_create(game->world->content, options));
}

TEST(rand_fills_its_range_follows_the_seed_and_is_saved)
{
    assert_string_equal(changes(rolling(1), 20), changes(rolling(1), 20));
    assert_string_not_equal(changes(rolling(1), 20), changes(rolling(2), 20));
    Game *game = rolling(3);
    int32_t low_halves[2] = {0};
    for (int32_t i = 0; i < 1000; i++) {
        play_steps(game, 1, IDLE);
        assert_within(play_variable(game, "n"), 4, 1);
        assert_within(play_variable(game, "m"), 0.5, 0.5);
        low_halves[0] += play_variable(game, "n") < 4;
        low_halves[1] += play_variable(game, "m") < 0.5;
    }
    assert_within(low_halves[0], 500, 60);
    assert_within(low_halves[1], 500, 60);
    Game *opened = play_keep(through_save(game, game->world->content));
    assert_string_equal(changes(opened, 20), changes(game, 20));
}

TEST(an_operand_that_is_not_needed_draws_no_random_number)
{
    Game *lazy = scripted(
        "", "{'set': 'm', 'to': '(n && rand()) + (two || rand()) + (n ? rand() : 0)'}, {'set': 'n', 'to': 'rand()'}");
    assert_changes(lazy, 1, changes(scripted("", "{'set': 'n', 'to': 'rand()'}"), 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trap_shows_a_share_of_life_and_deals_a_product),
        cmocka_unit_test(operators_have_the_precedence_of_c),
        cmocka_unit_test(each_function_gives_its_value),
        cmocka_unit_test(names_read_the_object_and_those_around_it),
        cmocka_unit_test(what_is_missing_reads_as_0_and_is_far_away),
        cmocka_unit_test(a_variable_comes_first_but_does_not_hide_the_value_of_an_object),
        cmocka_unit_test(any_variable_can_be_named),
        cmocka_unit_test(a_result_is_always_finite),
        cmocka_unit_test(errors_of_rounding_change_no_comparison_and_no_whole_number),
        cmocka_unit_test(a_value_is_clamped_to_its_field_and_a_whole_field_drops_the_fraction),
        cmocka_unit_test(rank_starts_as_the_game_says_and_stays_from_0_to_1),
        cmocka_unit_test(rand_fills_its_range_follows_the_seed_and_is_saved),
        cmocka_unit_test(an_operand_that_is_not_needed_draws_no_random_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
