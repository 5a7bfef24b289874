#include "content/export.h"

#include "content/encode.h"

static json_t *export_node(const Node *node)
{
    switch (node->kind) {
    case NODE_FLAG:
        return json_boolean(node->number != 0);
    case NODE_NUMBER:
        // A number with a fraction ends up in a float, so its further digits mean nothing.
        return node->number == floor(node->number) && fabs(node->number) < 1e15
                   ? json_integer((json_int_t)node->number)
                   : encode_float((float)fmax(fmin(node->number, 1e30), -1e30));
    case NODE_TEXT:
        return json_string(node->text);
    case NODE_LIST: {
        json_t *list = json_array();
        for (int32_t i = 0; i < node->count; i++) {
            json_array_append_new(list, export_node(&node->children[i]));
        }
        return list;
    }
    case NODE_OBJECT: {
        json_t *object = json_object();
        for (int32_t i = 0; i < node->count; i++) {
            if (node->children[i].kind != NODE_NULL) {
                json_object_set_new(object, node->children[i].key, export_node(&node->children[i]));
            }
        }
        return object;
    }
    default:
        return json_null();
    }
}

static json_t *export_entry(const TableType *type, const Entry *entry)
{
    json_t *json = entry->node ? export_node(entry->node) : json_object();
    json_object_del(json, "extends");
    if (type->export) {
        type->export(entry->value, json);
    }
    return json;
}

json_t *content_export(const Content *content)
{
    json_t *tables = json_object();
    for (int32_t t = 0; t < content->schema.table_count; t++) {
        const Table *table = &content->tables[t];
        const TableType *type = table->type;
        if (type->derived || type->interface) {
            continue;
        }
        json_t *entries = type->single ? export_entry(type, table->entries) : json_object();
        for (int32_t i = 0; i < table->ids.count && !type->single; i++) {
            if (table->entries[i].node || type->export) {
                json_object_set_new(entries, table->ids.items[i], export_entry(type, &table->entries[i]));
            }
        }
        json_object_set_new(tables, type->name, entries);
    }
    return tables;
}
