// Works out an object's front from its blueprint and the mode's settings.
#include "kit/facing.h"

#include "base/trig.h"
#include "kit/motion.h"
#include "world/blueprint.h"
#include "world/transform.h"

static bool is_platformer(const Motion *motion)
{
    return motion && motion->now.mode == MOTION_PLATFORMER;
}

// Returns zero if neither the object's blueprint nor the mode gives the object a front.
static Vec2 own_forward(const World *world, ObjectId id)
{
    static const Vec2 sides[] = {
        [FORWARD_RIGHT] = {1, 0}, [FORWARD_DOWN] = {0, 1}, [FORWARD_LEFT] = {-1, 0}, [FORWARD_UP] = {0, -1}};
    int32_t index = world->objects[id.index].blueprint;
    Forward forward = index == NONE ? FORWARD_USUAL : (Forward)blueprint_get(world->content, index)->forward;
    if (forward != FORWARD_OF_HERO_SHIP && forward != FORWARD_OF_ENEMY_SHIP) {
        return sides[forward];
    }
    if (is_platformer(component_get(world, id, &motion_component))) {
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
    Vec2 forward = facing_forward(world, id);
    // Half a turn to the left would put a platformer's y upside down, so the vector is mirrored instead.
    if (forward.x < 0 && is_platformer(component_above(world, id, &motion_component))) {
        relative.y = -relative.y;
    }
    return transform_direction(transform_world(world, id), vec_rotate(relative, forward));
}

// Puts back the characters among an object's children, after the object has turned from `before`.
static void leave_characters(World *world, ObjectId id, const Transform *before, bool has_mirrored)
{
    for (ObjectId child = object_first_child(world, id); object_exists(world, child);
         child = object_next_sibling(world, child)) {
        const Motion *motion = component_get(world, child, &motion_component);
        if (!motion || motion->now.mode == MOTION_FREE) {
            continue;
        }
        const Traits *traits = object_traits(world, child);
        Vec2 place = transform_point(before, traits->position);
        if (has_mirrored) {
            transform_set_scale(world, child, vec_multiply(traits->scale, (Vec2){-1, 1}));
            transform_teleport(world, child, place);
        } else {
            float turned = transform_world(world, id)->rotation_degrees - before->rotation_degrees;
            transform_set_world_rotation(world, child, transform_world(world, child)->rotation_degrees - turned);
            transform_set_world_position(world, child, place);
        }
    }
}

void facing_turn_to_angle(World *world, ObjectId id, float degrees)
{
    assert(object_exists(world, id) && isfinite(degrees));
    Transform before = *transform_world(world, id);
    transform_set_world_rotation(world, id, degrees);
    if (transform_world(world, id)->rotation_degrees != before.rotation_degrees) {
        leave_characters(world, id, &before, false);
    }
}

float facing_angle_toward(const World *world, ObjectId id, Vec2 direction)
{
    Transform unturned = {.scale = transform_world(world, id)->scale, .turn = {1, 0}};
    return trig_angle(vec_unrotate(direction, transform_direction(&unturned, facing_forward(world, id))));
}

void facing_turn(World *world, ObjectId id, Vec2 direction)
{
    Vec2 forward = facing_forward(world, id);
    Transform before = *transform_world(world, id);
    if (is_platformer(component_get(world, id, &motion_component))) {
        transform_face(world, id, float_sign(direction.x) * (forward.x < 0 ? -1.0F : 1.0F));
        if (transform_world(world, id)->scale.x != before.scale.x) {
            leave_characters(world, id, &before, true);
        }
    } else if (!vec_is_zero(direction)) {
        facing_turn_to_angle(world, id, facing_angle_toward(world, id, direction));
    }
}
