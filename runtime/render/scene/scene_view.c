// Draws a scene's layers, terrain and objects in order, and the fade between scenes.
#include "render/scene/scene_view.h"

#include "modes/scene/scene.h"
#include "render/canvas/canvas.h"
#include "render/canvas/shapes.h"
#include "render/terrain_view.h"

// A layer is repeated no more often than this each way, however small its picture.
enum { MOST_REPEATS = 64 };
enum { FADE_STEPS = 20 };

// Bounds that are taller than this count as having no top.
#define TALLEST_BOUNDS 1e6F

// Returns where the first copy starts, so that copies of this size cover everything from `start` on.
static float first_copy(float start, double moved, float size)
{
    return start - (float)(moved - floor(moved / size) * size);
}

// A layer that isn't tiled is just tall enough to fill the view from the top of the scene's bounds to their bottom.
static void draw_layer(SpriteRenderer *sprites, const ParallaxLayer *layer, const SceneDef *scene, Rect view,
                       double time)
{
    const SpriteDef *sprite = sprite_get(sprites->content, layer->sprite);
    Vec2 seen = rect_size(view);
    float range = rect_size(scene->view_bounds).y - seen.y;
    float factor = range > 0 && range < TALLEST_BOUNDS ? float_clamp(layer->scroll_factor.y, 0, 1) : 0;
    Vec2 size = layer->tiled ? sprite->size : vec_scale(sprite->size, (seen.y + range * factor) / sprite->size.y);
    size = (Vec2){float_max(size.x, seen.x / MOST_REPEATS), float_max(size.y, seen.y / MOST_REPEATS)};
    Vec2 first = {first_copy(view.left, view.left * layer->scroll_factor.x - layer->drift.x * time, size.x),
                  layer->tiled ? first_copy(view.top, view.top * layer->scroll_factor.y - layer->drift.y * time, size.y)
                               : view.top - (view.top - scene->view_bounds.top) * factor};
    for (int32_t row = 0; row <= (layer->tiled ? MOST_REPEATS : 0) && first.y + size.y * (float)row < view.bottom;
         row++) {
        for (int32_t column = 0; column <= MOST_REPEATS && first.x + size.x * (float)column < view.right; column++) {
            Vec2 from = vec_add(first, vec_multiply(size, (Vec2){(float)column, (float)row}));
            Vec2 to = vec_add(first, vec_multiply(size, (Vec2){(float)column + 1, (float)row + 1}));
            sprite_renderer_fill(sprites, sprite_frame(sprite, (int32_t)time), (Rect){from.x, from.y, to.x, to.y},
                                 color_fade(COLOR_WHITE, layer->alpha));
        }
    }
}

static void draw_layers(SpriteRenderer *sprites, const SceneDef *scene, Rect view, double time, bool front)
{
    for (int32_t i = 0; i < scene->layers.count; i++) {
        if (scene->layers.items[i].front == front) {
            draw_layer(sprites, &scene->layers.items[i], scene, view, time);
        }
    }
}

static void draw_terrain(WorldView *world_view, const World *world, Rect view, bool front)
{
    Vec2 shake = world_view->effects.shake_offset;
    canvas_shift(world_view->sprites->canvas, shake);
    terrain_view_draw(world_view->sprites, world->terrain, rect_grow(view, vec_length(shake)), world->state->step,
                      front);
    canvas_shift(world_view->sprites->canvas, vec_scale(shake, -1));
}

// One scene fades into the next. The first scene of a game appears at once.
static float darkness(const World *world)
{
    const SceneState *state = scene_state(world);
    int32_t steps = FADE_STEPS;
    if (state->next != NONE) {
        steps = state->wait;
    } else if (state->began > 0) {
        steps = world->state->step - state->began;
    }
    return world->state->status == STATUS_PLAYING ? 1 - (float)steps / FADE_STEPS : 0;
}

void scene_view_draw(WorldView *world_view, const World *world, Rect field, Rect view, float between, double time)
{
    Canvas *canvas = world_view->sprites->canvas;
    const SceneDef *scene = scene_now(world);
    const GameColors *colors = &world->game->colors;
    float zoom = rect_size(field).x / rect_size(view).x;
    world_view->effects.view = view;
    if (scene->background) {
        shape_fill(canvas, field, 0, scene->background);
    } else if (scene->layers.count == 0) {
        shape_fill(canvas, field, 0, color_mix(colors->background, colors->panel | 0xff, 0.7F));
    }
    canvas_look(canvas, rect_centre(view), rect_centre(field), zoom);
    draw_layers(world_view->sprites, scene, view, time, false);
    draw_terrain(world_view, world, view, false);
    world_view_draw(world_view, world, between);
    draw_terrain(world_view, world, view, true);
    draw_layers(world_view->sprites, scene, view, time, true);
    canvas_look_back(canvas);
    shape_fill(canvas, field, 0, color_fade(COLOR_BLACK, darkness(world)));
    world_view->effects.view = (Rect){0};
}
