// Tests the order of waves, practice controls, difficulties, and the two ends of a game.
#include "support/play.h"

#define GUN "'heroWeapons': {'gun': {'speed': 999}}, 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}}"

static const char *wave_id(const Game *game)
{
    return shooter_wave(game->world)->id;
}

static void kill_post(Game *game)
{
    health_damage(game->world, play_health(game, "post"), 1000, NO_OBJECT, (Vec2){0, 0});
}

TEST(waves_play_by_number_with_gaps_and_each_named_one_after_its_leader)
{
    Game *game = play("{'waves': {'10': {}, '9': {}, 'b': {'after': '1'}, 'a': {'after': '1'}, 'z': {'after': 'a'},"
                      " 'end': {'after': 10}}}");
    kill_post(game);
    const char *order = "";
    while (!game_is_over(game)) {
        order = formatted("%s %s", order, wave_id(game));
        play_steps(game, 1, IDLE);
    }
    assert_string_equal(order, " 1 a z b 9 10 end");
}

static const char *first_error(const char *json)
{
    Schema schema = game_schema();
    Diagnostics diagnostics = {0};
    assert_null(play_try_content(&schema, NULL, json, &diagnostics));
    const char *code = "";
    for (int32_t i = diagnostics.count - 1; i >= 0; i--) {
        code = diagnostics.items[i].severity == SEVERITY_ERROR ? formatted("%s", diagnostics.items[i].code) : code;
    }
    diagnostics_free(&diagnostics);
    return code;
}

TEST(a_wave_without_a_place_of_its_own_is_an_error)
{
    assert_string_equal(first_error("{'waves': {'a': {}}}"), "missing-key");
    assert_string_equal(first_error("{'waves': {'a': {'after': 'b'}, 'b': {'after': 'a'}}}"), "after-cycle");
    assert_string_equal(first_error("{'waves': {'01': {}}}"), "duplicate");
}

TEST(a_wave_keeps_the_level_before_it_and_waits_out_its_delay)
{
    Game *game = play("{'levels': {'calm': {}, 'deep': {'waveDelay': 5}},"
                      " 'waves': {'1': {'level': 'deep', 'delay': 0}, '2': {'enemies': [%s]}}}",
                      placed("post", 50, 50));
    kill_post(game);
    assert_int_equal(play_until(game, IDLE, "wave", "2"), 1);
    assert_string_equal(wave_level(game->world->content, shooter_wave(game->world))->id, "deep");
    assert_int_equal(play_until(game, IDLE, "arrived", "post"), 6);
}

TEST(the_next_wave_starts_clear_of_bullets_and_beams)
{
    Game *game = play("{'heroWeapons': {'a': {}, 'b': {'type': 'laser'}}, 'waves': {'2': {'extends': '1'}},"
                      " 'ladder': {'1': {'weapons': [{'weapon': 'a'}, {'weapon': 'b'}]}}}");
    play_steps(game, 2, FIRING);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count + world_pool(game->world, &beam_pool)->count, 2);
    kill_post(game);
    play_steps(game, 1, IDLE);
    assert_string_equal(wave_id(game), "2");
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count + world_pool(game->world, &beam_pool)->count, 0);
}

TEST(a_wide_ship_is_placed_wholly_inside_its_area)
{
    assert_at(play_position(play("{'enemies': {'post': {'body': {'width': 200}}}}"), "post"), 100, 20);
}

TEST(a_kill_by_many_bullets_scores_once_and_the_last_one_wins_for_good)
{
    Game *game = play("{'heroWeapons': {'gun': {'speed': 999, 'count': 5}}, 'waves': {'1': {'enemies': [%s]}},"
                      " 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}},"
                      " 'enemies': {'post': {'life': 1, 'killPoints': 150}}}",
                      placed("post", 320, 50));
    assert_int_equal(play_until(game, FIRING, "won", NULL), 1);
    assert_int_equal(players_score(game->world), 150);
    uint64_t hash = state_hash(game->world);
    assert_int_equal(play_count(game, 5, PRESSING(ACTION_PREVIOUS_WAVE), "won", NULL), 0);
    assert_int_equal(state_hash(game->world), hash);
}

static Game *duel(bool invulnerable)
{
    const char *json = formatted("{" GUN ", 'enemyWeapons': {'gun': {'intensity': 0, 'speed': 999}},"
                                 " 'enemies': {'post': {'life': 1, 'weapons': [{'weapon': 'gun'}]}},"
                                 " 'waves': {'1': {'enemies': [%s]}}}",
                                 placed("post", 320, 50));
    GameOptions options = GAME_OPTIONS(1);
    options.invulnerable = invulnerable;
    Game *game = play_keep(game_create(play_content(NULL, json), options));
    play_steps(game, 1, FIRING);
    return game;
}

TEST(at_no_life_the_game_is_lost_even_as_the_last_enemy_dies)
{
    Game *game = duel(false);
    assert_int_equal(game->world->state->status, STATUS_LOST);
    assert_int_equal(play_events(game, "lost", NULL), 1);
    assert_int_equal(play_events(game, "died", "post"), 1);
    assert_int_equal(duel(true)->world->state->status, STATUS_WON);
}

TEST(practice_controls_skip_waves_without_points_and_stop_at_the_ends)
{
    const char *waves = "'2': {'extends': '1'}";
    for (int32_t i = 3; i <= 8; i++) {
        waves = formatted("%s, '%d': {'extends': '1'}", waves, i);
    }
    Game *game = play("{'enemies': {'post': {'killPoints': 5}}, 'waves': {%s}}", waves);
    assert_false(game->world->state->practice);
    const InputAction presses[] = {ACTION_PREVIOUS_WAVE, ACTION_NEXT_WAVE, ACTION_FORWARD_WAVES,
                                   ACTION_FORWARD_WAVES, ACTION_NEXT_WAVE, ACTION_PREVIOUS_WAVE,
                                   ACTION_BACK_WAVES,    ACTION_BACK_WAVES};
    for (int32_t i = 0; i < COUNT_OF(presses); i++) {
        play_steps(game, 1, PRESSING((int32_t)presses[i]));
        assert_int_equal(wave_id(game)[0], "12788721"[i]);
        assert_int_equal(play_census(game, "post"), 1);
    }
    assert_int_equal(players_score(game->world), 0);
    assert_true(game->world->state->practice);
    play_steps(game, 2, PRESSING(ACTION_EXTRA_LIFE));
    assert_near(play_health(game, "hero")->now.life, 3);
}

TEST(a_difficulty_scales_the_enemies_and_adds_to_the_heros_life)
{
    Game *game = play("{" GUN ", 'game': {'difficulty': 'hard', 'difficulties': {'hard':"
                      "   {'enemyLife': 1.5, 'enemyShotSpeed': 2, 'enemyWait': 0.7, 'extraLife': 3}}},"
                      " 'enemyWeapons': {'spit': {'intensity': 100, 'speed': 3}},"
                      " 'enemies': {'post': {'weapons': [{'weapon': 'spit'}]}}}");
    assert_near(play_health(game, "post")->now.life, 150);
    assert_near(play_health(game, "hero")->now.life, 4);
    assert_int_equal(play_until(game, IDLE, "shot", "spit"), 71);
    assert_near(bullets_of(game->world, BULLETS_PLAIN).vy[0], 6);
    assert_int_equal(play_count(game, 61 * 3, FIRING, "shot", "gun"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_play_by_number_with_gaps_and_each_named_one_after_its_leader),
        cmocka_unit_test(a_wave_without_a_place_of_its_own_is_an_error),
        cmocka_unit_test(a_wave_keeps_the_level_before_it_and_waits_out_its_delay),
        cmocka_unit_test(the_next_wave_starts_clear_of_bullets_and_beams),
        cmocka_unit_test(a_wide_ship_is_placed_wholly_inside_its_area),
        cmocka_unit_test(a_kill_by_many_bullets_scores_once_and_the_last_one_wins_for_good),
        cmocka_unit_test(at_no_life_the_game_is_lost_even_as_the_last_enemy_dies),
        cmocka_unit_test(practice_controls_skip_waves_without_points_and_stop_at_the_ends),
        cmocka_unit_test(a_difficulty_scales_the_enemies_and_adds_to_the_heros_life),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
