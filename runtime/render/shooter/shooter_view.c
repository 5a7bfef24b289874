// Draws the shooter's world with the hero's own sprites.
#include "render/shooter/shooter_view.h"

#include "modes/shooter/hero.h"

static const SpriteDef *sprite_or_null(const Content *content, int32_t sprite)
{
    return sprite == NONE ? NULL : sprite_get(content, sprite);
}

void shooter_view_draw(WorldView *world_view, const World *world, float between)
{
    const HeroDef *hero = hero_def(world->content);
    world_view_draw_with(world_view, world, between,
                         (WorldStyle){.shield = sprite_or_null(world->content, hero->shield_sprite),
                                      .hurtbox_mark = sprite_or_null(world->content, hero->hit_box_sprite)});
}
