// Finds the player that matters to an object, and tells when players are out.
#include "kit/heroes.h"

#include "kit/respawn.h"
#include "world/transform.h"

Health *hero_health(const World *world, int32_t player)
{
    return component_get(world, player_hero(world, player), &health_component);
}

static bool is_dead(const World *world, int32_t player)
{
    const Health *health = hero_health(world, player);
    return health && health_is_dead(health);
}

int32_t player_nearest(const World *world, Vec2 point)
{
    int32_t nearest = 0;
    float least = INFINITY;
    bool has_living = false;
    for (int32_t player = 0; player < player_count(world) && player_count(world) > 1; player++) {
        ObjectId hero = player_hero(world, player);
        if (!object_exists(world, hero)) {
            continue;
        }
        float distance = vec_length(vec_subtract(transform_world(world, hero)->position, point));
        bool lives = !is_dead(world, player);
        if (lives != has_living ? lives : distance < least) {
            nearest = player;
            least = distance;
            has_living = lives;
        }
    }
    return nearest;
}

int32_t player_concerned(const World *world, ObjectId id)
{
    assert(object_exists(world, id));
    int32_t owner = player_count(world) == 1 ? 0 : player_of(world, id);
    return owner != NONE ? owner : player_nearest(world, transform_world(world, id)->position);
}

ObjectId hero_concerned(const World *world, ObjectId id)
{
    return player_hero(world, player_concerned(world, id));
}

bool player_is_out(const World *world, int32_t player)
{
    ObjectId hero = player_hero(world, player);
    if (!object_exists(world, hero)) {
        return player_get(world, player)->hero.generation != 0;
    }
    const Respawn *respawn = component_get(world, hero, &respawn_component);
    bool comes_back = respawn && respawn_is_waiting(respawn) && component_runs(world, &respawn->base);
    return is_dead(world, player) && !comes_back;
}

bool players_are_out(const World *world)
{
    for (int32_t player = 0; player < player_count(world); player++) {
        if (!player_is_out(world, player)) {
            return false;
        }
    }
    return true;
}
