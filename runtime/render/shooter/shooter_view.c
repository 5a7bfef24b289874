// Draws a level's background with its scrolling layers, and the shooter's world with the hero's own sprites.
#include "render/shooter/shooter_view.h"

#include "modes/shooter/hero.h"
#include "render/pixel_grid.h"

// A layer is repeated no more often than this, however flat its picture.
enum { MOST_REPEATS = 64 };

static void draw_layer(SpriteRenderer *sprites, const BackdropLayer *layer, Rect field, double time)
{
    const SpriteDef *sprite = sprite_get(sprites->content, layer->sprite);
    const Frame *frame = sprite_frame(sprite, (int32_t)time);
    Vec2 size = rect_size(field);
    float height = float_max(sprite->size.y * size.x / sprite->size.x, size.y / MOST_REPEATS);
    if (sprite_renderer_is_sharp(sprites, frame)) {
        height = pixel_grid_length(height, canvas_scale(sprites->canvas)); // so that the copies meet exactly
    }
    double travelled = time * layer->speed / height;
    float first_top = field.top + height * (float)(travelled - floor(travelled) - 1);

    // A smooth picture is not snapped to pixels, or a slow layer would move in visible jumps.
    Pose pose = pose_at((Vec2){0, 0});
    pose.scale = (Vec2){size.x / frame->size.x, height / frame->size.y};
    pose.color = color_fade(COLOR_WHITE, layer->alpha);
    for (int32_t i = 0; first_top + height * (float)i < field.bottom; i++) {
        pose.position =
            (Vec2){field.left + size.x * frame->anchor.x, first_top + height * ((float)i + frame->anchor.y)};
        sprite_renderer_draw(sprites, frame, pose);
    }
}

void shooter_view_draw_backdrop(SpriteRenderer *sprites, const LevelDef *level, Rect field, const Vec2 *corner,
                                double time)
{
    if (level->background != NONE && corner) {
        const SpriteDef *sprite = sprite_get(sprites->content, level->background);
        sprite_renderer_fill(sprites, sprite_frame(sprite, (int32_t)time), rect_at(*corner, sprite->size), COLOR_WHITE);
    } else if (level->background != NONE) {
        sprite_renderer_cover(sprites, level->background, field, COLOR_WHITE);
    }
    for (int32_t i = 0; i < level->layers.count; i++) {
        draw_layer(sprites, &level->layers.items[i], field, time);
    }
}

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
