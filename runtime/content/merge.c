// Merges nodes, notes conflicts between mods, and expands `extends`.
#include "content/merge.h"

#include "content/manifest.h"
#include "content/pack.h"

#include <string.h>

static Node append_items(Loader *loader, const Node *under, const Node *over)
{
    if (under->kind != NODE_LIST && under->kind != NODE_NULL && !over->lone) {
        return *under; // a wrong type, which the decoder will report
    }
    const Node *items = under->kind == NODE_LIST ? under->children : under;
    int32_t count = under->kind == NODE_LIST ? under->count : under->kind != NODE_NULL;
    Node list = *over;
    list.appends = under->appends;
    if (count > 0 && loader_spend(loader, over, count + over->count)) {
        list.count += count;
        list.children = ARENA_NEW(loader->arena, Node, list.count);
        memcpy(list.children, items, (size_t)count * sizeof(Node));
        memcpy(list.children + count, over->children, (size_t)over->count * sizeof(Node));
    }
    return list;
}

// Compares the next members of two sorted objects. An object that has no members left sorts last.
static int merge_order(const Node *under, int32_t u, const Node *over, int32_t o)
{
    if (u == under->count || o == over->count) {
        return u == under->count ? 1 : -1;
    }
    return text_compare_folded(under->children[u].key, over->children[o].key);
}

static Node merge_members(Loader *loader, const Node *under, const Node *over)
{
    // A problem with the whole object was most likely caused by the file that changed it last.
    Node object = *under;
    object.origin = over->origin;
    if (!loader_spend(loader, over, under->count + over->count)) {
        return object;
    }
    object.children = ARENA_NEW(loader->arena, Node, under->count + over->count);
    object.count = 0;
    for (int32_t u = 0, o = 0; u < under->count || o < over->count;) {
        int order = merge_order(under, u, over, o);
        Node *member = &object.children[object.count++];
        if (order != 0) {
            *member = order < 0 ? under->children[u++] : over->children[o++];
            continue;
        }
        const Node *below = &under->children[u++];
        const Node *above = &over->children[o++];
        *member = merge_nodes(loader, below, above);
        member->key = below->kind == NODE_NULL ? above->key : below->key;
        loader_check_case(loader, above->origin, AT_KEY, above->key, member->key);
    }
    return object;
}

Node merge_nodes(Loader *loader, const Node *under, const Node *over)
{
    if (over->appends) {
        return append_items(loader, under, over);
    }
    if (over->kind == NODE_OBJECT && under->kind == NODE_OBJECT && !over->replaces) {
        return merge_members(loader, under, over);
    }
    Node result = *over;
    result.replaces = true;
    return result;
}

static void note_texts(Loader *loader, const Node *node)
{
    if (node->kind == NODE_TEXT) {
        names_add(&loader->replaced_texts, &loader->scratch, node->text);
    } else if (node->kind == NODE_NUMBER) {
        const char *id = arena_format(&loader->scratch, "%.0f", node->number); // as a level's may be written
        names_add(&loader->replaced_texts, &loader->scratch, id);
    }
    for (int32_t i = 0; i < node->count; i++) {
        note_texts(loader, &node->children[i]);
    }
}

void merge_note_replacements(Loader *loader, const Node *under, const Node *over)
{
    if (!under || !under->origin || !over->origin->source->mod || over->appends) {
        return;
    }
    const Manifest *first = under->origin->source->mod;
    if (under->kind == NODE_OBJECT && over->kind == NODE_OBJECT && !over->replaces) {
        for (int32_t i = 0; i < over->count; i++) {
            merge_note_replacements(loader, node_find(under, over->children[i].key), &over->children[i]);
        }
        return;
    }
    note_texts(loader, under);
    if (manifests_clash(first, over->origin->source->mod) && !node_equals(under, over)) {
        const char *second = over->origin->source->mod->name;
        loader_report(loader, (Problem){SEVERITY_WARNING, "mod-conflict", over->origin, AT_KEY, NULL},
                      "the mods \"%s\" and \"%s\" both set %s; \"%s\" wins", first->name, second,
                      origin_path(over->origin, &loader->scratch), second);
    }
}

typedef struct {
    Loader *loader;
    Table *table;
    int32_t *depths; // an entry's ancestors plus one once it is expanded; 0 before
    int32_t chain[LOADER_MAX_EXTENDS + 1];
    int32_t chain_length; // the entries being expanded, children before parents
} Expansion;

static void report_cycle(Expansion *expansion, int32_t from, const Node *extends)
{
    const char *const *ids = expansion->table->ids.items;
    const char *cycle = ids[expansion->chain[from]];
    for (int32_t i = expansion->chain_length - 1; i >= from; i--) {
        cycle = arena_format(&expansion->loader->scratch, "%s -> %s", ids[expansion->chain[i]], cycle);
    }
    loader_error(expansion->loader, extends, "extends-cycle", "\"extends\" goes round in a cycle: %s", cycle);
}

static void report_too_deep(Expansion *expansion, const Node *extends)
{
    Problem problem = {.severity = SEVERITY_ERROR, .code = "limit", .origin = extends->origin, .cause = "extends"};
    loader_report(expansion->loader, problem, "this chain of \"extends\" is longer than the limit of %d",
                  LOADER_MAX_EXTENDS);
}

static void expand(Expansion *expansion, int32_t index);

// Expands the parent of the entry at the end of the chain. Returns the parent's index, or NONE.
static int32_t expand_parent(Expansion *expansion, const Node *extends)
{
    Loader *loader = expansion->loader;
    Node name = *extends;
    if (extends->kind == NODE_NUMBER) {
        name.text = arena_format(&loader->scratch, "%.15g", extends->number);
    } else if (extends->kind != NODE_TEXT) {
        loader_error(loader, extends, "wrong-type", "\"extends\" must be an id, not %s", node_kind_phrase(extends));
        return NONE;
    }
    const char *folder = expansion->table->type->folder;
    name.text = folder ? pack_clean_path(loader, &name, AT_VALUE, folder) : name.text;
    if (!name.text) {
        return NONE;
    }
    if (expansion->table->type->spell_id) {
        name.text = expansion->table->type->spell_id(&loader->scratch, name.text);
    }
    int32_t parent = names_find(&expansion->table->ids, name.text);
    if (parent == NONE) {
        loader_unknown_name(loader, expansion->table->type, &name);
        return NONE;
    }
    loader_check_case(loader, extends->origin, AT_VALUE, name.text, expansion->table->ids.items[parent]);
    expansion->table->entries[parent].used = true;
    for (int32_t i = 0; i < expansion->chain_length; i++) {
        if (expansion->chain[i] == parent) {
            report_cycle(expansion, i, extends);
            return NONE;
        }
    }
    if (expansion->chain_length <= LOADER_MAX_EXTENDS) {
        expand(expansion, parent);
    }
    if (expansion->depths[parent] == 0 || expansion->depths[parent] > LOADER_MAX_EXTENDS) {
        report_too_deep(expansion, extends);
        return NONE;
    }
    const Node *node = expansion->table->entries[parent].node;
    return node ? parent : NONE;
}

// Returns the entry as an object, even if it is written in shorthand as a single value.
static Node written_out(Loader *loader, const Node *entry, const Shape *shape)
{
    if (shape->shorthand == 0 || (entry->kind != NODE_NUMBER && entry->kind != NODE_TEXT)) {
        return *entry;
    }
    Node object = {.kind = NODE_OBJECT, .key = entry->key, .count = shape->shorthand, .origin = entry->origin};
    object.children = ARENA_NEW(loader->arena, Node, object.count);
    for (int32_t i = 0; i < object.count; i++) {
        object.children[i] = *entry;
        object.children[i].key = shape->fields[i].name;
    }
    node_sort(&object);
    return object;
}

static void expand(Expansion *expansion, int32_t index)
{
    if (expansion->depths[index] > 0) {
        return;
    }
    Entry *entry = &expansion->table->entries[index];
    const Node *extends = node_get(entry->node, "extends");
    expansion->depths[index] = 1;
    if (!extends) {
        return;
    }
    expansion->chain[expansion->chain_length++] = index;
    int32_t parent = expand_parent(expansion, extends);
    expansion->chain_length--;
    if (parent == NONE) {
        entry->node = NULL;
        expansion->loader->skipped = true;
        return;
    }
    Node child = *entry->node;
    child.replaces = false;
    const Table *table = expansion->table;
    Node inherited = written_out(expansion->loader, table->entries[parent].node, table->type->shape);
    int64_t values_left = expansion->loader->values_left;
    Node merged = merge_nodes(expansion->loader, &inherited, &child);
    expansion->loader->values_foreseen += values_left - expansion->loader->values_left;
    merged.key = child.key;
    entry->node = arena_copy(expansion->loader->arena, &merged, sizeof merged);
    expansion->depths[index] = expansion->depths[parent] + 1;
}

// Heirs share most of their parent's nodes, but each heir is decoded in full. Counting here refuses a huge family
// before any of it is decoded.
static void foresee_values(Loader *loader, const Node *entry)
{
    loader->values_foreseen += entry ? node_count_values(entry) : 0;
    if (entry && loader->values_foreseen > LOADER_MAX_VALUES && loader->values_left >= 0) {
        loader_error(loader, node_at(entry, "extends"), "limit",
                     "with this entry the content expands to %.0f values, which is past the limit of %d values",
                     (double)loader->values_foreseen, LOADER_MAX_VALUES);
        loader_stop(loader);
    }
}

void merge_extends(Loader *loader, Table *table)
{
    Expansion expansion = {
        .loader = loader, .table = table, .depths = ARENA_NEW(&loader->scratch, int32_t, table->ids.count)};
    for (int32_t i = 0; i < table->ids.count && loader->values_left >= 0; i++) {
        expand(&expansion, i);
        foresee_values(loader, table->entries[i].node);
    }
}
