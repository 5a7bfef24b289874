// Repairs the names in a save's JSON that the content no longer has, reads the save into a game, and then replaces the
// objects that the game has lost.
#include "storage/saves/restore.h"

#include "combat/combat.h"
#include "combat/enemy_controller.h"
#include "combat/patterns/scripted_bullets.h"
#include "combat/patterns/upkeep.h"
#include "kit/heroes.h"
#include "kit/physics/mover.h"
#include "kit/scripts/rule_scripts.h"
#include "look/variable_table.h"
#include "modes/duel.h"
#include "storage/migration.h"
#include "storage/mode_storage.h"
#include "world/player.h"
#include "world/state.h"

#include <string.h>

enum { MOST_LOSSES_NAMED = 3 };

typedef struct {
    Loader *loader;
    const Mode *mode; // the save's mode, or NULL if it names none
    const ModeStorage *storage;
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
    const char *mod = node_get_text(repair->loader->from_mods, arena_format(arena, "%s.%s", table->name, id));
    const char *source = mod ? arena_format(arena, " of the mod \"%s\"", mod) : "";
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

// Returns the current id of a moved object, or of something within it, such as its rules. Any other id is returned as
// it is.
static const char *current_id(const MovedObjects *moved, const char *id, Arena *arena)
{
    for (int32_t i = 0; i < moved->move_count; i++) {
        const char *rest = text_after_folded(id, moved->moves[i].from);
        // After "coin@80,380", a dot and a digit would be the fraction of another object's position.
        if (rest && (!rest[0] || (rest[0] == '.' && (rest[1] < '0' || rest[1] > '9')))) {
            return arena_format(arena, "%s%s", moved->moves[i].to, rest);
        }
    }
    return id;
}

// Returns false if the item must be dropped because its entry is gone. If a required name is left unrepaired, the save
// is refused later.
static bool repair_name(SaveRepair *repair, const Field *field, Node *name)
{
    Loader *loader = repair->loader;
    if (name->kind != NODE_TEXT || !name->text[0] || content_find(loader->content, field->table, name->text) != NONE) {
        return true;
    }
    const char *renamed = current_id(&repair->moved, name->text, loader->arena);
    if (content_find(loader->content, field->table, renamed) != NONE) {
        name->text = renamed;
        return true;
    }
    if (field->table == &variable_table) {
        note_loss(repair, field->table, name->text);
    }
    if (field->table->stand_in) {
        name->text = renamed;
    }
    if (field->cosmetic || field->expendable || is_place(repair, field)) {
        return true;
    }
    note_loss(repair, field->table, name->text);
    const ModeStorage *storage = repair->storage;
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

static bool is_shot_pool(const PoolType *type)
{
    const PoolType *const *found = shot_pools;
    while (*found && *found != type) {
        found++;
    }
    return *found;
}

// Returns how many items a pool has in a save, whether it is listed or packed.
static double saved_count(const Node *state, const PoolType *type)
{
    const Node *pool = node_get(state, type->name);
    const Node *packed_count = node_get(pool, "count");
    int32_t listed_count = pool ? pool->count : 0;
    return packed_count ? packed_count->number : listed_count;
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
        repair->has_lost_shot |= is_shot_pool(pool->type) && kept < node->count;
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
    bool has_room =
        saved_count(state, &bullet_pool) + saved_count(state, &scripted_bullet_pool) <= world->game->limits.bullets;
    for (const PoolType *const *type = shot_pools; *type; type++) {
        has_room &= (*type)->per_bullet == 0 || saved_count(state, *type) <= world_pool(world, *type)->capacity;
    }
    if (!has_room) {
        names_add(&repair->losses, repair->loader->arena, "the room for its bullets");
        repair->has_lost_shot = true;
    }
    for (const PoolType *const *type = shot_pools; *type && repair->has_lost_shot; type++) {
        Node *node = (Node *)node_get(state, (*type)->name);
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
    const char *name = node_get_text(node_get(state, "world"), "mode");
    int32_t index = name ? content_find(content, &mode_table, name) : NONE;
    return index == NONE ? NULL : mode_get(content, index);
}

// An object that has lost a child gets each child of its blueprint that it lacks, since one of them may be the lost
// child under a new name.
static void restore_children(World *world, ObjectId id)
{
    if (!object_exists(world, id) || world->objects[id.index].blueprint == NONE) {
        return;
    }
    const Blueprint *blueprint = blueprint_get(world->content, world->objects[id.index].blueprint);
    for (int32_t i = 0; i < blueprint->children.count; i++) {
        const Blueprint *wanted = &blueprint->children.items[i];
        ObjectId child = object_first_child(world, id);
        while (object_exists(world, child) && world->objects[child.index].blueprint != wanted->index) {
            child = object_next_sibling(world, child);
        }
        if (!object_exists(world, child)) {
            blueprint_spawn(world, wanted, id, wanted->traits.position);
        }
    }
}

static void spawn_new_objects(World *world, const MovedObjects *moved)
{
    for (int32_t i = 0; i < moved->added_count; i++) {
        blueprint_spawn(world, moved->added[i], NO_OBJECT, moved->added[i]->traits.position);
    }
    for (int32_t i = 0; i < moved->added_tile_count; i++) {
        tile_object_spawn(world, moved->added_tiles[i]);
    }
}

// Returns whether one of the lost objects was an enemy. If no hero is left, the place begins again.
static bool replace_lost_objects(Game *game, const SaveRepair *repair)
{
    World *world = game->world;
    int32_t count = repair->lost_slot_count;
    ObjectId *parents = ARENA_NEW(repair->loader->arena, ObjectId, count);
    bool has_lost_enemy = false;
    for (int32_t i = 0; i < count; i++) {
        ObjectId id = object_in_slot(world, repair->lost_slots[i]);
        parents[i] = object_in_slot(world, world->objects[repair->lost_slots[i]].parent);
        has_lost_enemy |= component_get(world, id, &enemy_component) != NULL;
        object_destroy(world, id);
    }
    world_end_step(world);
    bool starts_again = !game_is_over(game) && players_are_out(world);
    if (starts_again) {
        game_mode(world)->retry(world);
    } else {
        for (int32_t i = 0; i < count; i++) {
            restore_children(world, parents[i]);
        }
        spawn_new_objects(world, &repair->moved);
    }
    return has_lost_enemy && !starts_again;
}

// Destroys the objects whose entries are gone, and spawns the new objects that may have replaced them. Then it moves
// each hero out of any wall that now stands where the hero was. A game that needs neither stays as it is.
static void repair_game(Game *game, const SaveRepair *repair)
{
    World *world = game->world;
    bool has_lost_enemy = repair->lost_slot_count > 0 && replace_lost_objects(game, repair);
    rule_scripts_trim_waits(world);
    patterns_follow_edits(world);
    if (repair->storage->repair) {
        repair->storage->repair(world, has_lost_enemy);
    }
    for (int32_t player = 0; player < player_count(world); player++) {
        const Motion *motion = component_get(world, player_hero(world, player), &motion_component);
        if (motion) {
            Mover mover = mover_begin(world, motion);
            mover_avoid_falling_out(&mover);
            mover_end(&mover);
        }
    }
    game_settle(game);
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
    repair.storage = mode_storage(loader->content, repair.mode);
    if (repair.storage->find_moved_objects) {
        repair.moved = repair.storage->find_moved_objects(loader, &node);
    }
    repair_state(&repair, state, game->world);
    if (!state_read(loader, state, game->world)) {
        game_destroy(game);
        return (Restored){0};
    }
    if (repair.losses.count > 0) {
        report_losses(&repair, origin);
    }
    repair_game(game, &repair);
    return (Restored){game, repair.losses.count == 0};
}
