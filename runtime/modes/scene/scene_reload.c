// Compares a scene's objects and tiles before and after an edit, and replaces the objects that have changed.
#include "modes/scene/scene_reload.h"

#include "content/translate.h"
#include "kit/health.h"
#include "kit/motion.h"
#include "modes/scene/scene.h"
#include "world/player.h"
#include "world/transfer.h"
#include "world/transform.h"

static void reload_objects(World *world, const Content *former)
{
    const SceneDef *scene = scene_now(world);
    for (const Blueprint *now = scene->objects.items, *end = now + scene->objects.count; now < end; now++) {
        int32_t was = translate_index(world->content, former, &blueprint_table, now->index);
        Vec2 position = now->traits.position;
        if (was == NONE || !vec_is_zero(vec_subtract(blueprint_get(former, was)->traits.position, position))) {
            transfer_remove_nearest(world, now->index, position, INFINITY);
            blueprint_spawn(world, now, NO_OBJECT, position);
        }
    }
}

// Either map may be empty.
static void reload_tiles(World *world, const TileMap *map, const Content *former, const TileMap *old_map)
{
    for (int32_t row = 0; row < map->rows.count || row < old_map->rows.count; row++) {
        for (int32_t column = 0; column < map->columns || column < old_map->columns; column++) {
            TileObject was = tile_object(old_map, column, row);
            TileObject now = tile_object(map, column, row);
            int32_t new_index =
                was.blueprint ? translate_index(former, world->content, &blueprint_table, was.blueprint->index) : NONE;
            if (!now.blueprint || now.blueprint->index != new_index ||
                !vec_is_zero(vec_subtract(was.position, now.position))) {
                // An object that cannot move is either still in its cell or has been collected. In that case, a
                // neighbour must not be removed instead.
                bool moves = was.blueprint && blueprint_settings(was.blueprint, &motion_component);
                transfer_remove_nearest(world, new_index, was.position, moves ? INFINITY : 1);
                tile_object_spawn(world, now);
            }
        }
    }
}

void scene_reload(World *world, const World *before)
{
    static const TileMap no_map = {0};
    const Terrain *now = world->terrain;
    const Terrain *was = before->terrain;
    reload_objects(world, before->content);
    for (int32_t i = 0; i < now->maps.count || i < was->maps.count; i++) {
        reload_tiles(world, i < now->maps.count ? &now->maps.items[i] : &no_map, before->content,
                     i < was->maps.count ? &was->maps.items[i] : &no_map);
    }
    for (int32_t player = 0; player < player_count(world); player++) {
        ObjectId hero = player_hero(world, player);
        ObjectId former = player_hero(before, player);
        if (!object_exists(world, hero) || !object_exists(before, former)) {
            continue;
        }
        const Health *old_health = component_get(before, former, &health_component);
        Health *health = component_get(world, hero, &health_component);
        if (health && old_health) {
            health->immortal = old_health->immortal;
        }
        if (world->objects[hero.index].parent == NONE) {
            transform_teleport(world, hero, transform_world(before, former)->position);
        }
    }
}
