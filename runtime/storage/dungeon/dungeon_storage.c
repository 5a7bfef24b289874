// Keeps a saved dungeon playable after an update of the content, and migrates its stored state.
#include "base/text.h"
#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/dungeon_reload.h"
#include "modes/dungeon/equipment.h"
#include "storage/mode_storage.h"
#include "world/player.h"
#include "world/prefabs.h"

static void write_summary(const World *world, json_t *summary)
{
    json_object_set_new(summary, "floor", json_integer(dungeon_state(world)->floor));
}

// If the saved object in a slot comes from an entry that is gone, this records it as moved to `prefab`.
static void follow_to_prefab(Loader *loader, const Node *state, double slot, int32_t prefab, MovedObjects *moved)
{
    const Node *objects = node_get(state, "objects");
    const char *from =
        objects && slot >= 0 && slot < objects->count ? node_get_text(&objects->children[(int32_t)slot], "from") : NULL;
    if (from && prefab != NONE && content_find(loader->content, &blueprint_table, from) == NONE) {
        const char *id = content_id(loader->content, &blueprint_table, prefab_get(loader->content, prefab)->index);
        ARENA_PUSH(loader->arena, moved->moves, moved->move_count, ((MovedObject){from, id}));
    }
}

// The saved hero and stairs become objects of whichever prefabs the dungeon now uses for them.
static MovedObjects find_moved_objects(Loader *loader, const Node *save)
{
    const Node *state = node_get(save, "state");
    MovedObjects moved = {0};
    const Node *dungeon = node_get(state, "dungeon");
    const char *id = node_get_text(dungeon, "dungeon");
    int32_t index = id ? content_find(loader->content, &dungeon_table, id) : NONE;
    const Node *stairs = node_get(node_get(dungeon, "stairs"), "index");
    if (index != NONE) {
        const DungeonDef *def = dungeon_get(loader->content, index);
        follow_to_prefab(loader, state, 0, def->hero, &moved); // The hero is a dungeon's first object.
        follow_to_prefab(loader, state, stairs ? stairs->number : NONE, def->furniture.stairs, &moved);
    }
    return moved;
}

// A room whose layout is gone gets the layout of its kind that has the highest weight.
static const char *stand_in(const Content *content, const PoolType *pool, const Node *item)
{
    const char *word = node_get_text(item, "kind") ? node_get_text(item, "kind") : room_kind_words[0];
    int32_t best = NONE;
    for (int32_t i = 0; i < content_count(content, &layout_table) && pool == &room_pool; i++) {
        const LayoutDef *layout = layout_get(content, i);
        if (text_compare_folded(room_kind_words[layout->kind], word) == 0 &&
            (best == NONE || layout->weight > layout_get(content, best)->weight)) {
            best = i;
        }
    }
    return best == NONE ? NULL : content_id(content, &layout_table, best);
}

static void repair(World *world, bool has_lost_enemy)
{
    if (has_lost_enemy && !dungeon_here(world)->is_cleared) {
        dungeon_refurnish(world); // The fight begins again. Otherwise, renaming a boss would win it.
    }
    const DungeonDef *dungeon = dungeon_now(world);
    for (int32_t player = 0; player < player_count(world); player++) {
        Equipment *equipment = equipment_of(world, player);
        if (equipment && equipment->in_hand == NONE) {
            bool has_first = equipment->at_belt == dungeon->weapons.items[0] && dungeon->weapons.count > 1;
            equipment->in_hand = dungeon->weapons.items[has_first];
        }
        dungeon_free_hero(world, player_hero(world, player));
    }
}

static void migrate_version_1(json_t *state, json_t *player, const Content *content)
{
    (void)player, (void)content;
    // In version 1 the wait included the step of the next attack, which a gun's clock does not count.
    json_t *wait = json_object_get(json_array_get(json_object_get(state, "gear components"), 0), "wait");
    if (json_integer_value(wait) > 0) {
        json_integer_set(wait, json_integer_value(wait) - 1);
    }
}

const ModeStorage dungeon_storage = {.write_summary = write_summary,
                                     .find_moved_objects = find_moved_objects,
                                     .stand_in = stand_in,
                                     .repair = repair,
                                     .migrate_version_1 = migrate_version_1};
