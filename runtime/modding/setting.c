// Pairs the nodes of merged content with their fields.
#include "modding/setting.h"

#include "content/choice.h"
#include "content/merge.h"
#include "modding/catalog.h"
#include "world/prefabs.h"

// This field stands in for a value that no field table describes, as after an error.
static const Field undescribed = {.kind = FIELD_KIND_DERIVED};

static Setting *add(Loader *loader, SettingList *list, const Setting *parent, const char *key, Field field,
                    const Node *node)
{
    Setting member = {.parent = parent, .key = key, .index = list->count, .field = field, .node = node};
    ARENA_PUSH(loader->arena, list->items, list->count, member);
    return &list->items[list->count - 1];
}

static SettingList tables_of(Loader *loader, const Setting *top)
{
    SettingList list = {0};
    const Content *content = loader->content;
    for (const Table *table = content->tables; table < content->tables + content->schema.table_count; table++) {
        const TableType *type = table->type;
        if (!type->derived) {
            // A single table that no file mentions has a node all the same, from a source without text.
            const Node *node = type->single ? table->entries[0].node : NULL;
            node = node && node->origin->source->plain ? node : NULL;
            add(loader, &list, top, type->name, catalog_table(type), node)->table = type->single ? NULL : table;
        }
    }
    return list;
}

static SettingList entries_of(Loader *loader, const Setting *setting)
{
    SettingList list = {0};
    const Table *table = setting->table;
    for (int32_t i = 0; i < table->ids.count; i++) {
        add(loader, &list, setting, table->ids.items[i], field_item(&setting->field), table->entries[i].node);
    }
    return list;
}

static SettingList children_of(Loader *loader, const Setting *setting, Field field)
{
    SettingList list = {0};
    const Node *node = setting->node;
    for (int32_t i = 0; node && i < node->count; i++) {
        add(loader, &list, setting, node->kind == NODE_OBJECT ? node->children[i].key : NULL, field,
            &node->children[i]);
    }
    return list;
}

static SettingList parts_of(Loader *loader, const Setting *setting)
{
    SettingList list = {0};
    const Schema *schema = &loader->content->schema;
    for (int32_t i = 0; i < schema->part_count; i++) {
        const PartType *part = schema->parts[i];
        if (!part->internal) {
            add(loader, &list, setting, part->name, catalog_part(part), node_find(setting->node, part->name));
        }
    }
    return list;
}

// Returns the value of a struct's field at `index`, in whichever form the struct is written.
static const Node *field_node(const Node *node, const Shape *shape, const Field *field, int32_t index)
{
    if (!node || node->kind == NODE_OBJECT || node->kind == NODE_NULL) {
        return node_find(node, field->name);
    }
    if (node->kind == NODE_LIST) {
        return index < node->count ? &node->children[index] : NULL;
    }
    return index < shape->shorthand ? node : NULL;
}

static SettingList fields_of(Loader *loader, const Setting *setting, const Shape *shape)
{
    SettingList list = {0};
    const Table *table = setting->parent->table;
    if (table) {
        Field extends = catalog_extends(table->type);
        add(loader, &list, setting, extends.name, extends, node_find(setting->node, extends.name));
    }
    FieldList fields = catalog_fields(loader->arena, shape);
    for (int32_t i = 0; i < fields.count; i++) {
        Field field = *fields.items[i];
        // The default of a struct with a shorthand is also that of the fields that it stands for.
        if (i < shape->shorthand && setting->field.initial != 0) {
            field.initial = setting->field.initial;
            field.required = false;
        }
        if (field.kind != FIELD_KIND_IGNORED) {
            add(loader, &list, setting, field.name, field, field_node(setting->node, shape, &field, i));
        }
    }
    return list;
}

SettingList setting_items(Loader *loader, const Setting *setting)
{
    SettingList list = {0};
    if (!setting_is_set(setting)) {
        return list;
    }
    Field item = setting->field.kind == FIELD_KIND_LIST ? field_item(&setting->field) : undescribed;
    if (setting->node->kind == NODE_LIST) {
        return children_of(loader, setting, item);
    }
    if (setting->field.kind == FIELD_KIND_LIST) {
        add(loader, &list, setting, NULL, item, setting->node);
    }
    return list;
}

SettingList setting_members(Loader *loader, const Setting *setting)
{
    const Field *field = &setting->field;
    const Node *node = setting->node;
    if (!setting->parent) {
        return tables_of(loader, setting);
    }
    if (setting->table) {
        return entries_of(loader, setting);
    }
    if (node && node->kind == NODE_LIST && !(field->kind == FIELD_KIND_STRUCT && field->shape->pair)) {
        return setting_items(loader, setting);
    }
    if (field->kind == FIELD_KIND_PARTS) {
        return parts_of(loader, setting);
    }
    if (field->kind == FIELD_KIND_MAP) {
        return children_of(loader, setting, field_item(field));
    }
    const Shape *shape = field->kind == FIELD_KIND_STRUCT || field->lone ? field->shape : NULL;
    if (field->kind == FIELD_KIND_CHOICE) {
        shape = choice_find(&loader->content->schema, field->family, node);
    }
    return shape ? fields_of(loader, setting, shape) : children_of(loader, setting, undescribed);
}

void setting_take_prefab(Loader *loader, Setting *setting)
{
    if (setting->field.kind != FIELD_KIND_STRUCT || setting->field.shape != &placed_shape || !setting->node) {
        return;
    }
    Node own = *setting->node;
    if (own.kind == NODE_TEXT) {
        Node *name = arena_copy(loader->arena, &own, sizeof own);
        name->key = "prefab";
        own = (Node){.kind = NODE_OBJECT, .children = name, .count = 1, .origin = name->origin};
    }
    const Node *name = node_get(&own, "prefab");
    int32_t index = name && name->kind == NODE_TEXT ? content_find(loader->content, &prefab_table, name->text) : NONE;
    const Node *prefab = index == NONE ? NULL : content_table(loader->content, &prefab_table)->entries[index].node;
    if (prefab) {
        own.replaces = false;
        Node merged = merge_nodes(loader, prefab, &own);
        setting->node = arena_copy(loader->arena, &merged, sizeof merged);
    }
}

const char *setting_path(Arena *arena, const Setting *setting)
{
    if (!setting->parent) {
        return "";
    }
    const char *above = setting_path(arena, setting->parent);
    return setting->key ? arena_format(arena, "%s%s%s", above, above[0] ? "." : "", setting->key)
                        : arena_format(arena, "%s[%d]", above, setting->index);
}
