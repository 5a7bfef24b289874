// Draws a world's objects, shots, particles and life bars from back to front.
#include "render/world_view.h"

#include "base/trig.h"
#include "kit/health.h"
#include "render/canvas/shapes.h"
#include "render/pixel_grid.h"
#include "world/blueprint.h"
#include "world/player.h"
#include "world/transform.h"

#include <stdlib.h>
#include <string.h>

enum { BLINK_STEPS = 4, SHIELD_FADE_STEPS = 20 };

#define LIFE_BAR_HEIGHT 3.0F

// The first is for a player who has turned flashes off, and the second for one who wants bullets to stand out.
#define CALM_GLARE 0.4F
#define CONTRAST_SHADE 0.6F

// A banking ship's picture also turns by this share of its roll.
#define BANK_YAW 0.2F

// The particles of a lean frame may cover this many pixels.
#define LEAN_TRAIL_PIXELS 1e5F
#define LEAN_BURST_PIXELS 3e5F

#define LOW_LIFE 0.4F

void world_view_open(WorldView *world_view, SpriteRenderer *sprites, const Font *font, const Comfort *comfort)
{
    memset(world_view, 0, sizeof *world_view);

    world_view->sprites = sprites;
    world_view->font = font;
    visual_effects_open(&world_view->effects, &world_view->arena, sprites->content, comfort);
    world_view->draw_list = ARENA_NEW(&world_view->arena, DrawnObject, game_def(sprites->content)->limits.objects);
}

void world_view_close(WorldView *world_view)
{
    arena_free(&world_view->arena);
}

// Returns how many more steps the hero is safe for, or 0.
static int32_t shield_left(const World *world, ObjectId hero)
{
    const Health *health = component_get(world, hero, &health_component);
    bool shielded = health && !health_is_dead(health) && world->state->status == STATUS_PLAYING &&
                    health->now.invulnerability > 0 && health_is_shielded(world, health);
    return shielded ? health->safe_until - world->state->step : 0;
}

static int compare_depths(const void *left, const void *right)
{
    const DrawnObject *a = left;
    const DrawnObject *b = right;
    return a->depth != b->depth ? (a->depth > b->depth) - (a->depth < b->depth) : a->slot - b->slot;
}

void world_view_sort(WorldView *world_view, int32_t count)
{
    qsort(world_view->draw_list, (size_t)count, sizeof(DrawnObject), compare_depths);
}

// Lists what is visible, from back to front.
static int32_t list_objects(WorldView *world_view, const World *world, bool has_shield)
{
    ObjectId hero = player_hero(world, 0);
    int32_t safe_steps = has_shield ? 0 : shield_left(world, hero);
    bool blinks = world_view->effects.comfort->flashes ? safe_steps / BLINK_STEPS % 2 == 1 : safe_steps > 0;
    int32_t count = 0;
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        DrawnObject drawn = {.slot = slot, .alpha = world->objects[slot].vacant ? 0 : 1};

        for (int32_t at = slot; at != NONE; at = world->objects[at].parent) {
            const Traits *traits = &world->objects[at].traits;
            // A child is drawn over its parent unless its depth says otherwise.
            drawn.depth += traits->depth + (at == slot ? 0 : 0.001F);
            float alpha = blinks && at == hero.index ? traits->alpha / 3 : traits->alpha;
            drawn.alpha *= traits->visible ? alpha : 0;
        }
        if (drawn.alpha > 0 && world->objects[slot].traits.render.type != RENDER_NOTHING) {
            world_view->draw_list[count++] = drawn;
        }
    }
    world_view_sort(world_view, count);
    return count;
}

// A shadow keeps the text readable over any art.
static void draw_text(const WorldView *world_view, const Font *font, const char *text, Vec2 centre, float width,
                      TextStyle style)
{
    Canvas *canvas = world_view->sprites->canvas;
    style.size = world_view->is_overview ? style.size : font_legible_size(canvas, style.size);
    Vec2 top = {centre.x, centre.y - font_measure_wrapped(font, text, width, style).y / 2};
    TextStyle shadow = style;
    shadow.color = style.color & 0xff;
    font_draw_wrapped(canvas, font, text, vec_add(top, (Vec2){0, style.size / 12}), width, shadow);
    font_draw_wrapped(canvas, font, text, top, width, style);
}

static void draw_plain(const WorldView *world_view, const World *world, ObjectId id, Pose pose)
{
    const Traits *traits = object_traits(world, id);
    Canvas *canvas = world_view->sprites->canvas;
    const Render *render = &traits->render;
    Vec2 size = {render->width > 0 ? render->width : traits->body.width,
                 render->height > 0 ? render->height : traits->body.height};
    size = vec_multiply(size, vec_abs(pose.scale));
    Color color = color_multiply(render->color, pose.color);
    if (render->type == RENDER_RECTANGLE) {
        Vec2 half = vec_rotate((Vec2){0, size.y / 2}, pose.turn);
        shape_line(canvas, vec_add(pose.position, half), vec_subtract(pose.position, half), size.x, color);
    } else if (render->type == RENDER_CIRCLE) {
        shape_fill(canvas, rect_around(pose.position, (Vec2){size.x / 2, size.x / 2}), size.x / 2, color);
    } else if (render->type == RENDER_TEXT) {
        const char *text = content_id(world->content, &phrase_table, render->text);
        draw_text(world_view, font_named(world_view->font, render->font),
                  world_view->word ? world_view->word(world_view->word_context, text, world, id) : text, pose.position,
                  render->width > 0 ? size.x : INFINITY,
                  (TextStyle){.size = size.y > 0 ? size.y : 14, .color = color, .align = ALIGN_CENTER});
    }
}

static Pose add_motion_look(Pose pose, const MotionLook *motion_look, ObjectEffects shown, float age)
{
    float roll = motion_look->bank_degrees * shown.lean;
    pose.scale.x *= trig_direction(roll).x;
    pose.turn = vec_rotate(pose.turn, trig_direction(roll * BANK_YAW + fmodf(motion_look->spin_degrees * age, 360)));
    pose.turn = motion_look->turns ? vec_rotate(pose.turn, pose_turn_toward(vec_scale(shown.heading, -1))) : pose.turn;
    return pose;
}

// Ships that arrive together start their looping animations at different frames.
const Frame *world_view_frame(const World *world, int32_t slot)
{
    const Object *object = &world->objects[slot];
    const Render *render = &object->traits.render;
    if (render->type != RENDER_SPRITE || render->sprite == NONE) {
        return NULL;
    }
    const SpriteDef *sprite = sprite_get(world->content, render->sprite);
    int32_t head_start = sprite->facts.loops ? slot % 8 * 5 : 0;
    return render->frame != NONE ? &sprite->frames.items[render->frame % sprite->frames.count]
                                 : sprite_frame(sprite, world->state->step - object->born + head_start);
}

void world_view_draw_object(const WorldView *world_view, const World *world, const DrawnObject *drawn, Pose pose)
{
    ObjectId id = object_in_slot(world, drawn->slot);
    const Frame *frame = world_view_frame(world, drawn->slot);
    pose.position = vec_add(pose.position,
                            vec_rotate(vec_multiply(object_traits(world, id)->render.offset, pose.scale), pose.turn));
    if (!frame) {
        draw_plain(world_view, world, id, pose);
        return;
    }
    sprite_renderer_draw(world_view->sprites, frame, pose);
    pose.color =
        color_fade(visual_effects_flash_color(&world_view->effects, visual_effects_of(&world_view->effects, id).flash),
                   drawn->alpha);
    pose.blend = BLEND_ADD;
    sprite_renderer_draw(world_view->sprites, frame, pose);
}

// Perspective has no grid of pixels to keep to.
static Vec2 position_of(const WorldView *world_view, const World *world, ObjectId id, float between)
{
    const SpriteRenderer *sprites = world_view->sprites;
    return sprites->is_pixel_art && !sprites->lens
               ? pixel_grid_position(&world_view->effects, world, id, between, canvas_scale(sprites->canvas))
               : visual_effects_position(&world_view->effects, world, id, between);
}

static void draw_flat_objects(WorldView *world_view, const World *world, int32_t count, float between)
{
    for (const DrawnObject *drawn = world_view->draw_list; drawn < world_view->draw_list + count; drawn++) {
        const Object *object = &world->objects[drawn->slot];
        ObjectId id = object_in_slot(world, drawn->slot);
        Pose pose = {.position = position_of(world_view, world, id, between),
                     .scale = transform_world(world, id)->scale,
                     .turn = transform_world(world, id)->turn,
                     .color = color_fade(object->traits.tint, drawn->alpha)};
        if (object->blueprint != NONE && object->traits.render.type == RENDER_SPRITE) {
            pose = add_motion_look(pose, &blueprint_get(world->content, object->blueprint)->motion_look,
                                   visual_effects_of(&world_view->effects, id),
                                   (float)(world->state->step - object->born) + between);
        }
        world_view_draw_object(world_view, world, drawn, pose);
    }
}

static void draw_shield(const WorldView *world_view, const World *world, const SpriteDef *sprite, float between)
{
    ObjectId hero = player_hero(world, 0);

    int32_t left = shield_left(world, hero);
    if (sprite && left > 0) {
        Pose pose = pose_at(position_of(world_view, world, hero, between));
        pose.color = color_fade(COLOR_WHITE, (float)left / SHIELD_FADE_STEPS);
        sprite_renderer_draw(world_view->sprites, sprite_frame(sprite, world->state->step), pose);
    }
}

static void draw_hurtbox_mark(const WorldView *world_view, const World *world, const SpriteDef *sprite, float between)
{
    ObjectId hero = player_hero(world, 0);

    const Hurtbox *hurtbox = component_get(world, hero, &hurtbox_component);
    if (sprite && hurtbox && object_traits(world, hero)->visible) {
        Pose pose = pose_at(vec_add(position_of(world_view, world, hero, between), hurtbox->now.area.offset));
        sprite_renderer_draw(world_view->sprites, sprite_frame(sprite, world->state->step), pose);
    }
}

static void draw_life_bars(const WorldView *world_view, const World *world, float between)
{
    const Pool *healths = component_pool(world, &health_component)->pool;
    for (int32_t i = 0; i < healths->count; i++) {
        const Health *health = pool_at(healths, i);
        ObjectId owner = health->base.owner;
        float share = health->now.max_life > 0 ? health->now.life / health->now.max_life : 0;
        int32_t when = health->now.look.life_bar;
        bool wanted = when == LIFE_BAR_ALWAYS || (when == LIFE_BAR_DAMAGED && share < 1);
        if (!wanted || share <= 0 || !object_traits(world, owner)->visible) {
            continue;
        }
        Vec2 centre = position_of(world_view, world, owner, between);
        Vec2 half = transform_half_body(world, owner);
        float width = float_clamp(half.x * 1.6F, 16, 120);
        float top = float_max(centre.y - half.y - LIFE_BAR_HEIGHT - 3, world->areas[AREA_FIELD].top + 1);
        if (world_view->sprites->lens) {
            const Frame *frame = world_view_frame(world, owner.index);
            float height = frame ? frame->size.y * fabsf(transform_world(world, owner)->scale.y) : 2 * half.y;
            centre = sprite_renderer_point(world_view->sprites, centre);
            top = centre.y - 0.7F * height * world_view->sprites->lens->zoom;
        }
        Rect bar = rect_at((Vec2){centre.x - width / 2, top}, (Vec2){width, LIFE_BAR_HEIGHT});
        shape_fill(world_view->sprites->canvas, rect_grow(bar, 0.6F), 2, color_fade(COLOR_BLACK, 0.6F));
        bar.right = bar.left + float_max(width * float_min(share, 1), 1.5F);
        Color color = share < LOW_LIFE ? world->game->colors.danger : world->game->colors.accent;
        shape_fill(world_view->sprites->canvas, bar, 1.5F, color_fade(color, 0.85F));
    }
}

// Enemy fire goes last, so that nothing ever hides it.
void world_view_draw_with(WorldView *world_view, const World *world, float between, WorldStyle style)
{
    const VisualEffects *effects = &world_view->effects;
    Canvas *canvas = world_view->sprites->canvas;
    Rect output = canvas_output(canvas);
    ShotsView shots = {world_view->sprites, effects, world, between, style.draw_bullet};
    float glare = effects->comfort->flashes && !effects->comfort->high_contrast ? 1 : CALM_GLARE;
    shape_fill(canvas, output, 0, color_fade(COLOR_BLACK, effects->comfort->high_contrast ? CONTRAST_SHADE : 0));
    canvas_shift(canvas, effects->shake_offset);
    particles_draw(&effects->trails, world_view->sprites, between, glare,
                   world_view->is_lean ? LEAN_TRAIL_PIXELS : INFINITY);
    if (!world_view->sprites->lens) {
        shots_view_draw(&shots, SHOTS_OF_HERO);
    }
    int32_t count = list_objects(world_view, world, style.shield);
    if (style.draw_objects) {
        style.draw_objects(world_view, style.context, count, between);
    } else {
        draw_flat_objects(world_view, world, count, between);
    }
    if (world_view->sprites->lens) {
        shots_view_draw(&shots, SHOTS_OF_HERO); // they fly over what lies on the floor
    }
    draw_shield(world_view, world, style.shield, between);
    particles_draw(&effects->bursts, world_view->sprites, between, glare,
                   world_view->is_lean ? LEAN_BURST_PIXELS : INFINITY);
    shape_fill(canvas, rect_grow(output, vec_length(effects->shake_offset)), 0,
               visual_effects_flash_color(effects, effects->screen_flash));
    draw_life_bars(world_view, world, between);
    pop_ups_draw(&effects->pop_ups, world_view->sprites, world_view->font, between);
    draw_hurtbox_mark(world_view, world, style.hurtbox_mark, between);
    shots_view_draw(&shots, SHOTS_OF_OTHERS);
    canvas_shift(canvas, vec_scale(effects->shake_offset, -1));
    canvas_mark(canvas, MARK_END_OF_WORLD, output);
}

void world_view_draw(WorldView *world_view, const World *world, float between)
{
    world_view_draw_with(world_view, world, between, (WorldStyle){0});
}
