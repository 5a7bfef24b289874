// Builds, sorts, searches and compares trees of nodes.
#include "content/json/node.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static void add_child(Arena *arena, Node *node, json_t *json, const char *key)
{
    Origin origin = {.source = node->origin->source, .parent = node->origin, .key = key, .index = node->count};
    node->children[node->count++] = node_from_json(arena, json, arena_copy(arena, &origin, sizeof origin));
}

Node node_from_json(Arena *arena, json_t *json, const Origin *origin)
{
    Node node = {.key = origin->key, .origin = origin};
    if (json_is_object(json)) {
        node.kind = NODE_OBJECT;
        node.children = ARENA_NEW(arena, Node, (int32_t)json_object_size(json));
        for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
            const char *key = json_object_iter_key(member);
            add_child(arena, &node, json_object_iter_value(member), arena_text(arena, key, strlen(key)));
        }
        node_sort(&node);
    } else if (json_is_array(json)) {
        node.kind = NODE_LIST;
        node.children = ARENA_NEW(arena, Node, (int32_t)json_array_size(json));
        for (size_t i = 0; i < json_array_size(json); i++) {
            add_child(arena, &node, json_array_get(json, i), NULL);
        }
    } else if (json_is_string(json)) {
        node.kind = NODE_TEXT;
        node.text = arena_text(arena, json_string_value(json), json_string_length(json));
    } else if (json_is_number(json)) {
        node.kind = NODE_NUMBER;
        node.number = json_number_value(json);
    } else if (json_is_boolean(json)) {
        node.kind = NODE_FLAG;
        node.number = json_is_true(json);
    }
    return node;
}

static int compare_members(const void *left, const void *right)
{
    const Node *a = left;
    const Node *b = right;
    int order = text_compare_folded(a->key, b->key);
    order = order ? order : a->appends - b->appends;
    order = order ? order : strcmp(a->origin->source->name, b->origin->source->name);
    order = order ? order : a->origin->parent->index - b->origin->parent->index;
    return order ? order : a->origin->index - b->origin->index;
}

void node_sort(Node *object)
{
    if (object->count > 1) {
        qsort(object->children, (size_t)object->count, sizeof(Node), compare_members);
    }
}

static int compare_key(const void *key, const void *member)
{
    return text_compare_folded(key, ((const Node *)member)->key);
}

const Node *node_find(const Node *object, const char *key)
{
    if (!object || object->kind != NODE_OBJECT || object->count == 0) {
        return NULL;
    }
    return bsearch(key, object->children, (size_t)object->count, sizeof(Node), compare_key);
}

const Node *node_get(const Node *object, const char *key)
{
    const Node *member = node_find(object, key);
    return member && member->kind != NODE_NULL ? member : NULL;
}

const char *node_get_text(const Node *object, const char *key)
{
    const Node *member = node_get(object, key);
    return member && member->kind == NODE_TEXT ? member->text : NULL;
}

const Node *node_at(const Node *object, const char *key)
{
    const Node *member = node_get(object, key);
    return member ? member : object;
}

bool node_equals(const Node *a, const Node *b)
{
    if (!a || !b) {
        return a == b;
    }
    bool equal = a->kind == b->kind && a->number == b->number && a->count == b->count &&
                 (a->kind != NODE_TEXT || strcmp(a->text, b->text) == 0);
    for (int32_t i = 0; i < a->count && equal; i++) {
        equal = (a->kind == NODE_LIST || strcmp(a->children[i].key, b->children[i].key) == 0) &&
                node_equals(&a->children[i], &b->children[i]);
    }
    return equal;
}

int64_t node_count_values(const Node *node)
{
    int64_t count = node->count;
    for (int32_t i = 0; i < node->count; i++) {
        const Node *child = &node->children[i];
        count += node_count_values(child) + (node->kind == NODE_LIST && child->kind == NODE_OBJECT);
    }
    return count;
}

const char *node_kind_phrase(const Node *node)
{
    static const char *const phrases[] = {
        [NODE_NULL] = "null", [NODE_FLAG] = "true or false", [NODE_NUMBER] = "a number",
        [NODE_TEXT] = "text", [NODE_LIST] = "a list",        [NODE_OBJECT] = "an object",
    };
    return phrases[node->kind];
}

void node_sort_deeply(Node *node)
{
    for (int32_t i = 0; i < node->count; i++) {
        node_sort_deeply(&node->children[i]);
    }
    if (node->kind == NODE_OBJECT) {
        node_sort(node);
    }
}
