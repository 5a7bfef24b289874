// Tries a checkpoint by putting the hero at its spawn point, and letting it fall with no input.
#include "validator/checkpoints.h"

#include "content/loader.h"
#include "game/game.h"
#include "kit/motion.h"
#include "kit/respawn.h"
#include "kit/zones.h"
#include "world/blueprint.h"
#include "world/player.h"
#include "world/snapshot.h"

enum { LONGEST_FALL = 10 * STEPS_PER_SECOND };

// The hero is immortal, so only a kill zone can send it back. Returns what goes wrong, or NULL.
static const char *try_spawn_point(Game *game, ObjectId hero, Vec2 point)
{
    World *world = game->world;
    motion_teleport(world, component_get(world, hero, &motion_component), point);
    for (int32_t step = 0; step < LONGEST_FALL; step++) {
        game_step(game, &(InputState){0});
        const Motion *motion = component_get(world, hero, &motion_component);
        const Respawn *respawn = component_get(world, hero, &respawn_component);
        if (!motion || !respawn || game_is_over(game)) {
            return NULL;
        }
        if (respawn_is_waiting(respawn)) {
            return "ends in a kill zone";
        }
        if (motion->now.mode != MOTION_PLATFORMER || motion->now.gravity == 0 || motion->contacts.on_floor ||
            vec_dot(motion_velocity(motion), motion_up(motion)) > 0) {
            return NULL;
        }
    }
    return "falls without end";
}

// Returns whether the place has terrain.
static bool check_place(Loader *loader, GameOptions options)
{
    Game *game = game_create(loader->content, options);
    World *world = game->world;
    ObjectId hero = player_hero(world, 0);
    const Pool *checkpoints = component_pool(world, &checkpoint_component)->pool;
    Respawn *respawn = component_get(world, hero, &respawn_component);
    Snapshot start = {0};
    if (respawn && component_get(world, hero, &motion_component)) {
        respawn->now.delay = LONGEST_FALL; // it must still be waiting when the step has ended
        snapshot_take(&start, world);
    }
    for (int32_t i = 0; i < checkpoints->count && start.size > 0; i++) {
        const Zone *checkpoint = pool_at(checkpoints, i);
        const Blueprint *blueprint =
            blueprint_get(loader->content, world->objects[checkpoint->base.owner.index].blueprint);
        Vec2 point = checkpoint_spawn_point(world, checkpoint, hero);
        const char *fate = try_spawn_point(game, hero, point);
        if (fate) {
            loader_warn(loader, node_at(blueprint_node(loader->content, blueprint), "position"), "deadly-checkpoint",
                        "a hero who comes back at this checkpoint, at (%g, %g), %s; put it over a floor, or give it a "
                        "\"spawnPoint\"",
                        (double)point.x, (double)point.y, fate);
        }
        snapshot_restore(&start, world);
    }
    bool has_terrain = world->terrain;
    snapshot_free(&start);
    game_destroy(game);
    return has_terrain;
}

void checkpoints_check(const Content *content, Diagnostics *diagnostics)
{
    Loader loader = loader_begin(NULL, content, diagnostics);
    GameOptions options = GAME_OPTIONS(1);
    options.invulnerable = true;
    for (options.mode = 0; options.mode < mode_count(content); options.mode++) {
        int32_t count = content_count(content, mode_get(content, options.mode)->places);
        // A mode without terrain has no pits, and may have thousands of places.
        options.place = 0;
        while (options.place < count && check_place(&loader, options)) {
            options.place++;
        }
    }
    loader_end(&loader);
}
