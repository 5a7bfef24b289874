// Tests what the words of a pattern do to bullets, emitters and beams.
#include "base/trig.h"
#include "combat/patterns/emitters.h"
#include "content/json/node.h"
#include "support/scenes.h"

#include <string.h>

// Starts a scene in which `turret`, at (300, 100), fires the pattern once. The hero stands 300 pixels below it.
// `tables` are further top-level keys, each followed by a comma, and `weapons` are further entries of enemyWeapons.
static Game *start_with(const char *tables, const char *weapons, const char *pattern)
{
    return play_scenes(
        "{%s 'patterns': {'p': %s}, 'enemyWeapons': {%s 'gun': {'pattern': 'p'}},"
        " 'scenes': {'here': {'objects': ["
        "  {'name': 'turret', 'position': [300, 100], 'components': {'rules': {'start': {'fire': 'gun'}}}},"
        "  {'name': 'hero', 'tags': ['hero'], 'position': [300, 400], 'body': {'width': 10, 'height': 10},"
        "   'components': {'health': {'life': 100, 'team': 0, 'invulnerability': 0}, 'hurtbox': {}}}]}}}",
        tables, pattern, weapons);
}

static Game *after(int32_t steps, const char *pattern)
{
    Game *game = start_with("", "", pattern);
    play_steps(game, steps, IDLE);
    return game;
}

static int32_t count_of(const Game *game, BulletKind kind)
{
    return bullets_of(game->world, kind).count;
}

// Returns where the only bullet is, measured from the turret.
static Vec2 only_bullet(const Game *game)
{
    assert_int_equal(bullets_count(game->world), 1);
    Bullets bullets = bullets_of(game->world, count_of(game, BULLETS_PLAIN) ? BULLETS_PLAIN : BULLETS_SCRIPTED);
    return (Vec2){bullets.x[0] - 300, bullets.y[0] - 100};
}

static bool has_bullet_at(const Game *game, float x, float y)
{
    bool found = false;
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT; kind++) {
        Bullets bullets = bullets_of(game->world, kind);
        for (int32_t i = 0; i < bullets.count; i++) {
            found |= vec_length((Vec2){bullets.x[i] - 300 - x, bullets.y[i] - 100 - y}) < 0.05F;
        }
    }
    return found;
}

TEST(a_change_first_shows_in_the_step_after_it_begins)
{
    static const float flown[] = {0, 0, 1, 3, 6, 10, 14};
    Game *game = after(0, "{'fire': true, 'degrees': 0, 'speed': 0, 'then': {'speedTo': 4, 'over': 4}}");
    for (int32_t i = 0; i < COUNT_OF(flown); i++) {
        play_steps(game, 1, IDLE);
        assert_at(only_bullet(game), flown[i], 0);
    }
}

TEST(a_direction_is_absolute_aimed_relative_or_in_sequence)
{
    Game *game =
        after(11, "[{'fire': true, 'degrees': 0, 'speed': 1}, {'fire': true, 'sequenceDegrees': -90, 'speed': 2},"
                  " {'fire': true, 'aimDegrees': 90, 'speed': 3}, {'turnTo': 180},"
                  " {'fire': true, 'relativeDegrees': -90, 'sequenceSpeed': 1}]");
    assert_int_equal(bullets_count(game->world), 4);
    assert_true(has_bullet_at(game, 10, 0) && has_bullet_at(game, 0, -20));
    assert_true(has_bullet_at(game, -30, 0) && has_bullet_at(game, 0, 40));
}

TEST(a_count_makes_a_ring_and_a_spread_makes_a_fan)
{
    Game *ring = after(1, "{'fire': true, 'degrees': 0, 'count': 4, 'radius': 20, 'offset': [5, 0]}");
    assert_true(has_bullet_at(ring, 25, 0) && has_bullet_at(ring, 5, 20));
    assert_true(has_bullet_at(ring, -15, 0) && has_bullet_at(ring, 5, -20));
    Game *fan = after(1, "{'fire': true, 'degrees': 0, 'count': 3, 'radius': 20, 'spreadDegrees': 180}");
    assert_true(has_bullet_at(fan, 20, 0) && has_bullet_at(fan, 0, 20) && has_bullet_at(fan, 0, -20));
}

TEST(a_bullet_can_stop_aim_again_and_hit)
{
    Game *game = after(200, "{'fire': true, 'degrees': -20, 'speed': 4, 'then': ["
                            "  {'speedTo': 0, 'over': 30}, {'turnTo': 'hero'}, {'speedTo': 3, 'over': 20}]}");
    assert_near(play_health(game, "hero")->now.life, 99);
    assert_int_equal(bullets_count(game->world), 0);
}

TEST(a_bullet_moves_to_the_plain_pool_when_its_script_ends)
{
    Game *game = after(11, "[{'fire': true, 'degrees': 0, 'speed': 1, 'then': [{'wait': 10}, {'turnBy': -90}]}]");
    assert_int_equal(count_of(game, BULLETS_SCRIPTED), 1);
    play_steps(game, 5, IDLE);
    assert_int_equal(count_of(game, BULLETS_PLAIN), 1);
    assert_within(only_bullet(game).x, 10, 0.01);
    assert_within(only_bullet(game).y, -5, 0.01);
    assert_int_equal(world_pool(game->world, &pattern_thread_pool)->count, 0);
}

TEST(each_bullet_has_its_own_copy_of_the_counter)
{
    Game *game = after(12, "{'repeat': 3, 'do': {'fire': true, 'degrees': 0, 'speed': 0, 'then': ["
                           "  {'wait': 5}, {'set': 'x', 'to': 'x + i * 10'}, {'wait': 50}]}}");
    assert_true(has_bullet_at(game, 0, 0) && has_bullet_at(game, 10, 0) && has_bullet_at(game, 20, 0));
}

TEST(a_bullet_fires_from_where_it_is_and_can_vanish)
{
    Game *game = after(12, "{'fire': true, 'degrees': 0, 'speed': 2, 'then': ["
                           "  {'wait': 10}, {'fire': true, 'count': 2, 'speed': 0}, 'vanish']}");
    assert_int_equal(bullets_count(game->world), 2);
    assert_true(has_bullet_at(game, 20, 0) && !has_bullet_at(game, 22, 0));
}

TEST(a_hidden_emitter_moves_and_fires_but_is_no_bullet)
{
    Game *game = after(100, "{'fire': true, 'hidden': true, 'degrees': 90, 'speed': 5, 'then': ["
                            "  {'wait': 80}, {'fire': true, 'speed': 0}]}");
    assert_at(only_bullet(game), 0, 400);
    assert_near(play_health(game, "hero")->now.life, 100);
    assert_int_equal(world_pool(game->world, &helper_pool)->count, 0);
}

TEST(become_changes_a_bullets_damage_and_size)
{
    const char *pattern = "{'fire': true, 'degrees': 90, 'speed': 5, 'offset': [22, 0], 'then': {'become': %s}}";
    const char *heavy = "'heavy': {'hitPoints': 7, 'hitBox': {'width': 10, 'height': 10}},";
    Game *missing = start_with("", heavy, formatted(pattern, "'heavy'"));
    Game *hitting = start_with("", heavy, formatted(pattern, "'heavy', 'scale': 4"));
    play_steps(missing, 90, IDLE);
    play_steps(hitting, 90, IDLE);
    assert_near(play_health(missing, "hero")->now.life, 100);
    assert_near(play_health(hitting, "hero")->now.life, 93);
}

// The enemy's muzzle is at y = 100, and its bullet turns round about 100 pixels above the field.
static int32_t bullets_that_return(int32_t margin)
{
    Game *game = play("{'patterns': {'p': {'margin': %d, 'do': [{'fire': true, 'degrees': -90, 'speed': 5, 'then': ["
                      "    {'wait': 40}, {'turnBy': 180}, {'wait': 30}]}, {'wait': 999}]}},"
                      " 'enemyWeapons': {'gun': {'pattern': 'p', 'intensity': 0}},"
                      " 'enemies': {'post': {'weapons': [{'weapon': 'gun'}]}}, 'waves': {'1': {'enemies': [%s]}}}",
                      margin, placed("post", 100, 90));
    play_until(game, IDLE, "shot", NULL);
    play_steps(game, 90, IDLE);
    return bullets_count(game->world);
}

TEST(a_bullet_may_leave_the_field_and_come_back_within_the_margin)
{
    assert_int_equal(bullets_that_return(120), 1);
    assert_int_equal(bullets_that_return(60), 0);
}

TEST(a_weapon_starts_its_pattern_again_only_when_it_has_ended)
{
    Game *game =
        play("{'patterns': {'p': ['fire', {'wait': 25}]}, 'enemyWeapons': {'gun': {'pattern': 'p', 'intensity': 0}},"
             " 'enemies': {'post': {'weapons': [{'weapon': 'gun'}]}}}");
    int32_t first = play_until(game, IDLE, "shot", NULL);
    assert_int_equal(play_until(game, IDLE, "shot", NULL), first + 25);
    assert_int_equal(play_until(game, IDLE, "shot", NULL), first + 50);
}

TEST(an_emitter_ends_with_its_owner_or_by_a_rule_and_its_bullets_fly_on)
{
    static const char *const endings[] = {"destroy", "stopPatterns"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        Game *game =
            play_scenes("{'patterns': {'p': {'repeat': true, 'do': [{'fire': true, 'speed': 1}, {'wait': 10}]}},"
                        " 'enemyWeapons': {'gun': {'pattern': 'p'}}, 'scenes': {'here': {'objects': ["
                        "  {'components': {'rules': {'start': [{'fire': 'gun'}, {'wait': 25}, '%s']}}}]}}}",
                        endings[i]);
        play_steps(game, 80, IDLE);
        assert_int_equal(bullets_count(game->world), 3);
        assert_int_equal(world_pool(game->world, &emitter_pool)->count, 0);
    }
}

TEST(a_heros_pattern_aims_at_enemies_and_hurts_them)
{
    Game *game =
        play("{'patterns': {'p': [{'fire': true, 'speed': 8, 'then': [{'wait': 5}, {'turnTo': true}]}, {'wait': "
             "999}]}, 'heroWeapons': {'gun': {'pattern': 'p', 'hitPoints': 3}},"
             " 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}}}");
    play_until(game, FIRING, "damaged", "post");
    assert_near(play_health(game, "post")->now.life, 97);
}

static float life_after_beam(const char *keys, const char *script)
{
    Game *game = start_with("", formatted("'ray': {'type': 'laser', 'warning': 5, 'timeToLive': 20, %s},", keys),
                            formatted("{'fire': 'ray', 'degrees': 60, %s}", script));
    play_steps(game, 40, IDLE);
    return play_health(game, "hero")->now.life;
}

// At 7 degrees a step, the beam is never within 2 degrees of the hero.
TEST(a_sweeping_beam_hurts_what_it_passes_between_two_steps)
{
    assert_near(life_after_beam("", ""), 100);
    assert_near(life_after_beam("'sweepDegrees': -7", ""), 100);
    assert_near(life_after_beam("'sweepDegrees': 7", ""), 99);
    assert_near(life_after_beam("", "'then': [{'wait': 6}, {'turnBy': 63, 'over': 9}]"), 99);
}

TEST(a_bullet_can_become_a_beam_and_a_beam_a_bullet)
{
    Game *game = start_with("", "'ray': {'type': 'laser', 'warning': 5, 'timeToLive': 50}, 'ball': {},",
                            "{'fire': true, 'degrees': 0, 'speed': 2, 'then': [{'wait': 10}, {'turnTo': 'hero'},"
                            " {'become': 'ray'}, {'wait': 20}, {'become': 'ball'}, {'turnTo': 0}, {'speedTo': 1}]}");
    play_steps(game, 25, IDLE);
    assert_int_equal(bullets_count(game->world), 0);
    assert_near(play_health(game, "hero")->now.life, 99);
    play_steps(game, 17, IDLE);
    assert_int_equal(world_pool(game->world, &beam_pool)->count, 0);
    assert_within(only_bullet(game).x, 30, 0.01);
    assert_within(only_bullet(game).y, 0, 0.01);
}

TEST(a_difficulty_adds_to_the_rank_that_a_pattern_reads)
{
    const char *tables = "'game': {'rank': 0.25, 'difficulty': 'only', 'difficulties': {'only': {'extraRank': %g}}},";
    const double extras[] = {0, 0.5, 1, -1};
    const int32_t counts[] = {10, 30, 40, 0};
    for (int32_t i = 0; i < COUNT_OF(extras); i++) {
        Game *game = start_with(formatted(tables, extras[i]), "", "{'fire': true, 'count': 'rank * 40'}");
        play_steps(game, 1, IDLE);
        assert_int_equal(bullets_count(game->world), counts[i]);
    }
}

TEST(a_word_for_objects_is_refused_in_a_pattern)
{
    Diagnostics diagnostics = {0};
    Schema schema = game_schema();
    assert_null(play_try_content(&schema, NULL, "{'patterns': {'p': [{'damage': 1}]}}", &diagnostics));
    assert_contains(diagnostics.items[0].message, "the action \"damage\" cannot be used as a pattern action");
    diagnostics_free(&diagnostics);
}

// The laser crosses the line below the turret, and the block then moves down that line, well behind the head.
static float life_behind_curved_laser(int32_t tail_steps)
{
    Game *game = play_scenes(
        "{'patterns': {'p': {'fire': 'snake', 'degrees': 0, 'speed': 4, 'offset': [-40, 100], 'then': {'turnBy': -20, "
        "'over': 60}}}, 'enemyWeapons': {'gun': {'pattern': 'p'}, 'snake': {'type': 'curvedLaser', 'tailSteps': %d}},"
        " 'scenes': {'here': {'objects': [{'components': {'rules': {'start': {'fire': 'gun'}}}},"
        "  {'name': 'block', 'position': [0, 40], 'body': {'width': 10, 'height': 10}, 'tags': ['hero'], 'components': "
        "{"
        "   'health': {'life': 100, 'team': 0, 'invulnerability': 0}, 'hurtbox': {},"
        "   'rules': {'start': [{'wait': 25}, {'tween': 'y', 'to': 140, 'over': 15}]}}}]}}}",
        tail_steps);
    play_steps(game, 60, IDLE);
    return play_health(game, "block")->now.life;
}

TEST(the_tail_of_a_curved_laser_hurts_once)
{
    assert_near(life_behind_curved_laser(50), 99);
    assert_near(life_behind_curved_laser(5), 100);
}

TEST(bullets_that_multiply_without_end_stay_within_the_limit)
{
    Game *game =
        start_with("'game': {'limits': {'bullets': 500}},", "",
                   "{'do': {'call': 'split'}, 'scripts': {'split': "
                   "  [{'fire': true, 'count': 5, 'speed': 1, 'then': {'call': 'split'}}, {'wait': 2}, 'vanish']}}");
    int32_t most = 0;
    for (int32_t step = 0; step < 60; step++) {
        play_steps(game, 1, IDLE);
        most = bullets_count(game->world) > most ? bullets_count(game->world) : most;
    }
    assert_in_range(most, 400, 500);
}

TEST(a_script_that_never_waits_is_cut_short)
{
    Game *game = start_with(
        "", "", "{'fire': true, 'speed': 1, 'then': {'repeat': true, 'while': 'x > 0', 'do': {'turnBy': 1}}}");
    assert_int_equal(play_count(game, 5, IDLE, "workCut", NULL), 1);
    assert_int_equal(count_of(game, BULLETS_PLAIN), 1);
}

static Game *copy_through_a_save(const Game *game)
{
    static const Source source = {.name = "state"};
    static const Origin top = {.source = &source};
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(testing_arena(), game->world->content, &diagnostics);
    json_t *state = state_write(game->world);
    Node node = node_from_json(testing_arena(), state, &top);
    Game *copy = game_create_empty(game->world->content);
    assert_true(state_read(&loader, &node, copy->world));
    loader_end(&loader);
    diagnostics_free(&diagnostics);
    json_decref(state);
    return copy;
}

TEST(a_game_that_is_saved_again_and_again_plays_as_one_that_never_was)
{
    const Content *content = play_content(TEST_HOME "/tests/game/scripted", "{}");
    for (uint64_t seed = 1; seed <= SWEEP(1U, 6U); seed++) {
        Game *unbroken = game_create(content, GAME_OPTIONS(seed));
        Game *saved = game_create(content, GAME_OPTIONS(seed));
        for (int32_t leg = 0; leg < 25; leg++) {
            play_randomly(unbroken, seed, 37);
            play_randomly(saved, seed, 37);
            Game *copy = copy_through_a_save(saved);
            game_destroy(saved);
            saved = copy;
            assert_int_equal(state_hash(saved->world), state_hash(unbroken->world));
        }
        assert_true(count_of(saved, BULLETS_SCRIPTED) > 0);
        game_destroy(unbroken);
        game_destroy(saved);
    }
}

TEST(the_simulator_lists_the_bullets_and_the_changed_variables_of_a_wave)
{
    const char *pack = TEST_HOME "/tests/game/scripted";
    assert_null(strstr(RUN("starcrypt-sim", "run", "--pack", pack, "--steps", "0").out, "variables"));
    json_t *line = json_loads(RUN("starcrypt-sim", "run", "--pack", pack, "--steps", "90", "--bullets").out, 0, NULL);
    assert_true(json_number_value(json_object_get(json_object_get(line, "variables"), "mixed")) > 0);
    assert_true(json_integer_value(json_object_get(line, "bullets")) > 0);
    assert_int_equal(json_array_size(json_object_get(line, "bulletList")),
                     json_integer_value(json_object_get(line, "bullets")));
    json_decref(line);
}

TEST(a_pattern_that_calls_itself_without_end_is_named_as_the_cause)
{
    const char *folder = scratch_folder();
    write_text(folder, "content/game.json",
               quoted("{'game': {'limits': {'bullets': 10}}, 'patterns': {'p': [{'call': 'p'}, 'fire']},"
                      " 'enemyWeapons': {'gun': {'pattern': 'p'}},"
                      " 'scenes': {'here': {'objects': [{'components': {'rules': {'start': {'fire': 'gun'}}}}]}}}"));
    assert_contains(RUN("starcrypt-sim", "run", "--pack", folder, "--steps", "5").err,
                    "does a pattern fire or call itself without end?");
}

TEST(every_instruction_set_steers_alike)
{
    const Content *content = play_content(TEST_HOME "/tests/game/scripted", "{}");
    uint64_t first = 0;
    for (Lanes lanes = LANES_USUAL; lanes <= lanes_widest(); lanes++) {
        Game *game = game_create(content, GAME_OPTIONS(1));
        game->world->lanes = lanes;
        play_randomly(game, 1, 600);
        first = lanes == LANES_USUAL ? state_hash(game->world) : first;
        assert_int_equal(state_hash(game->world), first);
        game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_first_shows_in_the_step_after_it_begins),
        cmocka_unit_test(a_direction_is_absolute_aimed_relative_or_in_sequence),
        cmocka_unit_test(a_count_makes_a_ring_and_a_spread_makes_a_fan),
        cmocka_unit_test(a_bullet_can_stop_aim_again_and_hit),
        cmocka_unit_test(a_bullet_moves_to_the_plain_pool_when_its_script_ends),
        cmocka_unit_test(each_bullet_has_its_own_copy_of_the_counter),
        cmocka_unit_test(a_bullet_fires_from_where_it_is_and_can_vanish),
        cmocka_unit_test(a_hidden_emitter_moves_and_fires_but_is_no_bullet),
        cmocka_unit_test(become_changes_a_bullets_damage_and_size),
        cmocka_unit_test(a_bullet_may_leave_the_field_and_come_back_within_the_margin),
        cmocka_unit_test(a_weapon_starts_its_pattern_again_only_when_it_has_ended),
        cmocka_unit_test(an_emitter_ends_with_its_owner_or_by_a_rule_and_its_bullets_fly_on),
        cmocka_unit_test(a_heros_pattern_aims_at_enemies_and_hurts_them),
        cmocka_unit_test(a_sweeping_beam_hurts_what_it_passes_between_two_steps),
        cmocka_unit_test(a_bullet_can_become_a_beam_and_a_beam_a_bullet),
        cmocka_unit_test(a_difficulty_adds_to_the_rank_that_a_pattern_reads),
        cmocka_unit_test(a_word_for_objects_is_refused_in_a_pattern),
        cmocka_unit_test(the_tail_of_a_curved_laser_hurts_once),
        cmocka_unit_test(bullets_that_multiply_without_end_stay_within_the_limit),
        cmocka_unit_test(a_script_that_never_waits_is_cut_short),
        cmocka_unit_test(a_game_that_is_saved_again_and_again_plays_as_one_that_never_was),
        cmocka_unit_test(the_simulator_lists_the_bullets_and_the_changed_variables_of_a_wave),
        cmocka_unit_test(a_pattern_that_calls_itself_without_end_is_named_as_the_cause),
        cmocka_unit_test(every_instruction_set_steers_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
