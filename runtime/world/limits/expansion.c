// Finds the objects in the JSON of every entry, and adds up their sizes. Each prefab is measured only once.
#include "world/limits/expansion.h"

#include "world/limits/object_limit.h"
#include "world/prefabs.h"

// The counts are doubles, because they can grow exponentially.
typedef struct {
    double objects;
    double values; // at least this many are spent on decoding the objects
    int32_t depth; // of prefabs within prefabs
} Size;

typedef enum { NOT_MEASURED, BEING_MEASURED, MEASURED } Progress;

typedef struct {
    Progress progress;
    Size children;
    double other_values; // those of every key but `children`
} PrefabSize;

// A list of objects in an entry, such as the `children` of a prefab or the `objects` of a scene.
typedef struct {
    const TableType *table;
    const Node *entry;
    Size size;
} Group;

typedef struct {
    Loader *loader;
    const Table *prefab_entries;
    PrefabSize *prefabs;
    Size total;
    Group costliest;
    Group *crowded; // the groups that have more objects than the limit
    int32_t crowded_count;
} Census;

static Size measure_list(Census *census, const Node *list, int32_t depth);

static Size size_add(Size a, Size b)
{
    return (Size){a.objects + b.objects, a.values + b.values, a.depth > b.depth ? a.depth : b.depth};
}

static bool has_stopped(const Census *census)
{
    return census->loader->values_left < 0;
}

static double count_other_values(const Node *object)
{
    const Node *children = node_get(object, "children");
    double count = object->count;
    for (int32_t i = 0; i < object->count; i++) {
        count += &object->children[i] == children ? 0 : (double)node_count_values(&object->children[i]);
    }
    return count;
}

// Returns whether the keys of `over` discard a list or an object of `under`, so that its values are not decoded.
static bool discards_values(const Node *under, const Node *over)
{
    if (under->kind != NODE_OBJECT || over->kind != NODE_OBJECT || over->replaces) {
        return under->count > 0 && !over->appends;
    }
    for (int32_t i = 0; i < over->count; i++) {
        const Node *beneath = node_get(under, over->children[i].key);
        if (beneath && discards_values(beneath, &over->children[i])) {
            return true;
        }
    }
    return false;
}

// Returns the size of a prefab that `name` uses, or NULL if that use is an error. `depth` prefabs lie around the use.
static const PrefabSize *measure_prefab(Census *census, const Node *name, int32_t index, int32_t depth)
{
    const Node *node = census->prefab_entries->entries[index].node;
    PrefabSize *prefab = &census->prefabs[index];
    if (prefab->progress == NOT_MEASURED && depth < PREFAB_DEEPEST) {
        prefab->progress = BEING_MEASURED;
        prefab->children = measure_list(census, node_get(node, "children"), depth + 1);
        prefab->other_values = count_other_values(node);
        prefab->progress = MEASURED;
    }
    if (!has_stopped(census) && !prefab_check_nesting(census->loader, name, node, prefab->progress == BEING_MEASURED,
                                                      depth + prefab->children.depth)) {
        loader_stop(census->loader);
    }
    return has_stopped(census) ? NULL : prefab;
}

// Returns the prefab that a name stands for, or NONE. The decoder reports a name that is wrong.
static int32_t find_prefab(const Census *census, const Node *name)
{
    if (!name || (name->kind != NODE_TEXT && name->kind != NODE_NUMBER)) {
        return NONE;
    }
    const char *id =
        name->kind == NODE_TEXT ? name->text : arena_format(&census->loader->scratch, "%.15g", name->number);
    int32_t index = names_find(&census->prefab_entries->ids, id);
    const Node *node = index == NONE ? NULL : census->prefab_entries->entries[index].node;
    return node && node->kind == NODE_OBJECT ? index : NONE;
}

// Measures a value of placed_shape.
static Size measure_object(Census *census, const Node *node, int32_t depth)
{
    const Node *name = node->kind == NODE_TEXT ? node : node_get(node, "prefab");
    const Node *children = node_find(node, "children");
    int32_t index = find_prefab(census, name);
    Size size = size_add((Size){1, 1, 0}, measure_list(census, children, depth));
    double values = node->kind == NODE_OBJECT ? count_other_values(node) : 0;
    bool inherits_children = !children || children->appends;
    const PrefabSize *prefab = index != NONE && inherits_children ? measure_prefab(census, name, index, depth) : NULL;
    if (prefab) {
        size = size_add(size, (Size){prefab->children.objects, prefab->children.values, prefab->children.depth + 1});
        bool keeps_all = node == name || !discards_values(census->prefab_entries->entries[index].node, node);
        values = keeps_all && prefab->other_values > values ? prefab->other_values : values;
    }
    size.values += values + (index == NONE ? 0 : PREFAB_VALUES_FOR_A_USE);
    return size;
}

static Size measure_list(Census *census, const Node *list, int32_t depth)
{
    Size size = {0};
    for (int32_t i = 0; list && list->kind == NODE_LIST && i < list->count && !has_stopped(census); i++) {
        size = size_add(size, measure_object(census, &list->children[i], depth));
        size.values++;
    }
    return size;
}

static void add_group(Census *census, Group group, const Field *field, const Node *node)
{
    bool is_list = field->kind == FIELD_KIND_LIST;
    group.size = is_list ? measure_list(census, node, 0) : measure_object(census, node, 0);
    census->total = size_add(census->total, group.size);
    group.size.objects += field->label == placed_label_child; // Children come with their parent.
    if (group.size.values > census->costliest.size.values) {
        census->costliest = group;
    }
    if (is_list && group.size.objects > game_def(census->loader->content)->limits.objects) {
        ARENA_PUSH(&census->loader->scratch, census->crowded, census->crowded_count, group);
    }
}

// Looks for objects in a struct of `shape`, which lies in the entry that `group` names.
static void find_groups(Census *census, Group group, const Shape *shape, const Node *node)
{
    for (int32_t i = 0; node->kind == NODE_OBJECT && i < node->count; i++) {
        const Node *member = &node->children[i];
        const Field *field = member->count > 0 || member->kind == NODE_TEXT ? shape_find(shape, member->key) : NULL;
        if (!field || !field->shape) {
            continue;
        }
        if (field->shape == &placed_shape) {
            add_group(census, group, field, member);
        } else if (field->kind == FIELD_KIND_MAP || member->kind == NODE_LIST) {
            for (int32_t item = 0; item < member->count; item++) {
                find_groups(census, group, field->shape, &member->children[item]);
            }
        } else {
            find_groups(census, group, field->shape, member);
        }
    }
}

static void gather_texts(Arena *arena, Names *texts, const Node *node)
{
    if (node->kind == NODE_TEXT) {
        names_add(texts, arena, node->text);
    }
    for (int32_t i = 0; i < node->count; i++) {
        gather_texts(arena, texts, &node->children[i]);
    }
}

// Nothing has been decoded yet, so an entry counts as used if its id is written anywhere as a value.
static Names find_mentions(Loader *loader)
{
    Names texts = {0};
    const Content *content = loader->content;
    for (const Table *table = content->tables; table < content->tables + content->schema.table_count; table++) {
        for (int32_t i = 0; i < table->ids.count && !table->type->derived; i++) {
            if (table->entries[i].node) {
                gather_texts(&loader->scratch, &texts, table->entries[i].node);
            }
        }
    }
    return texts;
}

static void report_crowded(Loader *loader, const Group *group)
{
    const char *problem = arena_format(&loader->scratch, "the %s \"%s\" adds up to %s objects", group->table->noun,
                                       group->entry->key, object_limit_count(loader, group->size.objects));
    object_limit_report(loader, group->entry, problem, group->size.objects);
    loader_stop(loader);
}

// A prefab that is too large makes everything that uses it too large, so then only the largest one is reported. An
// entry that nothing uses may be as large as it likes.
static void check_crowds(const Census *census)
{
    Loader *loader = census->loader;
    Names mentions = find_mentions(loader);
    const Group *largest = NULL;
    for (const Group *group = census->crowded; group < census->crowded + census->crowded_count; group++) {
        bool is_used = group->table->warn_unused && names_find(&mentions, group->entry->key) != NONE;
        if (is_used && !group->entry->origin->source->supplied &&
            (!largest || group->size.objects > largest->size.objects)) {
            largest = group;
        }
    }
    if (largest) {
        report_crowded(loader, largest);
        return;
    }
    for (const Group *group = census->crowded; group < census->crowded + census->crowded_count; group++) {
        if (!group->table->warn_unused) {
            report_crowded(loader, group);
        }
    }
}

static void report_values(const Census *census)
{
    Loader *loader = census->loader;
    const Group *group = &census->costliest;
    loader_report(
        loader, (Problem){SEVERITY_ERROR, "limit", group->entry->origin, AT_KEY, NULL},
        "all the entries together list %s objects, and the %s \"%s\" has %s of them; they expand to %s values, "
        "which is past the limit of %d values. Objects that tiles or rules create do not count",
        object_limit_count(loader, census->total.objects), group->table->noun, group->entry->key,
        object_limit_count(loader, group->size.objects),
        object_limit_count(loader, census->total.values + (double)(LOADER_MAX_VALUES - loader->values_left)),
        LOADER_MAX_VALUES);
    loader_stop(loader);
}

static void check_expansion(Loader *loader)
{
    const Content *content = loader->content;
    Census census = {.loader = loader, .prefab_entries = content_table(content, &prefab_table)};
    census.prefabs = ARENA_NEW(&loader->scratch, PrefabSize, census.prefab_entries->ids.count);
    for (const Table *table = content->tables; table < content->tables + content->schema.table_count; table++) {
        for (int32_t i = 0; i < table->ids.count && !table->type->derived && !has_stopped(&census); i++) {
            const Node *entry = table->entries[i].node;
            if (entry) {
                find_groups(&census, (Group){.table = table->type, .entry = entry}, table->type->shape, entry);
            }
        }
    }
    if (!has_stopped(&census) && census.crowded_count > 0 && !loader->is_recorded) {
        check_crowds(&census);
    }
    if (!has_stopped(&census) && census.costliest.entry && census.total.values > (double)loader->values_left) {
        report_values(&census);
    }
}

const TableType expansion_check_table = {
    .name = "expansionChecks", .noun = "entry", .derived = true, .finish = check_expansion};
