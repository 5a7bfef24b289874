#include "content/content.h"

#include <stdlib.h>

static int32_t next_slot(int32_t *count, const char *name)
{
    if (*count == SCHEMA_CAPACITY) {
        fprintf(stderr, "starcrypt: no room for \"%s\": a schema holds %d of a kind\n", name, SCHEMA_CAPACITY);
        abort();
    }
    return (*count)++;
}

void schema_add_table(Schema *schema, const TableType *type)
{
    schema->tables[next_slot(&schema->table_count, type->name)] = type;
}

void schema_add_part(Schema *schema, const PartType *type)
{
    schema->parts[next_slot(&schema->part_count, type->name)] = type;
}

void schema_add_name(Schema *schema, const TableType *table, const char *name)
{
    schema->names[next_slot(&schema->name_count, name)] = (SchemaName){table, name};
}
