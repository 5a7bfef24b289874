// Walks the merged content along its field tables, and reads the value at an address.
#include "edit/address.h"

#include "content/decode.h"
#include "content/json/locator.h"
#include "content/manifest.h"
#include "edit/json_text.h"
#include "world/prefabs.h"

static const Address *make(const Address *parent, const char *key, int32_t index, Field field, const Node *node)
{
    // The loader lays a placed object over its prefab while reading it, and keeps the result only with the blueprint.
    const Table *blueprints = content_table(parent->content, &blueprint_table);
    for (int32_t i = 0;
         node && field.kind == FIELD_KIND_STRUCT && field.shape == &placed_shape && i < blueprints->ids.count; i++) {
        node = blueprints->entries[i].node->origin == node->origin ? blueprints->entries[i].node : node;
    }
    Address address = {parent->arena, parent->content, parent->table, parent->entry, parent, key, index, field, node};
    return arena_copy(parent->arena, &address, sizeof address);
}

const Address *address_entry(Arena *arena, const Content *content, const TableType *table, int32_t index)
{
    assert(index >= 0 && index < content_count(content, table));
    Field field = {.kind = FIELD_KIND_STRUCT, .shape = table->shape, .help = table->help};
    const Node *node = content_table(content, table)->entries[index].node;
    Address *entry = ARENA_NEW(arena, Address, 1);
    *entry = (Address){arena, content, table, entry, NULL, content_id(content, table, index), index, field, node};
    return entry;
}

static Field part_field(const Schema *schema, const char *name)
{
    int32_t i = 0;
    while (text_compare_folded(schema->parts[i]->name, name) != 0) {
        i++;
    }
    return (Field){.kind = FIELD_KIND_STRUCT, .shape = schema->parts[i]->settings, .help = schema->parts[i]->help};
}

const Address *address_member(const Address *parent, const char *key)
{
    const Field *outer = &parent->field;
    const Node *node = parent->node;
    if (outer->kind != FIELD_KIND_STRUCT) {
        Field field = outer->kind == FIELD_KIND_PARTS ? part_field(&parent->content->schema, key) : field_item(outer);
        return make(parent, key, 0, field, node_get(node, key));
    }
    const Field *field = shape_find(outer->shape, key);
    assert(field && "the struct has no such field");
    int32_t index = 0;
    while (index < outer->shape->count && &outer->shape->fields[index] != field) {
        index++;
    }
    if (!node || node->kind == NODE_OBJECT) {
        node = node_get(node, key);
    } else if (node->kind == NODE_LIST) {
        node = index < node->count ? &node->children[index] : NULL;
    } else if (index >= outer->shape->shorthand) {
        node = NULL;
    }
    return make(parent, field->name, index, *field, node);
}

int32_t address_count(const Address *list)
{
    if (!list->node) {
        return 0;
    }
    return list->node->kind == NODE_LIST ? list->node->count : 1;
}

const Address *address_item(const Address *list, int32_t index)
{
    assert(index >= 0 && index < address_count(list));
    const Node *node = list->node->kind == NODE_LIST ? &list->node->children[index] : list->node;
    return make(list, NULL, index, field_item(&list->field), node);
}

const Blueprint *address_blueprint(const Address *object)
{
    const Table *blueprints = content_table(object->content, &blueprint_table);
    for (int32_t i = 0; object->node && i < blueprints->ids.count; i++) {
        if (blueprints->entries[i].node == object->node) {
            return blueprints->entries[i].value;
        }
    }
    return NULL;
}

const char *address_path(const Address *address)
{
    const char *above = address->parent ? address_path(address->parent) : address->table->name;
    return address->key ? arena_format(address->arena, "%s.%s", above, address->key)
                        : arena_format(address->arena, "%s[%d]", above, address->index);
}

void address_read(const Address *address, void *value)
{
    Field field = address->field;
    field.offset = 0;
    shape_defaults(&(Shape){.size = field.size, .fields = &field, .count = 1}, value);
    if (address->node) {
        Diagnostics said_before = {0};
        Loader loader = loader_begin(address->arena, address->content, &said_before);
        decode_field(&loader, address->node, &field, value);
        loader_end(&loader);
        diagnostics_free(&said_before);
    }
}

// A list that has been appended to, and an object that has been merged, are not written in any one place.
static const char *node_text(Arena *arena, const Node *node)
{
    bool is_whole = true;
    for (int32_t i = 0; i < node->count; i++) {
        is_whole &= node->children[i].origin->parent == node->origin;
    }
    if (is_whole && (node->kind != NODE_OBJECT || !node->origin->key)) {
        return json_text_flatten(arena, node->origin->source, origin_find(node->origin).value);
    }
    const char *text = "";
    for (int32_t i = 0; i < node->count; i++) {
        const Node *child = &node->children[i];
        const char *key = node->kind == NODE_OBJECT ? arena_format(arena, "%s: ", source_quote(arena, child->key)) : "";
        text = arena_format(arena, "%s%s%s%s", text, i > 0 ? ", " : "", key, node_text(arena, child));
    }
    return arena_format(arena, node->kind == NODE_OBJECT ? "{ %s }" : "[%s]", text);
}

const char *address_text(const Address *address)
{
    assert(address->node);
    return node_text(address->arena, address->node);
}

const char *address_item_text(const Address *list, int32_t index)
{
    const Origin *origin = address_item(list, index)->node->origin;
    return json_text_flatten(list->arena, origin->source, origin_find(origin).value);
}

bool address_may_write(const Content *content, const Source *source)
{
    return source->path && !source->supplied &&
           source->mod == (content->mod_count > 0 ? &content->mods[content->mod_count - 1] : NULL);
}

bool address_is_own(const Address *address)
{
    const Origin *origin = address->node ? address->node->origin : NULL;
    if (!origin || !address_may_write(address->content, origin->source)) {
        return false;
    }
    while (origin->parent->parent->parent) {
        origin = origin->parent;
    }
    const TableType *table = address->table;
    return text_compare_folded(origin->key, address->entry->key) == 0 &&
           (text_compare_folded(origin->parent->key, table->name) == 0 ||
            (table->alias && text_compare_folded(origin->parent->key, table->alias) == 0));
}
