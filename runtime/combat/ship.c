#include "combat/ship.h"

#include "kit/blueprint_check.h"
#include "look/sprites.h"

static const Field ship_fields[] = {
    FIELD_EMBED(ShipDef, blueprint, &blueprint_shape),
    FIELD_STRUCT(ShipDef, hit_box, "hitBox", .shape = &hit_area_shape,
                 .help = "Where it can be hit. By default all of its sprite."),
    FIELD_EMBED(ShipDef, look, &health_look_shape),
};

const Shape ship_shape = {SHAPE(ShipDef, ship_fields)};

void ship_ensure_shape(Blueprint *blueprint)
{
    Traits *traits = &blueprint->traits;
    traits->body.width = traits->body.width > 0 ? traits->body.width : SPRITE_STAND_IN_SIDE;
    traits->body.height = traits->body.height > 0 ? traits->body.height : SPRITE_STAND_IN_SIDE;
    if (traits->render.type == RENDER_NOTHING && blueprint->children.count == 0) {
        traits->render.type = RENDER_RECTANGLE;
    }
}

void ship_equip(Loader *loader, const Node *node, ShipDef *ship, const char *tag, HealthDef health, Area area)
{
    Blueprint *blueprint = &ship->blueprint;
    health.look = ship->look;
    ship_ensure_shape(blueprint);
    blueprint_tag(loader, node, blueprint, tag);
    blueprint_provide(loader, node, blueprint, &health_component, &health);
    blueprint_provide(loader, node, blueprint, &hurtbox_component, &(HurtboxDef){{ship->hit_box, 1, NONE}, true});
    MotionDef motion = motion_defaults();
    motion.area = (int32_t)area;
    blueprint_provide(loader, node, blueprint, &motion_component, &motion);
    blueprint_check(loader, blueprint, true);
    blueprint_add_solidity(loader, blueprint);
}
