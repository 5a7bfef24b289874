// Declares the `prefabs` table, and decodes blueprints that start from a prefab.
#include "world/prefabs.h"

#include "content/decode.h"
#include "content/merge.h"

static const Field prefab_field = {.kind = FIELD_KIND_NAME, .table = &prefab_table, .required = true};

bool prefab_check_nesting(Loader *loader, const Node *name, const Node *prefab, bool is_within_itself, int32_t depth)
{
    if (is_within_itself) {
        loader_error(loader, name, "prefab-cycle", "the prefab \"%s\" is among its own children", prefab->key);
    } else if (depth >= PREFAB_DEEPEST) {
        loader_error(loader, name, "limit", "prefabs lie within each other deeper than the limit of %d",
                     PREFAB_DEEPEST);
    }
    return !is_within_itself && depth < PREFAB_DEEPEST;
}

static bool check_nesting(Loader *loader, const Node *name, const Node *prefab)
{
    int32_t depth = 0;
    bool is_within_itself = false;
    for (const Borrowing *within = loader->borrowing; within; within = within->outer, depth++) {
        is_within_itself |= within->entry == prefab;
    }
    return prefab_check_nesting(loader, name, prefab, is_within_itself, depth);
}

static Node overrides_of(Loader *loader, const Node *node, const Node *name)
{
    Node overrides = {.kind = NODE_OBJECT, .origin = node->origin};
    for (int32_t i = 0; node != name && i < node->count; i++) {
        if (&node->children[i] != name) {
            ARENA_PUSH(loader->arena, overrides.children, overrides.count, node->children[i]);
        }
    }
    return overrides;
}

static bool decode_placed(Loader *loader, const Node *node, void *value)
{
    const Node *name = node->kind == NODE_TEXT ? node : node_get(node, "prefab");
    int32_t index = NONE;
    if (!name) {
        return decode_over(loader, node, &blueprint_shape, value);
    }
    if (!decode_field(loader, name, &prefab_field, &index) || !loader_spend(loader, name, PREFAB_VALUES_FOR_A_USE)) {
        return false;
    }
    const Node *prefab = content_table(loader->content, &prefab_table)->entries[index].node;
    if (!prefab || prefab->kind != NODE_OBJECT) {
        loader->failures++; // The prefab has reported its own error.
        return false;
    }
    if (!check_nesting(loader, name, prefab)) {
        return false;
    }
    Node overrides = overrides_of(loader, node, name);
    Node merged = merge_nodes(loader, prefab, &overrides);
    Borrowing borrowing = {prefab, loader->borrowing};
    loader->borrowing = &borrowing;
    bool decoded = decode_over(loader, arena_copy(loader->arena, &merged, sizeof merged), &blueprint_shape, value);
    loader->borrowing = borrowing.outer;
    ((Blueprint *)value)->prefab = index;
    return decoded;
}

const char *placed_label_child(Arena *arena, const Node *item, int32_t attempt)
{
    (void)arena;
    if (attempt == 0) {
        return node_get_text(item, "name");
    }
    return item->kind == NODE_TEXT ? item->text : node_get_text(item, "prefab");
}

static double coordinate(const Node *point, const char *key, int32_t index)
{
    bool is_pair = point && point->kind == NODE_LIST && index < point->count;
    const Node *number = is_pair ? &point->children[index] : node_get(point, key);
    return number && number->kind == NODE_NUMBER ? number->number : 0;
}

const char *placed_label_object(Arena *arena, const Node *item, int32_t attempt)
{
    const char *name = placed_label_child(arena, item, 0);
    if (attempt == 0) {
        return name;
    }
    const char *kind = name ? name : placed_label_child(arena, item, 1);
    const Node *position = node_get(item, "position");
    return arena_format(arena, "%s@%.9g,%.9g", kind ? kind : "", coordinate(position, "x", 0),
                        coordinate(position, "y", 1));
}

static const Field placed_fields[] = {{.kind = FIELD_KIND_EMBED, .size = sizeof(Blueprint), .shape = &blueprint_shape}};

const Shape placed_shape = {SHAPE(Blueprint, placed_fields), .decode = decode_placed};

const TableType prefab_table = {
    .name = "prefabs",
    .noun = "prefab",
    .help = "This table holds descriptions of objects, which scenes can place and rules can spawn many times.",
    .shape = &blueprint_shape,
    .warn_unused = true,
};
