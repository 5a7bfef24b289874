// Walks the field tables, and gives each shape a name and a home.
#include "modding/catalog.h"

#include "combat/intensity.h"
#include "combat/weapon_def.h"
#include "content/manifest.h"
#include "content/range.h"
#include "kit/hit_area.h"
#include "kit/scripts/routine.h"
#include "world/game_def.h"
#include "world/prefabs.h"

// These shapes belong to no single table, so the path of their first use would be a misleading name.
static const struct {
    const Shape *shape;
    const char *name, *help;
} shared_shapes[] = {
    {&point_shape, "point", "A point is a position, an offset or a direction. x grows to the right, and y downward."},
    {&scale_shape, "scale", "A scale has one factor for each axis."},
    {&range_shape, "range", "A range stands for a random number between two limits."},
    {&box_shape, "box", "A box is an upright rectangle, given by its top left corner and its size."},
    {&hit_area_shape, "hitArea", "A hit area is the part of an object or a shot that hits, or that can be hit."},
    {&slot_shape, "slot", "A timing slot is a period of time in the `intensity` of a weapon or a movement."},
    {&enemy_mount_shape, "mount", "A mount is a place on an object that holds one of the `enemyWeapons`."},
    {&banner_shape, "banner", "A banner is the text that announces a wave, a scene or a floor."},
    {&comparison_shape, "comparison",
     "A comparison sets limits on the number that a condition measures. The number must be within all of them."},
    {&named_value_shape, "namedValue", "A named value is a parameter of a script, or a name that `let` gives."},
    {&blueprint_shape, "object",
     "Ships, upgrades, prefabs and the things in a scene are all objects, with these keys."},
    {&placed_shape, "placedObject",
     "A placed object can start as a copy of a prefab. Its own keys then override those of the prefab."},
};

Field catalog_extends(const TableType *table)
{
    return (Field){
        .kind = FIELD_KIND_NAME,
        .name = "extends",
        .table = table,
        .help = "Another entry of this table, which this entry starts as a copy of. Its own keys override the copy."};
}

Field catalog_table(const TableType *table)
{
    return (Field){.kind = table->single ? FIELD_KIND_STRUCT : FIELD_KIND_MAP,
                   .name = table->name,
                   .alias = table->alias,
                   .help = table->help,
                   .shape = table->shape};
}

Field catalog_part(const PartType *part)
{
    return (Field){.kind = FIELD_KIND_STRUCT, .name = part->name, .help = part->help, .shape = part->settings};
}

static void add_fields(Arena *arena, const Shape *whole, const Shape *shape, FieldList *list)
{
    for (int32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        if (field->kind == FIELD_KIND_EMBED) {
            add_fields(arena, whole, field->shape, list);
        } else if (field->name && shape_find(whole, field->name) == field) {
            ARENA_PUSH(arena, list->items, list->count, field);
        }
    }
}

FieldList catalog_fields(Arena *arena, const Shape *shape)
{
    FieldList list = {0};
    add_fields(arena, shape, shape, &list);
    return list;
}

const NamedShape *catalog_find(const Catalog *catalog, const Shape *shape)
{
    for (int32_t i = 0; i < catalog->shape_count; i++) {
        if (catalog->shapes[i].shape == shape) {
            return &catalog->shapes[i];
        }
    }
    return NULL;
}

const char *catalog_part_name(const Catalog *catalog, const PartType *part)
{
    return arena_format(catalog->arena, "components.%s", part->name);
}

const char *catalog_family_key(const ChoiceFamily *family)
{
    return family->key ? family->key : family->noun;
}

const char *catalog_choice_name(const Catalog *catalog, SchemaChoice choice)
{
    return arena_format(catalog->arena, "%s.%s", catalog_family_key(choice.family), choice.shape->fields->name);
}

const char *catalog_family_page(const Catalog *catalog, const ChoiceFamily *family)
{
    return arena_format(catalog->arena, "%ss", catalog_family_key(family));
}

// The shapes that get a name belong to the catalog's current page.
static void name_shapes_in(Catalog *catalog, const Shape *shape, const char *path, const char *home)
{
    FieldList fields = catalog_fields(catalog->arena, shape);
    for (int32_t i = 0; i < fields.count; i++) {
        const Field *field = fields.items[i];
        if (field->shape && !catalog_find(catalog, field->shape)) {
            const char *name = arena_format(catalog->arena, "%s.%s", path, field->name);
            NamedShape named = {
                .shape = field->shape, .name = name, .help = field->help, .home = home, .page = catalog->page};
            ARENA_PUSH(catalog->arena, catalog->shapes, catalog->shape_count, named);
            name_shapes_in(catalog, field->shape, name, home);
        }
    }
}

static void add_shared_shapes(Catalog *catalog)
{
    for (int32_t i = 0; i < COUNT_OF(shared_shapes); i++) {
        const char *name = shared_shapes[i].name;
        NamedShape named = {shared_shapes[i].shape, name, shared_shapes[i].help, .home = name, .page = CATALOG_TABLES,
                            .is_shared = true};
        ARENA_PUSH(catalog->arena, catalog->shapes, catalog->shape_count, named);
    }
    for (int32_t i = 0; i < COUNT_OF(shared_shapes); i++) {
        name_shapes_in(catalog, shared_shapes[i].shape, shared_shapes[i].name, shared_shapes[i].name);
    }
}

static void add_choice(Catalog *catalog, SchemaChoice choice)
{
    const char *name = catalog_choice_name(catalog, choice);
    catalog->page = catalog_family_page(catalog, choice.family);
    name_shapes_in(catalog, choice.shape, name, name);
    for (int32_t i = 0; i < catalog->family_count; i++) {
        if (catalog->families[i] == choice.family) {
            return;
        }
    }
    ARENA_PUSH(catalog->arena, catalog->families, catalog->family_count, choice.family);
}

Catalog catalog_create(Arena *arena, const Schema *schema)
{
    Catalog catalog = {.arena = arena, .schema = schema, .page = CATALOG_TABLES};
    add_shared_shapes(&catalog);
    for (int32_t i = 0; i < schema->table_count; i++) {
        const TableType *table = schema->tables[i];
        if (!table->derived) {
            name_shapes_in(&catalog, table->shape, table->name, table->name);
        }
    }
    catalog.page = CATALOG_COMPONENTS;
    for (int32_t i = 0; i < schema->part_count; i++) {
        if (!schema->parts[i]->internal) {
            const char *name = catalog_part_name(&catalog, schema->parts[i]);
            name_shapes_in(&catalog, schema->parts[i]->settings, name, name);
        }
    }
    for (int32_t i = 0; i < schema->choice_count; i++) {
        add_choice(&catalog, schema->choices[i]);
    }
    catalog.page = CATALOG_TABLES;
    name_shapes_in(&catalog, &manifest_shape, CATALOG_MANIFEST, CATALOG_MANIFEST);
    return catalog;
}

const char *const *catalog_fixed_names(const Catalog *catalog, const TableType *table)
{
    const char **names = NULL;
    int32_t count = 0;
    int32_t cursor = 0;
    for (const SchemaItem *item; (item = schema_next_item(catalog->schema, table, &cursor));) {
        ARENA_PUSH(catalog->arena, names, count, item->name);
    }
    if (count == 0 || !table->derived || table->open) {
        return NULL;
    }
    ARENA_PUSH(catalog->arena, names, count, NULL);
    return names;
}
