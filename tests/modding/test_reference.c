// Checks that the reference has an entry for every component, action and condition, and each entry's example works as
// it is printed.
#include "content/load.h"
#include "content/range.h"
#include "kit/rules/language.h"
#include "kit/rules/signals.h"
#include "modding/field_words.h"
#include "modding/reference.h"
#include "support/packs.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_PLAYED = 400 };

static const char *page_text(const Schema *schema, const char *name)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    assert_true(reference_print(schema, name, stream));
    fclose(stream);
    const char *copy = formatted("%s", text);
    free(text);
    return copy;
}

// Returns the text under the heading of a word, up to the next heading.
static const char *entry_text(const char *page, const char *word)
{
    const char *start = strstr(page, formatted("\n## %s\n", word));
    if (!start) {
        fail_msg("\"%s\" has no entry", word);
        return "";
    }
    const char *end = strstr(start + 1, "\n#");
    return formatted("%.*s", end ? (int)(end - start) : (int)strlen(start), start);
}

// Returns the next block of JSON, which the caller owns, or NULL if there is none.
static json_t *next_block(const char **text)
{
    const char *start = strstr(*text, "```json\n");
    if (!start) {
        return NULL;
    }
    start += strlen("```json\n");
    *text = strstr(start, "```");
    json_error_t error;
    json_t *json = json_loadb(start, (size_t)(*text - start), JSON_REJECT_DUPLICATES, &error);
    if (!json) {
        fail_msg("%s in %s", error.text, start);
    }
    return json;
}

static void write_json(const char *folder, const char *name, const json_t *json)
{
    char *text = json_dumps(json, JSON_INDENT(2));
    write_text(folder, name, text);
    free(text);
}

// Returns whether any object in the value has a component.
static bool has_component(json_t *json, const char *name)
{
    bool has = json_object_get(json_object_get(json, "components"), name);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json, key, value)
    {
        has |= has_component(value, name);
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        has |= has_component(json_array_get(json, i), name);
    }
    return has;
}

typedef struct {
    const char *folder;
    bool is_mod; // for the built-in pack; otherwise the folder is a pack
    bool has_word_as_component;
} Example;

// Saves an entry's example as the top of its page tells a reader to.
static Example save_example(const char *page, const char *word)
{
    const char *text = entry_text(page, word);
    if (!strstr(text, "**Example.** ") || !strstr(text, "```json\n")) {
        fail_msg("\"%s\" has no example; give it an `.example` beside its help", word);
    }
    Example example = {scratch_folder(), strstr(text, "This mod for the built-in pack") != NULL, false};
    bool is_hero = strstr(text, "This hero") || strstr(text, "Character\"");
    json_t *demo = next_block(&page);
    json_t *objects = json_object_get(json_object_get(json_object_get(demo, "scenes"), "demo"), "objects");
    for (json_t *block; (block = next_block(&text)); json_decref(block)) {
        example.has_word_as_component |= has_component(block, word);
        if (!json_object_get(block, "position")) {
            write_json(example.folder, "content/tables.json", block);
        } else {
            assert_int_equal(is_hero ? json_array_set(objects, 0, block) : json_array_append(objects, block), 0);
        }
    }
    write_json(example.folder, "content/demo.json", demo);
    json_decref(demo);
    return example;
}

// Returns whether the example loads with no diagnostic, after printing any. It then plays the example for a while.
static bool example_works(Example example, const char *word)
{
    const Loaded *loaded = example.is_mod ? LOAD(NULL, example.folder) : LOAD(example.folder);
    if (loaded->diagnostics.count > 0) {
        print_error("The example of \"%s\" has problems:\n%s", word, packs_printed(loaded));
        return false;
    }
    Game *game = game_create(loaded->content, GAME_OPTIONS(1));
    for (int32_t step = 0; step < STEPS_PLAYED; step++) {
        game_step(game, &(InputState){.move_x = INPUT_AXIS_FULL / 2, .held = step % 20 ? 0 : action_bit(ACTION_FIRE)});
    }
    game_destroy(game);
    return true;
}

// An example uses a word if it no longer loads once the schema lacks that word.
static bool example_needs_choice(Example example, int32_t index)
{
    Schema schema = game_schema();
    schema.choices[index] = schema.choices[--schema.choice_count];
    ContentRequest request = {.schema = &schema,
                              .home = TEST_HOME,
                              .pack = example.is_mod ? NULL : example.folder,
                              .mods = &example.folder,
                              .mod_count = example.is_mod};
    Diagnostics diagnostics = {0};
    content_free(content_load(&request, &diagnostics));
    bool is_needed = false;
    for (int32_t i = 0; i < diagnostics.count; i++) {
        const char *place = diagnostic_place(&diagnostics.items[i], testing_arena());
        is_needed |= strstr(place, "content/demo.json") || strstr(place, "content/tables.json");
    }
    diagnostics_free(&diagnostics);
    return is_needed;
}

static void assert_examples_of_family(const ChoiceFamily *family, const char *name)
{
    Schema schema = game_schema();
    const char *page = page_text(&schema, name);
    int32_t tried = 0;
    int32_t broken = 0;
    for (int32_t i = 0; i < schema.choice_count; i++) {
        const char *word = schema.choices[i].shape->fields->name;
        if (schema.choices[i].family != family) {
            continue;
        }
        Example example = save_example(page, word);
        tried++;
        if (!example_works(example, word)) {
            broken++;
        } else if (!example_needs_choice(example, i)) {
            print_error("The example of \"%s\" does not use that word\n", word);
            broken++;
        }
    }
    assert_true(tried > 0);
    assert_int_equal(broken, 0);
}

TEST(every_action_has_an_example_that_loads_and_uses_it)
{
    assert_examples_of_family(&action_family, "actions");
}

TEST(every_condition_has_an_example_that_loads_and_uses_it)
{
    assert_examples_of_family(&condition_family, "conditions");
}

TEST(every_component_has_an_example_that_loads_and_uses_it)
{
    Schema schema = game_schema();
    const char *page = page_text(&schema, "components");
    int32_t broken = 0;
    for (const PartType *const *part = schema.parts; part < schema.parts + schema.part_count; part++) {
        if ((*part)->internal) {
            assert_null(strstr(page, formatted("\n## %s\n", (*part)->name)));
            continue;
        }
        Example example = save_example(page, (*part)->name);
        if (!example.has_word_as_component) {
            fail_msg("the example of \"%s\" does not use that component", (*part)->name);
        }
        broken += !example_works(example, (*part)->name);
    }
    assert_int_equal(broken, 0);
}

TEST(an_entry_lists_each_key_of_its_word)
{
    Schema schema = game_schema();
    const char *dash = entry_text(page_text(&schema, "actions"), "dash");
    assert_contains(dash, "| `dash` | [point](tables.md#point) | **required** |");
    assert_contains(dash, "| `steps` | whole number | `10` | 0 to 100,000 |");
    assert_contains(dash, "| `target` |");
}

TEST(every_signal_is_listed)
{
    Schema schema = game_schema();
    const char *signals = entry_text(page_text(&schema, "components"), "Signals");
    for (RuleSignal signal = ON_LANDED; signal < ON_COUNT; signal++) {
        assert_contains(signals, formatted("| `%s` |", signal_words[signal]));
    }
}

TEST(a_component_of_a_program_gets_an_entry_with_or_without_an_example)
{
    const PartType plain = {.name = "plain", .settings = &range_shape, .help = "Does little."};
    const PartType shown = {.name = "shown", .settings = &range_shape, .example = "It's small. {'max': 3} {'min': 1,}"};
    Schema schema = game_schema();
    schema_add_part(&schema, &plain);
    schema_add_part(&schema, &shown);
    const char *page = page_text(&schema, "components");
    assert_contains(entry_text(page, "plain"), "Does little.");
    assert_null(strstr(entry_text(page, "plain"), "Example"));
    assert_contains(entry_text(page, "shown"),
                    "It's small.\n\n```json\n{\"max\": 3}\n```\n\n```json\n{\"min\": 1,}\n```\n");
}

// Otherwise a link to the second heading would lead to the first.
TEST(no_two_headings_of_a_page_have_the_same_anchor)
{
    Schema schema = game_schema();
    for (const char *const *name = ARGUMENTS("tables", "components", "actions", "conditions"); *name; name++) {
        const char *page = formatted("\n%s", page_text(&schema, *name));
        Names anchors = {0};
        for (const char *at = strstr(page, "\n#"); at; at = strstr(at + 1, "\n#")) {
            const char *heading = strchr(at, ' ') + 1;
            heading = formatted("%.*s", (int)strcspn(heading, "\n"), heading);
            int32_t count = anchors.count;
            assert_int_equal(names_add(&anchors, testing_arena(), field_words_link(testing_arena(), "", heading)),
                             count);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_an_example_that_loads_and_uses_it),
        cmocka_unit_test(every_condition_has_an_example_that_loads_and_uses_it),
        cmocka_unit_test(every_component_has_an_example_that_loads_and_uses_it),
        cmocka_unit_test(an_entry_lists_each_key_of_its_word),
        cmocka_unit_test(every_signal_is_listed),
        cmocka_unit_test(a_component_of_a_program_gets_an_entry_with_or_without_an_example),
        cmocka_unit_test(no_two_headings_of_a_page_have_the_same_anchor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
