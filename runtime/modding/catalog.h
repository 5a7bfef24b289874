// Lists the shapes that fields are made of, each with a name, so that a schema or a page can describe a shape once and
// then refer to it.
#pragma once

#include "content/content.h"

typedef struct {
    const Field **items;
    int32_t count;
} FieldList;

typedef struct {
    const Shape *shape;
    const char *name; // a word for a shared shape, or else the path of its first use, such as "enemies.phases"
    const char *help;
    const char *home; // the name of the table, component, family or shared shape that it is described with
    const char *page; // the page of the reference that describes it
    bool is_shared;   // the shape is its own home
} NamedShape;

typedef struct {
    Arena *arena; // holds the catalog, and the texts made from it
    const Schema *schema;
    NamedShape *shapes;
    int32_t shape_count;
    const ChoiceFamily **families;
    int32_t family_count;
    const char *page; // the page of the reference that is being written, which decides how links are written
} Catalog;

// The reference has these two pages, and one for each family, such as "actions".
#define CATALOG_TABLES "tables"
#define CATALOG_COMPONENTS "components"

// The home of the shapes in a manifest.
#define CATALOG_MANIFEST "mod"

// The key that an entry of a table has besides those of its shape.
Field catalog_extends(const TableType *table);

// Returns a table as if it were a field at the top of a file.
Field catalog_table(const TableType *table);

// Returns a component as if it were a field of `components`.
Field catalog_part(const PartType *part);

// Returns the fields that content can set, in the order of the field table, with embedded shapes expanded.
FieldList catalog_fields(Arena *arena, const Shape *shape);

// Lists everything that a content file or a manifest can hold.
Catalog catalog_create(Arena *arena, const Schema *schema);

// Returns NULL for a shape that no field has, such as the shapes of most tables.
const NamedShape *catalog_find(const Catalog *catalog, const Shape *shape);

// Returns the name of a family's page, such as "actions".
const char *catalog_family_page(const Catalog *catalog, const ChoiceFamily *family);

// Returns a name such as "components.health".
const char *catalog_part_name(const Catalog *catalog, const PartType *part);

// Returns a name such as "action.heal".
const char *catalog_choice_name(const Catalog *catalog, SchemaChoice choice);

// Returns the names of a table that only the program can add to, such as the modes, followed by NULL. Returns NULL for
// any other table.
const char *const *catalog_fixed_names(const Catalog *catalog, const TableType *table);

// Returns the name of a family in the schema and the reference, such as "action".
const char *catalog_family_key(const ChoiceFamily *family);
