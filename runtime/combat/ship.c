// Turns the keys of a ship into the components of its blueprint.
#include "combat/ship.h"

#include "kit/blueprint_check.h"
#include "look/sprites.h"

static const Field ship_fields[] = {
    FIELD_EMBED(ShipDef, blueprint, &blueprint_shape),
    FIELD_STRUCT(ShipDef, hit_box, "hitBox", .shape = &hit_area_shape,
                 .help = "The area in which the ship can be hit. By default the ship's whole sprite."),
    FIELD_EMBED(ShipDef, look, &health_look_shape),
};

const Shape ship_shape = {SHAPE(ShipDef, ship_fields)};

void ship_ensure_shape(const Node *node, Blueprint *blueprint)
{
    Traits *traits = &blueprint->traits;
    traits->body.width = traits->body.width > 0 ? traits->body.width : SPRITE_STAND_IN_SIDE;
    traits->body.height = traits->body.height > 0 ? traits->body.height : SPRITE_STAND_IN_SIDE;
    if (traits->render.type == RENDER_NOTHING && !node_get(node, "render") && blueprint->children.count == 0) {
        traits->render.type = RENDER_RECTANGLE;
    }
}

void ship_equip(Loader *loader, const Node *node, ShipDef *ship, const char *tag, HealthDef health, Area area)
{
    Blueprint *blueprint = &ship->blueprint;
    health.look = ship->look;
    ship_ensure_shape(node, blueprint);
    if (blueprint->forward == FORWARD_USUAL) {
        blueprint->forward = area == AREA_HERO ? FORWARD_OF_HERO_SHIP : FORWARD_OF_ENEMY_SHIP;
    }
    blueprint_tag(loader, node, blueprint, tag);
    blueprint_provide(loader, node, blueprint, &health_component, &health);
    blueprint_provide(loader, node, blueprint, &hurtbox_component, &(HurtboxDef){{ship->hit_box, 1, NONE}, true});
    MotionDef motion = motion_defaults();
    motion.area = (int32_t)area;
    blueprint_provide(loader, node, blueprint, &motion_component, &motion);
    blueprint_check(loader, blueprint, true);
    blueprint_add_solidity(loader, blueprint);
}

Vec2 ship_confine(const World *world, const Blueprint *blueprint, Vec2 position)
{
    const MotionDef *motion = blueprint_settings(blueprint, &motion_component);
    return motion->area == AREA_NONE
               ? position
               : rect_confine(world->areas[motion->area], position, blueprint_half_body(blueprint));
}
