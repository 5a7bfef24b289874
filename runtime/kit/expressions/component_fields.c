// Finds a field in the state of a component by its keys, and reads and writes it through the field table.
#include "kit/expressions/component_fields.h"

#include "kit/audit/audit.h"
#include "kit/expressions/expression.h"
#include "kit/health.h"

typedef struct {
    Property base;
    const ComponentType *component;
    const Field *field;
    size_t offset;
    Need need;
} FieldProperty;

static const ComponentType *find_component(const Schema *schema, const char *name)
{
    for (int32_t i = 0; i < schema->part_count; i++) {
        if (!schema->parts[i]->internal && text_compare_folded(schema->parts[i]->name, name) == 0) {
            return (const ComponentType *)schema->parts[i];
        }
    }
    return NULL;
}

void component_names_offer(const Schema *schema, Suggestion *suggestion)
{
    for (int32_t i = 0; i < schema->part_count; i++) {
        suggestion_offer(suggestion, schema->parts[i]->internal ? "" : schema->parts[i]->name);
    }
}

// Returns the field that some keys lead to, or NULL. It adds the field's offset to `offset`.
static const Field *find_field(const Shape *shape, const char *const *keys, int32_t count, size_t *offset)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        bool is_named = field->name && text_compare_folded(field->name, keys[0]) == 0;
        const Field *found = is_named && count == 1 ? field : NULL;
        if (field->kind == FIELD_KIND_EMBED) {
            found = find_field(field->shape, keys, count, offset);
        } else if (is_named && count > 1 && field->kind == FIELD_KIND_STRUCT) {
            found = find_field(field->shape, keys + 1, count - 1, offset);
        }
        if (found) {
            *offset += field->offset;
            return found;
        }
    }
    return NULL;
}

static bool is_number(const Field *field)
{
    return field->kind == FIELD_KIND_FLOAT || field->kind == FIELD_KIND_FLAG ||
           (field->kind == FIELD_KIND_INT && field->size == sizeof(int32_t));
}

static double read_field(const RuleContext *context, ObjectId object, const Property *property)
{
    const FieldProperty *own = (const FieldProperty *)property;
    const char *component = component_above(context->world, object, own->component);
    if (!component) {
        return NAN;
    }
    const void *at = component + own->offset;
    return own->field->kind == FIELD_KIND_FLOAT ? (double)*(const float *)at : (double)*(const int32_t *)at;
}

static void write_field(const RuleContext *context, ObjectId object, const Property *property, double value)
{
    const FieldProperty *own = (const FieldProperty *)property;
    char *component = component_above(context->world, object, own->component);
    if (component) {
        expression_store(own->field, component + own->offset, value);
    }
}

const Property *component_field_property(Loader *loader, const char *const *path, int32_t count)
{
    const ComponentType *component = find_component(&loader->content->schema, path[0]);
    size_t offset = 0;
    const Field *field = component ? find_field(component->state, path + 1, count - 1, &offset) : NULL;
    if (!field || !is_number(field)) {
        return NULL;
    }
    if (component == &health_component && offset == offsetof(Health, now.life)) {
        return health_properties; // a change of life may be a death
    }
    // The rest of a component's state is its own business, so only what content can set at first can be changed.
    // The same key is not enough: in play, the `wait` of a path is the time that is left.
    bool is_setting = find_field(component->part.settings, path + 1, count - 1, &(size_t){0}) == field;
    FieldProperty *property = ARENA_NEW(loader->arena, FieldProperty, 1);
    *property = (FieldProperty){
        .base = {.name = arena_format(loader->arena, "%s.%s", path[0], path[1]),
                 .read = read_field,
                 .write = is_setting ? write_field : NULL,
                 .need = &property->need},
        .component = component,
        .field = field,
        .offset = offset,
        .need = {.component = component,
                 .may_be_above = true,
                 .reason =
                     "neither the target nor an object above it has this component; add it, or change the target"},
    };
    return &property->base;
}

static void offer_fields(Suggestion *suggestion, const Shape *shape)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_KIND_EMBED) {
            offer_fields(suggestion, field->shape);
        } else if (field->name) {
            suggestion_offer(suggestion, field->name);
        }
    }
}

const char *component_field_explain(Loader *loader, const char *const *path, int32_t count)
{
    Arena *arena = &loader->scratch;
    const ComponentType *component = find_component(&loader->content->schema, path[0]);
    if (!component) {
        return NULL;
    }
    const Field *field = find_field(component->state, path + 1, 1, &(size_t){0});
    if (field && field->shape == &point_shape) {
        return arena_format(arena, "%s.%s is a point; write %s.%s.x or .y", path[0], path[1], path[0], path[1]);
    }
    if (field) {
        return arena_format(arena, "\"%s\" of \"%s\" %s", path[1], path[0],
                            count > 2 ? "has no such part" : "is neither a number nor a flag");
    }
    if (shape_find(component->part.settings, path[1])) {
        return arena_format(arena, "the component \"%s\" does not keep its \"%s\" in play, so no rule can use it",
                            path[0], path[1]);
    }
    Suggestion suggestion = {.word = path[1]};
    offer_fields(&suggestion, component->state);
    return arena_format(arena, "the component \"%s\" has no field \"%s\"%s", path[0], path[1],
                        suggestion_phrase(&suggestion, arena));
}
