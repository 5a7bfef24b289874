// Renumbers names in state, and applies edits of content to it.
#include "content/translate.h"

#include <string.h>

int32_t translate_index(const Content *from, const Content *to, const TableType *table, int32_t index)
{
    return index == NONE ? NONE : content_find_or_stand_in(to, table, content_id(from, table, index));
}

bool translate_is_unchanged(const Content *from, const Content *to, const TableType *table, int32_t index)
{
    int32_t new_index = translate_index(from, to, table, index);
    return new_index != NONE && node_equals(content_table(from, table)->entries[index].node,
                                            content_table(to, table)->entries[new_index].node);
}

static NameSet translate_set(const Content *from, const Content *to, const TableType *table, NameSet set)
{
    NameSet result = {0};
    for (int32_t i = 0; i < content_count(from, table) && i < NAME_SET_CAPACITY; i++) {
        int32_t new_index = name_set_has(&set, i) ? translate_index(from, to, table, i) : NONE;
        if (new_index != NONE) {
            name_set_put(&result, new_index, true);
        }
    }
    return result;
}

bool translate_struct(const Content *from, const Content *to, const Shape *shape, void *value)
{
    bool is_whole = true;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        void *at = (char *)value + field->offset;
        if (field->kind == FIELD_KIND_STRUCT || field->kind == FIELD_KIND_EMBED) {
            is_whole &= translate_struct(from, to, field->shape, at);
        } else if (field->kind == FIELD_KIND_NAMES) {
            *(NameSet *)at = translate_set(from, to, field->table, *(NameSet *)at);
        } else if (field->kind == FIELD_KIND_NAME) {
            *(int32_t *)at = translate_index(from, to, field->table, *(int32_t *)at);
            is_whole &= *(int32_t *)at != NONE || !field->required;
        }
    }
    return is_whole;
}

static void edit_set(NameSet *live, const NameSet *before, const NameSet *after)
{
    for (int32_t i = 0; i < COUNT_OF(live->words); i++) {
        uint32_t changed = before->words[i] ^ after->words[i];
        live->words[i] = (live->words[i] & ~changed) | (after->words[i] & changed);
    }
}

void translate_edit(const Shape *shape, void *live, const void *before, const void *after)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        void *now = (char *)live + field->offset;
        const void *was = (const char *)before + field->offset;
        const void *wanted = (const char *)after + field->offset;
        if (field->kind == FIELD_KIND_STRUCT || field->kind == FIELD_KIND_EMBED) {
            translate_edit(field->shape, now, was, wanted);
        } else if (field->kind == FIELD_KIND_NAMES) {
            edit_set(now, was, wanted);
        } else if (memcmp(now, was, field->size) == 0) {
            memcpy(now, wanted, field->size);
        } else if (field->kind == FIELD_KIND_FLOAT && shape != &point_shape && *(const float *)was != 0) {
            float share = *(const float *)wanted / *(const float *)was;
            *(float *)now = float_clamp(*(float *)now * share, (float)field_least(field), (float)field_most(field));
        }
    }
}
