// Keeps an index of which objects have each tag and group, and searches it.
// The index has a bit for each label and slot. Slots come in blocks of 64, and a block has one word for each tag and
// then one for each group. Unlike lists of members, the index gives the same order however it was built.
#include "world/tags.h"

enum { BLOCK = 64 };

static int32_t label_count(const World *world)
{
    return world->tag_count + world->group_count;
}

static uint64_t *block_of(const World *world, int32_t slot)
{
    return world->label_index + (size_t)(slot / BLOCK) * (size_t)label_count(world);
}

static uint64_t bit_of(int32_t slot)
{
    return (uint64_t)1 << (slot % BLOCK);
}

// Returns the set in an object's traits that holds a label, and changes `number` to the label's index in that set.
static NameSet *set_of(const World *world, int32_t slot, int32_t *number)
{
    Traits *traits = &world->objects[slot].traits;
    if (*number < world->tag_count) {
        return &traits->tags;
    }
    *number -= world->tag_count;
    return &traits->groups;
}

void tags_create_index(World *world, Arena *arena)
{
    world->tag_count = content_count(world->content, &tag_table);
    world->group_count = content_count(world->content, &group_table);
    world->label_index = ARENA_NEW(arena, uint64_t, (world->object_pool->capacity / BLOCK + 1) * label_count(world));
}

void tags_index_object(World *world, int32_t slot)
{
    uint64_t *block = block_of(world, slot);
    for (int32_t label = 0; label < label_count(world); label++) {
        int32_t index = label;
        const NameSet *set = set_of(world, slot, &index);
        block[label] = name_set_has(set, index) ? block[label] | bit_of(slot) : block[label] & ~bit_of(slot);
    }
}

// Bits past the last slot may be stale. No search reads that far, and a slot is indexed when it comes into use.
void tags_rebuild_index(World *world)
{
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        tags_index_object(world, slot);
    }
}

Label tag_named(const World *world, const char *name)
{
    return (Label){content_find(world->content, &tag_table, name)};
}

Label group_named(const World *world, const char *name)
{
    int32_t index = content_find(world->content, &group_table, name);
    return (Label){index == NONE ? NONE : world->tag_count + index};
}

static bool put(World *world, ObjectId id, Label label, bool member)
{
    assert(object_exists(world, id));
    assert(label.number >= NONE && label.number < label_count(world));
    if (label.number == NONE) {
        return false;
    }
    NameSet *set = set_of(world, id.index, &label.number);
    name_set_put(set, label.number, member);
    tags_index_object(world, id.index);
    return true;
}

bool label_add(World *world, ObjectId id, Label label)
{
    return put(world, id, label, true);
}

void label_remove(World *world, ObjectId id, Label label)
{
    put(world, id, label, false);
}

// Returns a bit for each object of one block that matches.
static uint64_t matches_in(const uint64_t *block, Match match, const Label *labels, int32_t count)
{
    uint64_t matches = match == MATCH_ALL ? UINT64_MAX : 0;
    for (int32_t i = 0; i < count; i++) {
        uint64_t members = labels[i].number == NONE ? 0 : block[labels[i].number];
        matches = match == MATCH_ALL ? matches & members : matches | members;
    }
    return matches;
}

bool label_has(const World *world, ObjectId id, Label label)
{
    assert(object_exists(world, id));
    return matches_in(block_of(world, id.index), MATCH_ANY, &label, 1) & bit_of(id.index);
}

bool query_next(const World *world, Query *query, ObjectId *found)
{
    assert(query->labels || query->label_count == 0);
    Match match = query->label_count == 0 ? MATCH_ALL : query->match;
    while (query->next_slot < world->object_pool->count) {
        int32_t slot = query->next_slot;
        world_add_work(world, 2);
        uint64_t ahead = matches_in(block_of(world, slot), match, query->labels, query->label_count) >> (slot % BLOCK);
        if (!(ahead & 1)) {
            query->next_slot += ahead ? __builtin_ctzll(ahead) : BLOCK - slot % BLOCK;
            continue;
        }
        query->next_slot++;
        *found = object_in_slot(world, slot);
        if (!object_destroyed(world, *found) && (!query->accept || query->accept(world, *found, query->context))) {
            return true;
        }
    }
    return false;
}
