// Keeps the table of the names of objects, and searches the world for them.
#include "kit/rules/targets.h"

#include "content/loader.h"
#include "kit/heroes.h"
#include "kit/rules/budget.h"
#include "world/transform.h"

static const char *const who_words[WHO_FIRST_NAME] = {"self", "other", "parent", "hero"};

// Adds the name of every object to who_table. An entry's value is its index in name_table.
static void define_names(Loader *loader)
{
    for (int32_t i = -WHO_FIRST_NAME; i < content_count(loader->content, &name_table); i++) {
        const char *name = i < 0 ? who_words[i + WHO_FIRST_NAME] : content_id(loader->content, &name_table, i);
        int32_t who = content_find(loader->content, &who_table, name);
        const Node *mention =
            who < WHO_FIRST_NAME ? NULL : content_table(loader->content, &who_table)->entries[who].node;
        if (mention) {
            loader_check_case(loader, mention->origin, AT_VALUE, mention->text, name);
        }
        loader_define(loader, &who_table, name, arena_copy(loader->arena, &i, sizeof i));
    }
}

const TableType who_table = {.name = "targets",
                             .noun = "object",
                             .derived = true,
                             .is_late = true,
                             .open = true,
                             .promised = true,
                             .finish = define_names};

void targets_declare(Schema *schema)
{
    for (int32_t i = 0; i < WHO_FIRST_NAME; i++) {
        schema_add_name(schema, &who_table, who_words[i]);
    }
}

void who_suggest(Loader *loader, Suggestion *suggestion)
{
    for (int32_t i = 0; i < WHO_FIRST_NAME; i++) {
        suggestion_offer(suggestion, who_words[i]);
    }
    loader_suggest(loader, suggestion, &content_table(loader->content, &name_table)->ids);
}

Vec2 context_position(const RuleContext *context)
{
    if (context->position) {
        return *context->position;
    }
    bool exists = object_exists(context->world, context->self);
    return exists ? transform_world(context->world, context->self)->position : (Vec2){0, 0};
}

static bool next_named(const RuleContext *context, TargetSearch *search, ObjectId *found)
{
    const World *world = context->world;
    for (int32_t seen = 1; search->slot != NONE && search->slot < search->end; seen++) {
        *found = object_in_slot(world, search->slot);
        search->slot = search->root == NONE ? search->slot + 1 : object_walk(world, search->root, search->slot);
        if (seen % OBJECTS_TO_A_COST == 0 && !language_spend(context, 1)) {
            return false;
        }
        if (!object_destroyed(world, *found) && object_traits(world, *found)->name == search->name) {
            return language_spend(context, 1);
        }
    }
    return false;
}

// Starts a search in the smallest subtree around `self` that contains the name.
static TargetSearch search_by_name(const RuleContext *context, int32_t who)
{
    const World *world = context->world;
    int32_t name = *(const int32_t *)content_entry(world->content, &who_table, who);
    int32_t own = object_exists(world, context->self) ? context->self.index : NONE;
    for (int32_t root = own; root != NONE; root = world->objects[root].parent) {
        world_add_work(world, 2);
        // The name of `self` does not end the search, so an object that uses its own name also finds the others.
        TargetSearch search = {name, root, world->links[root].first_child, INT32_MAX, NO_OBJECT};
        TargetSearch trial = search;
        if (next_named(context, &trial, &(ObjectId){0})) {
            return search;
        }
        if (root != context->self.index && world->objects[root].traits.name == name) {
            return (TargetSearch){name, root, root, INT32_MAX, NO_OBJECT};
        }
    }
    return (TargetSearch){name, NONE, 0, world->object_pool->count, NO_OBJECT};
}

const char *who_name(const Content *content, int32_t who)
{
    return who < WHO_FIRST_NAME
               ? ""
               : content_id(content, &name_table, *(const int32_t *)content_entry(content, &who_table, who));
}

static ObjectId hero_for(const RuleContext *context)
{
    const World *world = context->world;
    if (object_exists(world, context->other) && player_of(world, context->other) != NONE) {
        return hero_concerned(world, context->other);
    }
    return object_exists(world, context->self) ? hero_concerned(world, context->self)
                                               : player_hero(world, player_nearest(world, context_position(context)));
}

ObjectId who_find(const RuleContext *context, int32_t who)
{
    const World *world = context->world;
    if (who < WHO_FIRST_NAME) {
        ObjectId id = context->self;
        if (who == WHO_OTHER) {
            id = context->other;
        } else if (who == WHO_PARENT && object_exists(world, id)) {
            id = object_parent(world, id);
        } else if (who == WHO_HERO) {
            id = hero_for(context);
        }
        return object_exists(world, id) ? id : NO_OBJECT;
    }
    ObjectId nearest = NO_OBJECT;
    float least = INFINITY;
    Vec2 here = context_position(context);
    TargetSearch search = search_by_name(context, who);
    for (ObjectId id; next_named(context, &search, &id);) {
        float distance = vec_length(vec_subtract(transform_world(world, id)->position, here));
        if (distance < least) {
            nearest = id;
            least = distance;
        }
    }
    return nearest;
}

bool who_anchor(const RuleContext *context, int32_t anchor, Vec2 *point)
{
    ObjectId id = anchor == NONE ? NO_OBJECT : who_find(context, anchor);
    if (object_exists(context->world, id)) {
        *point = vec_add(*point, transform_world(context->world, id)->position);
    }
    return anchor == NONE || object_exists(context->world, id);
}

TargetSearch targets_begin(const RuleContext *context, int32_t who)
{
    return who < WHO_FIRST_NAME ? (TargetSearch){.name = NONE, .single = who_find(context, who)}
                                : search_by_name(context, who);
}

bool targets_next(const RuleContext *context, TargetSearch *search, ObjectId *found)
{
    if (search->name != NONE) {
        return next_named(context, search, found);
    }
    *found = search->single;
    search->single = NO_OBJECT;
    return found->generation != 0;
}
