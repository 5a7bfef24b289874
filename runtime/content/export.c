// Turns loaded tables back into JSON, and compares and patches that JSON.
#include "content/export.h"

#include "base/text.h"
#include "content/encode.h"

static json_t *export_node(const Node *node, bool is_patch);

// An object that names a prefab is merged with it only during decoding, so the export must keep its nulls and appends.
static json_t *export_object(const Node *node, bool is_patch)
{
    json_t *object = json_object();
    is_patch |= node_get(node, "prefab") != NULL;
    for (int32_t i = 0; i < node->count; i++) {
        const Node *member = &node->children[i];
        if (member->kind != NODE_NULL || is_patch) {
            json_t *key = json_sprintf("%s%s", member->key, member->appends && is_patch ? "+" : "");
            json_object_set_new(object, json_string_value(key), export_node(member, is_patch));
            json_decref(key);
        }
    }
    return object;
}

static json_t *export_node(const Node *node, bool is_patch)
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
            json_array_append_new(list, export_node(&node->children[i], false));
        }
        return list;
    }
    case NODE_OBJECT:
        return export_object(node, is_patch);
    default:
        return json_null();
    }
}

json_t *content_export_value(const Node *node)
{
    return export_node(node, false);
}

static json_t *export_entry(const TableType *type, const Entry *entry)
{
    json_t *json = entry->node ? export_node(entry->node, false) : json_object();
    json_object_del(json, "extends");
    if (type->export_entry) {
        type->export_entry(entry->value, json);
    }
    return json;
}

// The name of a file, or of an atlas's animation, may be read back as another: it may start as an ignored key or an
// absolute path does, or with "./" or the name of its own folder. With the folder in front, it is read as it is.
static void export_under_id(json_t *entries, const TableType *type, const char *id, json_t *entry)
{
    bool starts_as_path = id[0] == '/' || id[0] == '.' || (id[0] && id[1] == ':');
    bool needs_folder = type->folder && (key_is_ignored(id) || starts_as_path || text_after_folded(id, type->folder));
    json_t *key = json_sprintf("%s%s", needs_folder ? type->folder : "", id);
    json_object_set_new(entries, json_string_value(key), entry);
    json_decref(key);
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
            if (table->entries[i].node || type->export_entry) {
                export_under_id(entries, type, table->ids.items[i], export_entry(type, &table->entries[i]));
            }
        }
        json_object_set_new(tables, type->name, entries);
    }
    return tables;
}

static json_t *changed_entries(json_t *before, json_t *after)
{
    json_t *changes = json_object();
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach(before, id, entry)
    {
        if (!json_object_get(after, id)) {
            json_object_set_new(changes, id, json_null());
        }
    }
    json_object_foreach(after, id, entry)
    {
        if (!json_equal(entry, json_object_get(before, id))) {
            json_object_set(changes, id, entry);
        }
    }
    return changes;
}

json_t *content_export_changes(const json_t *before, const json_t *after)
{
    json_t *changes = NULL;
    const char *name = NULL;
    json_t *table = NULL;
    json_object_foreach((json_t *)after, name, table)
    {
        if (!json_equal(table, json_object_get(before, name))) {
            changes = changes ? changes : json_object();
            json_object_set_new(changes, name, changed_entries(json_object_get(before, name), table));
        }
    }
    return changes;
}

json_t *content_export_apply(const json_t *before, const json_t *changes)
{
    json_t *after = json_copy((json_t *)before);
    const char *name = NULL;
    json_t *entries = NULL;
    json_object_foreach((json_t *)changes, name, entries)
    {
        json_t *table = json_object();
        json_object_update(table, json_object_get(before, name));
        for (void *member = json_object_iter(entries); member; member = json_object_iter_next(entries, member)) {
            if (json_is_null(json_object_iter_value(member))) {
                json_object_del(table, json_object_iter_key(member));
            } else {
                json_object_set(table, json_object_iter_key(member), json_object_iter_value(member));
            }
        }
        json_object_set_new(after, name, table);
    }
    return after;
}
