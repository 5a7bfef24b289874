// Tests what the loader says about mistakes in scenes, prefabs and rules. Each mistake gives one problem, at its place.
#include "support/packs.h"

typedef struct {
    const char *json;
    Severity severity;
    const char *code, *message;
} Case;

#define ERROR SEVERITY_ERROR
#define WARNING SEVERITY_WARNING

static void check(const char *before, const char *after, const Case *cases, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        TestPack pack = packs_create(formatted("%s%s%s", before, cases[i].json, after));
        assert_problems(LOAD(pack.folder),
                        (Expected){cases[i].severity, cases[i].code, pack.mark, NULL, cases[i].message});
    }
}

#define CHECK_OBJECTS(cases) check("{'scenes': {'a': {'objects': [{", "}]}}}", cases, COUNT_OF(cases))

TEST(components_that_cannot_work_together_are_reported)
{
    const Case cases[] = {
        {"'body': {'type': 'static'}, 'components': {@'motion': {}}", ERROR, "body-not-kinematic",
         "this one is static"},
        {"'body': {'type': 'dynamic'}, 'components': {@'motion': {'mode': 'topDown'}}", ERROR, "body-not-kinematic",
         "this one is dynamic"},
        {"'body': {'type': 'static'}, 'rotationDegrees': @30", WARNING, "body-is-upright", "polygon"},
        {"'components': {@'dynamics': {}}", ERROR, "body-not-dynamic", "needs a body"},
        {"'components': {'motion': {'mode': 'platformer', 'gravity': @0}}", WARNING, "cannot-jump", "\"jumpSpeed\""},
        {"'children': [{'components': {@'hurtbox': {}}}]", WARNING, "hurtbox-without-health", "hits on it are ignored"},
        {"'components': {'hurtbox': {'health': @'nobody'}}", ERROR, "unknown-name", "no object is named \"nobody\""},
    };
    CHECK_OBJECTS(cases);
}

TEST(empty_repeated_and_unknown_states_are_reported)
{
    const Case cases[] = {
        {"'components': {'stateMachine': @{}}", ERROR, "empty-list", "has no states"},
        {"'components': {'stateMachine': {'states': {@'': {}}}}", ERROR, "bad-id", "can't be empty"},
        {"'components': {'stateMachine': {'initial': 'Run', 'states': {'Run': {}, @'RUN': {}}}}", ERROR, "duplicate",
         "defined twice"},
        {"'components': {'stateMachine': @{'states': {'A': {}, 'B': {}}}}", ERROR, "missing-key", "\"initial\""},
        {"'components': {'stateMachine': {'initial': @'Idel', 'states': {'Idle': {}}}}", ERROR, "unknown-name",
         "did you mean \"Idle\"?"},
        {"'components': {'stateMachine': {'states': {'A': {'transitions': {'to': @'Run'}}}}}", ERROR, "unknown-name",
         "no state named \"Run\""},
        {"'components': {'stateMachine': {'states': {'A': {}}}}, 'children': [{'components': {'rules': {'step': {'if': "
         "{'state': @'Run'}, 'then': 'win'}}}}]",
         ERROR, "unknown-name", "no state named \"Run\""},
        {"'components': {'rules': {'step': {'go': @'Run', 'target': 'hero'}}}", ERROR, "unknown-name",
         "no state is named \"Run\""},
        {"'components': {'animator': {'clips': {'run': {}}}, 'rules': {'start': {'play': @'rnu'}}}", ERROR,
         "unknown-name", "did you mean \"run\"?"},
        {"'components': {'animator': {'clips': {'a': {'frames': 2, 'events': @{'frame': 2, 'do': 'jump'}}}}}", ERROR,
         "out-of-range", "last is 1"},
    };
    CHECK_OBJECTS(cases);
}

TEST(rules_are_checked_at_load)
{
    const Case cases[] = {
        {"@'landde': 'jump'", WARNING, "unknown-key", "did you mean \"landed\"?"},
        {"'step': @'jmup'", ERROR, "unknown-name", "no action is named \"jmup\"; did you mean \"jump\"?"},
        {"'step': [{'target': 'self', @'damgae': 1}]", ERROR, "unknown-name", "did you mean \"damage\"?"},
        {"'step': @{'jump': true, 'shake': 2}", ERROR, "ambiguous", "braces of its own"},
        {"'step': [@{}]", ERROR, "missing-key", "this action is empty"},
        {"'step': @'spawn'", ERROR, "missing-key", "needs a value"},
        {"'step': @3", ERROR, "wrong-type", "an object or a word"},
        {"'step': @'Lose'", WARNING, "letter-case", "\"lose\""},
        {"'step': {'score': 1, @'taregt': 'other'}", WARNING, "unknown-key", "did you mean \"target\"?"},
        {"'step': {'kill': @'ohter'}", ERROR, "unknown-name", "did you mean \"other\"?"},
        {"'step': {'add': 1, 'to': @'coins'}", ERROR, "unknown-name",
         "no variable or changeable value is named \"coins\""},
        {"'step': {'disable': @'hurtbx'}", ERROR, "unknown-name", "did you mean \"hurtbox\"?"},
        {"'step': {'fire': @'gun'}", ERROR, "unknown-name", "\"gun\""},
        {"'step': {'changeScene': @'b'}", ERROR, "unknown-name", "no scene is named \"b\""},
        {"'step': {'if': {'life': @{}}, 'then': 'win'}", ERROR, "missing-key", "a comparison needs"},
        {"'step': {'if': {'pressed': @'dodge'}, 'then': 'win'}", ERROR, "unknown-name", "declare it in game.actions"},
    };
    check("{'scenes': {'a': {'objects': [{'components': {'rules': {", "}}}]}}}", cases, COUNT_OF(cases));
}

TEST(solids_tiles_and_prefabs_are_checked)
{
    const Case cases[] = {
        {"'scenes': {'a': {'solids': [{'points': @[[0, 0], [9, 9], [9, 0], [0, 7]]}]}}", ERROR, "bad-polygon",
         "don't cross"},
        {"'scenes': {'a': {'solids': [{'points': @[[0, 0], [4, 4], [9, 9]]}]}}", ERROR, "bad-polygon", "not in a line"},
        {"'scenes': {'a': {'solids': [@{'left': 3, 'width': 5}]}}", ERROR, "missing-key", "\"height\""},
        {"'scenes': {'a': {'solids': [@{'width': 200000, 'height': 1}]}}", ERROR, "limit", "the limit is 100000"},
        {"'tilesets': {'t': {'tiles': {'a': {'char': '█'}}}}, 'scenes': {'a': {'tileMaps': {'tileset': 't', 'rows': "
         "['█', @'█ .?█?']}}}",
         ERROR, "unknown-name", "no tile for \"?\", character 4"},
        {"'tilesets': {'t': {'tiles': {'a': {'char': @'##'}}}}, 'scenes': {'a': {'tileMaps': {'tileset': 't', 'rows': "
         "['#']}}}",
         ERROR, "wrong-type", "one character"},
        {"'tilesets': {'t': {'tiles': {'a': {'char': '#'}, 'b': {'char': @'#'}}}}, 'scenes': {'a': {'tileMaps': "
         "{'tileset': 't', 'rows': ['#']}}}",
         ERROR, "duplicate", "the tile \"a\""},
        {"'scenes': {'a': {'objects': [{'prefab': @'pickpu'}]}}", ERROR, "unknown-name", "did you mean \"pickup\"?"},
        {"'prefabs': {'a': {'children': [{'prefab': @'a'}]}}", ERROR, "prefab-cycle", "among its own children"},
        {"'prefabs': {'a': {'prefab': @'crate'}}, 'scenes': {'a': {'objects': ['a']}}", ERROR, "misplaced-key",
         "\"extends\""},
        {"'enemyWeapons': {'gun': {}}, 'scenes': {'a': {'objects': [{'components': {'rules': {'step': {'setWeapons': "
         "[{'weapon': 'gun', 'angle': @'x / 2'}]}}}}]}}",
         ERROR, "wrong-type", "takes no expressions"},
        {"'prefabs': {'a': {'depth': @'x'}}, 'scenes': {'a': {'objects': ['a', 'a', 'a']}}", ERROR, "wrong-type",
         "\"depth\""},
    };
    check("{", "}", cases, COUNT_OF(cases));
}

TEST(what_is_sound_is_not_reported)
{
    assert_clean(
        LOAD(packs_create("{'prefabs': {'head': {'components': {'hurtbox': {}}}}, 'scenes': {'a': {'objects': ["
                          "{'components': {'health': {}, 'motion': {'mode': 'platformer', 'gravity': 0, 'jumpSpeed': "
                          "2}, 'animator': {'clips': {'Rest': {}}}}, 'children': ['head']},"
                          "{'components': {'animator': {'clips': {'rest': {}}, 'default': 'rest'}}}]}}}")
                 .folder));
}

TEST(prefabs_within_prefabs_cannot_fill_the_memory)
{
    const char *prefabs = "'p30': {}";
    for (int32_t i = 0; i < 30; i++) {
        prefabs = formatted("%s, 'p%d': {'children': ['p%d', 'p%d']}", prefabs, i, i + 1, i + 1);
    }
    assert_problems(LOAD(packs_create(formatted("{'prefabs': {%s}}", prefabs)).folder),
                    AN_ERROR("limit", NULL, NULL, "adds up to 1073741823 objects"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(components_that_cannot_work_together_are_reported),
        cmocka_unit_test(empty_repeated_and_unknown_states_are_reported),
        cmocka_unit_test(rules_are_checked_at_load),
        cmocka_unit_test(solids_tiles_and_prefabs_are_checked),
        cmocka_unit_test(what_is_sound_is_not_reported),
        cmocka_unit_test(prefabs_within_prefabs_cannot_fill_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
