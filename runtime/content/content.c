// Fills a schema, and counts the owners of loaded content.
#include "content/content.h"

#include "base/text.h"

static int32_t next_slot(int32_t *count, int32_t capacity, const char *name)
{
    if (*count == capacity) {
        fatal("no room for \"%s\": a schema holds %d of a kind", name, capacity);
    }
    return (*count)++;
}

// Content may spell a name in any letter case, so two names must differ in more than that.
static void refuse_same_name(const char *name, const char *other, const char *things)
{
    if (text_compare_folded(name, other) == 0) {
        fatal("two %s are named \"%s\"; register each only once, under a name of its own", things, name);
    }
}

void schema_add_table(Schema *schema, const TableType *type)
{
    for (int32_t i = 0; i < schema->table_count; i++) {
        refuse_same_name(type->name, schema->tables[i]->name, "tables");
    }
    int32_t at = next_slot(&schema->table_count, SCHEMA_TABLE_CAPACITY, type->name);
    for (; at > 0 && !type->is_late && schema->tables[at - 1]->is_late; at--) {
        schema->tables[at] = schema->tables[at - 1];
    }
    schema->tables[at] = type;
}

void schema_add_part(Schema *schema, const PartType *type)
{
    for (int32_t i = 0; i < schema->part_count; i++) {
        refuse_same_name(type->name, schema->parts[i]->name, "components");
    }
    schema->parts[next_slot(&schema->part_count, SCHEMA_CAPACITY, type->name)] = type;
}

void schema_add_choice(Schema *schema, const ChoiceFamily *family, const Shape *shape)
{
    for (int32_t i = 0; i < schema->choice_count; i++) {
        if (schema->choices[i].family == family) {
            refuse_same_name(shape->fields->name, schema->choices[i].shape->fields->name, "rule words");
        }
    }
    schema->choices[next_slot(&schema->choice_count, SCHEMA_CHOICE_CAPACITY, shape->fields->name)] =
        (SchemaChoice){family, shape};
}

void schema_add_item(Schema *schema, const void *kind, const char *name, const void *value)
{
    schema->items[next_slot(&schema->item_count, SCHEMA_ITEM_CAPACITY, name)] = (SchemaItem){kind, name, value};
}

void schema_add_name(Schema *schema, const TableType *table, const char *name)
{
    schema_add_item(schema, table, name, NULL);
}

const SchemaItem *schema_next_item(const Schema *schema, const void *kind, int32_t *cursor)
{
    while (*cursor < schema->item_count) {
        const SchemaItem *item = &schema->items[(*cursor)++];
        if (item->kind == kind) {
            return item;
        }
    }
    return NULL;
}

Content *content_share(const Content *content)
{
    Content *shared = (Content *)content;
    shared->sharers++;
    return shared;
}

void content_free(Content *content)
{
    if (content && content->sharers-- == 0) {
        Arena arena = content->arena;
        arena_free(&arena);
    }
}
