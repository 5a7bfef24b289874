// Checks that no content can make a step take long. The tests count work, and never measure time.
#include "support/dungeons.h"

#include "combat/shots/victims.h"
#include "world/snapshot.h"
#include "world/work.h"

#define PICK(random, ...) \
    pick(random, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static const char *pick(Random *random, const char *const *choices, int32_t count)
{
    return choices[random_int(random, 0, count - 1)];
}

#define ROOMY "'game': {'limits': {'objects': 2000}},"

// A random pack has this many weapons and prefabs, which name each other freely.
enum { KINDS = 3 };

// Each `@` becomes the number of a random weapon or prefab.
static const char *with_numbers(Random *random, const char *text)
{
    char *copy = formatted("%s", text);
    for (char *at = copy; *at; at++) {
        *at = (char)(*at == '@' ? '0' + random_int(random, 0, KINDS - 1) : *at);
    }
    return copy;
}

static const char *random_weapon(Random *random)
{
    const char *keys =
        PICK(random, "'type': 'laser'", "'type': 'pulsePlasma', 'speed': 0.5", "'speed': 0.1",
             "'lifetime': 1, 'splitInto': 'splitter'", "'bounces': 100, 'speed': 300", "'shards': 64, 'speed': 20",
             "'weaveDegrees': 90", "'type': 'pulsePlasma', 'hitBox': {'width': 5000, 'height': 5000}");
    const char *count = PICK(random, "2", "30", "1000");
    return formatted("{%s, 'count': %s, 'spreadDegrees': 360, 'intensity': 0, %s}", keys, count,
                     PICK(random, "", "'aimed': true", "'spinDegrees': 7", "'homingDegrees': 5"));
}

static const char *random_actions(Random *random)
{
    const char *actions = "";
    for (int32_t left = random_int(random, 1, 4); left > 0; left--) {
        const char *action = PICK(
            random, "{'spawn': 'p@'}", "{'spawn': 'p@', 'attached': true}", "{'spawn': 'p@', 'target': 'p@'}",
            "{'spawn': 'p@', 'attached': true, 'target': 'p@'}", "{'summon': 'gnat', 'target': 'p@'}", "{'fire': 'w@'}",
            "{'fire': 'w@', 'target': 'p@'}", "{'damage': 1, 'target': 'p@'}", "{'heal': 1, 'target': 'p@'}",
            "{'rotateDegrees': 3, 'target': 'p@'}", "{'active': true, 'target': 'p@'}", "{'activate': 'p@'}",
            "{'setWeapons': [{'weapon': 'w@'}], 'target': 'p@'}", "{'add': 1, 'to': 'own', 'target': 'p@'}",
            "{'if': {'sees': 'p@'}, 'then': {'move': [1, 0]}}", "{'if': {'chance': 0.1}, 'then': 'destroy'}",
            "{'if': {'count': {'above': 1000000}, 'tag': 'kin'}, 'then': 'lose'}", "{'chase': 'hero'}",
            "{'if': 'atEdge', 'then': 'turnRound'}", "{'moveToward': 'p@'}");
        actions = formatted("%s%s,", actions, action);
    }
    return formatted("[%s]", actions);
}

static const char *random_prefab(Random *random)
{
    const char *const parts[] = {
        "'health': {'life': 1000000, 'team': @}, 'hurtbox': {}",
        "'hitbox': {'mode': 'oncePerActivation', 'friendlyFire': true}",
        "'sensor': {'tag': 'kin'}",
        "'solid': {}",
        "'motion': {'mode': 'topDown', 'velocity': [2, 1], 'pushesBodies': true}",
        "'weapons': {'weapons': [{'weapon': 'w@'}, {'weapon': 'w@'}]}",
        "'drift': {'spinDegrees': 1}",
    };
    const char *components = "";
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        components = random_int(random, 0, 1) ? formatted("%s%s,", components, parts[i]) : components;
    }
    const char *step = random_int(random, 0, 2) ? random_actions(random) : "[]";
    const char *signal = PICK(random, "start", "damaged", "healed", "hit", "entered", "hitWall");
    const char *answer = random_actions(random);
    const char *side = PICK(random, "1", "30", "30", "3000");
    return formatted("{'tags': ['kin'], 'body': {'width': %s, 'height': %s}, 'components': {%s 'rules': {'step': %s, "
                     "'%s': %s}}}",
                     side, side, components, step, signal, answer);
}

// Returns the tables that every place shares. The prefabs are p0, p1 and so on, and the enemies are e0, e1 and so on.
static const char *random_tables(Random *random, int32_t objects, int32_t bullets)
{
    const char *weapons = "'splitter': {'count': 1000, 'spreadDegrees': 360, 'lifetime': 1, 'splitInto': 'splitter'},";
    const char *prefabs = "";
    const char *enemies = "'gnat': {'contactDamage': 1},";
    for (int32_t i = 0; i < KINDS; i++) {
        weapons = formatted("%s'w%d': %s,", weapons, i, random_weapon(random));
        prefabs = formatted("%s'p%d': %s,", prefabs, i, random_prefab(random));
        enemies = formatted("%s'e%d': %s,", enemies, i, random_prefab(random));
    }
    return with_numbers(random,
                        formatted("'game': {'limits': {'objects': %d, 'bullets': %d}}, 'variables': {'own': "
                                  "{'scope': 'object'}}, 'enemies': {%s}, 'enemyWeapons': {%s}, 'prefabs': {%s},",
                                  objects, bullets, enemies, weapons, prefabs));
}

// The objects start on one spot, in a box or on a floor.
static Game *random_scene(Random *random, const char *tables, int32_t crowd)
{
    const char *objects = runner(-150, 400, "", "'health': {'life': 1000000}, 'hurtbox': {}");
    for (int32_t i = 0; i <= KINDS; i++) {
        size_t count = random_int(random, 0, 1) ? (size_t)crowd : 1;
        objects = formatted("%s%s", objects, repeated(i < KINDS ? formatted(", 'p%d'", i) : ", 'crate'", count));
    }
    const char *solids = random_int(random, 0, 1) ? FLOOR
                                                  : formatted(FLOOR ", %s, %s, %s", box(-220, -200, 20, 600),
                                                              box(200, -200, 20, 600), box(-220, -220, 440, 20));
    return play_scene_with(tables, solids, objects);
}

static Game *random_wave(Random *random, const char *tables, int32_t crowd)
{
    const char *ships = "";
    for (int32_t i = 0; i < KINDS; i++) {
        int32_t count = random_int(random, 0, 1) ? crowd : 1;
        ships = formatted("%s{'id': 'e%d', 'position': [320, 100], 'formation': {'count': %d, 'spacing': 0}},", ships,
                          i, count);
    }
    return play("{%s 'hero': {'life': 1000000}, 'waves': {'1': {'delay': 0, 'enemies': [%s]}}}", tables, ships);
}

// The game is played until the monsters are about to wake.
static Game *random_room(const char *tables)
{
    const char *rows = formatted("%s %s %s", repeated("'...............',", 2), repeated("'..12312.12312..',", 2),
                                 repeated("'...............',", 5));
    Game *game = descend_into(tables, "'e0', 'e1', 'e2'", rows);
    play_steps(game, MONSTER_DORMANT_AT_ENTRY - 2, IDLE);
    return game;
}

// Half of the games are scenes, and the others are waves and dungeons.
static Game *random_game(uint64_t seed, int32_t objects, int32_t bullets)
{
    Random random = random_stream(seed, "extreme pack");
    const char *tables = random_tables(&random, objects, bullets);
    if (seed % 2 == 0) {
        return random_scene(&random, tables, objects / 5);
    }
    return seed % 8 == 1 ? random_room(tables) : random_wave(&random, tables, objects / 5);
}

// Plays a step with a fraction of each budget, so that a small game meets the budgets quickly.
static void step_with_share(Game *game, int64_t divisor)
{
    for (StepPart part = 0; part < STEP_PART_COUNT; part++) {
        game_step_part(game, &RIGHT, part);
        for (WorkKind kind = WORK_OTHER + 1; kind < WORK_KIND_COUNT && part == STEP_INPUT; kind++) {
            game->world->work->budget[kind] /= divisor;
        }
    }
}

TEST(extreme_packs_stay_within_their_budgets_and_play_the_same_again)
{
    enum { OBJECTS = 300, BULLETS = 3000, DIVISOR = 500, STEPS = 6 };
    // The last job that starts within a budget finishes. It and the work without a budget grow only with the limits.
    const int64_t allowance = 200 * OBJECTS + 10 * BULLETS;
    int32_t cuts[WORK_KIND_COUNT] = {0};
    for (uint64_t seed = 1; seed <= SWEEP(40, 300); seed++) {
        Game *game = random_game(seed, OBJECTS, BULLETS);
        Game *copy = game_create_empty(game->world->content);
        copy->world->lanes = LANES_USUAL;
        const WorkMeter *work = game->world->work;
        Snapshot snapshot = {0};
        for (int32_t step = 0; step < STEPS && game_can_step(game); step++) {
            snapshot_take(&snapshot, game->world);
            step_with_share(game, DIVISOR);
            for (WorkKind kind = 0; kind < WORK_KIND_COUNT; kind++) {
                if (work->done[kind] > (kind == WORK_OTHER ? 0 : work->budget[kind]) + allowance) {
                    fail_msg("seed %d, step %d: kind %d did %.0f units", (int)seed, step, kind,
                             (double)work->done[kind]);
                }
            }
            // Another world has other caches and narrower vectors, and must still be cut at the same points.
            if (step % 3 == 2) {
                snapshot_restore(&snapshot, copy->world);
                step_with_share(copy, DIVISOR);
                assert_memory_equal(copy->world->work->done, work->done, sizeof work->done);
                assert_int_equal(state_hash(copy->world), state_hash(game->world));
            }
        }
        for (WorkKind kind = 0; kind < WORK_KIND_COUNT; kind++) {
            cuts[kind] += work->was_cut[kind];
        }
        snapshot_free(&snapshot);
        game_destroy(copy);
    }
    static const WorkKind reached[] = {WORK_RULES, WORK_SPAWNING, WORK_FIRING, WORK_HOMING,
                                       WORK_HITS,  WORK_MOVING,   WORK_AREAS};
    for (int32_t i = 0; i < COUNT_OF(reached); i++) {
        if (cuts[reached[i]] == 0) {
            fail_msg("no pack used up the budget of kind %d", reached[i]);
        }
    }
}

// Returns the most work that any of some steps does, of all kinds together.
static int64_t most_work(Game *game, int32_t steps)
{
    int64_t most = 0;
    for (; steps > 0; steps--) {
        play_steps(game, 1, IDLE);
        int64_t total = 0;
        for (WorkKind kind = 0; kind < WORK_KIND_COUNT; kind++) {
            total += game->world->work->done[kind];
            assert_false(game->world->work->was_cut[kind]);
        }
        most = total > most ? total : most;
    }
    return most;
}

TEST(a_bullet_that_splits_into_itself_costs_no_more_than_its_pool)
{
    Game *game = play("{'game': {'limits': {'bullets': 5000}}, 'enemyWeapons': {'spit': {'speed': 1, 'intensity': 1, "
                      "'count': 1000, 'spreadDegrees': 360, 'lifetime': 1, 'splitInto': 'spit'}}, 'enemies': {'post': "
                      "{'weapons': [{'weapon': 'spit'}]}}}");
    assert_in_range(most_work(game, 8), 5000, 100 * 5000);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 5000);
}

TEST(shots_that_do_not_fit_use_the_same_random_numbers_and_serials_as_those_that_do)
{
    Game *games[2];
    for (int32_t i = 0; i < 2; i++) {
        games[i] =
            play("{'game': {'limits': {'bullets': %d}}, 'enemyWeapons': {'spray': {'type': 'pulsePlasma', 'speed': "
                 "{'min': 1, 'max': 2}, 'intensity': 1, 'count': 100}}, 'enemies': {'post': {'weapons': "
                 "[{'weapon': 'spray'}]}}}",
                 i == 0 ? 130 : 100000);
        play_steps(games[i], 10, IDLE);
    }
    assert_int_equal(bullets_count(games[0]->world), 130);
    assert_int_equal(games[0]->world->state->combat.state, games[1]->world->state->combat.state);
    assert_int_equal(victims_take_serials(games[0]->world, 1), bullets_count(games[1]->world) + 1);
}

TEST(ten_times_the_targets_of_a_piercing_shot_cost_about_ten_times_as_much)
{
    static const char *const guns[] = {"'type': 'laser'", "'type': 'pulsePlasma', 'speed': 30"};
    for (int32_t gun = 0; gun < COUNT_OF(guns); gun++) {
        int64_t work[2];
        for (int32_t i = 0; i < 2; i++) {
            Game *game =
                play("{'game': {'limits': {'objects': 2000, 'bullets': 50000}}, 'heroWeapons': {'gun': {%s, "
                     "'intensity': 1}}, 'ladder': {'1': {'automatedWeapons': "
                     "[{'weapon': 'gun'}]}}, 'waves': {'1': {'delay': 0, 'enemies': [{'id': 'post', 'position': "
                     "[320, 100], 'formation': {'count': %d, 'spacing': 0}}]}}}",
                     guns[gun], i == 0 ? 100 : 1000);
            work[i] = most_work(game, 20);
            assert_true(play_health(game, "post")->now.life < 98);
        }
        assert_in_range(work[1], 5 * work[0], 13 * work[0]);
    }
}

static int32_t count_overlapping(const World *world)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        ObjectId id = object_in_slot(world, slot);
        count += solids_gap(world, &(CollisionFilter){.self = id, .margin = 1}, transform_world(world, id)->position,
                            transform_half_body(world, id))
                     .distance < -1;
    }
    return count;
}

TEST(a_pile_of_crates_comes_apart_in_one_step_at_a_cost_that_follows_its_size)
{
    int64_t work[2];
    for (int32_t i = 0; i < 2; i++) {
        Game *game = play_scene_with(ROOMY, FLOOR, repeated("'crate',", i == 0 ? 150 : 1500));
        work[i] = most_work(game, 1);
        assert_int_equal(count_overlapping(game->world), 0);
    }
    assert_in_range(work[1], 2 * work[0], 13 * work[0]);
}

TEST(crates_with_no_way_out_of_their_pile_cost_in_proportion_too)
{
    const char *cell = formatted("%s, %s, %s, %s", box(-60, -60, 120, 10), box(-60, 50, 120, 10),
                                 box(-60, -60, 10, 120), box(50, -60, 10, 120));
    int64_t work[2];
    for (int32_t i = 0; i < 2; i++) {
        work[i] = most_work(play_scene_with(ROOMY, cell, repeated("'crate',", i == 0 ? 100 : 1000)), 3);
    }
    assert_in_range(work[1], 2 * work[0], 13 * work[0]);
}

TEST(the_hero_moves_when_the_other_bodies_have_used_up_their_budget)
{
    Game *game = play_scene(FLOOR, "%s %s", repeated("'crate',", 200), runner(-500, 400, "", ""));
    for (int32_t i = 0; i < 10; i++) {
        step_with_share(game, 10000);
        assert_int_equal(play_events(game, "workCut", "moving"), i == 0);
    }
    assert_true(feet(game).x > -490);
}

TEST(a_bullet_that_is_over_the_budget_waits_and_does_not_pass_through_a_wall)
{
    Game *game =
        play_scene_with("'enemyWeapons': {'fan': {'count': 100, 'spreadDegrees': 20, 'speed': 10, 'intensity': "
                        "[0, 10000]}},",
                        box(-500, 30, 1000, 2), thing("gun", 0, 0, "'weapons': {'weapons': [{'weapon': 'fan'}]}", ""));
    int32_t blocked = 0;
    for (int32_t i = 0; i < 100; i++) {
        step_with_share(game, 25000);
        blocked += play_events(game, "blocked", "fan");
    }
    assert_true(game->world->work->was_cut[WORK_HITS]);
    assert_int_equal(blocked, 2 * 100);
}

TEST(an_object_that_attaches_itself_stops_at_a_depth_of_a_thousand)
{
    Game *game = play_scene_with(ROOMY "'prefabs': {'link': {'components': {'rules': "
                                       "{'start': {'spawn': 'link', 'attached': "
                                       "true}}}}},",
                                 "", "'link'");
    assert_int_equal(play_count(game, 1100, IDLE, "workCut", "spawning"), 1);
    assert_int_equal(play_census(game, "link"), 1001);
}

TEST(long_lists_in_components_use_up_the_budget_of_the_rules)
{
    const char *const components[] = {
        formatted("'stateMachine': {'initial': 'A', 'states': {'A': {'transitions': [%s]}}}",
                  repeated("{'to': 'A', 'after': 9999},", 1000)),
        formatted("'animator': {'clips': {'a': {'frames': 2, 'events': [%s]}}}",
                  repeated("{'frame': 1, 'do': 'destroy'},", 1000)),
        formatted("'animator': {'clips': {'a': {}}, 'choose': [%s]}", repeated("{'clip': 'a'},", 1000)),
    };
    for (int32_t i = 0; i < COUNT_OF(components); i++) {
        Game *game = play("{'enemies': {'post': {'components': {%s}}}, 'waves': {'1': {'delay': 0, 'enemies': [{'id': "
                          "'post', 'position': [320, 100], 'formation': {'count': 100, 'spacing': 0}}]}}}",
                          components[i]);
        step_with_share(game, 500);
        const WorkMeter *work = game->world->work;
        assert_true(work->was_cut[WORK_RULES]);
        assert_in_range(work->done[WORK_RULES], work->budget[WORK_RULES], work->budget[WORK_RULES] + 2000);
    }
}

TEST(a_cut_is_reported_even_when_the_list_of_events_is_full)
{
    Game *game = play("{}");
    world_emit_many(game->world, (Event){.type = &shot_event}, INT32_MAX);
    work_report_cut(game->world, WORK_HITS, NO_OBJECT);
    work_report_cut(game->world, WORK_FIRING, NO_OBJECT);
    assert_int_equal(play_events(game, "workCut", "hits"), 1);
    assert_int_equal(play_events(game, "workCut", "firing"), 1);
}

TEST(the_simulator_says_what_was_cut)
{
    const char *pack = scratch_folder();
    write_text(pack, "content/game.json",
               quoted(formatted("{'prefabs': {'p': {'body': {'width': 9, 'height': 9}, 'tags': ['kin'], 'components': "
                                "{'sensor': {'tag': 'kin'}}}}, 'scenes': {'s': {'objects': [%s]}}}",
                                repeated("'p',", 1000))));
    Outcome outcome = RUN("starcrypt-sim", "run", "--pack", pack, "--steps", "1");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "warning: at step 1 too many hitboxes and zones covered too many objects");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(extreme_packs_stay_within_their_budgets_and_play_the_same_again),
        cmocka_unit_test(a_bullet_that_splits_into_itself_costs_no_more_than_its_pool),
        cmocka_unit_test(shots_that_do_not_fit_use_the_same_random_numbers_and_serials_as_those_that_do),
        cmocka_unit_test(ten_times_the_targets_of_a_piercing_shot_cost_about_ten_times_as_much),
        cmocka_unit_test(a_pile_of_crates_comes_apart_in_one_step_at_a_cost_that_follows_its_size),
        cmocka_unit_test(crates_with_no_way_out_of_their_pile_cost_in_proportion_too),
        cmocka_unit_test(the_hero_moves_when_the_other_bodies_have_used_up_their_budget),
        cmocka_unit_test(a_bullet_that_is_over_the_budget_waits_and_does_not_pass_through_a_wall),
        cmocka_unit_test(an_object_that_attaches_itself_stops_at_a_depth_of_a_thousand),
        cmocka_unit_test(long_lists_in_components_use_up_the_budget_of_the_rules),
        cmocka_unit_test(a_cut_is_reported_even_when_the_list_of_events_is_full),
        cmocka_unit_test(the_simulator_says_what_was_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
