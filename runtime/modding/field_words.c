// Phrases a field's type, limits and default, as plain text or as Markdown.
#include "modding/field_words.h"

#include "world/traits.h"

#include <ctype.h>
#include <string.h>

static const char *anchor_of(Arena *arena, const char *heading)
{
    // Markdown viewers make an anchor of a heading's letters and digits, in lower case, with hyphens for spaces.
    char *anchor = arena_text(arena, heading, strlen(heading));
    char *end = anchor;
    for (const char *at = heading; *at; at++) {
        if (isalnum((unsigned char)*at) || *at == ' ') {
            *end++ = (char)(*at == ' ' ? '-' : tolower((unsigned char)*at));
        }
    }
    *end = '\0';
    return arena_format(arena, "#%s", anchor);
}

const char *field_words_link(Arena *arena, const char *label, const char *heading)
{
    return arena_format(arena, "[%s](%s)", label, anchor_of(arena, heading));
}

// Returns a label, which with `links` leads to a page of the reference. `heading` is NULL for the top of the page.
static const char *mention(Arena *arena, const char *label, const char *page, const char *heading, const Catalog *links)
{
    if (!links) {
        return label;
    }
    const char *file = heading && strcmp(page, links->page) == 0 ? "" : arena_format(arena, "%s.md", page);
    return arena_format(arena, "[%s](%s%s)", label, file, heading ? anchor_of(arena, heading) : "");
}

static const char *list_words(Arena *arena, const char *const *words)
{
    const char *phrase = arena_format(arena, "`%s`", words[0]);
    for (int32_t i = 1; words[i]; i++) {
        phrase = arena_format(arena, "%s%s`%s`", phrase, words[i + 1] ? ", " : " or ", words[i]);
    }
    return phrase;
}

static const char *name_phrase(Arena *arena, const TableType *table, const char *plural, const Catalog *links)
{
    if (table == &phrase_table) {
        return arena_format(arena, "text%s", plural);
    }
    const char *const *names = links ? catalog_fixed_names(links, table) : NULL;
    if (names) {
        return list_words(arena, names);
    }
    if (table->derived) {
        return arena_format(arena, "%s name%s", table->noun, plural);
    }
    return arena_format(arena, "%sid%s in %s", table->resolve ? arena_format(arena, "file%s or ", plural) : "", plural,
                        mention(arena, arena_format(arena, "`%s`", table->name), CATALOG_TABLES, table->name, links));
}

// `plural` is "s" or "".
static const char *value_phrase(Arena *arena, const Field *field, const char *plural, const Catalog *links)
{
    switch (field->kind) {
    case FIELD_KIND_FLAG:
        return "true or false";
    case FIELD_KIND_INT:
        return arena_format(arena, "whole number%s", plural);
    case FIELD_KIND_FLOAT:
        return field->unit ? arena_format(arena, "number%s, or as in `\"18%s\"`", plural, field->unit)
                           : arena_format(arena, "number%s", plural);
    case FIELD_KIND_BITS:
        return "16 hex digits";
    case FIELD_KIND_WORD:
        return list_words(arena, field->words);
    case FIELD_KIND_COLOR:
        return arena_format(arena, "colour%s", plural);
    case FIELD_KIND_NAME:
        return name_phrase(arena, field->table, plural, links);
    case FIELD_KIND_PARTS:
        return mention(arena, "components", CATALOG_COMPONENTS, NULL, links);
    case FIELD_KIND_CHOICE:
        return mention(arena, arena_format(arena, "%s%s", field->family->noun, plural),
                       links ? catalog_family_page(links, field->family) : NULL, NULL, links);
    case FIELD_KIND_STRUCT:
        if (links) {
            const NamedShape *named = catalog_find(links, field->shape);
            return mention(arena, named->name, named->page, named->name, links);
        }
        return arena_format(arena, "object%s", plural);
    default:
        return arena_format(arena, "text%s", plural);
    }
}

const char *field_words_type(Arena *arena, const Field *field, const Catalog *links)
{
    if (field->kind == FIELD_KIND_NAMES) {
        return arena_format(arena, "list of %s", name_phrase(arena, field->table, "s", links));
    }
    if (field->kind != FIELD_KIND_LIST && field->kind != FIELD_KIND_MAP) {
        return value_phrase(arena, field, "", links);
    }
    Field item = field_item(field);
    const char *items = value_phrase(arena, &item, "s", links);
    return field->kind == FIELD_KIND_MAP
               ? arena_format(arena, "%s by id", items)
               : arena_format(arena, "%s %s", field->lone ? "one or a list of" : "list of", items);
}

// Writes a number with commas between the thousands.
static const char *grouped(Arena *arena, double number)
{
    if (fabs(number) < 1000 || number != floor(number)) {
        return arena_format(arena, "%.15g", number);
    }
    return arena_format(arena, "%s,%03d", grouped(arena, trunc(number / 1000)), (int)fmod(fabs(number), 1000));
}

static const char *number_range(Arena *arena, const Field *field)
{
    double least = field_least(field);
    if (field_most(field) < FIELD_LIMIT) {
        return arena_format(arena, "%s to %s", grouped(arena, least), grouped(arena, field_most(field)));
    }
    return least > -FIELD_LIMIT ? arena_format(arena, "%s or more", grouped(arena, least)) : "";
}

static const char *length_range(Arena *arena, const Field *field)
{
    if (field->most == 0) {
        return field->least > 0 ? arena_format(arena, "%d or more items", field->least) : "";
    }
    return arena_format(arena, "%s to %s items", field->least > 0 ? grouped(arena, field->least) : "up",
                        grouped(arena, field->most));
}

const char *field_words_range(Arena *arena, const Field *field)
{
    if (field->kind != FIELD_KIND_LIST && field->kind != FIELD_KIND_MAP) {
        return field->kind == FIELD_KIND_INT || field->kind == FIELD_KIND_FLOAT ? number_range(arena, field) : "";
    }
    Field item = field_item(field);
    const char *length = length_range(arena, field);
    const char *each = field_words_range(arena, &item);
    return each[0] ? arena_format(arena, "%s%seach %s", length, length[0] ? ", " : "", each) : length;
}

const char *field_words_fallback(const Field *field)
{
    return field->help ? strstr(field->help, "By default") : NULL;
}

const char *field_words_default(Arena *arena, const Field *field)
{
    // A number that starts beyond the usual limit stands for no bound at all.
    bool is_unbounded = field->kind == FIELD_KIND_FLOAT && fabs(field->initial) >= FIELD_LIMIT;
    if (field->required || is_unbounded || field_words_fallback(field)) {
        return NULL;
    }
    switch (field->kind) {
    case FIELD_KIND_FLAG:
        return field->initial != 0 ? "true" : "false";
    case FIELD_KIND_INT:
    case FIELD_KIND_FLOAT:
        // Seven digits are all that a float keeps, and all that a default written as one has.
        return arena_format(arena, field->initial == floor(field->initial) ? "%.0f" : "%.7g", field->initial);
    case FIELD_KIND_WORD:
        return source_quote(arena, field->words[(int32_t)field->initial]);
    case FIELD_KIND_COLOR: {
        Color color = (Color)field->initial;
        return (color & 0xff) == 0xff ? arena_format(arena, "\"#%06x\"", color >> 8)
                                      : arena_format(arena, "\"#%08x\"", color);
    }
    case FIELD_KIND_STRUCT:
    case FIELD_KIND_LIST:
        return field->initial != 0 ? arena_format(arena, "%.7g", field->initial) : NULL;
    default:
        return NULL;
    }
}

const char *field_words_describe(Arena *arena, const Field *field)
{
    const char *range = field_words_range(arena, field);
    const char *initial = field_words_default(arena, field);
    char *facts =
        arena_format(arena, "%s%s%s.%s%s", field_words_type(arena, field, NULL), range[0] ? ", " : "", range,
                     initial ? arena_format(arena, " Default: %s.", initial) : "", field->required ? " Required." : "");
    facts[0] = (char)toupper((unsigned char)facts[0]);
    return field->help ? arena_format(arena, "%s\n%s", field->help, facts) : facts;
}
