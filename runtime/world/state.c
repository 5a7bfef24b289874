// Writes, reads and hashes a world's state, one pool at a time, as each pool's field table describes it.
#include "world/state.h"

#include "content/decode.h"
#include "content/encode.h"
#include "content/spelling.h"
#include "world/columns.h"
#include "world/component.h"

#include <string.h>

json_t *state_write(const World *world)
{
    json_t *state = json_pack("{si}", "version", STATE_VERSION);
    for (int32_t p = 0; p < world->pool_count; p++) {
        const Pool *pool = &world->pools[p];
        if (!pool->type->shape || pool->count == 0) {
            continue;
        }
        if (pool->type->is_packed && pool->count >= COLUMNS_FEWEST_ITEMS) {
            json_object_set_new(state, pool->type->name, columns_write(world->content, pool));
            continue;
        }
        json_t *items = json_array();
        for (int32_t i = 0; i < pool->count; i++) {
            PoolItem item;
            pool_read(pool, i, &item);
            json_array_append_new(items, encode_struct(world->content, pool->type->shape, &item));
        }
        json_object_set(state, pool->type->name, pool->type->single ? json_array_get(items, 0) : items);
        json_decref(items);
    }
    return state;
}

json_t *state_write_mods(const World *world)
{
    json_t *mods = json_object();
    for (const Pool *pool = world->pools; pool < world->pools + world->pool_count; pool++) {
        for (int32_t i = 0; i < pool->count && pool->type->shape; i++) {
            PoolItem item;
            pool_read(pool, i, &item);
            encode_mods(world->content, pool->type->shape, &item, mods);
        }
    }
    return mods;
}

uint64_t state_hash(const World *world)
{
    uint64_t sum = 0;
    for (int32_t p = 0; p < world->pool_count; p++) {
        const Pool *pool = &world->pools[p];
        if (!pool->type->shape || pool->count == 0) {
            continue;
        }
        uint64_t hash = hash_text(pool->type->name);
        bool is_default = pool->type->single;
        Hasher hasher;
        encode_prepare_hasher(&hasher, world->content, pool->type->shape);
        for (int32_t i = 0; i < pool->count; i++) {
            PoolItem item;
            pool_read(pool, i, &item);
            uint64_t item_hash = encode_hash(&hasher, &item);
            hash = hash_chain(hash, item_hash);
            is_default &= item_hash == 0;
        }
        sum += is_default ? 0 : hash;
    }
    return sum;
}

static Pool *find_pool(World *world, const char *name)
{
    for (int32_t p = 0; p < world->pool_count; p++) {
        if (world->pools[p].type->shape && text_compare_folded(world->pools[p].type->name, name) == 0) {
            return &world->pools[p];
        }
    }
    return NULL;
}

static Node *item_node(const Pool *pool, Node *node, int32_t index)
{
    return pool->type->single || node->kind != NODE_LIST ? node : &node->children[index];
}

static void read_pool(Loader *loader, Node *node, Pool *pool)
{
    if (pool->type->is_packed && node->kind == NODE_OBJECT) {
        columns_read(loader, node, pool);
        return;
    }
    if (!pool->type->single && !decode_expect(loader, node, NODE_LIST)) {
        return;
    }
    if (!pool->type->single && node->count > pool->capacity) {
        loader_error(loader, node, "limit", "\"%s\" has %d items, but \"game.limits\" leaves room for %d", node->key,
                     node->count, pool->capacity);
        return;
    }
    pool->count = pool->type->single ? 1 : node->count;
    for (int32_t i = 0; i < pool->count; i++) {
        PoolItem item;
        spell_struct(loader, item_node(pool, node, i), pool->type->shape);
        decode_struct(loader, item_node(pool, node, i), pool->type->shape, &item);
        pool_write(pool, i, &item);
    }
}

static void verify_pool(Loader *loader, Node *state, const World *world, const Pool *pool)
{
    Node *node = (Node *)node_get(state, pool->type->name);
    for (int32_t i = 0; i < pool->count && pool->type->verify; i++) {
        PoolItem item;
        pool_read(pool, i, &item);
        const char *problem = pool->type->verify(world, &item);
        if (problem) {
            loader_error(loader, node ? item_node(pool, node, i) : state, "bad-save", "%s", problem);
        }
    }
    const char *problem = pool->type->verify_whole ? pool->type->verify_whole(world, &loader->scratch) : NULL;
    if (problem) {
        loader_error(loader, node ? node : state, "bad-save", "%s", problem);
    }
}

static bool has_doubled_component(const World *world)
{
    for (int32_t t = 0; t < world->component_type_count; t++) {
        const ComponentPool *components = &world->components[t];
        for (int32_t i = 0; i < components->pool->count; i++) {
            const Component *item = pool_at(components->pool, i);
            if (component_in(components, item->owner) != item) {
                return true;
            }
        }
    }
    return false;
}

static bool is_known_version(const Node *member)
{
    return strcmp(member->key, "version") == 0 && member->kind == NODE_NUMBER && member->number == STATE_VERSION;
}

bool state_read(Loader *loader, Node *node, World *world)
{
    int32_t failures = loader->failures;
    if (!decode_expect(loader, node, NODE_OBJECT)) {
        return false;
    }
    for (int32_t i = 0; i < node->count; i++) {
        Node *member = &node->children[i];
        Pool *pool = find_pool(world, member->key);
        if (pool && member == node_get(node, member->key)) {
            read_pool(loader, member, pool);
        } else if (!is_known_version(member) && !key_is_ignored(member->key)) {
            Problem problem = {
                .severity = SEVERITY_ERROR, .code = "bad-save", .origin = member->origin, .mark = AT_KEY};
            loader_report(loader, problem, "this program cannot read the save's \"%s\"", member->key);
        }
    }
    for (int32_t p = 0; p < world->pool_count && loader->failures == failures; p++) {
        verify_pool(loader, node, world, &world->pools[p]);
    }
    if (loader->failures > failures) {
        return false;
    }
    const char *problem = world_rebuild(world);
    if (problem) {
        loader_error(loader, node, "bad-save", "%s", problem);
    } else if (has_doubled_component(world)) {
        loader_error(loader, node, "bad-save", "an object has two components of one type");
    }
    return loader->failures == failures;
}
