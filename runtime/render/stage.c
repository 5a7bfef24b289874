#include "render/stage.h"

#include "base/trig.h"
#include "kit/health.h"
#include "kit/solids.h"
#include "modes/shooter/hero.h"
#include "render/shapes.h"
#include "render/shots_view.h"
#include "world/tags.h"
#include "world/transform.h"

#include <stdlib.h>
#include <string.h>

enum { BLINK_STEPS = 4, SHIELD_FADE_STEPS = 20 };

#define LIFE_BAR_HEIGHT 3.0F

// For a player who has turned flashes off, and for one who wants bullets to stand out.
#define CALM_GLARE 0.4F
#define CONTRAST_SHADE 0.6F

// The share of its roll by which a banking ship's picture also turns.
#define BANK_YAW 0.2F

// What the particles of a lean frame may cover. Without a GPU, these take about 3 ms.
#define LEAN_TRAIL_PIXELS 1e5F
#define LEAN_BURST_PIXELS 3e5F

#define LOW_LIFE 0.4F

void stage_open(Stage *stage, Gallery *gallery, const Font *font, const Comfort *comfort)
{
    memset(stage, 0, sizeof *stage);
    int32_t objects = game_def(gallery->content)->limits.objects;
    stage->gallery = gallery;
    stage->font = font;
    feel_open(&stage->feel, gallery->content, comfort);
    stage->draw_list = ARENA_NEW(&stage->arena, DrawnObject, objects);
}

void stage_close(Stage *stage)
{
    feel_close(&stage->feel);
    arena_free(&stage->arena);
}

// A body rests on a slope by its corner, which would leave a picture's feet in the air. This is how far they are.
static Vec2 sink_into_slope(const World *world, ObjectId id, Vec2 centre)
{
    const Motion *motion = component_get(world, id, &motion_component);
    if (!motion || !motion->contacts.on_floor || object_traits(world, id)->render.type != RENDER_SPRITE ||
        object_traits(world, id)->body.type != BODY_KINEMATIC) {
        return (Vec2){0, 0};
    }
    Vec2 half = transform_half_body(world, id);
    Vec2 up = motion_up(motion);
    Sweep probe = {.start = vec_subtract(centre, vec_scale(up, vec_dot(half, vec_abs(up)) - 1)),
                   .travel = vec_scale(up, -half.x - 2)};
    Meeting ground = solids_cast(world, &(Passer){.self = id, .up = up}, probe);
    return ground.is_met && vec_dot(ground.normal, up) < 0.999F ? vec_add(vec_scale(probe.travel, ground.time), up)
                                                                : (Vec2){0, 0};
}

static Vec2 place_between(const World *world, ObjectId id, float between)
{
    return vec_mix(transform_previous(world, id), transform_world(world, id)->position, between);
}

Vec2 stage_position(const Stage *stage, const World *world, ObjectId id, float between)
{
    ObjectId root = object_root(world, id);
    Vec2 sunk = world->terrain ? sink_into_slope(world, root, place_between(world, root, between)) : (Vec2){0, 0};
    Vec2 moved = vec_subtract(stage->feel.shake_offset, (Vec2){stage->view.left, stage->view.top});
    Vec2 camera = vec_scale(moved, object_traits(world, id)->scroll_factor - 1);
    return vec_add(vec_add(place_between(world, id, between), sunk), camera);
}

// Only the shooter's own hero is dressed by the `hero` table.
static HeroDef dress_of(const World *world)
{
    bool is_ship = component_get(world, world_hero(world), &hero_component);
    return is_ship ? *hero_def(world->content) : (HeroDef){.shield_sprite = NONE, .hit_box_sprite = NONE};
}

// How many more steps the hero is safe for, or 0.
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

void stage_sort(Stage *stage, int32_t count)
{
    qsort(stage->draw_list, (size_t)count, sizeof(DrawnObject), compare_depths);
}

// Lists what is visible, from back to front.
static int32_t list_objects(Stage *stage, const World *world)
{
    ObjectId hero = world_hero(world);
    int32_t safe_steps = dress_of(world).shield_sprite == NONE ? shield_left(world, hero) : 0;
    bool blinks = stage->feel.comfort->flashes ? safe_steps / BLINK_STEPS % 2 == 1 : safe_steps > 0;
    int32_t count = 0;
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        DrawnObject drawn = {.slot = slot, .alpha = world->objects[slot].vacant ? 0 : 1};

        for (int32_t at = slot; at != NONE; at = world->objects[at].parent) {
            const Traits *traits = &world->objects[at].traits;
            // A child is drawn over its parent unless its depth says otherwise.
            drawn.depth += traits->depth + (at == slot ? 0 : 0.001F);
            drawn.alpha *= !traits->visible ? 0 : blinks && at == hero.index ? traits->alpha / 3 : traits->alpha;
        }
        if (drawn.alpha > 0 && world->objects[slot].traits.render.type != RENDER_NOTHING) {
            stage->draw_list[count++] = drawn;
        }
    }
    stage_sort(stage, count);
    return count;
}

// A shadow keeps it readable over any art.
static void draw_text(const Stage *stage, const char *text, Vec2 centre, TextStyle style)
{
    style.size = stage->is_overview ? style.size : font_legible_size(stage->gallery->canvas, style.size);
    int32_t lines = 1;
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n')) {
        lines++;
    }
    Vec2 top = {centre.x, centre.y - font_line_height(style) * (float)lines / 2};
    TextStyle shadow = style;
    shadow.color = style.color & 0xff;
    font_draw_wrapped(stage->gallery->canvas, stage->font, text, vec_add(top, (Vec2){0, style.size / 12}), INFINITY,
                      shadow);
    font_draw_wrapped(stage->gallery->canvas, stage->font, text, top, INFINITY, style);
}

static void draw_plain(const Stage *stage, const World *world, ObjectId id, Pose pose)
{
    const Traits *traits = object_traits(world, id);
    Canvas *canvas = stage->gallery->canvas;
    const Render *render = &traits->render;
    Vec2 size = {render->width > 0 ? render->width : traits->body.width,
                 render->height > 0 ? render->height : traits->body.height};
    size = vec_multiply(size, vec_abs(pose.scale));
    Color color = color_multiply(render->color, pose.color);
    if (render->type == RENDER_RECTANGLE) {
        Vec2 half = vec_rotate((Vec2){0, size.y / 2}, pose.turn);
        shape_line(canvas, vec_add(pose.position, half), vec_subtract(pose.position, half), size.x, color,
                   BLEND_NORMAL);
    } else if (render->type == RENDER_CIRCLE) {
        shape_fill(canvas, rect_around(pose.position, (Vec2){size.x / 2, size.x / 2}), size.x / 2, color);
    } else if (render->type == RENDER_TEXT) {
        const char *text = content_id(world->content, &phrase_table, render->text);
        draw_text(stage, stage->word ? stage->word(stage->word_context, text, world, id) : text, pose.position,
                  (TextStyle){.size = size.y > 0 ? size.y : 14, .color = color, .align = ALIGN_CENTER});
    }
}

static Pose add_flair(Pose pose, const Flair *flair, Bearing bearing, float age)
{
    float roll = flair->bank_degrees * bearing.lean;
    pose.scale.x *= trig_direction(roll).x;
    pose.turn = vec_rotate(pose.turn, trig_direction(roll * BANK_YAW + fmodf(flair->spin_degrees * age, 360)));
    pose.turn = flair->turns ? vec_rotate(pose.turn, pose_turn_toward(vec_scale(bearing.heading, -1))) : pose.turn;
    return pose;
}

// Ships that arrive together start their animations at different frames.
const Frame *stage_frame(const World *world, int32_t slot)
{
    const Object *object = &world->objects[slot];
    const Render *render = &object->traits.render;
    if (render->type != RENDER_SPRITE || render->sprite == NONE) {
        return NULL;
    }
    const SpriteDef *sprite = sprite_get(world->content, render->sprite);
    return render->frame != NONE ? &sprite->frames.items[render->frame % sprite->frames.count]
                                 : sprite_frame(sprite, world->state->step - object->born + slot % 8 * 5);
}

void stage_draw_object(const Stage *stage, const World *world, const DrawnObject *drawn, Pose pose)
{
    ObjectId id = object_in_slot(world, drawn->slot);
    const Frame *frame = stage_frame(world, drawn->slot);
    pose.position = vec_add(pose.position,
                            vec_rotate(vec_multiply(object_traits(world, id)->render.offset, pose.scale), pose.turn));
    if (!frame) {
        draw_plain(stage, world, id, pose);
        return;
    }
    gallery_draw(stage->gallery, frame, pose);
    pose.color = color_fade(feel_flash_color(&stage->feel, feel_bearing(&stage->feel, id).flash), drawn->alpha);
    pose.blend = BLEND_ADD;
    gallery_draw(stage->gallery, frame, pose);
}

static void place_flat(Stage *stage, const void *context, int32_t count, float between)
{
    const World *world = context;
    for (const DrawnObject *drawn = stage->draw_list; drawn < stage->draw_list + count; drawn++) {
        const Object *object = &world->objects[drawn->slot];
        ObjectId id = object_in_slot(world, drawn->slot);
        Pose pose = {.position = stage_position(stage, world, id, between),
                     .scale = transform_world(world, id)->scale,
                     .turn = transform_world(world, id)->turn,
                     .color = color_fade(object->traits.tint, drawn->alpha)};
        if (object->blueprint != NONE && object->traits.render.type == RENDER_SPRITE) {
            pose = add_flair(pose, &blueprint_get(world->content, object->blueprint)->flair,
                             feel_bearing(&stage->feel, id), (float)(world->state->step - object->born) + between);
        }
        stage_draw_object(stage, world, drawn, pose);
    }
}

static void draw_shield(const Stage *stage, const World *world, float between)
{
    ObjectId hero = world_hero(world);
    int32_t sprite = dress_of(world).shield_sprite;
    int32_t left = shield_left(world, hero);
    if (sprite != NONE && left > 0) {
        Pose pose = pose_at(stage_position(stage, world, hero, between));
        pose.color = color_fade(COLOR_WHITE, (float)left / SHIELD_FADE_STEPS);
        gallery_draw(stage->gallery, sprite_frame(sprite_get(world->content, sprite), world->state->step), pose);
    }
}

static void draw_hit_box(const Stage *stage, const World *world, float between)
{
    ObjectId hero = world_hero(world);
    int32_t sprite = dress_of(world).hit_box_sprite;
    const Hurtbox *hurtbox = component_get(world, hero, &hurtbox_component);
    if (sprite != NONE && hurtbox && object_traits(world, hero)->visible) {
        Pose pose = pose_at(vec_add(stage_position(stage, world, hero, between), hurtbox->now.area.offset));
        gallery_draw(stage->gallery, sprite_frame(sprite_get(world->content, sprite), world->state->step), pose);
    }
}

static void draw_life_bars(const Stage *stage, const World *world, float between)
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
        Vec2 centre = stage_position(stage, world, owner, between);
        Vec2 half = transform_half_body(world, owner);
        float width = float_clamp(half.x * 1.6F, 16, 120);
        float top = float_max(centre.y - half.y - LIFE_BAR_HEIGHT - 3, world->areas[AREA_FIELD].top + 1);
        if (stage->gallery->lens) {
            const Frame *frame = stage_frame(world, owner.index);
            float height = frame ? frame->size.y * fabsf(transform_world(world, owner)->scale.y) : 2 * half.y;
            centre = gallery_point(stage->gallery, centre);
            top = centre.y - 0.7F * height * stage->gallery->lens->zoom;
        }
        Rect bar = rect_at((Vec2){centre.x - width / 2, top}, (Vec2){width, LIFE_BAR_HEIGHT});
        shape_fill(stage->gallery->canvas, rect_grow(bar, 0.6F), 2, color_fade(COLOR_BLACK, 0.6F));
        bar.right = bar.left + float_max(width * float_min(share, 1), 1.5F);
        Color color = share < LOW_LIFE ? world->game->colors.danger : world->game->colors.accent;
        shape_fill(stage->gallery->canvas, bar, 1.5F, color_fade(color, 0.85F));
    }
}

// Enemy fire goes last, so that nothing ever hides it.
void stage_draw_with(Stage *stage, const World *world, float between, StagePlacer *placer, const void *context)
{
    const Feel *feel = &stage->feel;
    Canvas *canvas = stage->gallery->canvas;
    Rect output = canvas_output(canvas);
    float glare = feel->comfort->flashes && !feel->comfort->high_contrast ? 1 : CALM_GLARE;
    shape_fill(canvas, output, 0, color_fade(COLOR_BLACK, feel->comfort->high_contrast ? CONTRAST_SHADE : 0));
    canvas_shift(canvas, feel->shake_offset);
    particles_draw(&feel->trails, stage->gallery, between, glare, stage->is_lean ? LEAN_TRAIL_PIXELS : INFINITY);
    if (!stage->gallery->lens) {
        shots_view_draw(stage, world, SHOTS_OF_HERO, between);
    }
    placer(stage, context, list_objects(stage, world), between);
    if (stage->gallery->lens) {
        shots_view_draw(stage, world, SHOTS_OF_HERO, between); // they fly over what lies on the floor
    }
    draw_shield(stage, world, between);
    particles_draw(&feel->bursts, stage->gallery, between, glare, stage->is_lean ? LEAN_BURST_PIXELS : INFINITY);
    shape_fill(canvas, rect_grow(output, vec_length(feel->shake_offset)), 0,
               feel_flash_color(feel, feel->screen_flash));
    draw_life_bars(stage, world, between);
    pop_ups_draw(&feel->pop_ups, stage->gallery, stage->font, between);
    draw_hit_box(stage, world, between);
    shots_view_draw(stage, world, SHOTS_OF_OTHERS, between);
    canvas_shift(canvas, vec_scale(feel->shake_offset, -1));
    canvas_mark(canvas, MARK_END_OF_WORLD, output);
}

void stage_draw(Stage *stage, const World *world, float between)
{
    stage_draw_with(stage, world, between, place_flat, world);
}
