// Works out which other components and which body a new component needs, and writes them all.
#include "edit/equipping.h"

#include "edit/writing.h"
#include "kit/hurtbox.h"
#include "kit/motion.h"
#include "kit/physics/physics.h"
#include "kit/solids.h"
#include "look/sprites.h"

bool equipping_offers(const Address *object, const ComponentType *type)
{
    return !type->part.internal && !node_get(node_get(object->node, "components"), type->part.name);
}

static bool has_above(const Address *object, const ComponentType *type)
{
    for (; object; object = object->parent) {
        const Blueprint *blueprint = address_blueprint(object);
        if (blueprint && blueprint_settings(blueprint, type)) {
            return true;
        }
    }
    return false;
}

// A dynamic body brings a `motion` of its own, and may not be given one.
static const ComponentType *companion(const Address *object, const ComponentType *type)
{
    if (type == &hurtbox_component) {
        return has_above(object, &health_component) ? NULL : &health_component;
    }
    const Blueprint *blueprint = address_blueprint(object);
    bool is_dynamic = type == &dynamics_component || blueprint_settings(blueprint, &dynamics_component);
    bool is_needed = type->requires && !blueprint_settings(blueprint, type->requires) &&
                     !(is_dynamic && type->requires == &motion_component);
    return is_needed ? type->requires : NULL;
}

// Returns the BodyType that the object must be changed to, or NONE.
static int32_t body_type_for(const Address *object, const ComponentType *type)
{
    if (type != &motion_component && type != &dynamics_component) {
        return NONE;
    }
    int32_t wanted = type == &motion_component ? BODY_KINEMATIC : BODY_DYNAMIC;
    return wanted != address_blueprint(object)->traits.body.type ? wanted : NONE;
}

static bool lacks_body(const Address *object, const ComponentType *type)
{
    bool needs_one = type == &motion_component || type == &dynamics_component || type == &solid_component;
    return needs_one && !node_get(object->node, "body") && address_blueprint(object)->traits.render.sprite == NONE;
}

const char *equipping_describe(const Address *object, const ComponentType *type)
{
    const ComponentType *other = companion(object, type);
    const char *further = other ? equipping_describe(object, other) : "";
    int32_t body = body_type_for(object, type);
    if (other) {
        return arena_format(object->arena, "%s%s%s", other->part.name, further[0] ? " and " : "", further);
    }
    if (body != NONE) {
        return body == BODY_DYNAMIC ? "a dynamic body" : "a kinematic body";
    }
    return lacks_body(object, type) ? "a body" : "";
}

bool equipping_add(Drafts *drafts, const Address *object, const ComponentType *type)
{
    const ComponentType *other = companion(object, type);
    const Address *body = address_member(object, "body");
    int32_t body_type = body_type_for(object, type);
    bool is_written = !other || equipping_add(drafts, object, other);
    if (lacks_body(object, type)) {
        is_written &= write_number(drafts, address_member(body, "width"), SPRITE_STAND_IN_SIDE) &&
                      write_number(drafts, address_member(body, "height"), SPRITE_STAND_IN_SIDE);
    }
    if (body_type != NONE) {
        is_written &= write_value(drafts, address_member(body, "type"),
                                  body_type == BODY_DYNAMIC ? "\"dynamic\"" : "\"kinematic\"");
    }
    return is_written && write_value(drafts, address_member(address_member(object, "components"), type->part.name),
                                     type->part.starter ? type->part.starter : "{}");
}
