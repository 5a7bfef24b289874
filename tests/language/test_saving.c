// Tests that saves, snapshots and reloads keep running scripts, and that a damaged save cannot break them.
#include "game/reload.h"
#include "language/scripted.h"
#include "world/snapshot.h"

#include <string.h>

enum { STEPS = 48 };

#define PICK(random, list) ((list)[random_int(random, 0, COUNT_OF(list) - 1)])

// Each # becomes a list of further actions.
static const char *random_actions(Random *random, int32_t depth)
{
    static const char *const plain[] = {"{'wait': 2}",
                                        "{'wait': 'rand(0, 5)'}",
                                        "{'waitUntil': 'rand() < 0.3', 'atMost': 4}",
                                        "{'add': 'a / 3 + own', 'to': 'n'}",
                                        "{'set': 'a', 'to': 'rand() + a / 7'}",
                                        "{'set': 'own', 'to': 'amount + other.x + a'}",
                                        "{'tween': 'x', 'to': 'a * 9', 'over': 3, 'ease': 'outBack'}",
                                        "{'tween': 'cat.y', 'to': 'n % 50', 'over': 4, 'waits': false}",
                                        "{'tween': 'a', 'to': 3, 'over': 2}",
                                        "{'call': 'first', 'with': {'a': 'a + 0.1'}}",
                                        "{'call': 'second', 'target': 'cat'}",
                                        "{'call': 'second', 'waits': false}",
                                        "{'damage': 'rand(1, 3)', 'target': 'cat'}",
                                        "{'if': 'count(cat) < 3', 'then': {'spawn': 'cat'}}",
                                        "{'if': 'rand() < 0.1', 'then': 'destroy'}",
                                        "{'if': 'rand() < 0.1', 'then': 'endScript'}",
                                        "{'active': false, 'target': 'cat'}, 'wait', {'active': true, 'target': 'cat'}",
                                        "{'set': 'health.maxLife', 'to': 'a + 9'}"};
    static const char *const blocks[] = {
        "{'repeat': 3, 'do': [#, {'add': 'i', 'to': 'm'}]}", "{'if': 'rand() < 0.5', 'then': [#], 'else': [#]}",
        "{'parallel': [[#], [#]]}", "{'parallel': [[#]], 'waits': false}",
        "{'let': {'b': 'a', 'c': 'rand()', 'd': 1e-9, 'e': '1 / 3'}, 'do': [#, {'add': 'b + c + e', 'to': 'm'}]}"};
    const char *actions = "";
    for (int32_t count = random_int(random, 1, 3); count > 0; count--) {
        const char *action = depth > 0 && random_sign(random) > 0 ? PICK(random, blocks) : PICK(random, plain);
        for (const char *hole; (hole = strchr(action, '#'));) {
            action = formatted("%.*s%s%s", (int)(hole - action), action, random_actions(random, depth - 1), hole + 1);
        }
        actions = formatted("%s%s%s", actions, actions[0] ? ", " : "", action);
    }
    return actions;
}

// A called script waits first, and sometimes ends there, so that the scripts multiply slowly.
static const char *random_game(uint64_t seed)
{
    Random random = random_stream(seed, "scripts");
    const char *json =
        "{" VARIABLES
        "'scripts': {'first': {'with': {'a': 1}, 'do': [{'wait': 3}, {'if': 'rand() < 0.6', 'then': [$]}]},"
        " 'second': {'with': {'a': 2}, 'do': [{'wait': 6}, {'if': 'rand() < 0.3', 'then': [$]}]}},"
        " 'prefabs': {'cat': {'name': 'cat', 'tags': ['cat'], 'components': {'health': {'life': 9},"
        "  'rules': {'step': ['wait', ~], 'damaged': [{'wait': 4}, {'if': 'rand() < 0.3', 'then': ~}], 'died': ~},"
        "  'stateMachine': {'states': {'A': {'enter': ~, 'exit': ~, 'transitions': {'to': 'A', 'after': 11}}}}}}},"
        " 'scenes': {'here': {'objects': [{'prefab': 'cat'}, {'prefab': 'cat', 'position': [50, 0]},"
        "  {'components': {'rules': {'step': [{'wait': 20}, {'spawn': 'cat'}]}}}]}}}";
    json = packs_edit(json, "~", "{'let': {'a': 'age'}, 'do': [$]}");
    for (const char *hole; (hole = strchr(json, '$'));) {
        json = formatted("%.*s%s%s", (int)(hole - json), json, random_actions(&random, 2), hole + 1);
    }
    return json;
}

static void assert_goes_on(Game *game, const uint64_t *hashes, const char *way, int32_t seed)
{
    int32_t from = game->world->state->step;
    for (int32_t step = from; step <= STEPS && step < from + 8; step++) {
        if (state_hash(game->world) != hashes[step]) {
            fail_msg("with the seed %d, %s in step %d gives another state in step %d", seed, way, from, step);
        }
        play_steps(game, 1, IDLE);
    }
}

TEST(random_scripts_go_on_alike_after_a_save_a_rewind_or_a_reload_in_any_step)
{
    int32_t waits = 0;
    for (int32_t seed = 0; seed < SWEEP(2, 60); seed++) {
        const char *json = random_game((uint64_t)seed);
        const Content *again = play_content(NULL, json);
        Game *game = play_scenes("%s", json);
        uint64_t hashes[STEPS + 1];
        Snapshot snapshots[STEPS + 1] = {0};
        for (int32_t step = 0; step <= STEPS; step++) {
            hashes[step] = state_hash(game->world);
            snapshot_take(&snapshots[step], game->world);
            waits += waiting_scripts(game);
            play_steps(game, 1, IDLE);
        }
        for (int32_t step = STEPS; step >= 0; step--) {
            snapshot_restore(&snapshots[step], game->world);
            Game *opened = through_save(game, again);
            Game *reloaded = game_reload(game, again);
            assert_non_null(reloaded);
            assert_goes_on(opened, hashes, "a save", seed);
            assert_goes_on(reloaded, hashes, "a reload", seed);
            assert_goes_on(game, hashes, "a rewind", seed);
            game_destroy(opened);
            game_destroy(reloaded);
            snapshot_free(&snapshots[step]);
        }
    }
    assert_true(waits > 2 * STEPS * 5);
}

// In step 3 this has a parent (1), a free record (2), and a child (3) that waits in a call with six values.
static Game *busy_game(void)
{
    Game *game =
        scripted_game("'scripts': {'nap': [{'wait': 5}, " COUNT "]}, 'patterns': {'slow': {'do': {'wait': 9}}},",
                      "'rules': {'step': [{'parallel': [['wait'], [{'repeat': 2, 'do': {'repeat': 2, 'do': {'repeat': "
                      "2, 'do': {'call': 'nap'}}}}]]}, " COUNT "]}",
                      "");
    play_steps(game, 3, IDLE);
    return game;
}

static const char *problem_with(const Game *game, const char *pool, size_t index, const char *changed)
{
    json_t *saved = state_write(game->world);
    json_object_update_new(json_array_get(json_object_get(saved, pool), index), json_loads(quoted(changed), 0, NULL));
    const char *problem = NULL;
    Game *opened = open_state(game->world->content, saved, &problem);
    json_decref(saved);
    if (opened) {
        play_steps(opened, 50, IDLE);
        game_destroy(through_save(opened, game->world->content));
    }
    game_destroy(opened);
    return opened ? "" : problem;
}

TEST(a_save_with_damaged_scripts_is_refused)
{
    static const struct {
        const char *pool;
        size_t index;
        const char *changed;
    } cases[] = {{"scripts", 0, "{'next': 99}"},
                 {"scripts", 0, "{'parent': 1}"},
                 {"scripts", 0, "{'below': 1}"},
                 {"scripts", 3, "{'next': 1}"},
                 {"scripts", 1, "{'parent': 3}"},
                 {"scripts", 3, "{'parent': 3}"},
                 {"scripts", 3, "{'parent': 2}"},
                 {"scripts", 3, "{'parent': 99}"},
                 {"scripts", 3, "{'below': 99}"},
                 {"scripts", 1, "{'below': 1}"},
                 {"scripts", 3, "{'isOverflow': true}"},
                 {"scripts", 3, "{'first': '7ff8000000000000'}"},
                 {"scripts", 3, "{'at': 'patterns.slow.do/wait1'}"},
                 {"scriptFrames", 1, "{'below': 1}"},
                 {"scriptFrames", 2, "{'second': 'fff0000000000000'}"}};
    const Game *game = busy_game();
    assert_string_equal(problem_with(game, "scripts", 3, "{}"), "");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        if (!strstr(problem_with(game, cases[i].pool, cases[i].index, cases[i].changed),
                    "waiting scripts are damaged")) {
            fail_msg("%s is accepted in record %zu of %s", cases[i].changed, cases[i].index, cases[i].pool);
        }
    }
}

// problem_with plays whatever is accepted, and saves it again.
TEST(any_other_number_in_a_saved_script_is_refused_or_harmless)
{
    static const char *const pools[] = {"scripts", "scriptFrames"};
    static const char *const keys[] = {"below", "next", "parent", "children", "wake", "lag", "visit", "machine"};
    static const int32_t numbers[] = {-1, 0, 1, 2, 3, 4, 1000000000, INT32_MAX};
    const Game *game = busy_game();
    int32_t accepted = 0;
    for (size_t record = 0; record < 4 + 3; record++) {
        for (int32_t key = 0; key < (record < 4 ? COUNT_OF(keys) : 1); key++) {
            for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
                accepted += !problem_with(game, pools[record / 4], record % 4,
                                          formatted("{'%s': %d}", keys[key], numbers[i]))[0];
            }
        }
    }
    assert_in_range(accepted, 50, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_scripts_go_on_alike_after_a_save_a_rewind_or_a_reload_in_any_step),
        cmocka_unit_test(a_save_with_damaged_scripts_is_refused),
        cmocka_unit_test(any_other_number_in_a_saved_script_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
