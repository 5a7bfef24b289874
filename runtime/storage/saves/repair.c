// Replaces the objects that a loaded game has lost, and frees heroes that an update has put inside walls.
#include "storage/saves/repair.h"

#include "combat/enemy_controller.h"
#include "kit/heroes.h"
#include "kit/physics/mover.h"
#include "storage/mode_storage.h"
#include "world/player.h"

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
static bool replace_lost_objects(Game *game, const int32_t *lost, int32_t count, const MovedObjects *moved)
{
    World *world = game->world;
    Arena arena = {0};
    ObjectId *parents = ARENA_NEW(&arena, ObjectId, count);
    bool has_lost_enemy = false;
    for (int32_t i = 0; i < count; i++) {
        ObjectId id = object_in_slot(world, lost[i]);
        parents[i] = object_in_slot(world, world->objects[lost[i]].parent);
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
        spawn_new_objects(world, moved);
    }
    arena_free(&arena);
    return has_lost_enemy && !starts_again;
}

void repair_game(Game *game, const int32_t *lost, int32_t count, const MovedObjects *moved)
{
    World *world = game->world;
    bool has_lost_enemy = count > 0 && replace_lost_objects(game, lost, count, moved);
    const ModeStorage *storage = mode_storage(world->content, game_mode(world));
    if (storage->repair) {
        storage->repair(world, has_lost_enemy);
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
