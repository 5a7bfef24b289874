// Walks the field tables, and gives each shape a name and a home.
#include "modding/catalog.h"

#include "combat/intensity.h"
#include "content/manifest.h"
#include "content/range.h"
#include "kit/hit_area.h"
#include "kit/rules/language.h"
#include "world/prefabs.h"

// These shapes belong to no single table, so the path of their first use would be a misleading name.
static const struct {
    const Shape *shape;
    const char *name, *help;
} shared_shapes[] = {
    {&point_shape, "point", "A position, an offset or a direction."},
    {&scale_shape, "scale", "A factor for each axis."},
    {&range_shape, "range", "A number that is drawn at random between two others."},
    {&box_shape, "box", "An upright rectangle, by its top left corner."},
    {&hit_area_shape, "hitArea", "The part of an object or a shot that hits, or can be hit."},
    {&slot_shape, "slot", "A stretch of time in a weapon's or a movement's rhythm."},
    {&comparison_shape, "comparison", "Bounds on a number that a condition measures."},
    {&blueprint_shape, "object", "What ships, upgrades, prefabs and the things in a scene all have."},
    {&placed_shape, "placedObject", "An object that may start from a prefab, with its own keys laid over that one's."},
};

Field catalog_extends(const TableType *table)
{
    return (Field){.kind = FIELD_KIND_NAME,
                   .name = "extends",
                   .table = table,
                   .help = "Another entry of this table to start from. This one's keys are laid over it."};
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

static void name_shapes_in(Catalog *catalog, const Shape *shape, const char *path, const char *home)
{
    FieldList fields = catalog_fields(catalog->arena, shape);
    for (int32_t i = 0; i < fields.count; i++) {
        const Field *field = fields.items[i];
        if (field->shape && !catalog_find(catalog, field->shape)) {
            const char *name = arena_format(catalog->arena, "%s.%s", path, field->name);
            NamedShape named = {.shape = field->shape, .name = name, .help = field->help, .home = home};
            ARENA_PUSH(catalog->arena, catalog->shapes, catalog->shape_count, named);
            name_shapes_in(catalog, field->shape, name, home);
        }
    }
}

static void add_shared_shapes(Catalog *catalog)
{
    for (int32_t i = 0; i < COUNT_OF(shared_shapes); i++) {
        const char *name = shared_shapes[i].name;
        NamedShape named = {shared_shapes[i].shape, name, shared_shapes[i].help, .home = name, .is_shared = true};
        ARENA_PUSH(catalog->arena, catalog->shapes, catalog->shape_count, named);
    }
    for (int32_t i = 0; i < COUNT_OF(shared_shapes); i++) {
        name_shapes_in(catalog, shared_shapes[i].shape, shared_shapes[i].name, shared_shapes[i].name);
    }
}

static void add_choice(Catalog *catalog, SchemaChoice choice)
{
    const char *noun = choice.family->noun;
    name_shapes_in(catalog, choice.shape, arena_format(catalog->arena, "%s.%s", noun, choice.shape->fields->name),
                   noun);
    for (int32_t i = 0; i < catalog->family_count; i++) {
        if (catalog->families[i] == choice.family) {
            return;
        }
    }
    ARENA_PUSH(catalog->arena, catalog->families, catalog->family_count, choice.family);
}

Catalog catalog_create(Arena *arena, const Schema *schema)
{
    Catalog catalog = {.arena = arena, .schema = schema};
    add_shared_shapes(&catalog);
    for (int32_t i = 0; i < schema->table_count; i++) {
        const TableType *table = schema->tables[i];
        if (!table->derived) {
            name_shapes_in(&catalog, table->shape, table->name, table->name);
        }
    }
    for (int32_t i = 0; i < schema->part_count; i++) {
        if (!schema->parts[i]->internal) {
            const char *name = catalog_part_name(&catalog, schema->parts[i]);
            name_shapes_in(&catalog, schema->parts[i]->settings, name, name);
        }
    }
    for (int32_t i = 0; i < schema->choice_count; i++) {
        add_choice(&catalog, schema->choices[i]);
    }
    name_shapes_in(&catalog, &manifest_shape, CATALOG_MANIFEST, CATALOG_MANIFEST);
    return catalog;
}
