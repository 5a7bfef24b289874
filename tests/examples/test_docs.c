// Checks that the examples in the manual load and play as they are written.
#include "base/file.h"
#include "content/json/parse.h"
#include "content/manifest_file.h"
#include "support/packs.h"
#include "support/scenes.h"

#include <string.h>

static const char *example(const char *page, int32_t index)
{
    const char *text = read_text(formatted(TEST_HOME "/docs/making/%s.md", page));
    for (int32_t i = 0; i <= index; i++) {
        text = strstr(text, "```json\n");
        assert_non_null(text);
        text += strlen("```json\n");
    }
    return arena_text(testing_arena(), text, (size_t)(strstr(text, "```") - text));
}

static const char *pack_of(const char *json)
{
    const char *folder = scratch_folder();
    write_text(folder, "content/example.json", json);
    return folder;
}

TEST(the_autopilot_wins_the_first_scene)
{
    Outcome outcome = RUN("starcrypt-sim", "run", "--pack", pack_of(example("scenes", 0)), "--autopilot");
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "\"status\":\"won\"");
}

// `name` is NULL if the pack has no second file.
static const char *pack_with(const char *json, const char *name, const char *text)
{
    const char *folder = pack_of(json);
    if (name) {
        write_text(folder, formatted("content/%s", name), text);
    }
    return folder;
}

// Returns NULL if the block loads with no error, no unknown key and no key without effect. Otherwise it returns the
// diagnostics. The manual's pictures and sounds do not exist, so the block is loaded as the game loads it, which only
// warns of missing files.
static const char *load_problem(const Loaded *loaded)
{
    bool is_sound = loaded->content;
    for (int32_t i = 0; i < loaded->diagnostics.count; i++) {
        const char *code = loaded->diagnostics.items[i].code;
        is_sound &=
            strcmp(code, "unknown-key") != 0 && strcmp(code, "unknown-table") != 0 && strcmp(code, "no-effect") != 0;
    }
    return is_sound ? NULL : packs_printed(loaded);
}

static const char *content_problem(const char *folder)
{
    const char *as_mod = load_problem(LOAD_AS_GAME(NULL, folder));
    const char *as_pack = as_mod ? load_problem(LOAD_AS_GAME(folder)) : NULL;
    return as_pack ? formatted("as a mod:\n%sas a pack:\n%s", as_mod, as_pack) : NULL;
}

// A manifest is read by itself, because the mods that it requires do not exist.
static const char *manifest_problem(Loader *loader, const char *text)
{
    const char *folder = file_real_path(testing_arena(), scratch_folder());
    write_text(folder, MANIFEST_FILE, text);
    Pack pack;
    assert_true(pack_open_top(loader, folder, "", &pack));
    manifest_read(loader, &pack);
    return loader->diagnostics->count > 0 ? formatted("%s", loader->diagnostics->items[0].message) : NULL;
}

static const char *json_lines_problem(const char *text)
{
    for (const char *line = text; *line; line += strspn(line, " \n")) {
        size_t length = strcspn(line, "\n");
        json_t *json = json_loadb(line, length, 0, NULL);
        if (!json) {
            return "it is neither JSON nor JSON Lines";
        }
        json_decref(json);
        line += length;
    }
    return NULL;
}

// Most of a block's keys decide what kind of block it is, so that one mistyped key does not excuse it from loading.
static const char *block_problem(const char *text, const char *xml_name, const char *xml)
{
    Schema schema = game_schema();
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(testing_arena(), NULL, &diagnostics);
    const Node *top = parse_text(&loader, (Source){.name = "example"}, text, strlen(text));
    int32_t keys = 0;
    int32_t tables = 0;
    int32_t manifest_keys = 0;
    for (int32_t i = 0; top && top->kind == NODE_OBJECT && i < top->count; i++) {
        const char *key = top->children[i].key;
        keys += !key_is_ignored(key);
        manifest_keys += shape_find(&manifest_shape, key) != NULL;
        for (const TableType *const *table = schema.tables; table < schema.tables + schema.table_count; table++) {
            tables += !(*table)->derived &&
                      (strcmp(key, (*table)->name) == 0 || ((*table)->alias && strcmp(key, (*table)->alias) == 0));
        }
    }
    const char *problem = !top                               ? json_lines_problem(text)
                          : tables > 0 && 2 * tables >= keys ? content_problem(pack_with(text, xml_name, xml))
                          : 2 * manifest_keys > keys         ? manifest_problem(&loader, text)
                                                             : NULL;
    loader_end(&loader);
    diagnostics_free(&diagnostics);
    return problem;
}

static const char *block_at(const char *fence)
{
    const char *start = strchr(fence, '\n') + 1;
    return arena_text(testing_arena(), start, (size_t)(strstr(start, "```") - start));
}

// Returns how many of a page's blocks are not as their fences say, after printing why. A block whose fence says
// "json with FILE" is loaded beside the page's first block of XML, which gets that name.
static int32_t count_wrong_blocks(const char *name, const char *page)
{
    int32_t wrong = 0;
    for (const char *fence = strstr(page, "```json"); fence; fence = strstr(fence + 1, "```json")) {
        const char *text = block_at(fence);
        const char *with = text_after_folded(fence, "```json with ");
        const char *problem = block_problem(text, with ? arena_text(testing_arena(), with, strcspn(with, "\n")) : NULL,
                                            with ? block_at(strstr(page, "```xml")) : NULL);
        bool is_meant_to_fail = text_after_folded(fence, "```json broken");
        if (is_meant_to_fail != (problem != NULL)) {
            print_error("In %s:\n%s%s\n", name, text, problem ? problem : "is marked as broken, but is sound");
            wrong++;
        }
    }
    return wrong;
}

TEST(every_json_example_loads)
{
    // The quick run leaves out the last folder, since modding_reference loads its generated examples too.
    static const char *const folders[] = {".", "docs", "docs/playing", "docs/making", "docs/runtime", "docs/reference"};
    int32_t wrong = 0;
    for (int32_t folder = 0; folder < COUNT_OF(folders) - SWEEP(1, 0); folder++) {
        FileList pages = {0};
        assert_true(file_list(testing_arena(), formatted(TEST_HOME "/%s", folders[folder]), &pages));
        for (int32_t i = 0; i < pages.count; i++) {
            // The tutorial's blocks build on each other, as do the cookbook's, so each has a test of its own.
            if (text_ends_with_folded(pages.names[i], ".md") && strcmp(pages.names[i], "tutorial.md") != 0 &&
                strcmp(pages.names[i], "cookbook.md") != 0) {
                const char *page = formatted("%s/%s", folders[folder], pages.names[i]);
                wrong += count_wrong_blocks(page, read_text(formatted(TEST_HOME "/%s", page)));
            }
        }
    }
    assert_int_equal(wrong, 0);
}

TEST(each_kind_of_broken_example_is_noticed)
{
    const char *page = quoted("```json broken\n{'hero': {'sped': 1}}\n```\n"
                              "```json broken\n{'hero': {'speed': -1}}\n```\n"
                              "```json broken\n{'hero': {}, 'enemys': {}}\n```\n"
                              "```json broken\n{'name': 'a', 'version': 1}\n```\n"
                              "```json broken\n{'step': 1 'fire': true}\n```\n"
                              "```json\n{'name': 'a', 'requires': 'b'}\n```\n"
                              "```json\n{'step': 1}\n{'step': 2}\n```\n");
    assert_int_equal(count_wrong_blocks("the test's page", page), 0);
}

TEST(the_autopilot_wins_the_dungeon_mod)
{
    Outcome outcome =
        RUN("starcrypt-sim", "run", "--mod", pack_of(example("dungeons", 0)), "--dungeon", "sprint", "--autopilot");
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "\"status\":\"won\"");
}

TEST(the_arcade_game_has_focus_a_bomb_and_a_chain)
{
    const char *pack = pack_of(example("arcade-rules", 0));
    // The first step has the full speed of 5, and the other nine the speed of 2.
    const char *focus = write_text(pack, "focus.json", quoted("[{'step': 0, 'moveX': 1, 'focus': true}]"));
    assert_contains(RUN("starcrypt-sim", "run", "--pack", pack, "--input", focus, "--steps", "10").out,
                    quoted("'hero':{'x':343,"));
    const char *bomb = write_text(pack, "bomb.json", quoted("[{'step': 120, 'bomb': true}]"));
    assert_contains(RUN("starcrypt-sim", "run", "--pack", pack, "--input", bomb, "--steps", "150").out,
                    quoted("'score':3400,'bullets':0,"));
    const char *fire = write_text(pack, "fire.json", quoted("[{'step': 0, 'fire': true}]"));
    assert_contains(RUN("starcrypt-sim", "run", "--pack", pack, "--input", fire, "--steps", "100").out,
                    quoted("'score':600,"));
}

TEST(an_upgrade_that_only_a_rule_drops_may_answer_collected)
{
    Outcome outcome = RUN("starcrypt-sim", "run", "--pack", pack_of(example("arcade-rules", 0)), "--mod",
                          pack_of(example("arcade-rules", 1)), "--steps", "1");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

TEST(the_timeline_keeps_its_times)
{
    Outcome outcome = RUN("starcrypt-sim", "run", "--pack", pack_of(example("arcade-rules", 2)), "--invulnerable",
                          "--events", "--steps", "2200");
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, quoted("{'step':106,'event':'arrived','target':'diver'}"));
    assert_contains(outcome.out, quoted("{'step':361,'event':'arrived','target':'warden'}"));
    assert_contains(outcome.out, quoted("{'step':2161,'event':'won'}"));
}

TEST(every_word_of_the_rules_is_in_the_manual)
{
    const char *page = read_text(TEST_HOME "/docs/making/rules.md");
    Schema schema = game_schema();
    for (int32_t i = 0; i < schema.choice_count; i++) {
        assert_contains(page, formatted("`%s`", schema.choices[i].shape->fields->name));
    }
    for (RuleSignal signal = ON_LANDED; signal < ON_COUNT; signal++) {
        assert_contains(page, formatted("`%s`", signal_words[signal]));
    }
}

TEST(a_scene_of_plain_keys_plays_in_the_simulator)
{
    const char *pack = pack_of(quoted(
        "{'prefabs': {'runner': {'tags': ['hero'], 'body': {'width': 16, 'height': 24}, 'components': {'controls': {},"
        "'motion': {'mode': 'platformer', 'speed': 3, 'gravity': 0.4, 'jumpHeight': 64, 'coyoteTime': 6, 'jumpBuffer': "
        "6, 'stepHeight': 6, 'maxSlopeDegrees': 45},"
        "'health': {'life': 3, 'team': 0, 'invulnerability': 30}, 'hurtbox': {'width': 16, 'height': 24, 'multiplier': "
        "1}}}},"
        "'scenes': {'ledge': {'solids': [{'left': 0, 'top': 400, 'width': 640, 'height': 80}, {'points': [[300, 400], "
        "[400, 350], [400, 400]]}],"
        "'objects': [{'prefab': 'runner', 'position': {'x': 40, 'y': 380}}, {'name': 'spikes', 'position': {'x': 200, "
        "'y': 392},"
        "'components': {'hitbox': {'width': 32, 'height': 16, 'damage': 1, 'team': 1, 'mode': 'periodic', 'period': "
        "30}}}]}}}"));
    const char *input = write_text(pack, "input.json", quoted("[{'step': 0, 'moveX': 1}]"));
    Outcome outcome =
        RUN("starcrypt-sim", "run", "--pack", pack, "--scene", "ledge", "--input", input, "--steps", "122", "--events");
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, quoted("{'step':46,'event':'damaged','target':'hero','amount':1}"));
    assert_contains(outcome.out, quoted("'y':337.95,'life':2,'vx':3,'vy':0,'onFloor':true}"));
    assert_int_equal(RUN("starcrypt-sim", "run", "--pack", pack, "--scene", "legde").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_wins_the_first_scene),
        cmocka_unit_test(every_json_example_loads),
        cmocka_unit_test(each_kind_of_broken_example_is_noticed),
        cmocka_unit_test(the_autopilot_wins_the_dungeon_mod),
        cmocka_unit_test(the_arcade_game_has_focus_a_bomb_and_a_chain),
        cmocka_unit_test(an_upgrade_that_only_a_rule_drops_may_answer_collected),
        cmocka_unit_test(the_timeline_keeps_its_times),
        cmocka_unit_test(every_word_of_the_rules_is_in_the_manual),
        cmocka_unit_test(a_scene_of_plain_keys_plays_in_the_simulator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
