// Tests laseroid's own pack against figures that were measured in that game.
#include "support/play.h"

#include <string.h>

#define LIMITS "'game': {'limits': {'bullets': 5000, 'objects': 200}}"

static Game *start(const Content *content, const char *wave, float life)
{
    GameOptions options = {.seed = 1, .difficulty = NONE, .life = life, .invulnerable = true};
    options.place = content_find(content, &wave_table, wave);
    return game_create(content, options);
}

static Game *alone_with(const char *enemy, const char *more)
{
    const char *json =
        formatted("{" LIMITS ", 'waves': {'1': {'bonuses': [], 'enemies': [%s]}}%s}", placed(enemy, 200, 100), more);
    return play_keep(start(play_content(laseroid_or_skip(), json), "1", 0));
}

TEST(the_field_and_the_hero_are_as_in_that_game)
{
    Game *game = alone_with("alien1", "");
    assert_memory_equal(&game->world->areas[AREA_ENEMIES], (&(Rect){146, 9, 556, 314}), sizeof(Rect));
    assert_memory_equal(&game->world->areas[AREA_HERO], (&(Rect){146, 326, 556, 464}), sizeof(Rect));
    assert_at(play_position(game, "hero"), 351, 400);
    assert_near(play_health(game, "hero")->now.life, 1);
    assert_int_equal(play_health(game, "hero")->now.invulnerability, 25);
    play_steps(game, 1, (InputState){.move_x = INPUT_AXIS_FULL});
    assert_at(play_position(game, "hero"), 361, 400);
}

TEST(five_waves_get_a_warning_for_a_ship_outside_its_area)
{
    Schema schema = game_schema();
    Diagnostics diagnostics = {0};
    assert_non_null(play_try_content(&schema, laseroid_or_skip(), "{}", &diagnostics));
    const char *waves = "";
    for (int32_t i = 0; i < diagnostics.count; i++) {
        const char *path = diagnostics.items[i].path;
        if (strcmp(diagnostics.items[i].code, "outside-area") == 0 && !strstr(waves, formatted("%.9s", path))) {
            waves = formatted("%s%.9s", waves, path);
        }
    }
    diagnostics_free(&diagnostics);
    assert_string_equal(waves, "waves.17.waves.19.waves.51.waves.60.waves.81.");
}

// Only the guns run, and their bullets are cleared at once: two hours take a moment.
TEST(enemies_fire_within_three_percent_of_their_rates)
{
    enum { MINUTES = 120 };
    static const struct {
        const char *enemy;
        double rate;
    } figures[] = {{"alien1", 22.7},  {"alien2", 22.9},   {"alien3", 35.0}, {"alien4", 27.2}, {"alien5", 52.8},
                   {"alien10", 23.8}, {"alien11", 192.5}, {"boss1", 413.6}, {"boss3", 236.1}};
    for (int32_t i = 0; i < COUNT_OF(figures); i++) {
        Game *game = alone_with(figures[i].enemy, "");
        int32_t shots = 0;
        for (int32_t second = 0; second < MINUTES * 60; second++) {
            world_begin_step(game->world, &IDLE);
            for (int32_t step = 0; step < STEPS_PER_SECOND; step++) {
                weapons_step(game->world);
            }
            shots += play_events(game, "shot", figures[i].enemy);
            combat_clear_shots(game->world);
        }
        print_message("%s: %.1f shots a minute\n", figures[i].enemy, (double)shots / MINUTES);
        assert_within((double)shots / MINUTES, figures[i].rate, figures[i].rate * 0.03);
    }
}

TEST(the_hero_fires_exactly_as_often_in_a_minute)
{
    static const char *const weapons[] = {"torpedo",    "automatedTorpedo", "greenPlasma",
                                          "greenLaser", "pulsePlasma",      "automatedYellowLaser"};
    static const struct {
        float life;
        int32_t shots[6];
    } figures[] = {{1, {139}},      {2, {278}},         {3, {417}},           {4, {417, 70}},
                   {5, {417, 140}}, {6, {0, 140, 117}}, {9, {0, 140, 0, 65}}, {40, {0, 0, 0, 65, 117, 174}}};
    const Content *content =
        alone_with("alien1", ", 'enemies': {'alien1': {'life': 99999, 'weapons': []}}")->world->content;
    for (int32_t i = 0; i < COUNT_OF(figures); i++) {
        Game *game = play_keep(start(content, "1", figures[i].life));
        int32_t shots[COUNT_OF(weapons)] = {0};
        for (int32_t step = 0; step < 3600; step++) {
            play_steps(game, 1, FIRING);
            for (int32_t w = 0; w < COUNT_OF(weapons); w++) {
                shots[w] += play_events(game, "shot", weapons[w]);
            }
        }
        assert_memory_equal(shots, figures[i].shots, sizeof shots);
    }
}

static void assert_inside(const World *world, ObjectId id, Area area)
{
    Rect body = rect_around(transform_world(world, id)->position, transform_half_body(world, id));
    Rect room = rect_grow(world->areas[area], 0.001F);
    assert_true(rect_contains(room, (Vec2){body.left, body.top}));
    assert_true(rect_contains(room, (Vec2){body.right, body.bottom}));
}

// Checks that every ship is in its area, and fires from under the last.
static InputState chase(const World *world)
{
    const Label foes[] = {tag_named(world, "enemy"), tag_named(world, "bonus")};
    Query query = {.labels = foes, .label_count = COUNT_OF(foes)};
    InputState input = FIRING;
    for (ObjectId id; query_next(world, &query, &id);) {
        assert_inside(world, id, AREA_ENEMIES);
        input_point_at(&input, transform_world(world, id)->position);
    }
    assert_inside(world, player_hero(world, 0), AREA_HERO);
    return input;
}

TEST(a_chasing_player_clears_all_hundred_waves_and_no_ship_leaves_its_area)
{
    Game *game = play_keep(start(play_content(laseroid_or_skip(), "{" LIMITS "}"), "1", 0));
    int32_t waves = 1;
    while (!game_is_over(game) && game->world->state->step < 1000000) {
        waves += play_count(game, 1, chase(game->world), "wave", NULL);
        assert_int_equal(shooter_wave(game->world)->number, waves);
        assert_int_equal(play_events(game, "poolFull", NULL), 0);
    }
    assert_int_equal(game->world->state->status, STATUS_WON);
    assert_int_equal(waves, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_and_the_hero_are_as_in_that_game),
        cmocka_unit_test(five_waves_get_a_warning_for_a_ship_outside_its_area),
        cmocka_unit_test(enemies_fire_within_three_percent_of_their_rates),
        cmocka_unit_test(the_hero_fires_exactly_as_often_in_a_minute),
        cmocka_unit_test(a_chasing_player_clears_all_hundred_waves_and_no_ship_leaves_its_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
