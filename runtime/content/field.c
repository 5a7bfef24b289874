#include "content/field.h"

#include "base/text.h"
#include "content/loader.h"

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

bool shape_is_same(const Shape *shape, const void *a, const void *b)
{
    if (memcmp(a, b, shape->size) == 0) {
        return true;
    }
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        const void *left = (const char *)a + field->offset;
        const void *right = (const char *)b + field->offset;
        bool is_struct = field->kind == FIELD_KIND_STRUCT || field->kind == FIELD_KIND_EMBED;
        bool is_same = is_struct                         ? shape_is_same(field->shape, left, right)
                       : field->kind == FIELD_KIND_FLOAT ? *(const float *)left == *(const float *)right
                                                         : memcmp(left, right, field->size) == 0;
        if (!is_same) {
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

Field field_item(const Field *list)
{
    Field item = *list;
    item.kind = list->shape ? FIELD_KIND_STRUCT : list->of;
    item.size = list->shape                     ? list->shape->size
                : list->of == FIELD_KIND_TEXT   ? sizeof(Text)
                : list->of == FIELD_KIND_CHOICE ? sizeof(Choice)
                : list->of == FIELD_KIND_BITS   ? sizeof(Bits64)
                                                : sizeof(int32_t);
    item.offset = 0;
    return item;
}

static const Field point_fields[] = {
    FIELD_FLOAT(Vec2, x, "x", .help = "To the right."),
    FIELD_FLOAT(Vec2, y, "y", .help = "Down."),
};

const Shape point_shape = {SHAPE(Vec2, point_fields), .pair = true};

static const Field box_fields[] = {
    FIELD_FLOAT(BoxDef, left, "left", .min = -1e6, .max = 1e6, .help = "Its left edge."),
    FIELD_FLOAT(BoxDef, top, "top", .min = -1e6, .max = 1e6, .help = "Its top edge."),
    FIELD_FLOAT(BoxDef, width, "width", .required = true, .min = 16, .max = 1e6, .help = "Across."),
    FIELD_FLOAT(BoxDef, height, "height", .required = true, .min = 16, .max = 1e6, .help = "Down."),
};

const Shape box_shape = {SHAPE(BoxDef, box_fields)};

static const Field scale_fields[] = {
    FIELD_FLOAT(Vec2, x, "x", .initial = 1, .min = -1000, .max = 1000, .help = "Across. Below 0 mirrors."),
    FIELD_FLOAT(Vec2, y, "y", .initial = 1, .min = -1000, .max = 1000, .help = "Down. Below 0 mirrors."),
};

const Shape scale_shape = {SHAPE(Vec2, scale_fields), .shorthand = 2};

void range_check(Loader *loader, const Node *node, double min, double max)
{
    if (min > max) {
        // After a merge, the one to blame is the one that was laid on top.
        const Node *least = node_at(node, "min");
        const Node *most = node_at(node, "max");
        bool only_max = most->origin->parent == node->origin && least->origin->parent != node->origin;
        loader_error(loader, only_max ? most : least, "min-above-max", "\"min\" (%.7g) is above \"max\" (%.7g)", min,
                     max);
    }
}

static void finish_range(Loader *loader, const Node *node, void *value)
{
    const Range *range = value;
    range_check(loader, node, range->min, range->max);
}

static const Field range_fields[] = {
    FIELD_FLOAT(Range, min, "min", .required = true, .max = 1000, .help = "The least that is drawn."),
    FIELD_FLOAT(Range, max, "max", .required = true, .max = 1000, .help = "The most that is drawn."),
};

const Shape range_shape = {SHAPE(Range, range_fields), .shorthand = 2, .finish = finish_range};
