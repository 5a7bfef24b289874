// Turns the field tables, with their help texts and examples, into the pages of the reference.
#include "modding/reference.h"

#include "combat/patterns/pattern_def.h"
#include "content/manifest.h"
#include "kit/rules/language.h"
#include "kit/rules/signals.h"
#include "modding/field_words.h"
#include "modding/json_layout.h"
#include "world/prefabs.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { EXAMPLE_WIDTH = 100 };

static const char tables_introduction[] =
    "This page lists every key that a content file can have. [Components](components.md), [actions](actions.md)\n"
    "and [conditions](conditions.md) have their own pages. [Packs](../making/content.md) explains packs, mods and\n"
    "`extends`.\n\n"
    "Any entry with an id can have the key `extends`. To add items to a list instead of replacing it, end its key\n"
    "with `+`.\n\n";

static const char components_introduction[] =
    "A component gives an [object](tables.md#object) one ability. Write its name as a key of the object's\n"
    "`components`, and its settings as the value. [The kit](../making/kit.md) shows how to combine components.\n"
    "[Signals](#signals) are listed last.\n\n";

static const char actions_introduction[] =
    "An action is one thing that a [rule](../making/rules.md) does when its object gets a\n"
    "[signal](components.md#signals). Write it as a JSON object, such as `{\"heal\": 1, \"target\": \"other\"}`.\n"
    "If its value is not required, the word alone is enough: `\"heal\"`.\n\n"
    "The *target* is the object that the action applies to: `self`, `other`, `parent`, `hero` or [the name of an\n"
    "object](../making/rules.md#choosing-the-target). If the target does not exist, the action does nothing.\n\n";

static const char pattern_actions_introduction[] = "A pattern action is one step of an emitter's or a bullet's script. "
                                                   "[Writing patterns](../making/pattern-scripts.md)\n"
                                                   "explains them. A pattern can also use these [actions](actions.md): "
                                                   "`add`, `call`, `endScript`, `if`, `let`, `parallel`,\n"
                                                   "`repeat`, `set`, `tween`, `wait` and `waitUntil`.\n\n";

static const char trying_patterns[] =
    "To try an example, save it as `my-mod/content/example.json`, and run `starcrypt --mod my-mod --pattern example`.";

static const char conditions_introduction[] =
    "A condition is a test in a [rule](../making/rules.md), and is true or false. Write it as a JSON object, such\n"
    "as `{\"life\": {\"below\": 2}, \"of\": \"hero\"}`. If its value is not required, the word alone is enough:\n"
    "`\"onFloor\"`.\n\n"
    "*The object* is the one that the condition tests: `self`, `other`, `parent`, `hero` or [the name of an\n"
    "object](../making/rules.md#choosing-the-target). If that object does not exist, the condition is false.\n\n";

static const char signals_introduction[] =
    "An object gets a signal when something happens to it. Each signal is a key of [`rules`](#rules), and its\n"
    "value is one [action](actions.md) or a list of actions. A transition of a [`stateMachine`](#statemachine)\n"
    "can wait for any signal except `start` and `step`. Some signals come with a second object, which a rule\n"
    "calls `other`, and with a number, which the condition [`amount`](conditions.md#amount) tests.\n\n";

static const char conventions[] =
    "Times are in steps, and a second has 60 steps. Distances are in logical pixels, and y grows downward. You\n"
    "can leave out any key that is not **required**. If such a key has no default, it is then empty, unless its\n"
    "meaning says otherwise.\n\n";

static const char trying_examples[] =
    "Most examples are one object. To try one, save this scene as `my-game/content/demo.json`, add the object to\n"
    "`objects`, and run `starcrypt --pack my-game`. If the example is a hero, it replaces the scene's hero. If an\n"
    "example has tables, such as `variables`, save them as a second file in the same folder."
    "{'scenes': {'demo': {'inMenu': true, 'solids': [{'left': 0, 'top': 400, 'width': 640, 'height': 80}], "
    "'objects': [{'prefab': 'platformerCharacter', 'position': [40, 380]}]}}}";

static const char columns[] = "| key | type | default | range | meaning |\n|---|---|---|---|---|\n";

typedef struct {
    Arena *arena;
    Catalog catalog;
    FILE *stream;
} Page;

static const char *code(Page *page, const char *text)
{
    return arena_format(page->arena, "`%s`", text);
}

// Help is plain text but for its backticks, so what Markdown would take for a cell's end or a tag is escaped.
static void print_help(Page *page, const char *help)
{
    bool in_code = false;
    for (const char *at = help ? help : ""; *at; at++) {
        in_code ^= *at == '`';
        if (*at == '|' || (!in_code && strchr("<*", *at))) {
            fputc('\\', page->stream);
        }
        fputc(*at, page->stream);
    }
}

static void print_row(Page *page, const Field *field, const char *help)
{
    const char *initial = field_words_default(page->arena, field);
    initial = initial ? code(page, initial) : "";
    fprintf(page->stream, "| %s | %s | %s | %s | ", code(page, field->name),
            field_words_type(page->arena, field, &page->catalog), field->required ? "**required**" : initial,
            field_words_range(page->arena, field));
    print_help(page, help);
    if (field->alias) {
        fprintf(page->stream, " You can also write this key as `%s`.", field->alias);
    }
    fputs(" |\n", page->stream);
}

static void print_short_forms(Page *page, const Shape *shape)
{
    const Field *fields = shape->fields;
    if (shape->shorthand == 1) {
        fprintf(page->stream, "You can write a single value instead of the object. That value sets `%s`.\n\n",
                fields[0].name);
    } else if (shape->shorthand > 1) {
        fprintf(page->stream,
                "You can write a single value instead of the object. That value sets both `%s` and `%s`.\n\n",
                fields[0].name, fields[1].name);
    }
    if (shape->pair) {
        fprintf(page->stream, "You can also write the object as a list: `[%s, %s]`.\n\n", fields[0].name,
                fields[1].name);
    }
    if (shape == &placed_shape) {
        fputs("You can write the id of a prefab instead of the object.\n\n", page->stream);
    }
}

// An object's many keys are listed once, and whatever else has them all links there. `first_help` replaces the help of
// the first field, unless it is NULL.
static void print_fields(Page *page, const Shape *shape, const char *name, const char *first_help)
{
    const char *object = catalog_find(&page->catalog, &blueprint_shape)->name;
    bool links = shape_find(shape, "children") == shape_find(&blueprint_shape, "children") && strcmp(name, object) != 0;
    print_short_forms(page, shape);
    if (links) {
        fprintf(page->stream, "This has every key of an [%s](" CATALOG_TABLES ".md#%s).\n\n", object, object);
    }
    FieldList fields = catalog_fields(page->arena, shape);
    int32_t rows = 0;
    for (int32_t i = 0; i < fields.count; i++) {
        const Field *field = fields.items[i];
        if (field->kind != FIELD_KIND_IGNORED && !(links && shape_find(&blueprint_shape, field->name) == field)) {
            fputs(rows++ == 0 ? columns : "", page->stream);
            print_row(page, field, field == shape->fields && first_help ? first_help : field->help);
        }
    }
    if (rows > 0 || !links) {
        fputs(rows > 0 ? "\n" : "There are no keys, so write `{}`.\n\n", page->stream);
    }
}

static void print_heading(Page *page, const char *level, const char *name, const char *help)
{
    fprintf(page->stream, "%s `%s`\n\n", level, name);
    print_help(page, help);
    fputs("\n\n", page->stream);
}

static void print_shapes_at_home(Page *page, const char *level, const char *home)
{
    for (int32_t i = 0; i < page->catalog.shape_count; i++) {
        const NamedShape *named = &page->catalog.shapes[i];
        if (!named->is_shared && strcmp(named->home, home) == 0) {
            print_heading(page, level, named->name, named->help);
            print_fields(page, named->shape, named->name, NULL);
        }
    }
}

static void print_section(Page *page, const char *name, const char *help, const Shape *shape)
{
    print_heading(page, "###", name, help);
    print_fields(page, shape, name, NULL);
    print_shapes_at_home(page, "####", name);
}

// Prints a row of a table that has only a label and its meaning.
static void print_meaning(Page *page, const char *label, const char *help)
{
    fprintf(page->stream, "| %s | ", label);
    print_help(page, help);
    fputs(" |\n", page->stream);
}

static void print_tables(Page *page)
{
    const Schema *schema = page->catalog.schema;
    fputs("## Content tables\n\nThese are the keys at the top of a content file.\n\n| table | meaning |\n|---|---|\n",
          page->stream);
    for (int32_t i = 0; i < schema->table_count; i++) {
        const TableType *table = schema->tables[i];
        if (!table->derived) {
            print_meaning(page, field_words_link(page->arena, code(page, table->name), table->name), table->help);
        }
    }
    fputc('\n', page->stream);
    for (int32_t i = 0; i < schema->table_count; i++) {
        const TableType *table = schema->tables[i];
        if (!table->derived) {
            const char *form = table->single ? "The table is a single object, with no ids."
                                             : "Each key of the table is the id of an entry.";
            const char *alias =
                table->alias ? arena_format(page->arena, " You can also write the table's name as `%s`.", table->alias)
                             : "";
            const char *help = arena_format(page->arena, "%s %s%s", table->help ? table->help : "", form, alias);
            print_section(page, table->name, help, table->shape);
        }
    }
}

static void print_shared_shapes(Page *page)
{
    fputs("## Shared shapes\n\nSeveral tables or components use each of these kinds of value.\n\n", page->stream);
    for (int32_t i = 0; i < page->catalog.shape_count; i++) {
        const NamedShape *named = &page->catalog.shapes[i];
        if (named->is_shared) {
            print_section(page, named->name, named->help, named->shape);
        }
    }
}

static void print_tables_page(Page *page)
{
    fprintf(page->stream,
            "%s%s- [Content tables](#content-tables)\n- [Shared shapes](#shared-shapes)\n- [Manifest](#manifest)\n\n",
            tables_introduction, conventions);
    print_tables(page);
    print_shared_shapes(page);
    fputs("## Manifest\n\n", page->stream);
    print_section(page, CATALOG_MANIFEST, "The file `" MANIFEST_FILE "`, beside a mod's `content/`, describes the mod.",
                  &manifest_shape);
}

// Prints the text of an example, and then each JSON object in it as a block of code.
static void print_example(Page *page, const char *example)
{
    size_t length = strcspn(example, "{");
    char *rest = arena_format(page->arena, "%s", example + length);
    while (length > 0 && example[length - 1] == ' ') {
        length--;
    }
    fprintf(page->stream, "%.*s\n\n", (int)length, example);
    for (char *quote = strchr(rest, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    while (*rest) {
        json_error_t end;
        json_t *json = json_loads(rest, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &end);
        fputs("```json\n", page->stream);
        if (json) {
            json_layout_print(json, EXAMPLE_WIDTH, page->stream);
        } else {
            fprintf(page->stream, "%s\n", rest); // text that is not strict JSON, such as JSON with comments
        }
        fputs("```\n\n", page->stream);
        rest += json ? (size_t)end.position : strlen(rest);
        rest += strspn(rest, " \n");
        json_decref(json);
    }
}

// Describes a component, an action or a condition.
typedef struct {
    const char *word, *help, *example;
    const Shape *shape;
    const char *home;       // its name in the catalog
    const char *value_help; // for the word's own row in the table of keys, or NULL for a component
} WordEntry;

typedef struct {
    WordEntry *items;
    int32_t count;
} WordEntries;

static int compare_words(const void *left, const void *right)
{
    return text_compare_folded(((const WordEntry *)left)->word, ((const WordEntry *)right)->word);
}

static void print_entry(Page *page, const WordEntry *entry)
{
    fprintf(page->stream, "## %s\n\n", entry->word);
    print_help(page, entry->help);
    fputs("\n\n", page->stream);
    if (entry->shape == rules_component.part.settings) {
        fputs("[Signals](#signals) lists the keys.\n\n", page->stream);
    } else {
        print_fields(page, entry->shape, entry->home, entry->value_help);
    }
    if (entry->example) {
        fputs("**Example.** ", page->stream);
        print_example(page, entry->example);
    }
    print_shapes_at_home(page, "###", entry->home);
}

// Prints an index, and then the entries in alphabetical order.
static void print_entries(Page *page, const char *introduction, WordEntries entries, const char *trying)
{
    fprintf(page->stream, "%s%s", introduction, conventions);
    qsort(entries.items, (size_t)entries.count, sizeof(WordEntry), compare_words);
    for (int32_t i = 0; i < entries.count; i++) {
        const char *word = entries.items[i].word;
        fprintf(page->stream, "%s%s\n", field_words_link(page->arena, code(page, word), word),
                i + 1 < entries.count ? "," : "\n");
    }
    print_example(page, trying);
    for (int32_t i = 0; i < entries.count; i++) {
        print_entry(page, &entries.items[i]);
    }
}

static void print_signals(Page *page)
{
    fprintf(page->stream, "## Signals\n\n%s| signal | meaning |\n|---|---|\n", signals_introduction);
    FieldList signals = catalog_fields(page->arena, rules_component.part.settings);
    for (int32_t i = 0; i < signals.count; i++) {
        print_meaning(page, code(page, signals.items[i]->name), signals.items[i]->help);
    }
    fputc('\n', page->stream);
}

static void print_components_page(Page *page)
{
    const Schema *schema = page->catalog.schema;
    WordEntries entries = {ARENA_NEW(page->arena, WordEntry, schema->part_count), 0};
    for (int32_t i = 0; i < schema->part_count; i++) {
        const PartType *part = schema->parts[i];
        if (!part->internal) {
            entries.items[entries.count++] = (WordEntry){
                part->name, part->help, part->example, part->settings, catalog_part_name(&page->catalog, part), NULL};
        }
    }
    print_entries(page, components_introduction, entries, trying_examples);
    print_signals(page);
}

// The help of a word's first field describes the whole word, so that field's row says only what kind of value it has.
static const char *value_help(const ChoiceFamily *family, const Field *word)
{
    if (word->table == &who_table && word->offset == offsetof(RuleTarget, who)) {
        return family == &action_family ? "The target of the action. By default `self`."
                                        : "The object that the condition tests. By default `self`.";
    }
    if (word->shape == &comparison_shape) {
        return "The comparison that the number must pass, such as `{\"above\": 2}`. A number alone must match exactly.";
    }
    return "The value that the text above describes.";
}

// Returns whether a word is also on the page of its family's base.
static bool is_borrowed(const Schema *schema, const SchemaChoice *word)
{
    bool found = false;
    for (const SchemaChoice *choice = schema->choices; choice < schema->choices + schema->choice_count; choice++) {
        found |= choice->shape == word->shape && choice->family == word->family->base;
    }
    return found;
}

static void print_family_page(Page *page, const ChoiceFamily *family)
{
    const Schema *schema = page->catalog.schema;
    WordEntries entries = {ARENA_NEW(page->arena, WordEntry, schema->choice_count), 0};
    for (const SchemaChoice *choice = schema->choices; choice < schema->choices + schema->choice_count; choice++) {
        const Field *word = choice->shape->fields;
        if (choice->family == family && !is_borrowed(schema, choice)) {
            const char *home = catalog_choice_name(&page->catalog, *choice);
            entries.items[entries.count++] =
                (WordEntry){word->name, word->help, word->example, choice->shape, home, value_help(family, word)};
        }
    }
    const char *introduction = family == &action_family ? actions_introduction : "";
    introduction = family == &pattern_family ? pattern_actions_introduction : introduction;
    print_entries(page, family == &condition_family ? conditions_introduction : introduction, entries,
                  family == &pattern_family ? trying_patterns : trying_examples);
}

static const ChoiceFamily *family_of_page(const Catalog *catalog)
{
    for (int32_t i = 0; i < catalog->family_count; i++) {
        if (strcmp(catalog_family_page(catalog, catalog->families[i]), catalog->page) == 0) {
            return catalog->families[i];
        }
    }
    return NULL;
}

bool reference_print(const Schema *schema, const char *name, FILE *stream)
{
    Arena arena = {0};
    Page page = {.arena = &arena, .catalog = catalog_create(&arena, schema), .stream = stream};
    page.catalog.page = name;
    const ChoiceFamily *family = family_of_page(&page.catalog);
    bool is_tables = strcmp(name, CATALOG_TABLES) == 0;
    bool exists = family || is_tables || strcmp(name, CATALOG_COMPONENTS) == 0;
    if (exists) {
        const char *title = family ? arena_format(&arena, "%ss", family->noun) : name;
        fprintf(stream, "# %c%s\n\n", toupper((unsigned char)title[0]), title + 1);
        if (family) {
            print_family_page(&page, family);
        } else if (is_tables) {
            print_tables_page(&page);
        } else {
            print_components_page(&page);
        }
        fprintf(stream,
                "---\n\n[Diagnostics](diagnostics.md) explains the messages that a wrong value causes.\n"
                "`starcrypt-mod reference %s` writes this page from the C code, so make any correction there.\n",
                name);
    }
    arena_free(&arena);
    return exists;
}
