// Lays out the listing of `starcrypt-mod show`, with its comments in one column.
#include "modding/show.h"

#include "content/json/locator.h"
#include "modding/field_words.h"

#include <stdlib.h>
#include <string.h>

// Code longer than this is spread over lines where it can be, and doesn't push the other comments to the right.
enum { WIDEST = 80, INDENT = 2 };

static const char at_default[] = "not set: the default";

typedef struct {
    const char *code;
    const char *comment; // or NULL
} Line;

typedef struct {
    Loader *loader;
    Arena *arena;
    bool defaults;
    Line *lines;
    int32_t line_count;
    Locator *locator; // NULL until a place is needed
} Listing;

// Where a value's lines go.
typedef struct {
    int32_t depth;
    // The depth at which its lines are commented out, or NONE. Writing a default down can change what other fields
    // mean, so a listing that is pasted must leave them unset.
    int32_t muted_at;
    bool is_last;
} Position;

static int32_t width_of(const char *text)
{
    int32_t width = 0;
    while (text_next(&text) != 0) {
        width++;
    }
    return width;
}

static const char *indented(Listing *listing, Position position, const char *code)
{
    if (position.muted_at == NONE) {
        return arena_format(listing->arena, "%*s%s", position.depth * INDENT, "", code);
    }
    return arena_format(listing->arena, "%*s// %*s%s", position.muted_at * INDENT, "",
                        (position.depth - position.muted_at) * INDENT, "", code);
}

static void add_line(Listing *listing, const char *code, const char *comment)
{
    ARENA_PUSH(listing->arena, listing->lines, listing->line_count, ((Line){code, comment}));
}

static const char *place_of(Listing *listing, const Node *node)
{
    Diagnostic place = {0};
    listing->locator = listing->locator ? listing->locator : locator_create(listing->arena);
    locator_describe(listing->locator, node->origin->source, locator_find(listing->locator, node->origin).key, &place);
    return arena_format(listing->arena, "%s:%d", place.file, place.line);
}

static const char *comment_on(Listing *listing, const Setting *setting)
{
    Arena *arena = listing->arena;
    if (setting_is_set(setting)) {
        return place_of(listing, setting->node);
    }
    const char *initial = field_words_default(arena, &setting->field);
    if (setting->node) {
        return arena_format(arena, "%s removes it%s%s", place_of(listing, setting->node),
                            initial ? ", leaving the default of " : "", initial ? initial : "");
    }
    if (setting->parent->table) {
        return "a file, with no entry of its own";
    }
    const char *fallback = field_words_fallback(&setting->field);
    if (fallback) {
        return arena_format(arena, "not set. %s", fallback);
    }
    return initial ? at_default
                   : arena_format(arena, "not set%s (%s)", setting->field.required ? ", but needed" : "",
                                  field_words_type(arena, &setting->field, NULL));
}

static bool is_list(const Setting *setting)
{
    return setting->node && setting->node->kind == NODE_LIST;
}

// Returns the value as JSON, or NULL if it is made of members.
static const char *scalar_of(Listing *listing, const Setting *setting)
{
    const Node *node = setting->node;
    if (!node) {
        const char *initial = field_words_default(listing->arena, &setting->field);
        // An absent component or file has no settings, whereas an absent struct has each setting at its default.
        bool is_struct = setting->field.kind == FIELD_KIND_STRUCT && setting->parent->field.kind != FIELD_KIND_PARTS;
        return initial || (is_struct && !field_words_fallback(&setting->field)) ? initial : "null";
    }
    switch (node->kind) {
    case NODE_NULL:
        return "null";
    case NODE_FLAG:
        return node->number != 0 ? "true" : "false";
    case NODE_NUMBER:
        return arena_format(listing->arena, "%.15g", node->number);
    case NODE_TEXT:
        return source_quote(listing->arena, node->text);
    default:
        return NULL;
    }
}

static SettingList shown_members(Listing *listing, const Setting *setting)
{
    SettingList members = (is_list(setting) ? setting_items : setting_members)(listing->loader, setting);
    bool shows_unset = (listing->defaults || !setting->node) && setting->field.kind != FIELD_KIND_PARTS;
    int32_t kept = 0;
    for (int32_t i = 0; i < members.count; i++) {
        if (members.items[i].node || shows_unset) {
            members.items[kept++] = members.items[i];
        }
    }
    members.count = kept;
    return members;
}

static const char *key_of(Listing *listing, const Setting *setting)
{
    return setting->key ? arena_format(listing->arena, "%s: ", source_quote(listing->arena, setting->key)) : "";
}

// Returns the value on one line, or NULL if it is too long or if `comment` is not true of all of it.
static const char *one_line(Listing *listing, const Setting *setting, const char *comment)
{
    const char *scalar = scalar_of(listing, setting);
    if (scalar) {
        return scalar;
    }
    SettingList members = shown_members(listing, setting);
    const char *inside = "";
    for (int32_t i = 0; i < members.count; i++) {
        const Setting *member = &members.items[i];
        const char *value =
            strcmp(comment_on(listing, member), comment) == 0 ? one_line(listing, member, comment) : NULL;
        if (!value || width_of(inside) > WIDEST) {
            return NULL;
        }
        inside = arena_format(listing->arena, "%s%s%s%s", inside, i > 0 ? ", " : "", key_of(listing, member), value);
    }
    if (is_list(setting)) {
        return arena_format(listing->arena, "[%s]", inside);
    }
    return arena_format(listing->arena, inside[0] ? "{ %s }" : "{%s}", inside);
}

static void add_setting(Listing *listing, const Setting *setting, const char *key, Position position);

static void add_members(Listing *listing, SettingList members, Position outer)
{
    int32_t last_set = NONE;
    for (int32_t i = 0; i < members.count; i++) {
        last_set = members.items[i].node ? i : last_set;
    }
    for (int32_t i = 0; i < members.count; i++) {
        const Setting *member = &members.items[i];
        Position position = {outer.depth + 1, outer.muted_at, .is_last = i == last_set};
        if (!member->node && position.muted_at == NONE) {
            position.muted_at = position.depth;
        }
        add_setting(listing, member, key_of(listing, member), position);
    }
}

static void add_setting(Listing *listing, const Setting *setting, const char *key, Position position)
{
    Arena *arena = listing->arena;
    const char *comma = position.is_last ? "" : ",";
    bool is_scalar = scalar_of(listing, setting);
    SettingList members = is_scalar ? (SettingList){0} : shown_members(listing, setting);
    bool is_unset_struct = !setting->node && members.count > 0 && !setting->parent->table;
    const char *comment = is_unset_struct ? at_default : comment_on(listing, setting);
    const char *value = one_line(listing, setting, comment);
    const char *code = value ? indented(listing, position, arena_format(arena, "%s%s%s", key, value, comma)) : NULL;
    if (code && (members.count == 0 || width_of(code) <= WIDEST)) {
        add_line(listing, code, comment);
        return;
    }
    add_line(listing, indented(listing, position, arena_format(arena, "%s%s", key, is_list(setting) ? "[" : "{")),
             setting->node ? NULL : comment);
    add_members(listing, members, position);
    add_line(listing, indented(listing, position, arena_format(arena, "%s%s", is_list(setting) ? "]" : "}", comma)),
             NULL);
}

// Returns whether a mod could set this value by the keys that lead to it, and change nothing else.
static bool can_be_patched(const Setting *setting)
{
    const Setting *parent = setting->parent;
    return !parent ||
           (setting->key && (!setting_is_set(parent) || parent->node->kind == NODE_OBJECT) && can_be_patched(parent));
}

// Opens the objects around a setting from the top of a file, and returns how many they are.
static int32_t open_around(Listing *listing, const Setting *setting)
{
    if (!setting->parent) {
        return 0;
    }
    int32_t depth = open_around(listing, setting->parent);
    add_line(listing, arena_format(listing->arena, "%*s%s{", depth * INDENT, "", key_of(listing, setting->parent)),
             NULL);
    return depth + 1;
}

static void add_value(Listing *listing, const Setting *setting)
{
    if (!can_be_patched(setting)) {
        const char *path = text_printable(listing->arena, setting_path(listing->arena, setting));
        add_line(listing, arena_format(listing->arena, "// %s", path), NULL);
        add_setting(listing, setting, "", (Position){.muted_at = NONE, .is_last = true});
        return;
    }
    int32_t depth = open_around(listing, setting);
    add_setting(listing, setting, key_of(listing, setting), (Position){depth, NONE, .is_last = true});
    while (depth-- > 0) {
        add_line(listing, arena_format(listing->arena, "%*s}", depth * INDENT, ""), NULL);
    }
}

// Numbers come first and by their value, as waves are played.
static int compare_ids(const void *left, const void *right)
{
    const char *a = ((const Setting *)left)->key;
    const char *b = ((const Setting *)right)->key;
    int32_t number = 0;
    int32_t first = text_to_number(a, &number) ? number : INT32_MAX;
    int32_t second = text_to_number(b, &number) ? number : INT32_MAX;
    return first != second ? first - second : text_compare_folded(a, b);
}

static void add_ids(Listing *listing, const Setting *table)
{
    SettingList entries = setting_members(listing->loader, table);
    if (entries.count == 0) {
        add_line(listing, arena_format(listing->arena, "// %s has no entries", table->key), NULL);
        return;
    }
    qsort(entries.items, (size_t)entries.count, sizeof(Setting), compare_ids);
    for (int32_t i = 0; i < entries.count; i++) {
        const Setting *entry = &entries.items[i];
        bool is_broken = !entry->node && !table->table->type->resolve;
        add_line(listing, text_printable(listing->arena, entry->key),
                 is_broken ? "its \"extends\" is broken" : comment_on(listing, entry));
    }
}

void show_print(Loader *loader, const Setting *setting, bool defaults, FILE *stream)
{
    Listing listing = {.loader = loader, .arena = loader->arena, .defaults = defaults};
    (setting->table ? add_ids : add_value)(&listing, setting);
    int32_t column = 0;
    for (int32_t i = 0; i < listing.line_count; i++) {
        int32_t width = width_of(listing.lines[i].code);
        column = listing.lines[i].comment && width > column && width <= WIDEST ? width : column;
    }
    for (int32_t i = 0; i < listing.line_count; i++) {
        Line line = listing.lines[i];
        fputs(line.code, stream);
        if (line.comment) {
            int32_t gap = column - width_of(line.code);
            fprintf(stream, "%*s  // %s", gap > 0 ? gap : 0, "", text_printable(listing.arena, line.comment));
        }
        fputc('\n', stream);
    }
}
