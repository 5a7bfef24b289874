// Adds and removes the quotes and brackets around the values that the user types.
#include "edit/typing.h"

#include "edit/writing.h"

#include <string.h>

static bool is_text(FieldKind kind)
{
    return kind == FIELD_KIND_TEXT || kind == FIELD_KIND_NAME || kind == FIELD_KIND_WORD || kind == FIELD_KIND_COLOR;
}

// A text may have a comma in it, and a name or word is not likely to.
static bool is_word_list(const Field *field)
{
    return field->kind == FIELD_KIND_NAMES ||
           (field->kind == FIELD_KIND_LIST && !field->shape && is_text(field->of) && field->of != FIELD_KIND_TEXT);
}

bool typing_takes_whole(const Address *address)
{
    const Field *field = &address->field;
    const Node *node = address->node;
    if (field->kind == FIELD_KIND_STRUCT) {
        return field->shape->pair || (node ? node->kind != NODE_OBJECT && node->kind != NODE_LIST
                                           : field->shape->shorthand == field->shape->count);
    }
    return field->kind == FIELD_KIND_LIST ? !field->shape || field->shape->pair || address_count(address) == 0
                                          : field->kind != FIELD_KIND_PARTS && (field->kind != FIELD_KIND_MAP || !node);
}

const Field *typing_named_field(const Address *address)
{
    const Field *field = &address->field;
    const Field *first = field->kind == FIELD_KIND_LIST && field->shape ? field->shape->fields : NULL;
    return first && first->kind == FIELD_KIND_NAME ? first : field;
}

const char *typing_show(const Address *address)
{
    assert(address->node);
    const Node *node = address->node;
    Arena *arena = address->arena;
    if (address->field.kind == FIELD_KIND_STRUCT && address->field.shape->pair) {
        Vec2 point;
        address_read(address, &point);
        return arena_format(arena, "%s, %s", write_number_text(arena, point.x), write_number_text(arena, point.y));
    }
    if (is_word_list(&address->field) && node->kind == NODE_LIST) {
        const char *text = "";
        for (const Node *item = node->children; item < node->children + node->count; item++) {
            text = arena_format(arena, "%s%s%s", text, text[0] ? ", " : "",
                                item->text ? item->text : arena_format(arena, "%.15g", item->number));
        }
        return text;
    }
    return node->kind == NODE_TEXT ? node->text : address_text(address);
}

static bool is_json(const char *text)
{
    json_t *json = json_loads(text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, NULL);
    bool is_valid = json != NULL;
    json_decref(json);
    return is_valid;
}

static const char *quoted_words(Arena *arena, const char *typed)
{
    const char *list = "";
    for (typed += strspn(typed, ", "); *typed; typed += strspn(typed, ", ")) {
        size_t length = strcspn(typed, ",");
        while (typed[length - 1] == ' ') {
            length--;
        }
        list = arena_format(arena, "%s%s%s", list, list[0] ? ", " : "",
                            source_quote(arena, arena_text(arena, typed, length)));
        typed += length;
    }
    return arena_format(arena, "[%s]", list);
}

const char *typing_read(const Address *address, const char *typed)
{
    const Field *field = &address->field;
    Arena *arena = address->arena;
    if (is_word_list(field) && typed[0] != '[') {
        return quoted_words(arena, typed);
    }
    if (typing_named_field(address) != field && typed[0] != '[') {
        return arena_format(arena, "[{ \"%s\": %s }]", typing_named_field(address)->name, source_quote(arena, typed));
    }
    const char *pair = arena_format(arena, "[%s]", typed);
    if (field->kind == FIELD_KIND_STRUCT && field->shape->pair && !is_json(typed) && is_json(pair)) {
        return pair;
    }
    char *flat = arena_format(arena, "%s", typed);
    for (char *tab = strchr(flat, '\t'); tab; tab = strchr(tab, '\t')) {
        *tab = ' ';
    }
    return !is_text(field->kind) && is_json(flat) ? flat : source_quote(arena, typed);
}
