// Walks a file's values beside their field tables, and corrects or drops each key.
#include "content/spelling.h"

#include "content/choice.h"
#include "content/merge.h"
#include "content/pack.h"

#include <string.h>

static const Field extends_field = {.kind = FIELD_KIND_TEXT, .name = "extends"};

static void spell_value(Loader *loader, Node *node, const Field *field);

static void warn_unknown(Loader *loader, const Node *member, const char *noun, const char *code, Suggestion suggestion)
{
    Problem problem = {.severity = SEVERITY_WARNING, .code = code, .origin = member->origin, .mark = AT_KEY};
    loader_report(loader, problem, "unknown %s \"%s\" is ignored%s", noun, member->key,
                  suggestion_phrase(&suggestion, &loader->scratch));
}

static void check_case(Loader *loader, const Node *member, const char *key, const char *name, const char *alias)
{
    loader_check_case(loader, member->origin, AT_KEY, key, text_compare_folded(key, name) == 0 ? name : alias);
}

static void offer_fields(Suggestion *suggestion, const Shape *shape)
{
    for (int32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        if (field->kind == FIELD_KIND_EMBED) {
            offer_fields(suggestion, field->shape);
        } else if (field->name && field->kind != FIELD_KIND_IGNORED) {
            suggestion_offer(suggestion, field->name);
            suggestion_offer(suggestion, field->alias ? field->alias : field->name);
        }
    }
}

// Returns whether the member is kept.
static bool spell_member(Loader *loader, Node *member, const Shape *shape, bool is_entry)
{
    size_t length = strlen(member->key);
    member->appends = length > 0 && member->key[length - 1] == '+';
    const char *key = member->appends ? arena_text(&loader->scratch, member->key, length - 1) : member->key;
    bool extends = is_entry && text_compare_folded(key, extends_field.name) == 0;
    const Field *field = extends ? &extends_field : shape_find(shape, key);
    if (!field) {
        Suggestion suggestion = {.word = key};
        offer_fields(&suggestion, shape);
        suggestion_offer(&suggestion, is_entry ? extends_field.name : "");
        warn_unknown(loader, member, "key", "unknown-key", suggestion);
        return false;
    }
    check_case(loader, member, key, field->name, field->alias);
    bool holds_list = field->kind == FIELD_KIND_LIST || field->kind == FIELD_KIND_NAMES;
    if (member->appends && (!holds_list || member->kind != NODE_LIST)) {
        loader_error(loader, member, "wrong-type", "\"%s\" appends to a list, but %s is not one", member->key,
                     holds_list ? "this value" : arena_format(&loader->scratch, "\"%s\"", field->name));
        return false;
    }
    member->key = field->name;
    member->lone = field->lone;
    spell_value(loader, member, field);
    return field->kind != FIELD_KIND_IGNORED;
}

// Returns whether a value stands for the list of choices that is the shape's first field.
static bool is_lone_choices(const Loader *loader, const Node *node, const Shape *shape)
{
    if (shape->shorthand == 0 || !shape->fields->family || node->kind == NODE_NULL) {
        return false;
    }
    return node->kind != NODE_OBJECT ||
           choice_find(&loader->content->schema, field_family(shape->fields, loader->dialect), node);
}

static void spell_members(Loader *loader, Node *node, const Shape *shape, bool is_entry)
{
    if (is_lone_choices(loader, node, shape)) {
        Node *list = arena_copy(loader->arena, node, sizeof *node);
        list->key = shape->fields->name;
        *node = (Node){.kind = NODE_OBJECT, .key = node->key, .children = list, .count = 1, .origin = list->origin};
    }
    if (node->kind != NODE_OBJECT) {
        return;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < node->count; i++) {
        Node member = node->children[i];
        if (!key_is_ignored(member.key) && spell_member(loader, &member, shape, is_entry)) {
            node->children[kept++] = member;
        }
    }
    node->count = kept;
    spell_settle(loader, node);
}

// `table` is NULL for a map within an entry.
static void spell_map(Loader *loader, Node *node, const Shape *shape, const TableType *table)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < node->count; i++) {
        Node member = node->children[i];
        if (key_is_ignored(member.key)) {
            continue;
        }
        member.key = table && table->folder ? pack_clean_path(loader, &member, AT_KEY, table->folder) : member.key;
        if (member.key) {
            member.key = table && table->spell_id ? table->spell_id(loader->arena, member.key) : member.key;
            spell_members(loader, &member, shape, table != NULL);
            node->children[kept++] = member;
        }
    }
    node->count = kept;
    spell_settle(loader, node);
}

static const PartType *spell_part_name(Loader *loader, const Node *member)
{
    const Schema *schema = &loader->content->schema;
    for (int32_t i = 0; i < schema->part_count; i++) {
        const PartType *type = schema->parts[i];
        if (!type->internal && text_compare_folded(member->key, type->name) == 0) {
            loader_check_case(loader, member->origin, AT_KEY, member->key, type->name);
            return type;
        }
    }
    Suggestion suggestion = {.word = member->key};
    for (int32_t i = 0; i < schema->part_count; i++) {
        if (!schema->parts[i]->internal) {
            suggestion_offer(&suggestion, schema->parts[i]->name);
        }
    }
    warn_unknown(loader, member, "component", "unknown-key", suggestion);
    return NULL;
}

static void spell_parts(Loader *loader, Node *node)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < node->count; i++) {
        Node member = node->children[i];
        const PartType *type = key_is_ignored(member.key) ? NULL : spell_part_name(loader, &member);
        if (type) {
            member.key = type->name;
            spell_struct(loader, &member, type->settings);
            node->children[kept++] = member;
        }
    }
    node->count = kept;
    spell_settle(loader, node);
}

// A lone choice becomes a list of one, so that a mod's choice replaces it and is not merged with it.
static void spell_choices(Loader *loader, Node *node, const ChoiceFamily *family)
{
    if (node->kind != NODE_LIST) {
        Node *item = arena_copy(loader->arena, node, sizeof *node);
        *node = (Node){.kind = NODE_LIST, .key = item->key, .children = item, .count = 1, .origin = item->origin};
    }
    const ChoiceFamily *outer = loader->dialect;
    loader->dialect = family->dialect ? family : outer;
    for (int32_t i = 0; i < node->count; i++) {
        const Shape *shape = choice_find(&loader->content->schema, family, &node->children[i]);
        if (shape) {
            spell_struct(loader, &node->children[i], shape);
        }
    }
    loader->dialect = outer;
}

static void spell_value(Loader *loader, Node *node, const Field *field)
{
    if (field->family && node->kind != NODE_NULL) {
        spell_choices(loader, node, field_family(field, loader->dialect));
    } else if (field->kind == FIELD_KIND_PARTS && node->kind == NODE_OBJECT) {
        spell_parts(loader, node);
    } else if (field->kind == FIELD_KIND_MAP && node->kind == NODE_OBJECT) {
        spell_map(loader, node, field->shape, NULL);
    } else if (field->kind == FIELD_KIND_LIST && field->shape && node->kind == NODE_LIST) {
        for (int32_t i = 0; i < node->count; i++) {
            spell_struct(loader, &node->children[i], field->shape);
        }
    } else if (field->shape && (field->kind == FIELD_KIND_STRUCT || field->lone)) {
        spell_struct(loader, node, field->shape);
    }
}

void spell_struct(Loader *loader, Node *node, const Shape *shape)
{
    spell_members(loader, node, shape, false);
}

void spell_table(Loader *loader, Node *node, const TableType *type)
{
    if (type->single) {
        spell_struct(loader, node, type->shape);
    } else {
        spell_map(loader, node, type->shape, type);
    }
}

const TableType *spell_table_name(Loader *loader, const Node *member)
{
    if (key_is_ignored(member->key)) {
        return NULL;
    }
    const Schema *schema = &loader->content->schema;
    Suggestion suggestion = {.word = member->key};
    for (int32_t i = 0; i < schema->table_count; i++) {
        const TableType *type = schema->tables[i];
        if (type->derived) {
            continue;
        }
        const char *alias = type->alias ? type->alias : type->name;
        if (text_compare_folded(member->key, type->name) == 0 || text_compare_folded(member->key, alias) == 0) {
            check_case(loader, member, member->key, type->name, alias);
            return type;
        }
        suggestion_offer(&suggestion, type->name);
        suggestion_offer(&suggestion, alias);
    }
    warn_unknown(loader, member, "table", "unknown-table", suggestion);
    return NULL;
}

void spell_settle(Loader *loader, Node *object)
{
    node_sort(object);
    int32_t kept = 0;
    for (int32_t i = 0; i < object->count; i++) {
        Node member = object->children[i];
        Node *first = kept > 0 ? &object->children[kept - 1] : NULL;
        if (!first || text_compare_folded(first->key, member.key) != 0) {
            object->children[kept++] = member;
        } else if (member.appends || first->kind == NODE_NULL) {
            *first = merge_nodes(loader, first, &member);
        } else if (member.kind != NODE_NULL) {
            // A null beside a value is no clash: {"animatedSprite": null, "sprite": "a.png"} is how a mod swaps them.
            Problem problem = {
                .severity = SEVERITY_ERROR, .code = "duplicate", .origin = member.origin, .mark = AT_KEY};
            loader->skipped = true;
            bool same_key = strcmp(first->origin->key, member.origin->key) == 0;
            loader_report(loader, problem, "\"%s\" is defined twice; it is first at %s%s", member.origin->key,
                          loader_place(loader, first->origin),
                          same_key ? "" : arena_format(&loader->scratch, ", as \"%s\"", first->origin->key));
        }
    }
    object->count = kept;
}

static bool is_again(const Node *first, const Node *member)
{
    return first->kind == member->kind && text_compare_folded(first->key, member->key) == 0;
}

// Gives the first of several objects the members of them all.
static void join_objects(Loader *loader, Node *objects, int32_t count)
{
    Node joined = *objects;
    for (int32_t i = 1; i < count; i++) {
        joined.count += objects[i].count;
    }
    joined.children = ARENA_NEW(loader->arena, Node, joined.count);
    for (int32_t i = 0, at = 0; i < count; i++) {
        for (int32_t m = 0; m < objects[i].count; m++) {
            joined.children[at++] = objects[i].children[m];
        }
    }
    spell_join(loader, &joined);
    spell_settle(loader, &joined);
    *objects = joined;
}

void spell_join(Loader *loader, Node *object)
{
    node_sort(object);
    int32_t kept = 0;
    for (int32_t i = 0, end = 0; i < object->count; i = end) {
        Node *first = &object->children[i];
        for (end = i + 1; end < object->count && is_again(first, &object->children[end]); end++) {
            bool is_same_text = first->kind == NODE_TEXT && strcmp(first->text, object->children[end].text) == 0;
            if (!is_same_text && first->kind != NODE_OBJECT) {
                break;
            }
        }
        if (first->kind == NODE_OBJECT && end - i > 1) {
            join_objects(loader, first, end - i);
        }
        object->children[kept++] = *first;
    }
    object->count = kept;
}
