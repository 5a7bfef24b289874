// Draws a scene's layers, terrain and objects in order, and the fade between scenes.
#include "render/scene/scene_view.h"

#include "modes/scene/scene.h"
#include "render/canvas/canvas.h"
#include "render/canvas/shapes.h"
#include "render/pixel_grid.h"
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

// Says how large a layer's picture is, and how far its first copy has moved up and to the left of the view's corner.
typedef struct {
    Vec2 size;
    double moved_x, moved_y;
} LayerLayout;

// A layer that isn't tiled is just tall enough to fill the view from the top of the scene's bounds to their bottom. A
// sharp picture of about that height keeps its size, so that its pixels match all others. It then scrolls no further
// than it reaches, and any rows that it has to spare are those at its top.
static LayerLayout lay_out(const SpriteDef *sprite, bool is_sharp, const ParallaxLayer *layer, const SceneDef *scene,
                           Rect view, double time)
{
    LayerLayout layout = {sprite->size, view.left * layer->scroll_factor.x - layer->drift.x * time,
                          view.top * layer->scroll_factor.y - layer->drift.y * time};
    if (layer->tiled) {
        return layout;
    }
    float seen = rect_size(view).y;
    float range = rect_size(scene->view_bounds).y - seen;
    float travel = range > 0 && range < TALLEST_BOUNDS ? range * float_clamp(layer->scroll_factor.y, 0, 1) : 0;
    float spare = 0;
    if (is_sharp && sprite->size.y > seen - 0.5F && sprite->size.y < 2 * (seen + travel)) {
        travel = float_min(travel, sprite->size.y - seen);
        spare = sprite->size.y - seen - travel;
    } else {
        layout.size = vec_scale(sprite->size, (seen + travel) / sprite->size.y);
    }
    layout.moved_y = spare + (travel > 0 ? (view.top - scene->view_bounds.top) / range * travel : 0);
    return layout;
}

// The copies of a sharp picture are all of one size in output pixels, and all move in the same frame.
static void draw_layer(SpriteRenderer *sprites, const ParallaxLayer *layer, const SceneDef *scene, Rect view,
                       double time)
{
    const SpriteDef *sprite = sprite_get(sprites->content, layer->sprite);
    bool is_sharp = sprite_renderer_is_sharp(sprites, sprite->frames.items);
    LayerLayout layout = lay_out(sprite, is_sharp, layer, scene, view, time);
    Vec2 seen = rect_size(view);
    Vec2 size = {float_max(layout.size.x, seen.x / MOST_REPEATS), float_max(layout.size.y, seen.y / MOST_REPEATS)};
    Vec2 corner = {view.left, view.top};
    if (is_sharp) {
        float scale = canvas_scale(sprites->canvas);
        size = (Vec2){pixel_grid_length(size.x, scale), pixel_grid_length(size.y, scale)};
        corner = pixel_grid_snap(corner, scale);
        layout.moved_x = (double)pixel_round((float)(layout.moved_x * scale)) / scale;
        layout.moved_y = (double)pixel_round((float)(layout.moved_y * scale)) / scale;
    }
    Vec2 first = {first_copy(corner.x, layout.moved_x, size.x),
                  layer->tiled ? first_copy(corner.y, layout.moved_y, size.y) : corner.y - (float)layout.moved_y};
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

void scene_view_draw(WorldView *world_view, const World *world, Rect field, const Projection *projection, float between,
                     double time)
{
    Canvas *canvas = world_view->sprites->canvas;
    const SceneDef *scene = scene_now(world);
    const GameColors *colors = &world->game->colors;
    float zoom = projection->lens.zoom;
    Rect view =
        rect_around(projection_to_world(projection, rect_centre(field)), vec_scale(rect_size(field), 0.5F / zoom));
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
