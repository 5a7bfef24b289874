// Translates the field tables into JSON Schema.
#include "modding/editor_schema.h"

#include "content/manifest.h"
#include "modding/field_words.h"
#include "modding/json_layout.h"
#include "world/prefabs.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Most fields then have a line each, which keeps the file short and its changes easy to review.
enum { LONGEST_LINE = 480 };

typedef struct {
    Arena *arena;
    Catalog catalog;
    json_t *definitions;
    const ChoiceFamily *dialect; // of the nearest word around the value that has blocks; see field_family
    bool takes_formulas;         // the value is among a rule word's own settings
} Writer;

static json_t *value_schema(Writer *writer, const Field *field);

static json_t *number(double value)
{
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *nullable(const char *type)
{
    return json_pack("{s[ss]}", "type", type, "null");
}

static json_t *with(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
    return object;
}

static json_t *reference_to(const char *name)
{
    return json_pack("{ss+}", "$ref", "#/definitions/", name);
}

// Returns whether the caller is the first to use this name, and so must define it. The name is taken at once, as a
// definition may refer to itself.
static bool claim(Writer *writer, const char *name)
{
    return !json_object_get(writer->definitions, name) && with(writer->definitions, name, json_true());
}

// Draft-07 ignores whatever stands beside a "$ref", so one is wrapped before it is described.
static json_t *described(json_t *schema, const char *description)
{
    json_t *result = json_pack("{ss*}", "description", description);
    if (json_object_get(schema, "$ref")) {
        return with(result, "allOf", json_pack("[o]", schema));
    }
    json_object_update(result, schema);
    json_decref(schema);
    return result;
}

// Describes an object in which comment keys may hold anything, and keys without a property must match `others`.
static json_t *object_of(json_t *others)
{
    return with(with(nullable("object"), "patternProperties", json_pack("{sb}", "^[_$]", true)), "additionalProperties",
                others);
}

static json_t *number_schema(Writer *writer, const Field *field)
{
    json_t *schema = nullable(field->kind == FIELD_KIND_INT ? "integer" : "number");
    if (writer->takes_formulas || field->is_formula) {
        json_array_append_new(json_object_get(schema, "type"), json_string("string"));
    }
    if (field->is_formula) {
        json_array_append_new(json_object_get(schema, "type"), json_string("boolean"));
    }
    if (field->unit) {
        const char *pattern = "^ *-?[0-9]+(\\.[0-9]+)?([eE][-+]?[0-9]+)? *";
        for (const unsigned char *at = (const unsigned char *)field->unit; *at; at++) {
            pattern = arena_format(writer->arena, "%s[%c%c]", pattern, tolower(*at), toupper(*at));
        }
        json_array_append_new(json_object_get(schema, "type"), json_string("string"));
        with(schema, "pattern", json_sprintf("%s$", pattern));
    }
    return with(with(schema, "minimum", number(field_least(field))), "maximum", number(field_most(field)));
}

static json_t *word_schema(const char *const *words)
{
    json_t *list = json_array();
    for (; *words; words++) {
        json_array_append_new(list, json_string(*words));
    }
    json_array_append_new(list, json_null());
    return json_pack("{so}", "enum", list);
}

static json_t *name_schema(const Writer *writer, const TableType *table)
{
    const char *const *names = catalog_fixed_names(&writer->catalog, table);
    if (names) {
        return word_schema(names);
    }
    return table->numbered ? json_pack("{s[sss]}", "type", "string", "number", "null") : nullable("string");
}

// Describes one item of a list or a map. Only a word's own numbers can be expressions, and not those of its items.
static json_t *item_schema(Writer *writer, const Field *list)
{
    Field item = field_item(list);
    bool takes_formulas = writer->takes_formulas;
    writer->takes_formulas = false;
    json_t *schema = value_schema(writer, &item);
    writer->takes_formulas = takes_formulas;
    return schema;
}

// Describes a list in brackets, whatever its length.
static json_t *array_schema(Writer *writer, const Field *field)
{
    json_t *items = field->kind == FIELD_KIND_NAMES ? name_schema(writer, field->table) : item_schema(writer, field);
    json_t *schema = with(nullable("array"), "items", items);
    return field->most > 0 ? with(schema, "maxItems", json_integer(field->most)) : schema;
}

static json_t *list_schema(Writer *writer, const Field *field)
{
    json_t *schema = array_schema(writer, field);
    if (field->least > 0) {
        with(schema, "minItems", json_integer(field->least));
    }
    return field->lone ? json_pack("{s[oo]}", "anyOf", schema, item_schema(writer, field)) : schema;
}

static json_t *property_schema(Writer *writer, const Field *field)
{
    if (field->kind == FIELD_KIND_IGNORED) {
        return json_pack("{sssb}", "description", "This key is accepted, and means nothing.", "doNotSuggest", true);
    }
    json_t *schema = described(value_schema(writer, field), field_words_describe(writer->arena, field));
    const char *initial = field_words_default(writer->arena, field);
    return initial ? with(schema, "default", json_loads(initial, JSON_DECODE_ANY, NULL)) : schema;
}

// `key` is the field's name or its alias, which works but is not offered.
static void add_key(Writer *writer, json_t *properties, const Field *field, const char *key)
{
    bool is_alias = key != field->name;
    json_t *schema = property_schema(writer, field);
    with(properties, key, is_alias ? with(schema, "doNotSuggest", json_true()) : schema);
    if (field->kind == FIELD_KIND_LIST || field->kind == FIELD_KIND_NAMES) {
        const char *help = arena_format(writer->arena, "Adds to the end of `%s`, and keeps what it has.", field->name);
        schema = described(array_schema(writer, field), help);
        with(properties, arena_format(writer->arena, "%s+", key),
             is_alias ? with(schema, "doNotSuggest", json_true()) : schema);
    }
}

// `table` is given for an entry, which may extend another.
static json_t *object_schema(Writer *writer, const Shape *shape, const TableType *table)
{
    json_t *properties = json_object();
    if (table) {
        Field extends = catalog_extends(table);
        add_key(writer, properties, &extends, extends.name);
    }
    FieldList fields = catalog_fields(writer->arena, shape);
    for (int32_t i = 0; i < fields.count; i++) {
        add_key(writer, properties, fields.items[i], fields.items[i]->name);
        if (fields.items[i]->alias) {
            add_key(writer, properties, fields.items[i], fields.items[i]->alias);
        }
    }
    return with(object_of(json_false()), "properties", properties);
}

static json_t *first_fields(Writer *writer, const Shape *shape, int32_t count)
{
    json_t *schemas = json_array();
    for (int32_t i = 0; i < count; i++) {
        json_array_append_new(schemas, value_schema(writer, &shape->fields[i]));
    }
    return schemas;
}

// Returns what an editor offers for a new value: the keys that it needs, or both halves of a pair, each with a tab
// stop.
static json_t *add_snippet(Writer *writer, json_t *schema, const Shape *shape)
{
    json_t *body = json_object();
    FieldList fields = catalog_fields(writer->arena, shape);
    for (int32_t i = 0; i < fields.count; i++) {
        if (fields.items[i]->required || shape->pair) {
            with(body, fields.items[i]->name, json_sprintf("^$%zu", json_object_size(body) + 1));
        }
    }
    if (json_object_size(body) > 0) {
        with(schema, "defaultSnippets", json_pack("[{sO}]", "body", body));
    }
    json_decref(body);
    return schema;
}

static json_t *shape_schema(Writer *writer, const Shape *shape, const TableType *table)
{
    json_t *object = add_snippet(writer, object_schema(writer, shape, table), shape);
    if (shape->shorthand == 0 && !shape->pair && shape != &placed_shape) {
        return object;
    }
    json_t *forms = json_pack("[o]", object);
    if (shape->shorthand > 0 && shape->fields->family) {
        json_array_append_new(forms, value_schema(writer, shape->fields));
    } else if (shape->shorthand > 0) {
        json_array_append_new(forms, json_pack("{s[ss]so}", "type", "number", "string", "allOf",
                                               first_fields(writer, shape, shape->shorthand)));
    }
    if (shape->pair) {
        json_array_append_new(forms, json_pack("{sssosisi}", "type", "array", "items", first_fields(writer, shape, 2),
                                               "minItems", 2, "maxItems", 2));
    }
    if (shape == &placed_shape) {
        json_array_append_new(forms, described(json_pack("{ss}", "type", "string"), "The id of a prefab."));
    }
    return json_pack("{so}", "anyOf", forms);
}

static bool has_block(const Shape *shape)
{
    bool found = false;
    for (int32_t i = 0; i < shape->count; i++) {
        found |= shape->fields[i].is_block;
    }
    return found;
}

// A shape has a definition for each context that changes what it takes.
static json_t *shape_reference(Writer *writer, const Shape *shape, const char *name)
{
    if (writer->takes_formulas) {
        name = arena_format(writer->arena, "%s.inRule", name);
    } else if (has_block(shape) && writer->dialect && writer->dialect->base) {
        name = arena_format(writer->arena, "%s.%s", name, catalog_family_key(writer->dialect));
    }
    if (claim(writer, name)) {
        with(writer->definitions, name, shape_schema(writer, shape, NULL));
    }
    return reference_to(name);
}

static json_t *parts_reference(Writer *writer)
{
    static const char name[] = "components";
    const Schema *schema = writer->catalog.schema;
    if (claim(writer, name)) {
        json_t *properties = json_object();
        for (const PartType *const *part = schema->parts; part < schema->parts + schema->part_count; part++) {
            if (!(*part)->internal) {
                json_t *settings =
                    shape_reference(writer, (*part)->settings, catalog_part_name(&writer->catalog, *part));
                with(properties, (*part)->name, described(settings, (*part)->help));
            }
        }
        with(writer->definitions, name, with(object_of(json_false()), "properties", properties));
    }
    return reference_to(name);
}

static json_t *choice_schema(Writer *writer, const Shape *shape)
{
    const Field *word = shape->fields;
    json_t *schema = object_schema(writer, shape, NULL);
    if (!word->required && word->kind != FIELD_KIND_FLAG) {
        json_t *forms = json_pack("{s[o{sb}]}", "anyOf", value_schema(writer, word), "const", true);
        with(json_object_get(schema, "properties"), word->name,
             described(forms, field_words_describe(writer->arena, word)));
    }
    return with(schema, "required", json_pack("[s]", word->name));
}

static json_t *family_schema(Writer *writer, const ChoiceFamily *family)
{
    const Schema *schema = writer->catalog.schema;
    json_t *words = json_array();
    json_t *helps = json_array();
    json_t *snippets = json_array();
    json_t *forms = json_pack("[{soso}]", "enum", words, "enumDescriptions", helps);
    for (const SchemaChoice *choice = schema->choices; choice < schema->choices + schema->choice_count; choice++) {
        const Field *word = choice->shape->fields;
        if (choice->family != family) {
            continue;
        }
        if (!word->required) {
            json_array_append_new(words, json_string(word->name));
            json_array_append_new(helps, json_string(word->help ? word->help : ""));
        }
        json_array_append_new(snippets, json_pack("{ssss*s{ss}}", "label", word->name, "description", word->help,
                                                  "body", word->name, "^$1"));
        const char *name = catalog_choice_name(&writer->catalog, *choice);
        with(writer->definitions, name, choice_schema(writer, choice->shape));
        json_array_append_new(forms, reference_to(name));
    }
    if (family->for_text) {
        json_array_append_new(forms, described(json_pack("{ss}", "type", "string"), family->for_text->fields->help));
    }
    return json_pack("{soso}", "anyOf", forms, "defaultSnippets", snippets);
}

static json_t *family_reference(Writer *writer, const ChoiceFamily *family)
{
    const char *name = catalog_family_key(family);
    if (claim(writer, name)) {
        Writer inner = *writer;
        inner.dialect = family->dialect ? family : writer->dialect;
        inner.takes_formulas = family->finish_list != NULL;
        with(writer->definitions, name, family_schema(&inner, family));
    }
    return reference_to(name);
}

static json_t *value_schema(Writer *writer, const Field *field)
{
    switch (field->kind) {
    case FIELD_KIND_FLAG:
        return nullable("boolean");
    case FIELD_KIND_INT:
    case FIELD_KIND_FLOAT:
        return number_schema(writer, field);
    case FIELD_KIND_BITS:
        return with(nullable("string"), "pattern", json_string("^[0-9a-fA-F]{16}$"));
    case FIELD_KIND_WORD:
        return word_schema(field->words);
    case FIELD_KIND_COLOR:
        // This format makes VS Code show its colour picker.
        return with(with(nullable("string"), "format", json_string("color-hex")), "pattern",
                    json_string("^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"));
    case FIELD_KIND_NAME:
        return name_schema(writer, field->table);
    case FIELD_KIND_NAMES:
    case FIELD_KIND_LIST:
        return list_schema(writer, field);
    case FIELD_KIND_STRUCT:
        return shape_reference(writer, field->shape, catalog_find(&writer->catalog, field->shape)->name);
    case FIELD_KIND_MAP:
        return object_of(item_schema(writer, field));
    case FIELD_KIND_PARTS:
        return parts_reference(writer);
    case FIELD_KIND_CHOICE:
        return family_reference(writer, field_family(field, writer->dialect));
    default:
        return nullable("string");
    }
}

static json_t *tables_schema(Writer *writer)
{
    const Schema *schema = writer->catalog.schema;
    json_t *properties = json_object();
    for (int32_t i = 0; i < schema->table_count; i++) {
        const TableType *table = schema->tables[i];
        if (table->derived) {
            continue;
        }
        json_t *entry = shape_schema(writer, table->shape, table->single ? NULL : table);
        with(writer->definitions, table->name, table->single ? entry : object_of(entry));
        with(properties, table->name, described(reference_to(table->name), table->help));
        if (table->alias) {
            const char *help = arena_format(writer->arena, "Another name for `%s`.", table->name);
            with(properties, table->alias,
                 with(described(reference_to(table->name), help), "doNotSuggest", json_true()));
        }
    }
    return with(object_of(json_false()), "properties", properties);
}

static void print_schema(const Schema *schema, const char *title, bool is_manifest, FILE *stream)
{
    Arena arena = {0};
    Writer writer = {.arena = &arena, .catalog = catalog_create(&arena, schema), .definitions = json_object()};
    json_t *whole = json_pack("{sssssssbsb}", "$schema", "http://json-schema.org/draft-07/schema#", "$comment",
                              "Made by starcrypt-mod from the field tables.", "title", title, "allowComments", true,
                              "allowTrailingCommas", true);
    json_t *top = is_manifest ? object_schema(&writer, &manifest_shape, NULL) : tables_schema(&writer);
    json_object_update(whole, top);
    json_layout_print(with(whole, "definitions", writer.definitions), LONGEST_LINE, stream);
    json_decref(top);
    json_decref(whole);
    arena_free(&arena);
}

void editor_schema_print_content(FILE *stream, const void *schema)
{
    print_schema(schema, "Starcrypt content", false, stream);
}

void editor_schema_print_manifest(FILE *stream, const void *schema)
{
    print_schema(schema, "A Starcrypt mod's manifest", true, stream);
}
