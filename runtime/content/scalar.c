// Converts a JSON value to a field's type, and explains a wrong type or range.
#include "content/scalar.h"

#include <stdlib.h>
#include <string.h>

static const char hex_digits[] = "0123456789abcdefABCDEF";

// Returns what a message calls the value: `"life"`, or `an item of "weapons"`.
static const char *subject(Loader *loader, const Node *node)
{
    const Origin *origin = node->origin;
    if (origin->key) {
        return arena_format(&loader->scratch, "\"%s\"", origin->key);
    }
    if (origin->parent && origin->parent->key) {
        return arena_format(&loader->scratch, "an item of \"%s\"", origin->parent->key);
    }
    return origin->parent ? "this item" : "this file";
}

void scalar_wrong_type(Loader *loader, const Node *node, const char *expected)
{
    loader->skipped |= node->kind == NODE_LIST || node->kind == NODE_OBJECT;
    loader_error(loader, node, "wrong-type", "%s must be %s, not %s", subject(loader, node), expected,
                 node_kind_phrase(node));
}

static void decode_flag(Loader *loader, const Node *node, Flag *flag)
{
    bool quoted_true = node->kind == NODE_TEXT && text_compare_folded(node->text, "true") == 0;
    bool quoted_false = node->kind == NODE_TEXT && text_compare_folded(node->text, "false") == 0;
    if (quoted_true || quoted_false) {
        loader_warn(loader, node, "quoted-value", "%s is written in quotes; write %s", subject(loader, node),
                    quoted_true ? "true" : "false");
        *flag = quoted_true;
    } else if (node->kind == NODE_FLAG) {
        *flag = node->number != 0;
    } else {
        scalar_wrong_type(loader, node, "true or false");
    }
}

static bool takes_formula(const Loader *loader, const Field *field)
{
    return field->is_formula || (loader->family && loader->family->finish_list);
}

static bool read_number(Loader *loader, const Node *node, const Field *field, double *number)
{
    *number = node->number;
    if (node->kind == NODE_NUMBER || (node->kind == NODE_FLAG && field->is_formula)) {
        return true;
    }
    if (node->kind == NODE_TEXT && takes_formula(loader, field)) {
        return false;
    }
    json_t *parsed = NULL;
    bool has_unit = node->kind == NODE_TEXT && field->unit && text_ends_with_folded(node->text, field->unit);
    if (node->kind == NODE_TEXT) {
        size_t length = strlen(node->text) - (has_unit ? strlen(field->unit) : 0);
        parsed = json_loadb(node->text, length, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    }
    bool quoted = json_is_number(parsed);
    *number = json_number_value(parsed);
    json_decref(parsed);
    if (!quoted && node->kind == NODE_TEXT && loader->dialect) {
        scalar_wrong_type(loader, node, "a plain number (a list of settings within an action takes no expressions)");
    } else if (!quoted) {
        scalar_wrong_type(loader, node, takes_formula(loader, field) ? "a number or an expression" : "a number");
    } else if (!has_unit) {
        loader_warn(loader, node, "quoted-value", "%s is a number in quotes; write %.15g", subject(loader, node),
                    *number);
    }
    return quoted;
}

static void decode_number(Loader *loader, const Node *node, const Field *field, void *at)
{
    double number = 0;
    if (!read_number(loader, node, field, &number)) {
        return;
    }
    double min = field_least(field);
    double max = field_most(field);
    if (number < min || number > max) {
        loader_error(loader, node, "out-of-range", "%s must be from %.15g to %.15g, not %.15g", subject(loader, node),
                     min, max, number);
    } else if (field->kind == FIELD_KIND_FLOAT) {
        *(float *)at = (float)number;
    } else if (number != floor(number)) {
        loader_error(loader, node, "wrong-type", "%s must be a whole number, not %.15g", subject(loader, node), number);
    } else if (field->size == sizeof(Int64)) {
        *(Int64 *)at = (int64_t)number;
    } else {
        *(int32_t *)at = (int32_t)number;
    }
}

static void decode_bits(Loader *loader, const Node *node, Bits64 *bits)
{
    if (strlen(node->text) != 16 || strspn(node->text, hex_digits) != 16) {
        loader_error(loader, node, "wrong-type", "%s must be 16 hex digits", subject(loader, node));
        return;
    }
    *bits = strtoull(node->text, NULL, 16);
}

static void decode_word(Loader *loader, const Node *node, const char *const *words, int32_t *index)
{
    Suggestion suggestion = {.word = node->text};
    const char *choices = words[0];
    for (int32_t i = 0; words[i]; i++) {
        if (text_compare_folded(node->text, words[i]) == 0) {
            loader_check_case(loader, node->origin, AT_VALUE, node->text, words[i]);
            *index = i;
            return;
        }
    }
    for (int32_t i = 0; words[i]; i++) {
        suggestion_offer(&suggestion, words[i]);
        if (i > 0) {
            choices = arena_format(&loader->scratch, "%s%s%s", choices, words[i + 1] ? ", " : " or ", words[i]);
        }
    }
    loader_error(loader, node, "unknown-name", "%s must be %s, not \"%s\"%s", subject(loader, node), choices,
                 node->text, suggestion_phrase(&suggestion, &loader->scratch));
}

static void decode_color(Loader *loader, const Node *node, Color *color)
{
    size_t digits = node->text[0] == '#' ? strspn(node->text + 1, hex_digits) : 0;
    if ((digits != 3 && digits != 6 && digits != 8) || node->text[1 + digits] != '\0') {
        loader_error(loader, node, "wrong-type", "%s must be a colour such as \"#f80\", \"#ff8800\" or \"#ff880080\"",
                     subject(loader, node));
        return;
    }
    Color value = (Color)strtoul(node->text + 1, NULL, 16);
    if (digits == 3) {
        value = ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11;
    }
    *color = digits == 8 ? value : value << 8 | 0xff;
}

static void decode_name(Loader *loader, const Node *node, const Field *field, int32_t *index)
{
    Node name = *node;
    if (node->kind == NODE_NUMBER) {
        name.text = arena_format(loader->arena, "%.15g", node->number);
    } else if (node->kind != NODE_TEXT) {
        scalar_wrong_type(loader, node, "a name");
        return;
    }
    if (name.text[0] == '\0' && !field->required) {
        *index = NONE;
    } else if (!loader->growing && field->table->stand_in) {
        *index = content_find_or_stand_in(loader->content, field->table, name.text);
    } else if (loader->growing || !(field->cosmetic || field->expendable) ||
               content_find(loader->content, field->table, name.text) != NONE) {
        // A save still loads if the content has lost an entry that only a cosmetic field names.
        *index = loader_resolve(loader, field->table, &name);
        if (loader->growing && *index != NONE) {
            Entry *entry = &loader_table(loader, field->table)->entries[*index];
            entry->deferred |= field->deferred;
            entry->needed |= !field->deferred;
        }
    }
}

void scalar_decode(Loader *loader, const Node *node, const Field *field, void *at)
{
    if (field->kind == FIELD_KIND_FLAG) {
        decode_flag(loader, node, at);
    } else if (field->kind == FIELD_KIND_INT || field->kind == FIELD_KIND_FLOAT) {
        decode_number(loader, node, field, at);
    } else if (field->kind == FIELD_KIND_NAME) {
        decode_name(loader, node, field, at);
    } else if (node->kind != NODE_TEXT) {
        scalar_wrong_type(loader, node, "text in quotes");
    } else if (field->kind == FIELD_KIND_BITS) {
        decode_bits(loader, node, at);
    } else if (field->kind == FIELD_KIND_WORD) {
        decode_word(loader, node, field->words, at);
    } else if (field->kind == FIELD_KIND_COLOR) {
        decode_color(loader, node, at);
    } else {
        *(Text *)at = node->text;
    }
}
