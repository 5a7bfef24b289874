// Sets defaults, compares structs and finds fields by their tables, and declares the common shapes.
#include "content/field.h"

#include "base/text.h"

#include <string.h>

static void set_default(const Field *field, double initial, unsigned char *at)
{
    switch (field->kind) {
    case FIELD_KIND_FLAG:
    case FIELD_KIND_INT:
    case FIELD_KIND_WORD:
        if (field->size == sizeof(Int64)) {
            *(Int64 *)at = (int64_t)initial;
        } else {
            *(int32_t *)at = (int32_t)initial;
        }
        break;
    case FIELD_KIND_FLOAT:
        *(float *)at = (float)initial;
        break;
    case FIELD_KIND_COLOR:
        *(Color *)at = (Color)initial;
        break;
    case FIELD_KIND_TEXT:
    case FIELD_KIND_ID:
        *(Text *)at = "";
        break;
    case FIELD_KIND_NAME:
        *(int32_t *)at = NONE;
        break;
    case FIELD_KIND_STRUCT:
    case FIELD_KIND_EMBED:
        shape_defaults(field->shape, at);
        for (int32_t i = 0; initial != 0 && i < field->shape->shorthand; i++) {
            set_default(&field->shape->fields[i], initial, at + field->shape->fields[i].offset);
        }
        break;
    default:
        break;
    }
}

void shape_defaults(const Shape *shape, void *value)
{
    memset(value, 0, shape->size);
    for (int32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        set_default(field, field->initial, (unsigned char *)value + field->offset);
    }
}

static bool field_is_same(const Field *field, const void *a, const void *b)
{
    switch (field->kind) {
    case FIELD_KIND_STRUCT:
    case FIELD_KIND_EMBED:
        return shape_is_same(field->shape, a, b);
    case FIELD_KIND_FLOAT:
        return *(const float *)a == *(const float *)b;
    default:
        return memcmp(a, b, field->size) == 0;
    }
}

bool shape_is_same(const Shape *shape, const void *a, const void *b)
{
    if (memcmp(a, b, shape->size) == 0) {
        return true;
    }
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (!field_is_same(field, (const char *)a + field->offset, (const char *)b + field->offset)) {
            return false;
        }
    }
    return true;
}

const Field *shape_find(const Shape *shape, const char *key)
{
    for (int32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        const Field *embedded = field->kind == FIELD_KIND_EMBED ? shape_find(field->shape, key) : NULL;
        if (embedded) {
            return embedded;
        }
        if ((field->name && text_compare_folded(field->name, key) == 0) ||
            (field->alias && text_compare_folded(field->alias, key) == 0)) {
            return field;
        }
    }
    return NULL;
}

static size_t size_of_kind(FieldKind kind)
{
    switch (kind) {
    case FIELD_KIND_TEXT:
        return sizeof(Text);
    case FIELD_KIND_CHOICE:
        return sizeof(Choice);
    case FIELD_KIND_BITS:
        return sizeof(Bits64);
    default:
        return sizeof(int32_t);
    }
}

Field field_item(const Field *list)
{
    Field item = *list;
    item.kind = list->shape ? FIELD_KIND_STRUCT : list->of;
    item.size = list->shape ? list->shape->size : size_of_kind(list->of);
    item.offset = 0;
    return item;
}

static const Field point_fields[] = {
    FIELD_FLOAT(Vec2, x, "x", .help = "The distance to the right."),
    FIELD_FLOAT(Vec2, y, "y", .help = "The distance down."),
};

const Shape point_shape = {SHAPE(Vec2, point_fields), .pair = true};

static const Field box_fields[] = {
    FIELD_FLOAT(BoxDef, left, "left", .min = -1e6, .max = 1e6, .help = "The position of the left edge."),
    FIELD_FLOAT(BoxDef, top, "top", .min = -1e6, .max = 1e6, .help = "The position of the top edge."),
    FIELD_FLOAT(BoxDef, width, "width", .required = true, .min = 16, .max = 1e6, .help = "The width of the box."),
    FIELD_FLOAT(BoxDef, height, "height", .required = true, .min = 16, .max = 1e6, .help = "The height of the box."),
};

const Shape box_shape = {SHAPE(BoxDef, box_fields)};

static const Field scale_fields[] = {
    FIELD_FLOAT(Vec2, x, "x", .initial = 1, .min = -1000, .max = 1000,
                .help = "The horizontal scale. A value below 0 mirrors."),
    FIELD_FLOAT(Vec2, y, "y", .initial = 1, .min = -1000, .max = 1000,
                .help = "The vertical scale. A value below 0 mirrors."),
};

const Shape scale_shape = {SHAPE(Vec2, scale_fields), .shorthand = 2};
