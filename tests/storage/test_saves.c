// Tests whole games, saved and loaded.
#include "combat/shots/victims.h"
#include "modes/shooter/bonuses.h"
#include "storage/saves/saves.h"
#include "support/play.h"
#include "support/stored.h"

#include <stdlib.h>

// This is the first error of the last load, or "".
static const char *complaint;

static void save(const char *folder, const Game *game)
{
    Diagnostics diagnostics = {0};
    assert_true(saves_write(folder, "1", game, NULL, &diagnostics));
    diagnostics_free(&diagnostics);
}

static Game *load(const char *folder, const Content *content)
{
    Diagnostics diagnostics = {0};
    Game *game = saves_read(folder, "1", content, NULL, &diagnostics);
    complaint = "";
    for (int32_t i = diagnostics.count - 1; i >= 0; i--) {
        if (diagnostics.items[i].severity == SEVERITY_ERROR) {
            complaint = formatted("%s", diagnostics.items[i].message);
        }
    }
    diagnostics_free(&diagnostics);
    assert_int_equal(game == NULL, complaint[0] != '\0');
    return game;
}

static Game *load_or_fail(const char *folder, const Content *content)
{
    Game *game = load(folder, content);
    if (!game) {
        print_error("%s\n", complaint);
        abort();
    }
    return game;
}

// Returns a bit each for beams, pierced victims, upgrades and pods, if the save held any.
static uint32_t break_and_resume(const Content *content, const char *folder, uint64_t seed)
{
    Random random = random_stream(seed, "break");
    GameOptions options = GAME_OPTIONS(seed);
    options.place = random_int(&random, 0, content_count(content, &wave_table) - 1);
    options.difficulty = random_int(&random, NONE, content_count(content, &difficulty_table) - 1);
    options.life = (float)random_int(&random, 1, 40);
    Game *game = game_create(content, options);
    play_randomly(game, seed, random_int(&random, 0, 700));
    uint32_t held = (world_pool(game->world, &beam_pool)->count > 0 ? 1U : 0) |
                    (world_pool(game->world, &pierce_pool)->count > 0 ? 2U : 0) |
                    (component_count(game->world, &upgrade_component) > 0 ? 4U : 0) |
                    (play_census(game, "pod") > 0 ? 8U : 0);
    save(folder, game);
    Game *loaded = load_or_fail(folder, content);
    for (int32_t leg = 0; leg < 4; leg++) {
        assert_int_equal(state_hash(loaded->world), state_hash(game->world));
        play_randomly(game, seed, 150);
        play_randomly(loaded, seed, 150);
    }
    game_destroy(game);
    game_destroy(loaded);
    return held;
}

static void check_resuming(const Content *content)
{
    const char *folder = scratch_folder();
    uint32_t held = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        held |= break_and_resume(content, folder, seed);
    }
    assert_int_equal(held, 0xf);
}

TEST(a_loaded_game_goes_on_as_the_unbroken_one)
{
    check_resuming(play_content(PLAY_VARIED_PACK, "{}"));
}

TEST(a_loaded_game_of_laseroid_goes_on_as_the_unbroken_one)
{
    check_resuming(play_content(laseroid_or_skip(), "{'game': {'limits': {'bullets': 5000, 'objects': 200}}}"));
}

// Returns a busy game of the varied pack, after saving it in `folder`.
static Game *saved_game(const char *folder)
{
    GameOptions options = GAME_OPTIONS(1);
    options.life = 20;
    Game *game = play_keep(game_create(play_content(PLAY_VARIED_PACK, "{}"), options));
    play_steps(game, 95, FIRING);
    save(folder, game);
    return game;
}

TEST(a_save_outlives_new_entries_and_takes_on_new_art)
{
    const char *folder = scratch_folder();
    Game *game = saved_game(folder);
    const char *edits = "{'enemies': {'a': {'tags': ['x'], 'weapons': [{'weapon': 'a'}]}, 'gnat': {'tint': '#f00'}},"
                        " 'enemyWeapons': {'a': {}}, 'heroWeapons': {'a': {}}, 'ladder': {'1000': {}},"
                        " 'movements': {'a': {'movements': [{}]}}, 'waves': {'0': {}}}";
    Game *loaded = play_keep(load_or_fail(folder, play_content(PLAY_VARIED_PACK, edits)));
    assert_int_equal(object_traits(loaded->world, play_object(loaded, "gnat"))->tint, 0xff0000ff);
    play_randomly(game, 1, 900);
    play_randomly(loaded, 1, 900);
    assert_int_equal(state_hash(loaded->world), state_hash(game->world));
}

TEST(a_save_outlives_shorter_lists_of_slots_and_moves)
{
    const char *folder = scratch_folder();
    saved_game(folder);
    const char *edits = "{'enemyWeapons': {'spit': {'intensity': 0}}, 'movements': {'hunt': {'movements': [{}]}}}";
    Game *loaded = play_keep(load_or_fail(folder, play_content(PLAY_VARIED_PACK, edits)));
    play_steps(loaded, 80, IDLE);
    assert_int_equal(play_count(loaded, 5, IDLE, "shot", "gnat"), 5 * play_census(loaded, "gnat"));
}

TEST(shots_fired_after_a_load_have_their_weapons_new_hit_box)
{
    const char *pattern = "{'heroWeapons': {'gun': {'speed': 999, 'intensity': 0, 'hitBox': {'width': %d}}},"
                          " 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}}}";
    const char *folder = scratch_folder();
    Game *game = play(pattern, 8);
    assert_int_equal(play_count(game, 3, FIRING, "damaged", "post"), 0);
    save(folder, game);
    Game *loaded = play_keep(load_or_fail(folder, play(pattern, 640)->world->content));
    assert_int_equal(play_count(loaded, 3, FIRING, "damaged", "post"), 3);
}

TEST(a_pod_at_the_limit_of_positions_can_be_saved)
{
    const char *folder = scratch_folder();
    Game *game = play("{'hero': {'pod': {'position': {'x': 1e9}}}, 'heroWeapons': {'gun': {}},"
                      " 'ladder': {'1': {'automatedWeapons': [{'weapon': 'gun', 'position': {'x': 1e9}}]}}}");
    save(folder, game);
    assert_int_equal(state_hash(play_keep(load_or_fail(folder, game->world->content))->world), state_hash(game->world));
}

TEST(a_missing_entry_or_slot_is_named)
{
    const char *folder = scratch_folder();
    const Content *content = play_content(PLAY_VARIED_PACK, "{'movements': {'roam': null}, 'enemies': {'gnat':"
                                                            " {'movement': null}, 'fort': {'movement': null}}}");
    assert_null(load(folder, content));
    assert_contains(complaint, "no \"save.1\" for the pack \"varied\"");
    saved_game(folder);
    Diagnostics diagnostics = {0};
    Game *game = play_keep(saves_read(folder, "1", content, NULL, &diagnostics));
    assert_int_equal(diagnostics.errors, 0);
    assert_contains(diagnostics.items[0].message, "\"roam\"");
    diagnostics_free(&diagnostics);
    play_steps(game, 60, FIRING);
}

static json_t *state_in(json_t *file)
{
    return json_object_get(json_object_get(json_object_get(json_object_get(file, "packs"), "varied"), "save.1"),
                           "state");
}

static Game *load_json(const char *folder, json_t *file, const Content *content)
{
    assert_int_equal(json_dump_file(file, formatted("%s/save.json", folder), 0), 0);
    json_decref(file);
    return load(folder, content);
}

TEST(an_edit_that_makes_no_sense_is_explained)
{
    static const char *const edits[][3] = {
        {"objects", "{'parent': 0}", "its own ancestor"},
        {"objects", "{'parent': 99}", "parent does not exist"},
        {"health components", "{'owner': {'index': 50, 'generation': 1}}", "owner does not exist"},
        {"health components", "{'team': 16}", "must be from 0 to 15"},
        {"motion components", "{'owner': {'index': 3, 'generation': 1}}", "two components of one type"},
        {"bullets", "{'shot': 77}", "not one of the save's"},
        {"beams", "{'direction': {'x': 5}}", "length of 1"},
    };
    const char *folder = scratch_folder();
    const Content *content = saved_game(folder)->world->content;
    const char *text = read_text(formatted("%s/save.json", folder));
    for (int32_t i = 0; i < COUNT_OF(edits); i++) {
        json_t *file = json_loads(text, 0, NULL);
        json_t *edit = json_loads(quoted(edits[i][1]), 0, NULL);
        assert_int_equal(json_object_update(json_array_get(json_object_get(state_in(file), edits[i][0]), 0), edit), 0);
        json_decref(edit);
        assert_null(load_json(folder, file, content));
        assert_contains(complaint, edits[i][2]);
    }
}

static json_t *odd_value(const json_t *old, Random *random)
{
    static const char *const values[] = {"0",
                                         "1",
                                         "2",
                                         "3",
                                         "-1",
                                         "15",
                                         "1000",
                                         "0.5",
                                         "1e9",
                                         "-1e9",
                                         "1e30",
                                         "true",
                                         "{}",
                                         "[]",
                                         "null",
                                         "'hero'",
                                         "'hunt'",
                                         "'7'",
                                         "'enemies.fort'",
                                         "'heroWeapons.ray'"};
    int32_t last = json_is_number(old) ? 10 : COUNT_OF(values) - 1;
    return json_loads(quoted(values[random_int(random, 0, last)]), JSON_DECODE_ANY, NULL);
}

// Replaces or removes one value somewhere under `json`, or repeats an item of a list.
static void mutate(json_t *json, Random *random)
{
    int32_t size = (int32_t)(json_array_size(json) + json_object_size(json));
    size_t index = (size_t)random_int(random, 0, size - 1);
    void *member = json_object_iter(json);
    for (size_t i = 0; i < index; i++) {
        member = json_object_iter_next(json, member);
    }
    json_t *child = member ? json_object_iter_value(member) : json_array_get(json, index);
    int32_t choice = random_int(random, 0, 9);
    if (choice > 1 && json_array_size(child) + json_object_size(child) > 0) {
        mutate(child, random);
    } else if (member && choice == 0) {
        json_object_del(json, json_object_iter_key(member));
    } else if (member) {
        json_object_iter_set_new(json, member, odd_value(child, random));
    } else if (choice == 0) {
        json_array_remove(json, index);
    } else {
        json_array_append_new(json, json_deep_copy(child));
    }
}

TEST(a_mutated_save_gives_a_message_or_plays_on)
{
    uint64_t rounds = SWEEP(60, 600);
    const char *folder = scratch_folder();
    const Content *content = saved_game(folder)->world->content;
    json_t *original = json_load_file(formatted("%s/save.json", folder), 0, NULL);
    Random random = random_stream(1, "mutation");
    int32_t played = 0;
    for (uint64_t round = 0; round < rounds; round++) {
        json_t *file = json_deep_copy(original);
        for (int32_t left = random_int(&random, 1, 3); left > 0; left--) {
            mutate(state_in(file), &random);
        }
        Game *game = load_json(folder, file, content);
        if (game) {
            play_randomly(game, round, 60);
            play_steps(game, 2, PRESSING(ACTION_NEXT_WAVE));
            json_decref(state_write(game->world));
            played++;
        }
        game_destroy(game);
    }
    json_decref(original);
    assert_in_range(played, rounds / 10, rounds - rounds / 10);
}

// Players have files like this one. Never write it anew: a change that breaks this test breaks their saves.
TEST(a_save_of_format_1_goes_on_as_it_did)
{
    stored_assert_goes_on(TEST_HOME "/tests/storage/format1", "save.json", "1", "after.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_game_goes_on_as_the_unbroken_one),
        cmocka_unit_test(a_loaded_game_of_laseroid_goes_on_as_the_unbroken_one),
        cmocka_unit_test(a_save_outlives_new_entries_and_takes_on_new_art),
        cmocka_unit_test(a_save_outlives_shorter_lists_of_slots_and_moves),
        cmocka_unit_test(shots_fired_after_a_load_have_their_weapons_new_hit_box),
        cmocka_unit_test(a_pod_at_the_limit_of_positions_can_be_saved),
        cmocka_unit_test(a_missing_entry_or_slot_is_named),
        cmocka_unit_test(an_edit_that_makes_no_sense_is_explained),
        cmocka_unit_test(a_mutated_save_gives_a_message_or_plays_on),
        cmocka_unit_test(a_save_of_format_1_goes_on_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
