// Transfers a game's state to edited content, and then lets combat and the mode apply their own edits.
#include "game/reload.h"

#include "combat/combat.h"
#include "combat/shots/victims.h"
#include "kit/scripts/rule_scripts.h"
#include "modes/duel.h"
#include "world/transfer.h"

static bool has_lost_items(const World *from, const World *to, const PoolType *type)
{
    return world_pool(to, type)->count != world_pool(from, type)->count;
}

static bool transfer_state(const World *from, World *to)
{
    bool fits = transfer_pools(from, to) && duel_is_on(from) == duel_is_on(to);
    for (const Pool *pool = from->pools; pool < from->pools + from->pool_count; pool++) {
        fits &= !(pool->type->needs_every_item && has_lost_items(from, to, pool->type));
    }
    for (const PoolType *const *type = shot_pools; *type; type++) {
        // Plain bullets and their victims are the ends of the links, so some of them can go alone.
        if (*type != &bullet_pool && *type != &pierce_pool && has_lost_items(from, to, *type)) {
            combat_clear_shots(to);
            break;
        }
    }
    if (bullets_count(to) > to->game->limits.bullets) {
        combat_clear_shots(to);
    }
    return fits && world_rebuild(to) == NULL;
}

Game *game_reload(const Game *game, const Content *content)
{
    const World *before = game->world;
    Game *reloaded = game_create_empty(content);
    World *world = reloaded->world;
    if (!transfer_state(before, world)) {
        game_destroy(reloaded);
        return NULL;
    }
    Game *old_probe = game_create_empty(before->content);
    Game *new_probe = game_create_empty(content);
    old_probe->world->state->difficulty = before->state->difficulty;
    new_probe->world->state->difficulty = world->state->difficulty;
    transfer_objects(before, world, old_probe->world, new_probe->world);
    game_destroy(old_probe);
    game_destroy(new_probe);

    rule_scripts_trim_waits(world);
    combat_reload(world, before);
    if (game_mode(world)->reload) {
        game_mode(world)->reload(world, before);
    }
    game_settle(reloaded);
    return reloaded;
}
