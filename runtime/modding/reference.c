#include "modding/reference.h"

#include "content/manifest.h"
#include "modding/field_words.h"
#include "world/prefabs.h"

#include <ctype.h>
#include <string.h>

static const char introduction[] =
    "# Field reference\n\n"
    "Every key that content can have. `starcrypt-mod reference` makes this page from the tables that the loader\n"
    "reads by, so change those rather than it. [Content](../making/content.md) explains packs, mods and `extends`.\n\n"
    "Time is in steps, 60 to a second, and distance is in logical pixels, with y growing downward. A key that is not\n"
    "**needed** may be left out. Where it has no default, it is then empty or does as its meaning says. Any entry "
    "with\n"
    "an id may have `extends`, and a list's key may end in `+` to add to it.\n\n";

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

static const char *family_heading(Page *page, const ChoiceFamily *family)
{
    return arena_format(page->arena, "%c%ss", toupper((unsigned char)family->noun[0]), family->noun + 1);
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

static void print_row(Page *page, const Field *field, const char *key)
{
    const char *initial = field_words_default(page->arena, field);
    fprintf(page->stream, "| %s | %s | %s | %s | ", key, field_words_type(page->arena, field, &page->catalog),
            field->required ? "**needed**"
            : initial       ? code(page, initial)
                            : "",
            field_words_range(page->arena, field));
    print_help(page, field->help);
    if (field->alias) {
        fprintf(page->stream, " Also read as `%s`.", field->alias);
    }
    fputs(" |\n", page->stream);
}

static void print_short_forms(Page *page, const Shape *shape)
{
    const Field *fields = shape->fields;
    if (shape->shorthand == 1) {
        fprintf(page->stream, "A value alone stands for `%s`.\n\n", fields[0].name);
    } else if (shape->shorthand > 1) {
        fprintf(page->stream, "A value alone stands for both `%s` and `%s`.\n\n", fields[0].name, fields[1].name);
    }
    if (shape->pair) {
        fprintf(page->stream, "It may be written as a list, `[%s, %s]`.\n\n", fields[0].name, fields[1].name);
    }
    if (shape == &placed_shape) {
        fputs("A prefab's id alone stands for that prefab.\n\n", page->stream);
    }
}

// An object's many keys are listed once, and whatever else has them all links there.
static void print_fields(Page *page, const Shape *shape, const char *name)
{
    const char *object = catalog_find(&page->catalog, &blueprint_shape)->name;
    bool links = shape_find(shape, "children") == shape_find(&blueprint_shape, "children") && strcmp(name, object) != 0;
    print_short_forms(page, shape);
    if (links) {
        fprintf(page->stream, "It has every key of an %s.\n\n", field_words_link(page->arena, object, object));
    }
    FieldList fields = catalog_fields(page->arena, shape);
    int32_t rows = 0;
    for (int32_t i = 0; i < fields.count; i++) {
        const Field *field = fields.items[i];
        if (field->kind != FIELD_KIND_IGNORED && !(links && shape_find(&blueprint_shape, field->name) == field)) {
            fputs(rows++ == 0 ? columns : "", page->stream);
            print_row(page, field, code(page, field->name));
        }
    }
    fputs(rows > 0 ? "\n" : links ? "" : "It has no keys; write `{}`.\n\n", page->stream);
}

static void print_heading(Page *page, const char *level, const char *name, const char *help)
{
    fprintf(page->stream, "%s `%s`\n\n", level, name);
    print_help(page, help);
    fputs("\n\n", page->stream);
}

static void print_shapes_at_home(Page *page, const char *home)
{
    for (int32_t i = 0; i < page->catalog.shape_count; i++) {
        const NamedShape *named = &page->catalog.shapes[i];
        if (!named->is_shared && strcmp(named->home, home) == 0) {
            print_heading(page, "####", named->name, named->help);
            print_fields(page, named->shape, named->name);
        }
    }
}

static void print_section(Page *page, const char *name, const char *help, const Shape *shape)
{
    print_heading(page, "###", name, help);
    print_fields(page, shape, name);
    print_shapes_at_home(page, name);
}

static void print_index_row(Page *page, const char *label, const char *heading, const char *help)
{
    fprintf(page->stream, "| %s | ", field_words_link(page->arena, code(page, label), heading));
    print_help(page, help);
    fputs(" |\n", page->stream);
}

static void print_tables(Page *page)
{
    const Schema *schema = page->catalog.schema;
    fputs("## Tables\n\nThese are the keys at the top of a content file.\n\n| table | holds |\n|---|---|\n",
          page->stream);
    for (int32_t i = 0; i < schema->table_count; i++) {
        if (!schema->tables[i]->derived) {
            print_index_row(page, schema->tables[i]->name, schema->tables[i]->name, schema->tables[i]->help);
        }
    }
    fputc('\n', page->stream);
    for (int32_t i = 0; i < schema->table_count; i++) {
        const TableType *table = schema->tables[i];
        if (!table->derived) {
            const char *form = table->single ? "It is one object, with no ids." : "Each entry stands under its id.";
            const char *alias = table->alias ? arena_format(page->arena, " Also read as `%s`.", table->alias) : "";
            const char *help = arena_format(page->arena, "%s %s%s", table->help ? table->help : "", form, alias);
            print_section(page, table->name, help, table->shape);
        }
    }
}

static void print_shared_shapes(Page *page)
{
    fputs("## Shared shapes\n\nValues that many tables have.\n\n", page->stream);
    for (int32_t i = 0; i < page->catalog.shape_count; i++) {
        const NamedShape *named = &page->catalog.shapes[i];
        if (named->is_shared) {
            print_section(page, named->name, named->help, named->shape);
        }
    }
}

static void print_components(Page *page)
{
    const Schema *schema = page->catalog.schema;
    fputs("## Components\n\nThese are the keys of an object's `components`.\n\n| component | does |\n|---|---|\n",
          page->stream);
    for (int32_t i = 0; i < schema->part_count; i++) {
        const PartType *part = schema->parts[i];
        if (!part->internal) {
            print_index_row(page, part->name, catalog_part_name(&page->catalog, part), part->help);
        }
    }
    fputc('\n', page->stream);
    for (int32_t i = 0; i < schema->part_count; i++) {
        const PartType *part = schema->parts[i];
        if (!part->internal) {
            print_section(page, catalog_part_name(&page->catalog, part), part->help, part->settings);
        }
    }
}

static void print_family(Page *page, const ChoiceFamily *family)
{
    const Schema *schema = page->catalog.schema;
    fprintf(page->stream,
            "## %s\n\nEach %s is an object with one of the keys in bold, and any of those indented below that. Unless\n"
            "its value is needed, the word alone in quotes will do.\n\n%s",
            family_heading(page, family), family->noun, columns);
    for (const SchemaChoice *choice = schema->choices; choice < schema->choices + schema->choice_count; choice++) {
        FieldList fields = choice->family == family ? catalog_fields(page->arena, choice->shape) : (FieldList){0};
        for (int32_t i = 0; i < fields.count; i++) {
            const Field *field = fields.items[i];
            print_row(page, field, arena_format(page->arena, i == 0 ? "**`%s`**" : "&emsp;`%s`", field->name));
        }
    }
    fputc('\n', page->stream);
    print_shapes_at_home(page, family->noun);
}

static void print_contents_item(Page *page, const char *heading)
{
    fprintf(page->stream, "- %s\n", field_words_link(page->arena, heading, heading));
}

void reference_print(const Schema *schema, FILE *stream)
{
    Arena arena = {0};
    Page page = {.arena = &arena, .catalog = catalog_create(&arena, schema), .stream = stream};
    fputs(introduction, stream);
    print_contents_item(&page, "Tables");
    print_contents_item(&page, "Shared shapes");
    print_contents_item(&page, "Components");
    for (int32_t i = 0; i < page.catalog.family_count; i++) {
        print_contents_item(&page, family_heading(&page, page.catalog.families[i]));
    }
    print_contents_item(&page, "Manifest");
    fputc('\n', stream);

    print_tables(&page);
    print_shared_shapes(&page);
    print_components(&page);
    for (int32_t i = 0; i < page.catalog.family_count; i++) {
        print_family(&page, page.catalog.families[i]);
    }
    fputs("## Manifest\n\n", stream);
    print_section(&page, CATALOG_MANIFEST, "What a mod says about itself, in `" MANIFEST_FILE "` beside `content/`.",
                  &manifest_shape);
    fputs("[Diagnostics](diagnostics.md) explains what the loader says when a value breaks these rules.\n", stream);
    arena_free(&arena);
}
