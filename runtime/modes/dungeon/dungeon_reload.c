// Updates a dungeon's hero after an edit, and detects whether the current room has been edited.
#include "modes/dungeon/dungeon_reload.h"

#include "combat/enemy_controller.h"
#include "content/translate.h"
#include "kit/physics/mover.h"
#include "modes/dungeon/doors.h"
#include "world/prefabs.h"
#include "world/transform.h"

#include <string.h>

static const void *hero_settings(const World *world, const ComponentType *type)
{
    return blueprint_settings(prefab_get(world->content, dungeon_now(world)->hero), type);
}

// Returns the starting life that the options or the preset give, or 0 if the prefab's own life applies.
static float given_life(const World *world)
{
    return dungeon_state(world)->life > 0 ? dungeon_state(world)->life : dungeon_now(world)->life;
}

static float first_life(const World *world)
{
    const HealthDef *own = hero_settings(world, &health_component);
    return given_life(world) > 0 || !own ? given_life(world) : own->life;
}

static float first_speed(const World *world)
{
    const MotionDef *own = hero_settings(world, &motion_component);
    return dungeon_now(world)->speed > 0 || !own ? dungeon_now(world)->speed : own->speed;
}

// The hero keeps the life that items have added, and has lost the same fraction of its life as before.
static void reload_life(World *world, ObjectId hero, const World *before)
{
    const Health *was = component_get(before, hero, &health_component);
    Health *health = component_get(world, hero, &health_component);
    if (was && health && (given_life(before) > 0 || given_life(world) > 0)) {
        float gain = first_life(world) - first_life(before);
        health->now.max_life =
            gain == 0 ? was->now.max_life : float_clamp(was->now.max_life + gain, 1, HEALTH_MAX_LIFE);
        health->now.life = float_min(was->now.life * (health->now.max_life / was->now.max_life), health->now.max_life);
    }
}

static void reload_speed(World *world, ObjectId hero, const World *before)
{
    const Motion *was = component_get(before, hero, &motion_component);
    Motion *motion = component_get(world, hero, &motion_component);
    if (was && motion && (dungeon_now(before)->speed > 0 || dungeon_now(world)->speed > 0)) {
        float old = first_speed(before);
        float speed = old > 0 ? was->now.speed * (first_speed(world) / old) : first_speed(world);
        motion->now.speed = float_min(speed, MOTION_MAX_SPEED);
    }
}

static bool is_walled_in(const World *world, ObjectId hero)
{
    return !dungeon_ground(world, dungeon_here(world))
                ->is_reached[cell_holding(transform_world(world, hero)->position)];
}

static void return_to_door(World *world)
{
    doors_remove_cracks(world);
    doors_admit(world, dungeon_state(world)->came_from);
}

void dungeon_free_hero(World *world, ObjectId hero)
{
    const Motion *motion = component_get(world, hero, &motion_component);
    if (motion && is_walled_in(world, hero)) {
        Mover mover = mover_begin(world, motion);
        if (mover_is_buried(&mover)) {
            return_to_door(world);
            world_end_step(world);
        }
    }
}

void dungeon_reload_hero(World *world, ObjectId hero, const World *before)
{
    if (!object_exists(world, hero) || !object_exists(before, hero)) {
        return;
    }
    reload_life(world, hero, before);
    reload_speed(world, hero, before);
    if (is_walled_in(world, hero) && !is_walled_in(before, hero)) {
        return_to_door(world);
    }
}

bool dungeon_room_was_edited(const World *world, const World *before)
{
    const LayoutDef *was = layout_get(before->content, dungeon_here(before)->layout);
    const LayoutDef *now = layout_get(world->content, dungeon_here(world)->layout);
    bool is_same =
        was->monsters.count == now->monsters.count && memcmp(was->grounds->cells, now->grounds->cells, ROOM_CELLS) == 0;
    for (int32_t i = 0; i < now->monsters.count && is_same; i++) {
        is_same = translate_index(before->content, world->content, &enemy_table, was->monsters.items[i]) ==
                  now->monsters.items[i];
    }
    return !is_same;
}
