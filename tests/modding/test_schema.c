// Checks that a stock validator, given the schemas, agrees with the loader. JSON here has single quotes.
#include "base/file.h"
#include "content/json/parse.h"
#include "content/range.h"
#include "modding/editor_schema.h"
#include "support/packs.h"

#include <string.h>

static const char *const starter_names[] = {"mod", "shooter", "dungeon", "platformer", "topdown", NULL};

typedef struct {
    const char **paths;
    int32_t count;
} Files;

static void add_path(Files *files, const char *path)
{
    ARENA_PUSH(testing_arena(), files->paths, files->count, path);
}

// The validator reads no comments, so it gets a copy without them.
static void add_text(Files *files, const char *name, const char *text)
{
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(testing_arena(), NULL, &diagnostics);
    const Node *top = parse_text(&loader, (Source){.name = name}, text, strlen(text));
    assert_non_null(top);
    add_path(files, write_text(scratch_folder(), file_base_name(name), top->origin->source->plain));
    loader_end(&loader);
    diagnostics_free(&diagnostics);
}

// Adds the JSON files at or under `path`.
static void find_files(Files *files, const char *path)
{
    FileList list = {0};
    if (text_ends_with_folded(path, ".json") && strcmp(file_base_name(path), "mod.json") != 0) {
        add_path(files, path);
    } else if (file_list(testing_arena(), path, &list)) {
        for (int32_t i = 0; i < list.count; i++) {
            find_files(files, file_join(testing_arena(), path, list.names[i]));
        }
    }
}

static Files copies_of(Files originals)
{
    Files copies = {0};
    for (int32_t i = 0; i < originals.count; i++) {
        add_text(&copies, originals.paths[i], read_text(originals.paths[i]));
    }
    return copies;
}

static Files files_with(const char *const *texts)
{
    Files files = {0};
    for (; *texts; texts++) {
        add_text(&files, "case.json", quoted(*texts));
    }
    return files;
}

// One run takes all the files, as starting the validator is what is slow. It checks the schema itself too.
static void assert_verdicts(const char *schema, Files files, bool accepted)
{
    const char **arguments = ARENA_NEW(testing_arena(), const char *, files.count + 6);
    const char *const start[] = {"/usr/bin/python3", "-m", "jsonschema", "--output=pretty", schema};
    memcpy(arguments, start, sizeof start);
    for (int32_t i = 0; i < files.count; i++) {
        arguments[COUNT_OF(start) + i] = formatted("--instance=%s", files.paths[i]);
    }
    Outcome outcome = child_wait(child_start(arguments));
    assert_true(files.count > 0);
    for (int32_t i = 0; i < files.count; i++) {
        const char *verdict = formatted("[%s]===(%s)", accepted ? "SUCCESS" : "ValidationError", files.paths[i]);
        if (!strstr(accepted ? outcome.out : outcome.err, verdict)) {
            fail_msg("%s should be %s:\n%.400s\n%.4000s", files.paths[i], accepted ? "accepted" : "rejected",
                     read_text(files.paths[i]), outcome.err);
        }
    }
}

static const char *content_schema(void)
{
    return write_text(scratch_folder(), "schema.json", RUN("starcrypt-mod", "schema").out);
}

static Files built_in_files(void)
{
    Files files = {0};
    find_files(&files, TEST_HOME "/content");
    find_files(&files, TEST_HOME "/base/content");
    find_files(&files, TEST_HOME "/base/laseroid.json");
    return files;
}

TEST(the_built_in_packs_and_the_starters_are_accepted)
{
    skip_unless_long();
    Files files = built_in_files();
    for (const char *const *name = starter_names; *name; name++) {
        find_files(&files, formatted(TEST_HOME "/starters/%s/content", *name));
    }
    assert_verdicts(content_schema(), copies_of(files), true);
}

TEST(laseroid_is_accepted)
{
    Files files = {0};
    find_files(&files, formatted("%s/data", laseroid_or_skip()));
    assert_verdicts(content_schema(), copies_of(files), true);
}

TEST(each_built_in_file_leads_an_editor_to_the_schema)
{
    Files files = built_in_files();
    find_files(&files, TEST_HOME "/examples");
    for (int32_t i = 0; i < files.count; i++) {
        const char *up = "";
        for (const char *at = files.paths[i] + strlen(TEST_HOME "/"); *at; at++) {
            up = *at == '/' ? formatted("../%s", up) : up;
        }
        const char *line = formatted("\"$schema\": \"%sschema/content.json\"", up);
        if (!strstr(read_text(files.paths[i]), line)) {
            fail_msg("%s should start with the key %s", files.paths[i], line);
        }
    }
}

static const char *with_rule(const char *actions)
{
    return formatted("{'prefabs': {'a': {'components': {'rules': {'step': %s}}}}}", actions);
}

TEST(every_form_that_a_mod_may_use_is_accepted)
{
    const char *const *texts = ARGUMENTS(
        "{'enemies': {'raider': {'life': 9}}}", "{'enemies': {'b': {'extends': 'a', 'weapons+': [{'weapon': 'w'}]}}}",
        "{'enemyShipsConfiguration': {'a': {'animatedSprite': 'a.png', 'sprite': null}}}",
        "{'_note': 1, '$x': [], 'enemies': {'_old': 3, 'a': {'_why': {}, 'components': {'$c': 1, 'path': {'_p': 1}}}}}",
        "{'waves': null, 'hero': {'speed': null, 'lifeBar': null}, 'enemies': {'a': null}}",
        "{'waves': {'x': {'after': 2, 'extends': 1, 'enemies': [{'id': 'a', 'position': [1, 2], 'delay': 35.0}]}}}",
        "{'enemyWeapons': {'a': {'speed': 3, 'intensity': 60}, 'b': {'intensity': [{'min': 1, 'max': 2}, 5]}}}",
        "{'enemyWeapons': {'a': {'laserSprite': {'any': 'thing'}}}}",
        "{'game': {'actions': {'a': {'modes': ['scene', 'shooter']}, 'b': {'modes': 'dungeon'}}}}",
        "{'strings': {'title.play': 'Go'}, 'sounds': {'zap': 'zap.wav'}, 'game': {'credits': 'Me'}}",
        "{'scenes': {'a': {'objects': ['coin', {'prefab': 'coin', 'children': ['spark'], 'tags+': ['x']}]}}}",
        "{'screens': {'a': {'texts': {'b': {'size': '18px', 'color': '#f80'}}}}}", with_rule("'kill'"),
        with_rule("[{'kill': true}, {'damage': 2, 'target': 'other'}]"),
        with_rule("{'if': {'not': ['onFloor', {'life': {'below': 2}}]}, 'then': {'if': 'dead', 'then': 'win'}}"));
    assert_verdicts(content_schema(), files_with(texts), true);
}

TEST(mistakes_are_rejected)
{
    const char *const *texts = ARGUMENTS(
        "{'hero': {'speed': 'fast'}}", "{'enemies': {'a': {'killPoints': 1.5}}}", "{'enemies': []}",
        "{'enemies': {'a': {'life': -1}}}", "{'hero': {'speed': 1001}}", "{'enemyWeapons': {'a': {'speed': 5000}}}",
        "{'enemies': {'a': {'lifeBar': 'sometimes'}}}", "{'enemies': {'a': {'lfie': 3}}}", "{'enemys': {}}",
        "{'hero': {'extends': 'a'}}", "{'hero': {'speed+': [1]}}", "{'hero': {'components': {'helth': {}}}}",
        "{'hero': {'position': [1, 2, 3]}}", "{'hero': {'tint': 'red'}}", "{'enemies': {'a': {'movement': 3}}}",
        "{'screens': {'a': {'texts': {'b': {'size': '18pt'}}}}}", "{'game': {'actions': {'a': {'modes': ['racing']}}}}",
        with_rule("'explode'"), with_rule("{'explode': true}"), with_rule("'spawn'"), with_rule("{'damage': [2]}"),
        with_rule("{'damage': 1, 'heal': 1}"), with_rule("'onFloor'"));
    assert_verdicts(content_schema(), files_with(texts), false);
}

TEST(a_manifest_has_a_schema_of_its_own)
{
    const char *schema = write_text(scratch_folder(), "schema.json", RUN("starcrypt-mod", "schema", "--manifest").out);
    Files files = files_with(ARGUMENTS("{'requires': 'a'}", "{'requires': ['a', {'name': 'b', 'version': '2'}]}"));
    add_text(&files, "mod.json", read_text(TEST_HOME "/starters/mod/mod.json"));
    assert_verdicts(schema, files, true);
    assert_verdicts(schema, files_with(ARGUMENTS("{'version': 1.2}", "{'nmae': 'a'}")), false);
}

TEST(a_program_with_a_component_of_its_own_describes_it)
{
    const PartType wobble = {.name = "wobble", .settings = &range_shape, .help = "Sways."};
    Schema schema = game_schema();
    schema_add_part(&schema, &wobble);
    const char *path = formatted("%s/schema.json", scratch_folder());
    FILE *file = fopen(path, "w");
    editor_schema_print_content(file, &schema);
    fclose(file);
    assert_verdicts(path, files_with(ARGUMENTS("{'hero': {'components': {'wobble': {'max': 3}}}}")), true);
}

static void assert_described(json_t *json)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(json, "properties"), key, value)
    {
        if (json_string_length(json_object_get(value, "description")) == 0) {
            fail_msg("\"%s\" has no description", key);
        }
    }
    json_object_foreach(json, key, value)
    {
        assert_described(value);
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        assert_described(json_array_get(json, i));
    }
}

TEST(every_key_is_described_with_its_range_and_default)
{
    const char *text = RUN("starcrypt-mod", "schema").out;
    json_t *schema = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(schema);
    assert_described(schema);
    json_decref(schema);
    assert_contains(text, "the total damage that kills it.\\nNumber, 0.001 to 1,000,000. Default: 1.");
    assert_contains(text, "The lowest number that can be drawn.\\nNumber, 0 to 1,000. Required.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_packs_and_the_starters_are_accepted),
        cmocka_unit_test(laseroid_is_accepted),
        cmocka_unit_test(each_built_in_file_leads_an_editor_to_the_schema),
        cmocka_unit_test(every_form_that_a_mod_may_use_is_accepted),
        cmocka_unit_test(mistakes_are_rejected),
        cmocka_unit_test(a_manifest_has_a_schema_of_its_own),
        cmocka_unit_test(a_program_with_a_component_of_its_own_describes_it),
        cmocka_unit_test(every_key_is_described_with_its_range_and_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
