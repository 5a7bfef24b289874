// The scenes in the manual play as they are written.
#include "support/scenes.h"

#include <string.h>

static const char *example(const char *page, int32_t index)
{
    const char *text = read_text(formatted(TEST_HOME "/docs/%s.md", page));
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

TEST(the_other_examples_load)
{
    const char *const examples[] = {example("scenes", 1), example("kit", 0), example("kit", 1), example("rules", 0)};
    for (int32_t i = 0; i < COUNT_OF(examples); i++) {
        Outcome outcome = RUN("starcrypt-validate", pack_of(examples[i]));
        assert_int_equal(outcome.status, 0);
        assert_null(strstr(outcome.out, "unknown"));
    }
}

TEST(the_autopilot_wins_the_dungeon_mod)
{
    Outcome outcome =
        RUN("starcrypt-sim", "run", "--mod", pack_of(example("dungeons", 0)), "--dungeon", "sprint", "--autopilot");
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "\"status\":\"won\"");
}

TEST(every_word_of_the_rules_is_in_the_manual)
{
    const char *page = read_text(TEST_HOME "/docs/rules.md");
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
        cmocka_unit_test(the_other_examples_load),
        cmocka_unit_test(the_autopilot_wins_the_dungeon_mod),
        cmocka_unit_test(every_word_of_the_rules_is_in_the_manual),
        cmocka_unit_test(a_scene_of_plain_keys_plays_in_the_simulator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
