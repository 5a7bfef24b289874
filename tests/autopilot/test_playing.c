// Tests the autopilot as a player: what it may press, what it may know, and how well it does.
#include "autopilot/autopilot.h"
#include "combat/firing.h"
#include "combat/shots/bullets_controller.h"
#include "support/packs.h"
#include "support/play.h"
#include "world/snapshot.h"

#include <stdlib.h>
#include <string.h>

#define ARMED "'heroWeapons': {'pea': {'speed': 8, 'intensity': 20}}, 'ladder': {'1': {'weapons': [{'weapon': 'pea'}]}}"

#define EACH_SKILL(skill) for (Skill skill = SKILL_BEST; (skill) <= SKILL_HUMAN; (skill)++)

// This post wanders, and fires at the hero at random times and speeds.
static const char duel[] =
    "{" ARMED ", 'hero': {'life': 50},"
    " 'enemyWeapons': {'spit': {'aimed': true, 'speed': {'min': 3, 'max': 6}, 'intensity': {'min': 15, 'max': 40}}},"
    " 'movements': {'roam': {'movements': [{'speedDelta': {'vx': 2}, 'intensity': {'min': 20, 'max': 60}}]}},"
    " 'enemies': {'post': {'life': 1000, 'movement': 'roam', 'weapons': [{'weapon': 'spit'}]}}}";

typedef struct {
    uint64_t inputs; // a hash of them all
    int32_t hits, shots, upgrades, dodging_steps;
} Flown;

static Flown fly(Game *game, Skill skill, uint64_t seed, int32_t steps)
{
    Autopilot *autopilot = autopilot_create(game->world->content, skill, seed);
    Flown flown = {0};
    for (int32_t i = 0; i < steps && !game_is_over(game); i++) {
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
        flown.inputs = hash_chain(hash_chain(flown.inputs, (uint64_t)input.move_x), (uint64_t)input.move_y);
        flown.hits += play_events(game, "damaged", "hero");
        flown.shots += play_events(game, "shot", "hero");
        flown.upgrades += play_events(game, "collected", NULL);
    }
    flown.dodging_steps = autopilot_dodging_steps(autopilot);
    autopilot_destroy(autopilot);
    return flown;
}

TEST(it_presses_only_what_a_keyboard_has_and_moves_no_faster_than_keys)
{
    EACH_SKILL(skill)
    {
        Game *game = play("%s", packs_edit(duel, "'life': 50", "'life': 50, 'pointerSpeed': 100"));
        Autopilot *autopilot = autopilot_create(game->world->content, skill, 1);
        float farthest = 0;
        for (int32_t i = 0; i < 400; i++) {
            InputState input = autopilot_input(autopilot, game);
            assert_true(input.move_x == 0 || abs(input.move_x) == INPUT_AXIS_FULL);
            assert_true(input.move_y == 0 || abs(input.move_y) == INPUT_AXIS_FULL);
            assert_false(input.pointing);
            assert_int_equal((input.held | input.pressed) & ~action_bit(ACTION_FIRE), 0);
            Vec2 before = play_position(game, "hero");
            game_step(game, &input);
            farthest = float_max(farthest, vec_length(vec_subtract(play_position(game, "hero"), before)));
        }
        assert_near(farthest, 5);
        autopilot_destroy(autopilot);
    }
}

TEST(planning_changes_no_byte_of_the_game)
{
    EACH_SKILL(skill)
    {
        Game *game = play("%s", duel);
        Autopilot *autopilot = autopilot_create(game->world->content, skill, 1);
        Snapshot before = {0};
        Snapshot after = {0};
        for (int32_t i = 0; i < 300; i++) {
            int32_t events = game->world->event_count;
            snapshot_take(&before, game->world);
            InputState input = autopilot_input(autopilot, game);
            snapshot_take(&after, game->world);
            assert_int_equal(after.size, before.size);
            assert_memory_equal(after.bytes, before.bytes, before.size);
            assert_int_equal(game->world->event_count, events);
            game_step(game, &input);
        }
        snapshot_free(&before);
        snapshot_free(&after);
        autopilot_destroy(autopilot);
    }
}

TEST(the_same_seed_gives_the_same_keys_and_another_seed_other_slips)
{
    EACH_SKILL(skill)
    {
        assert_int_equal(fly(play("%s", duel), skill, 7, 400).inputs, fly(play("%s", duel), skill, 7, 400).inputs);
    }
    assert_int_not_equal(fly(play("%s", duel), SKILL_HUMAN, 7, 400).inputs,
                         fly(play("%s", duel), SKILL_HUMAN, 8, 400).inputs);
}

TEST(it_dodges_aimed_fire_that_would_hit_a_ship_that_stood_still)
{
    int32_t standing = play_count(play("%s", duel), 900, IDLE, "damaged", "hero");
    assert_true(standing > 20);
    Flown best = fly(play("%s", duel), SKILL_BEST, 1, 900);
    assert_int_equal(best.hits, 0);
    assert_true(best.dodging_steps > 0);
    assert_true(fly(play("%s", duel), SKILL_HUMAN, 1, 900).hits <= standing / 4);
}

TEST(it_steps_out_of_a_laser_s_warning_and_a_diver_s_way)
{
    const char *const threats[] = {
        "'enemyWeapons': {'ray': {'type': 'laser', 'aimed': true, 'warning': 45, 'intensity': 100}},"
        "'enemies': {'post': {'weapons': [{'weapon': 'ray'}]}}",
        "'movements': {'pounce': {'movements': [{'type': 'hold', 'intensity': 30}, {'type': 'dive', 'speed': 6}]}},"
        "'enemies': {'post': {'movement': 'pounce', 'contactDamage': 1}}",
    };
    for (int32_t i = 0; i < COUNT_OF(threats); i++) {
        assert_true(play_count(play("{%s}", threats[i]), 500, IDLE, "damaged", "hero") > 0);
        EACH_SKILL(skill)
        {
            assert_int_equal(fly(play("{%s}", threats[i]), skill, 1, 500).hits, 0);
        }
    }
}

TEST(it_lines_up_with_a_target_and_spends_no_time_dodging_nothing)
{
    EACH_SKILL(skill)
    {
        Game *game = play("{" ARMED ", 'enemies': {'post': {'life': 5}}}");
        assert_int_equal(fly(game, skill, 1, 300).dodging_steps, 0);
        assert_int_equal(game->world->state->status, STATUS_WON);
    }
}

// A shot takes 45 steps to get there, in which the target moves four times its width.
TEST(it_leads_a_moving_target)
{
    Game *game = play("{" ARMED ", 'enemies': {'post': {'movement': 'sweep'}},"
                      " 'movements': {'sweep': {'movements': [{'speedDelta': {'vx': 2}, 'intensity': 100000}]}}}");
    Flown flown = fly(game, SKILL_BEST, 1, 1200);
    assert_true(100 - play_health(game, "post")->now.life > 0.6F * (float)flown.shots);
}

TEST(it_finds_where_to_stand_when_its_gun_points_aslant)
{
    Game *game = play("{'heroWeapons': {'pea': {'speed': 12, 'intensity': 5}},"
                      " 'ladder': {'1': {'weapons': [{'weapon': 'pea', 'angle': -1.3}]}},"
                      " 'enemies': {'post': {'life': 3, 'body': {'width': 60}}}, 'waves': {'1': {'enemies': [%s]}}}",
                      placed("post", 400, 60));
    fly(game, SKILL_BEST, 1, 10000);
    assert_int_equal(game->world->state->status, STATUS_WON);
}

TEST(it_leaves_its_target_to_catch_an_upgrade)
{
    EACH_SKILL(skill)
    {
        Game *game = play("{" ARMED ", 'upgrades': {'core': {'life': 2}},"
                          " 'bonusShips': {'courier': {'upgradeBonus': {'type': 'core', 'position': {'x': 150}}}},"
                          " 'waves': {'1': {'bonuses': [%s]}}}",
                          placed("courier", 320, 100));
        assert_int_equal(fly(game, skill, 1, 400).upgrades, 1);
        assert_near(play_health(game, "hero")->now.life, 3);
    }
}

// Plays two games, of which `change` alters one at step `when`. Returns for how many steps, up to `most`, the autopilot
// presses the same keys in both.
static int32_t steps_unmoved(const char *json, Skill skill, int32_t when, void (*change)(Game *), int32_t most)
{
    const Content *content = play_content(NULL, json);
    Game *games[] = {play_keep(game_create(content, GAME_OPTIONS(1))),
                     play_keep(game_create(content, GAME_OPTIONS(1)))};
    Autopilot *pilots[] = {autopilot_create(content, skill, 1), autopilot_create(content, skill, 1)};
    int32_t step = 0;
    for (; step < when + most; step++) {
        if (step == when) {
            change(games[1]);
        }
        InputState inputs[] = {autopilot_input(pilots[0], games[0]), autopilot_input(pilots[1], games[1])};
        if (memcmp(&inputs[0], &inputs[1], sizeof(InputState)) != 0) {
            break;
        }
        game_step(games[0], &inputs[0]);
        game_step(games[1], &inputs[1]);
    }
    autopilot_destroy(pilots[0]);
    autopilot_destroy(pilots[1]);
    return step - when;
}

static void fire_at_hero(Game *game)
{
    const Content *content = game->world->content;
    const WeaponDef *weapon = content_entry(content, &enemy_weapon_table, 0);
    Vec2 muzzle = vec_add(play_position(game, "hero"), (Vec2){0, -180});
    Emitter emitter = emitter_at(TEAM_ENEMIES, muzzle, (Vec2){0, 1});
    weapon_fire(game->world, weapon, &emitter);
}

TEST(human_answers_a_new_shot_15_to_22_steps_late_and_best_within_4)
{
    const char *calm = "{'enemyWeapons': {'slab': {'speed': 5, 'hitBox': {'width': 40}}}}";
    int32_t quickest = INT32_MAX;
    for (int32_t when = 120; when < 128; when++) {
        int32_t late = steps_unmoved(calm, SKILL_HUMAN, when, fire_at_hero, 60);
        assert_in_range(late, 15, 22);
        quickest = late < quickest ? late : quickest;
        assert_in_range(steps_unmoved(calm, SKILL_BEST, when, fire_at_hero, 60), 0, 3);
    }
    assert_int_equal(quickest, 15);
}

static void change_draws_to_come(Game *game)
{
    game->world->state->combat = random_stream(99, "combat");
}

// The first volley leaves in step 125. Its speeds are drawn then, and decide whether the hero must move at once.
TEST(only_best_acts_on_random_draws_that_are_still_to_come)
{
    const char *ambush = "{'hero': {'life': 50},"
                         " 'enemyWeapons': {'hail': {'intensity': 124, 'count': 9, 'spreadDegrees': 70,"
                         "                           'speed': {'min': 0.5, 'max': 12}}},"
                         " 'enemies': {'post': {'weapons': [{'weapon': 'hail'}]}},"
                         " 'waves': {'1': {'enemies': [{'id': 'post', 'position': {'x': 320, 'y': 300}}]}}}";
    assert_true(steps_unmoved(ambush, SKILL_BEST, 60, change_draws_to_come, 200) < 65);
    assert_true(steps_unmoved(ambush, SKILL_HUMAN, 60, change_draws_to_come, 200) >= 65 + 15);
}

TEST(after_a_rewind_human_needs_its_reaction_time_again)
{
    Game *game = play("{}");
    Autopilot *autopilot = autopilot_create(game->world->content, SKILL_HUMAN, 1);
    Snapshot start = {0};
    snapshot_take(&start, game->world);
    for (int32_t round = 0; round < 2; round++) {
        for (int32_t i = 0; i < 30; i++) {
            InputState input = autopilot_input(autopilot, game);
            assert_int_equal(input.move_x, i < 15 ? 0 : -INPUT_AXIS_FULL);
            game_step(game, &input);
        }
        snapshot_restore(&start, game->world);
    }
    snapshot_free(&start);
    autopilot_destroy(autopilot);
}

TEST(the_option_without_a_skill_is_best)
{
    const char *pack = packs_create(packs_sample).folder;
    Outcome usual = RUN("starcrypt-sim", "run", "--pack", pack, "--steps", "300", "--autopilot");
    assert_int_equal(usual.status, 0);
    assert_string_equal(usual.out, RUN("starcrypt-sim", "--autopilot", "run", "--pack", pack, "--steps", "300").out);
    assert_string_equal(usual.out, RUN("starcrypt-sim", "run", "--autopilot=best", "--pack", pack, "--steps=300").out);
    Outcome human = RUN("starcrypt-sim", "run", "--autopilot", "human", "--pack", pack, "--steps", "300");
    assert_int_equal(human.status, 0);
    assert_string_not_equal(usual.out, human.out);
    assert_int_equal(RUN("starcrypt-sim", "run", "--autopilot", "expert").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_presses_only_what_a_keyboard_has_and_moves_no_faster_than_keys),
        cmocka_unit_test(planning_changes_no_byte_of_the_game),
        cmocka_unit_test(the_same_seed_gives_the_same_keys_and_another_seed_other_slips),
        cmocka_unit_test(it_dodges_aimed_fire_that_would_hit_a_ship_that_stood_still),
        cmocka_unit_test(it_steps_out_of_a_laser_s_warning_and_a_diver_s_way),
        cmocka_unit_test(it_lines_up_with_a_target_and_spends_no_time_dodging_nothing),
        cmocka_unit_test(it_leads_a_moving_target),
        cmocka_unit_test(it_finds_where_to_stand_when_its_gun_points_aslant),
        cmocka_unit_test(it_leaves_its_target_to_catch_an_upgrade),
        cmocka_unit_test(human_answers_a_new_shot_15_to_22_steps_late_and_best_within_4),
        cmocka_unit_test(only_best_acts_on_random_draws_that_are_still_to_come),
        cmocka_unit_test(after_a_rewind_human_needs_its_reaction_time_again),
        cmocka_unit_test(the_option_without_a_skill_is_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
