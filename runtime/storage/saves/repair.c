#include "storage/saves/repair.h"

#include "kit/physics/mover.h"
#include "modes/dungeon/dungeon_reload.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/monsters.h"
#include "modes/scene/scene.h"
#include "world/tags.h"

// An object that has lost a child gets those of its entry's children that it lacks, as one may be the lost one under a
// new name.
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

static void arm_hero(World *world)
{
    Equipment *equipment = equipment_of(world);
    if (equipment && equipment->in_hand == NONE) {
        const DungeonDef *dungeon = dungeon_now(world);
        bool has_first = equipment->at_belt == dungeon->weapons.items[0] && dungeon->weapons.count > 1;
        equipment->in_hand = dungeon->weapons.items[has_first];
    }
}

void repair_losses(Game *game, const int32_t *slots, int32_t count, const MovedObjects *moved)
{
    World *world = game->world;
    Arena arena = {0};
    ObjectId *parents = ARENA_NEW(&arena, ObjectId, count);
    bool has_lost_monster = false;
    for (int32_t i = 0; i < count; i++) {
        ObjectId id = object_in_slot(world, slots[i]);
        parents[i] = object_in_slot(world, world->objects[slots[i]].parent);
        has_lost_monster |= component_get(world, id, &monster_component) != NULL;
        object_destroy(world, id);
    }
    world_end_step(world);

    bool needs_hero = game_mode(world) != &scene_mode || scene_state(world)->has_hero;
    if (needs_hero && !game_is_over(game) && !object_exists(world, world_hero(world))) {
        game_mode(world)->retry(world);
    } else if (count > 0) {
        for (int32_t i = 0; i < count; i++) {
            restore_children(world, parents[i]);
        }
        spawn_new_objects(world, moved);
        // The fight begins again, or renaming a boss would win it.
        if (has_lost_monster && game_mode(world) == &dungeon_mode && !dungeon_here(world)->is_cleared) {
            dungeon_refurnish(world);
        }
    }
    arm_hero(world);
    game_settle(game);
    arena_free(&arena);
}

void repair_buried_hero(World *world)
{
    const Motion *motion = component_get(world, world_hero(world), &motion_component);
    if (game_mode(world) == &dungeon_mode) {
        dungeon_free_hero(world);
    } else if (motion) {
        Mover mover = mover_begin(world, motion);
        mover_avoid_falling_out(&mover);
        mover_end(&mover);
    }
}
