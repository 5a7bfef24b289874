// Works out an object's front from its blueprint and the mode's settings.
#include "kit/facing.h"

#include "base/trig.h"
#include "kit/motion.h"
#include "world/blueprint.h"
#include "world/transform.h"

static bool is_platformer(const World *world, ObjectId id)
{
    const Motion *motion = component_get(world, id, &motion_component);
    return motion && motion->now.mode == MOTION_PLATFORMER;
}

// Returns zero if neither the object's blueprint nor the mode gives it a front.
static Vec2 own_forward(const World *world, ObjectId id)
{
    static const Vec2 sides[] = {
        [FORWARD_RIGHT] = {1, 0}, [FORWARD_DOWN] = {0, 1}, [FORWARD_LEFT] = {-1, 0}, [FORWARD_UP] = {0, -1}};
    int32_t index = world->objects[id.index].blueprint;
    Forward forward = index == NONE ? FORWARD_USUAL : (Forward)blueprint_get(world->content, index)->forward;
    if (forward != FORWARD_OF_HERO_SHIP && forward != FORWARD_OF_ENEMY_SHIP) {
        return sides[forward];
    }
    if (is_platformer(world, id)) {
        return (Vec2){0, 0};
    }
    return forward == FORWARD_OF_HERO_SHIP ? world->settings.hero_forward : world->settings.enemy_forward;
}

Vec2 facing_forward_or(const World *world, ObjectId id, Vec2 usual)
{
    assert(object_exists(world, id));
    for (; object_exists(world, id); id = object_parent(world, id)) {
        Vec2 forward = own_forward(world, id);
        if (!vec_is_zero(forward)) {
            return forward;
        }
    }
    return usual;
}

Vec2 facing_forward(const World *world, ObjectId id)
{
    return facing_forward_or(world, id, (Vec2){1, 0});
}

Vec2 facing_to_world(const World *world, ObjectId id, Vec2 relative)
{
    return transform_direction(transform_world(world, id), vec_rotate(relative, facing_forward(world, id)));
}

void facing_turn(World *world, ObjectId id, Vec2 direction)
{
    Vec2 forward = facing_forward(world, id);
    if (is_platformer(world, id)) {
        transform_face(world, id, float_sign(direction.x) * (forward.x < 0 ? -1.0F : 1.0F));
    } else if (!vec_is_zero(direction)) {
        Transform unturned = {.scale = transform_world(world, id)->scale, .turn = {1, 0}};
        transform_set_world_rotation(world, id,
                                     trig_angle(vec_unrotate(direction, transform_direction(&unturned, forward))));
    }
}
