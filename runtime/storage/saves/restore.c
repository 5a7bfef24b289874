// Repairs the names in a save's JSON that the content no longer has, and then reads the save into a game.
#include "storage/saves/restore.h"

#include "combat/combat.h"
#include "look/variable_table.h"
#include "modes/duel.h"
#include "storage/migration.h"
#include "storage/mode_storage.h"
#include "storage/saves/repair.h"
#include "world/state.h"

#include <string.h>

enum { MOST_LOSSES_NAMED = 3 };

typedef struct {
    Loader *loader;
    const Mode *mode; // the save's mode, or NULL if it names none
    MovedObjects moved;
    const Pool *pool; // the pool that is being repaired
    Node *item;       // the current item of that pool
    int32_t index;    // the index of that item

    Names lost_ids;
    Names losses;        // each loss as the warning names it
    int32_t *lost_slots; // the slots of objects whose entry is gone
    int32_t lost_slot_count;
    bool has_lost_shot;
} SaveRepair;

static void note_loss(SaveRepair *repair, const TableType *table, const char *id)
{
    Arena *arena = repair->loader->arena;
    // The rules and children of an object that is gone need no mention of their own.
    for (const char *dot = strchr(id, '.'); dot; dot = strchr(dot + 1, '.')) {
        if (names_find(&repair->lost_ids, arena_text(arena, id, (size_t)(dot - id))) != NONE) {
            return;
        }
    }
    names_add(&repair->lost_ids, arena, id);
    const Node *mod = node_get(repair->loader->from_mods, arena_format(arena, "%s.%s", table->name, id));
    const char *source = mod && mod->kind == NODE_TEXT ? arena_format(arena, " of the mod \"%s\"", mod->text) : "";
    names_add(&repair->losses, arena, arena_format(arena, "the %s \"%s\"%s", table->noun, id, source));
}

// Returns whether a field names the game's mode or place, or the enemy of a duel.
static bool is_place(const SaveRepair *repair, const Field *field)
{
    const Mode *mode = repair->mode;
    bool is_own = repair->pool->type == &duel_pool || field->table == &mode_table ||
                  (mode && field->table == mode->places && strcmp(field->name, mode->place_key) == 0);
    return is_own && repair->pool->type->single;
}

// Returns false if the item must be dropped because its entry is gone. If a required name is left unrepaired, the save
// is refused later.
static bool repair_name(SaveRepair *repair, const Field *field, Node *name)
{
    Loader *loader = repair->loader;
    if (name->kind != NODE_TEXT || !name->text[0] || content_find(loader->content, field->table, name->text) != NONE) {
        return true;
    }
    const char *renamed = moved_objects_rename(&repair->moved, name->text, loader->arena);
    if (content_find(loader->content, field->table, renamed) != NONE) {
        name->text = renamed;
        return true;
    }
    if (field->table == &variable_table) {
        note_loss(repair, field->table, name->text);
    }
    if (field->cosmetic || field->expendable || is_place(repair, field)) {
        return true;
    }
    note_loss(repair, field->table, name->text);
    const ModeStorage *storage = mode_storage(loader->content, repair->mode);
    const char *stand_in =
        storage->stand_in ? storage->stand_in(loader->content, repair->pool->type, repair->item) : NULL;
    if (stand_in || repair->pool->type->needs_every_item) {
        name->text = stand_in ? stand_in : name->text;
        return true;
    }
    if (repair->pool->type == &object_pool && field->table == &blueprint_table) {
        ARENA_PUSH(loader->arena, repair->lost_slots, repair->lost_slot_count, repair->index);
    }
    name->kind = NODE_NULL;
    return !field->required;
}

// A tag or group that no entry has any more cannot matter to any rule, so it is dropped.
static void repair_set(const SaveRepair *repair, const Field *field, Node *list)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const Node *name = &list->children[i];
        if (name->kind != NODE_TEXT || content_find(repair->loader->content, field->table, name->text) != NONE) {
            list->children[kept++] = *name;
        }
    }
    list->count = kept;
}

static bool repair_struct(SaveRepair *repair, const Shape *shape, Node *node)
{
    bool can_stay = true;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        Node *member = field->name ? (Node *)node_get(node, field->name) : NULL;
        if (field->kind == FIELD_KIND_EMBED) {
            can_stay &= repair_struct(repair, field->shape, node);
        } else if (member && field->kind == FIELD_KIND_STRUCT) {
            can_stay &= repair_struct(repair, field->shape, member);
        } else if (member && field->kind == FIELD_KIND_NAME) {
            can_stay &= repair_name(repair, field, member);
        } else if (member && field->kind == FIELD_KIND_NAMES && member->kind == NODE_LIST) {
            repair_set(repair, field, member);
        }
    }
    return can_stay;
}

static void repair_pool(SaveRepair *repair, const Pool *pool, Node *node)
{
    repair->pool = pool;
    if (pool->type->single) {
        repair_struct(repair, pool->type->shape, node);
    } else if (node->kind == NODE_LIST) {
        int32_t kept = 0;
        for (repair->index = 0; repair->index < node->count; repair->index++) {
            repair->item = &node->children[repair->index];
            if (repair_struct(repair, pool->type->shape, repair->item)) {
                node->children[kept++] = *repair->item;
            }
        }
        repair->has_lost_shot |= pool->type == &shot_pool && kept < node->count;
        node->count = kept;
    }
}

static void repair_state(SaveRepair *repair, Node *state, const World *world)
{
    for (const Pool *pool = world->pools; pool < world->pools + world->pool_count; pool++) {
        Node *node = pool->type->shape ? (Node *)node_get(state, pool->type->name) : NULL;
        if (node) {
            repair_pool(repair, pool, node);
        }
    }
    const Node *bullets = node_get(state, bullet_pool.name);
    const Node *packed_count = node_get(bullets, "count");
    int32_t listed_count = bullets ? bullets->count : 0;
    double bullet_count = packed_count ? packed_count->number : listed_count;
    if (bullet_count > world_pool(world, &bullet_pool)->capacity) {
        names_add(&repair->losses, repair->loader->arena, "the room for its bullets");
        repair->has_lost_shot = true;
    }
    // These pools hold indices into the shots, so all of them are emptied if one shot is lost.
    static const PoolType *const shot_users[] = {&shot_pool, &bullet_pool, &beam_pool, &pierce_pool};
    for (int32_t i = 0; i < COUNT_OF(shot_users) && repair->has_lost_shot; i++) {
        Node *node = (Node *)node_get(state, shot_users[i]->name);
        if (node) {
            node->kind = NODE_LIST;
            node->count = 0;
        }
    }
}

static void report_losses(const SaveRepair *repair, const Origin *origin)
{
    Arena *arena = repair->loader->arena;
    const Names *losses = &repair->losses;
    const char *list = losses->items[0];
    for (int32_t i = 1; i < losses->count && i < MOST_LOSSES_NAMED; i++) {
        list = arena_format(arena, "%s, %s", list, losses->items[i]);
    }
    if (losses->count > MOST_LOSSES_NAMED) {
        list = arena_format(arena, "%s and %d more", list, losses->count - MOST_LOSSES_NAMED);
    }
    loader_report_file(repair->loader, SEVERITY_WARNING, origin->source->name, "dropped-from-save",
                       "the stored game goes on without what is not there now: %s", list);
}

static const Mode *mode_of(const Content *content, const Node *state)
{
    const Node *name = node_get(node_get(state, "world"), "mode");
    int32_t index = name && name->kind == NODE_TEXT ? content_find(content, &mode_table, name->text) : NONE;
    return index == NONE ? NULL : mode_get(content, index);
}

Restored save_restore(Loader *loader, json_t *save, const Origin *origin)
{
    json_t *migrated = json_copy(save);
    json_object_set_new(migrated, "state", migration_apply(json_object_get(save, "state"), loader->content));
    Node node = node_from_json(loader->arena, migrated, origin);
    json_decref(migrated);
    Node *state = (Node *)node_get(&node, "state");
    if (!state) {
        loader_error(loader, &node, "bad-save", "this is not a saved game: it has no \"state\"");
        return (Restored){0};
    }
    loader->from_mods = node_get(&node, "fromMods");
    Game *game = game_create_empty(loader->content);
    SaveRepair repair = {.loader = loader, .mode = mode_of(loader->content, state), .losses = {.exact = true}};
    const ModeStorage *storage = mode_storage(loader->content, repair.mode);
    if (storage->find_moved_objects) {
        repair.moved = storage->find_moved_objects(loader, &node);
    }
    repair_state(&repair, state, game->world);
    if (!state_read(loader, state, game->world)) {
        game_destroy(game);
        return (Restored){0};
    }
    if (repair.losses.count > 0) {
        report_losses(&repair, origin);
    }
    repair_game(game, repair.lost_slots, repair.lost_slot_count, &repair.moved);
    return (Restored){game, repair.losses.count == 0};
}
