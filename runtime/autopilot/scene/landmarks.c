// Hashes the hero's place, and the doors, enemies and keys that make one moment of a scene differ from another.
#include "autopilot/scene/landmarks.h"

#include "kit/health.h"
#include "kit/motion.h"
#include "kit/physics/path.h"
#include "kit/respawn.h"
#include "kit/rules/variables.h"
#include "kit/scripts/dialogue.h"
#include "kit/solids.h"
#include "world/player.h"
#include "world/tags.h"
#include "world/transform.h"

#define CELL 32.0F

// An enemy, or a crate or lift, is part of the situation within this many pixels of the hero.
#define NEAR_FOE 128.0F
#define NEAR_SOLID 288.0F

static uint64_t cell_of(Vec2 position)
{
    return hash_chain((uint64_t)(int64_t)floorf(position.x / CELL), (uint64_t)(int64_t)floorf(position.y / CELL));
}

// Hashes where the nearest crate or lift is, and whether each door is shut or where it has slid to.
static uint64_t note_solids(const World *world, ObjectId hero)
{
    const Pool *solids = component_pool(world, &solid_component)->pool;
    uint64_t doors = 0;
    uint64_t nearest = 0;
    float least = NEAR_SOLID;
    for (const Solid *solid = solids->items, *end = solid + solids->count; solid < end; solid++) {
        ObjectId id = solid->base.owner;
        float distance = vec_length(transform_between(world, hero, id));
        if (!component_get(world, id, &motion_component)) {
            bool is_door = !solid->solidity.one_way && !component_get(world, id, &health_component);
            doors += is_door && component_runs(world, &solid->base) ? hash_scramble((uint64_t)id.index + 1) : 0;
        } else if (object_traits(world, id)->body.type == BODY_KINEMATIC &&
                   !component_get(world, id, &path_component)) {
            doors += cell_of(transform_world(world, id)->position);
        } else if (distance < least) {
            least = distance;
            nearest = cell_of(transform_world(world, id)->position);
        }
    }
    return hash_chain(doors, nearest);
}

// Sums the life of all bosses, and of the other enemies that are near.
static uint64_t note_foes(const World *world, ObjectId hero, Vec2 *to_foe)
{
    const Pool *healths = component_pool(world, &health_component)->pool;
    uint64_t lives = 0;
    float least = NEAR_FOE;
    for (const Health *health = healths->items, *end = health + healths->count; health < end; health++) {
        Vec2 way = transform_between(world, hero, health->base.owner);
        if (health->now.team == TEAM_HERO || health_is_dead(health)) {
            continue;
        }
        if (health->now.look.life_bar == LIFE_BAR_BOSS || vec_length(way) < NEAR_FOE) {
            lives += (uint64_t)ceilf(health->now.life);
        }
        if (vec_length(way) < least) {
            least = vec_length(way);
            *to_foe = way;
        }
    }
    return lives;
}

// Hashes the variables that last for a scene, which are taken to be keys. Those that last longer are taken to be
// treasure.
static uint64_t note_variables(const World *world)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < content_count(world->content, &variable_table); i++) {
        if (variable_def(world->content, i)->scope == SCOPE_PLACE) {
            hash = hash_chain(hash, (uint64_t)(int64_t)variable_get(world, i, NO_OBJECT));
        }
    }
    return hash;
}

// Each line of a cutscene is a place of its own, although the hero stands still.
static uint64_t note_line(const World *world)
{
    return dialogue_awaits_answer(world) ? hash_scramble((uint64_t)dialogue_speech(world).point + 1) : 0;
}

Landmarks landmarks_of(const World *world)
{
    ObjectId hero = player_hero(world, 0);
    if (!object_exists(world, hero)) {
        return (Landmarks){.place = 1, .situation = note_variables(world) + note_line(world)};
    }
    const Health *health = component_get(world, hero, &health_component);
    const Motion *motion = component_get(world, hero, &motion_component);
    const Respawn *respawn = component_get(world, hero, &respawn_component);
    Landmarks marks = {.position = transform_world(world, hero)->position};
    bool is_lost = (respawn && respawn_is_waiting(respawn)) || !rect_contains(world->areas[AREA_FIELD], marks.position);
    float life = health ? health->now.life : 1;
    marks.life = is_lost ? 0 : life;
    marks.is_steady =
        !motion || motion->now.mode != MOTION_PLATFORMER || motion->now.gravity == 0 || motion->contacts.on_floor;
    const Motion *floor = motion && motion->contacts.on_floor
                              ? component_get(world, motion->contacts.floor_body, &motion_component)
                              : NULL;
    marks.is_riding = floor && motion_role(world, floor) == MOTION_CARRIES;
    marks.place = hash_chain(cell_of(marks.position), motion && motion->contacts.on_floor) + note_line(world);
    marks.situation = hash_chain(hash_chain(marks.place, note_solids(world, hero)),
                                 hash_chain(note_foes(world, hero, &marks.to_foe), note_variables(world)));
    return marks;
}
