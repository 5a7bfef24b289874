// Decodes structs, lists, maps and parts. scalar.c decodes the single values in them.
#include "content/decode.h"

#include "content/choice.h"
#include "content/scalar.h"

#include <string.h>

typedef LIST(void) AnyList;

bool decode_expect(Loader *loader, const Node *node, NodeKind kind)
{
    if (node->kind != kind) {
        scalar_wrong_type(loader, node, node_kind_phrase(&(Node){.kind = kind}));
    }
    return node->kind == kind;
}

// Reads a member or item with the loader's trail pointing at it.
static bool decode_child(Loader *loader, const Node *node, Origin step, const Field *field, void *at)
{
    step.parent = loader->trail;
    loader->trail = &step;
    bool decoded = decode_field(loader, node, field, at);
    loader->trail = step.parent;
    return decoded;
}

static bool check_length(Loader *loader, const Node *node, const Field *field, int32_t count)
{
    if (count < field->least) {
        loader_error(loader, node, "empty-list", "\"%s\" is empty; it needs at least %d item", field->name,
                     field->least);
    } else if (field->most > 0 && count > field->most) {
        loader_error(loader, node, "limit", "\"%s\" has %d items; the limit is %d", field->name, count, field->most);
    } else {
        return true;
    }
    return false;
}

// Returns the label of each item, or NULL for an item that has no unique label.
static const char **label_items(Loader *loader, const Node *nodes, int32_t count, const Field *field)
{
    const char **labels = ARENA_NEW(&loader->scratch, const char *, count);
    for (int32_t attempt = 0; attempt < LABEL_TRIES; attempt++) {
        Names distinct = {0};
        int32_t *wanted = ARENA_NEW(&loader->scratch, int32_t, count);
        int32_t *takers = ARENA_NEW(&loader->scratch, int32_t, count);
        for (int32_t i = 0; i < count; i++) {
            const char *label = labels[i] ? NULL : field->label(&loader->scratch, &nodes[i], attempt);
            wanted[i] = label ? names_add(&distinct, &loader->scratch, label) : NONE;
            if (label) {
                takers[wanted[i]]++;
            }
        }
        for (int32_t i = 0; i < count; i++) {
            labels[i] = wanted[i] != NONE && takers[wanted[i]] == 1 ? distinct.items[wanted[i]] : labels[i];
        }
    }
    return labels;
}

static void decode_items(Loader *loader, const Node *node, const Field *field, void *at)
{
    bool is_map = field->kind == FIELD_KIND_MAP;
    bool lone = field->lone && node->kind != NODE_LIST;
    if (!lone && !decode_expect(loader, node, is_map ? NODE_OBJECT : NODE_LIST)) {
        return;
    }
    const Node *nodes = lone ? node : node->children;
    int32_t count = lone ? 1 : node->count;
    if (!check_length(loader, node, field, count) || !loader_spend(loader, node, count)) {
        loader->skipped = true;
        return;
    }
    Field item = field_item(field);
    unsigned char *items = arena_array(loader->arena, count, item.size);
    AnyList list = {.items = items};
    const char **labels = field->label ? label_items(loader, nodes, count, field) : NULL;
    const ChoiceFamily *outer = loader->family;
    const ChoiceFamily *dialect = loader->dialect;
    int32_t failures = loader->failures;
    item.family = field_family(field, dialect);
    loader->family = item.family;
    loader->dialect = item.family && item.family->dialect ? item.family : dialect;
    for (int32_t i = 0; i < count; i++) {
        if (is_map && nodes[i].kind == NODE_NULL) {
            continue;
        }
        void *value = items + (size_t)list.count++ * item.size;
        if (item.kind == FIELD_KIND_STRUCT) {
            shape_defaults(item.shape, value);
        }
        const char *label = labels ? labels[i] : NULL;
        const char *key = is_map ? nodes[i].key : label;
        decode_child(loader, &nodes[i], (Origin){.key = key, .index = i}, &item, value);
    }
    loader->family = outer;
    loader->dialect = dialect;
    memcpy(at, &list, sizeof list);
    if (item.family && item.family->finish_list && !field->is_block) {
        if (loader->failures == failures) {
            item.family->finish_list(loader, node, item.family, at);
        } else {
            loader->skipped = true; // a formula might have used some entry
        }
    }
}

static void decode_names(Loader *loader, const Node *node, const Field *field, NameSet *set)
{
    if (!decode_expect(loader, node, NODE_LIST) || !loader_spend(loader, node, node->count)) {
        return;
    }
    Field item = {.kind = FIELD_KIND_NAME, .table = field->table, .required = true};
    *set = (NameSet){0};
    for (int32_t i = 0; i < node->count; i++) {
        int32_t index = NONE;
        scalar_decode(loader, &node->children[i], &item, &index);
        if (index != NONE) {
            name_set_put(set, index, true);
        }
    }
}

// The parts come out in the schema's order, whatever the file's.
static void decode_parts(Loader *loader, const Node *node, PartList *list)
{
    if (!decode_expect(loader, node, NODE_OBJECT)) {
        return;
    }
    const Schema *schema = &loader->content->schema;
    Part *parts = ARENA_NEW(loader->arena, Part, node->count);
    *list = (PartList){.items = parts};
    for (int32_t i = 0; i < schema->part_count; i++) {
        const PartType *type = schema->parts[i];
        const Node *member = node_get(node, type->name);
        if (member) {
            void *settings = arena_array(loader->arena, 1, type->settings->size);
            shape_defaults(type->settings, settings);
            Field field = {.kind = FIELD_KIND_STRUCT, .shape = type->settings};
            decode_child(loader, member, (Origin){.key = type->name}, &field, settings);
            parts[list->count++] = (Part){type, settings};
        }
    }
}

static void decode_choice(Loader *loader, const Node *node, const ChoiceFamily *family, Choice *choice)
{
    const Node *settings = NULL;
    const Shape *shape = choice_read(loader, node, family, &settings);
    if (shape) {
        void *value = arena_array(loader->arena, 1, shape->size);
        *choice = (Choice){shape, value, settings};
        decode_struct(loader, settings, shape, value);
    }
}

bool decode_field(Loader *loader, const Node *node, const Field *field, void *at)
{
    int32_t failures = loader->failures;
    switch (field->kind) {
    case FIELD_KIND_STRUCT:
        return decode_over(loader, node, field->shape, at);
    case FIELD_KIND_LIST:
    case FIELD_KIND_MAP:
        decode_items(loader, node, field, at);
        break;
    case FIELD_KIND_NAMES:
        decode_names(loader, node, field, at);
        break;
    case FIELD_KIND_PARTS:
        decode_parts(loader, node, at);
        break;
    case FIELD_KIND_CHOICE:
        decode_choice(loader, node, field->family, at);
        break;
    default:
        scalar_decode(loader, node, field, at);
    }
    return loader->failures == failures;
}

// Returns whether a file that could not be parsed might add `key` to this object. Nothing is merged into a list's
// items.
static bool may_be_lost(Loader *loader, const Node *object, const char *key)
{
    for (const Origin *origin = object->origin; origin->parent; origin = origin->parent) {
        if (!origin->key) {
            return false;
        }
    }
    return loader_lost(loader, key) && (!object->key || loader_lost(loader, object->key));
}

static void report_absent(Loader *loader, const Node *node, const char *key)
{
    const Node *removal = node_find(node, key);
    if (removal) {
        loader_error(loader, removal, "missing-key", "\"%s\" is needed, so it cannot be null", key);
    } else if (may_be_lost(loader, node, key)) {
        loader->failures++;
    } else {
        Problem problem = {.severity = SEVERITY_ERROR, .code = "missing-key", .origin = node->origin, .mark = AT_KEY};
        loader_report(loader, problem, "\"%s\" is missing here", key);
    }
}

static void decode_absent(Loader *loader, const Node *node, const Field *field, void *at)
{
    if (field->required) {
        report_absent(loader, node, field->name);
    } else if (field->kind == FIELD_KIND_LIST && field->initial != 0) {
        Node initial = {.kind = NODE_NUMBER, .number = field->initial, .origin = node->origin};
        decode_field(loader, &initial, field, at);
    }
}

const Node *decode_member_for(const Node *node, const Shape *shape, int32_t index)
{
    switch (node->kind) {
    case NODE_OBJECT:
        return node_get(node, shape->fields[index].name);
    case NODE_LIST:
        return index < 2 ? &node->children[index] : NULL;
    default:
        return index < shape->shorthand ? node : NULL;
    }
}

static void decode_members(Loader *loader, const Node *node, const Shape *shape, unsigned char *value)
{
    for (int32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        void *at = value + field->offset;
        if (field->kind == FIELD_KIND_EMBED) {
            decode_over(loader, node, field->shape, at);
        } else if (field->kind == FIELD_KIND_ID) {
            *(Text *)at = node->key ? node->key : "";
        } else if (field->name) {
            const Node *member = decode_member_for(node, shape, i);
            if (member) {
                decode_child(loader, member, (Origin){.key = field->name}, field, at);
            } else {
                decode_absent(loader, node, field, at);
            }
        }
    }
}

bool decode_over(Loader *loader, const Node *node, const Shape *shape, void *value)
{
    if (shape->decode) {
        return shape->decode(loader, node, value);
    }
    int32_t failures = loader->failures;
    bool is_shorthand = (shape->shorthand > 0 && (node->kind == NODE_NUMBER || node->kind == NODE_TEXT)) ||
                        (shape->pair && node->kind == NODE_LIST && node->count == 2);
    if ((is_shorthand || decode_expect(loader, node, NODE_OBJECT)) && loader_spend(loader, node, node->count + 1)) {
        decode_members(loader, node, shape, value);
    }
    if (shape->finish && loader->failures == failures) {
        shape->finish(loader, node, value);
    }
    return loader->failures == failures;
}

bool decode_struct(Loader *loader, const Node *node, const Shape *shape, void *value)
{
    shape_defaults(shape, value);
    if (!decode_over(loader, node, shape, value)) {
        return false;
    }
    if (!shape->inherit) {
        return true;
    }
    // Only now is it known what the value inherits from, so the node is read again over the inherited values.
    void *inherited = arena_array(&loader->scratch, 1, shape->size);
    shape_defaults(shape, inherited);
    shape->inherit(loader->content, value, inherited);
    memcpy(value, inherited, shape->size);
    return decode_over(loader, node, shape, value);
}
