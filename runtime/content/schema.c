#include "content/content.h"

#include <stdlib.h>

static int32_t next_slot(int32_t *count, int32_t capacity, const char *name)
{
    if (*count == capacity) {
        fprintf(stderr, "starcrypt: no room for \"%s\": a schema holds %d of a kind\n", name, capacity);
        abort();
    }
    return (*count)++;
}

void schema_add_table(Schema *schema, const TableType *type)
{
    schema->tables[next_slot(&schema->table_count, SCHEMA_CAPACITY, type->name)] = type;
}

void schema_add_part(Schema *schema, const PartType *type)
{
    schema->parts[next_slot(&schema->part_count, SCHEMA_CAPACITY, type->name)] = type;
}

void schema_add_choice(Schema *schema, const ChoiceFamily *family, const Shape *shape)
{
    schema->choices[next_slot(&schema->choice_count, SCHEMA_CHOICE_CAPACITY, shape->fields->name)] =
        (SchemaChoice){family, shape};
}

void schema_add_name(Schema *schema, const TableType *table, const char *name)
{
    schema->names[next_slot(&schema->name_count, SCHEMA_CAPACITY, name)] = (SchemaName){table, name};
}
