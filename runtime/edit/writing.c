// Finds or makes the place in a draft where an address is written, and writes values there.
#include "edit/writing.h"

#include "base/file.h"
#include "content/manifest.h"
#include "edit/json_text.h"

#include <string.h>

// This file takes the entries of a table that no file of the mod or pack has yet.
#define SPARE_FILE "content/edits.json"

const char *writing_folder(const Content *content)
{
    return content->mod_count > 0 ? content->mods[content->mod_count - 1].folder : content->pack_folder;
}

static bool find_table(const JsonText *json, const TableType *table, Cursor *found)
{
    size_t top = source_value_at(&json->source, 0).start;
    return json_text_find(json, top, table->name, found) ||
           (table->alias && json_text_find(json, top, table->alias, found));
}

static const Draft *draft_for(Drafts *drafts, const Address *entry)
{
    const Content *content = entry->content;
    if (address_is_own(entry)) {
        return drafts_open(drafts, entry->node->origin->source);
    }
    const char *path = file_join(entry->arena, writing_folder(content), SPARE_FILE);
    const Source *spare = NULL;
    for (int32_t i = 0; i < content->source_count; i++) {
        const Source *source = content->sources[i];
        Cursor table;
        if (address_may_write(content, source) &&
            find_table(&(JsonText){entry->arena, *source}, entry->table, &table)) {
            return drafts_open(drafts, source);
        }
        spare = strcmp(source->path, path) == 0 ? source : spare;
    }
    return spare ? drafts_open(drafts, spare) : drafts_create(drafts, path);
}

static Cursor follow_origin(const JsonText *json, const Origin *origin)
{
    size_t container = origin->parent->parent ? follow_origin(json, origin->parent).member.value.start
                                              : source_value_at(&json->source, 0).start;
    Cursor cursor = {0};
    if (origin->key) {
        json_text_find(json, container, origin->key, &cursor);
    } else {
        json_text_find_item(json, container, origin->index, &cursor);
    }
    return cursor;
}

// Returns the member `key`, after setting it to `seed` if it is absent or null.
static Cursor ensure(JsonText *json, size_t object, const char *key, const char *seed, bool wants_line)
{
    Cursor cursor;
    if (!json_text_find(json, object, key, &cursor)) {
        return json_text_add(json, object, key, seed, wants_line);
    }
    if (json_text_opener(json, cursor.member.value.start) == 'n') {
        json_text_replace(json, &cursor, seed);
    }
    return cursor;
}

static const char *list_seed(const Address *list)
{
    const char *text = "[";
    for (int32_t i = 0; i < address_count(list); i++) {
        text = arena_format(list->arena, "%s%s\n\t%s", text, i > 0 ? "," : "", address_item_text(list, i));
    }
    return arena_format(list->arena, "%s%s]", text, address_count(list) > 0 ? "\n" : "");
}

// A new struct starts with the numbers that it needs, or they could not be set one at a time.
static const char *struct_seed(const Address *address)
{
    const Shape *shape = address->field.shape;
    const char *members = "";
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->required && (field->kind == FIELD_KIND_INT || field->kind == FIELD_KIND_FLOAT)) {
            members = arena_format(address->arena, "%s%s\"%s\": %g", members, members[0] ? ", " : "", field->name,
                                   fmax(field->initial, field_least(field)));
        }
    }
    return members[0] ? arena_format(address->arena, "{ %s }", members) : "{}";
}

// Returns the first value of an override. An object merges with what it inherits, and anything else must be copied.
static const char *seed_for(const Address *address)
{
    if (address->field.kind == FIELD_KIND_STRUCT && !address->node) {
        return struct_seed(address);
    }
    if (address->field.kind == FIELD_KIND_LIST) {
        return list_seed(address);
    }
    return address->node && address->node->kind != NODE_OBJECT ? address_text(address) : "{}";
}

static Cursor reach(JsonText *json, const Address *address);

// Returns where a struct starts, after writing it out in full if it was a lone value.
static size_t reach_struct(JsonText *json, const Address *address)
{
    Cursor cursor = reach(json, address);
    Span span = cursor.member.value;
    if (!strchr("{[", json_text_opener(json, span.start))) {
        const Shape *shape = address->field.shape;
        const char *value = json_text_flatten(json->arena, &json->source, span);
        const char *members = "";
        for (int32_t i = 0; i == 0 || i < shape->shorthand; i++) {
            const Field *field = &shape->fields[i];
            field = field->kind == FIELD_KIND_EMBED ? field->shape->fields : field;
            members = arena_format(json->arena, "%s%s\"%s\": %s", members, i > 0 ? ", " : "", field->name, value);
        }
        json_text_replace(json, &cursor, arena_format(json->arena, "{ %s }", members));
    }
    return span.start;
}

static const char *appending_key(const Address *list)
{
    return arena_format(list->arena, "%s+", list->key);
}

// A list that only appends becomes the whole list, by taking in the items that it inherits.
static void take_in_items(JsonText *json, const Address *list)
{
    size_t object = reach_struct(json, list->parent);
    Cursor cursor;
    if (json_text_find(json, object, appending_key(list), &cursor)) {
        for (int32_t i = address_count(list) - 1; i >= 0; i--) {
            if (!address_is_own(address_item(list, i))) {
                json_text_prepend(json, cursor.member.value.start, address_item_text(list, i));
            }
        }
        json_text_rename(json, cursor, list->key);
    }
}

// A list that is written out takes the place of what was appended to it.
static Cursor reach_member(JsonText *json, const Address *address, const char *seed)
{
    size_t object = reach_struct(json, address->parent);
    const char *alias = address->field.alias;
    Cursor cursor;
    if (json_text_opener(json, object) == '[') {
        json_text_find_item(json, object, address->index, &cursor);
        return cursor;
    }
    if (json_text_find(json, object, appending_key(address), &cursor)) {
        json_text_remove(json, cursor);
    }
    bool is_aliased = alias && json_text_find(json, object, alias, &cursor);
    return ensure(json, object, is_aliased ? alias : address->key, seed, !address->parent->parent);
}

static bool is_written_alone(const Address *address)
{
    return address_is_own(address) &&
           (!address->parent || !address->key || address->node->origin != address->parent->node->origin);
}

// Returns where a value is written, after adding any containers that it needs.
static Cursor reach(JsonText *json, const Address *address)
{
    Cursor cursor;
    if (is_written_alone(address)) {
        return follow_origin(json, address->node->origin);
    }
    if (!address->parent) {
        const char *name = find_table(json, address->table, &cursor) &&
                                   !json_text_find(json, cursor.container, address->table->name, &cursor)
                               ? address->table->alias
                               : address->table->name;
        cursor = ensure(json, source_value_at(&json->source, 0).start, name, "{}", true);
        return ensure(json, cursor.member.value.start, address->key, "{}", true);
    }
    if (address->key) {
        return reach_member(json, address, seed_for(address));
    }
    take_in_items(json, address->parent);
    cursor = reach_member(json, address->parent, seed_for(address->parent));
    if (json_text_opener(json, cursor.member.value.start) == '[') {
        json_text_find_item(json, cursor.member.value.start, address->index, &cursor);
    }
    return cursor;
}

typedef void Writer(JsonText *json, const Address *address, const char *value);

static bool write(Drafts *drafts, const Address *address, const char *value, Writer *writer)
{
    const Draft *draft = draft_for(drafts, address->entry);
    if (draft) {
        Arena arena = {0};
        JsonText json = json_text_open(&arena, draft->text);
        writer(&json, address, value);
        drafts_write(drafts, draft, json.source.text);
        arena_free(&arena);
    }
    return draft;
}

static void set_value(JsonText *json, const Address *address, const char *value)
{
    bool is_list = address->field.kind == FIELD_KIND_LIST || address->field.kind == FIELD_KIND_NAMES;
    Cursor cursor = is_list && address->key ? reach_member(json, address, "[]") : reach(json, address);
    json_text_replace(json, &cursor, value);
}

bool write_value(Drafts *drafts, const Address *address, const char *value)
{
    return write(drafts, address, value, set_value);
}

static void append_item(JsonText *json, const Address *list, const char *value)
{
    bool appends = list->node && !address_is_own(list);
    Cursor cursor =
        appends ? ensure(json, reach_struct(json, list->parent), appending_key(list), "[]", !list->parent->parent)
                : reach(json, list);
    if (json_text_opener(json, cursor.member.value.start) != '[') {
        json_text_replace(
            json, &cursor,
            arena_format(json->arena, "[%s]", json_text_flatten(json->arena, &json->source, cursor.member.value)));
    }
    json_text_add(json, cursor.member.value.start, NULL, value, value[0] != '[' && !list->parent->parent);
}

bool write_item(Drafts *drafts, const Address *list, const char *value)
{
    return write(drafts, list, value, append_item);
}

static void remove_value(JsonText *json, const Address *address, const char *null)
{
    if (address->key && !address_is_own(address)) {
        set_value(json, address, null);
    } else {
        json_text_remove(json, reach(json, address));
    }
}

bool write_removal(Drafts *drafts, const Address *address)
{
    return write(drafts, address, "null", remove_value);
}

const char *write_number_text(Arena *arena, float value)
{
    return arena_format(arena, "%.9g", round(value * 100.0) / 100 + 0);
}

const char *write_point_text(Arena *arena, Vec2 point, bool as_pair)
{
    return arena_format(arena, as_pair ? "[%s, %s]" : "{ \"x\": %s, \"y\": %s }", write_number_text(arena, point.x),
                        write_number_text(arena, point.y));
}

bool write_number(Drafts *drafts, const Address *address, float value)
{
    float now = 0;
    address_read(address, &now);
    return fabsf(now - value) < 0.005F || write_value(drafts, address, write_number_text(address->arena, value));
}

bool write_point(Drafts *drafts, const Address *address, Vec2 point)
{
    return write_number(drafts, address_member(address, "x"), point.x) &&
           write_number(drafts, address_member(address, "y"), point.y);
}
