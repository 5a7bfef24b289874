// Defines the observers of test_one_meaning.c. Each measures one thing in the world after a step of a trial.
#pragma once

#include "combat/shots/beams.h"
#include "combat/shots/bullets_controller.h"
#include "combat/shots/tails.h"
#include "combat/weapon_def.h"
#include "kit/facing.h"
#include "kit/rules/variables.h"
#include "look/variable_table.h"
#include "support/hosts.h"

#include <string.h>

static inline Vec2 number(double value)
{
    return (Vec2){(float)value, 0};
}

static inline Vec2 place_of(const World *world, ObjectId id)
{
    return object_exists(world, id) ? vec_subtract(transform_world(world, id)->position, HOST_PLACE) : number(-1000);
}

static inline Vec2 life_of(const World *world, ObjectId id)
{
    const Health *health = component_get(world, id, &health_component);
    return number(health ? health->now.life : 0);
}

#define OBSERVER(name, value) \
    static inline Vec2 name(const Observed *seen) \
    { \
        const World *world = seen->world; \
        return value; \
    }

OBSERVER(place, place_of(world, seen->host))
OBSERVER(life, life_of(world, seen->host))
OBSERVER(heading, facing_to_world(world, seen->host, (Vec2){1, 0}))
OBSERVER(partner_place, place_of(world, seen->partner))
OBSERVER(partner_life, life_of(world, seen->partner))
OBSERVER(score, number((double)players_score(world)))
OBSERVER(status, number(world->state->status))
OBSERVER(music, number(world->state->music != NONE))
OBSERVER(counter, number(variable_get(world, content_find(world->content, &variable_table, "counter"), seen->host)))
OBSERVER(visibility, number(object_traits(world, seen->host)->visible))
OBSERVER(redness, number(object_traits(world, seen->host)->tint == 0xff0000ff))
OBSERVER(has_sprite, number(object_traits(world, seen->host)->render.sprite != NONE))
OBSERVER(guests, number(object_exists(world, object_named(world, "guest"))))
OBSERVER(tails, number(world_pool(world, &tail_pool)->count))
OBSERVER(beams, number(world_pool(world, &beam_pool)->count))

static inline Vec2 is_marked(const Observed *seen)
{
    int32_t tag = content_find(seen->world->content, &tag_table, "marked");
    return number(tag != NONE && name_set_has(&object_traits(seen->world, seen->host)->tags, tag));
}

static inline Vec2 bullets(const Observed *seen)
{
    Vec2 sum = {0, 0};
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT; kind++) {
        Bullets all = bullets_of(seen->world, kind);
        for (int32_t i = 0; i < all.count; i++) {
            sum = vec_add(sum, vec_abs(vec_subtract((Vec2){all.x[i], all.y[i]}, HOST_PLACE)));
        }
    }
    return sum;
}

// Counts the trial's events, and the sounds and effects that they play.
static inline Vec2 events(const Observed *seen)
{
    Vec2 counts = {0, 0};
    for (const Event *event = seen->world->events; event < seen->world->events + seen->world->event_count; event++) {
        if (strcmp(event->type->name, seen->trial->event) == 0) {
            counts.x++;
            counts.y += (float)((cue_index(event->sound) != NONE) + 2 * (cue_index(event->effect) != NONE));
        }
    }
    return counts;
}

// Only drawing uses these keys. It reads them from the weapon of each bullet's shot, as this does.
static inline Vec2 bullet_look(const Observed *seen)
{
    Bullets all = bullets_of(seen->world, BULLETS_PLAIN);
    if (all.count == 0) {
        return number(0);
    }
    const Shot *shot = pool_at(world_pool(seen->world, &shot_pool), all.shot[0]);
    const WeaponDef *weapon = weapon_get(seen->world->content, shot->weapon);
    return (Vec2){(float)weapon->turns, (float)(weapon->trail != NONE)};
}
