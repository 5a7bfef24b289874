// Draws one side's beams, curved lasers and bullets. Bullets that look alike share a decal, which is quicker.
#include "render/shots_view.h"

#include "base/trig.h"
#include "combat/patterns/scripted_bullets.h"
#include "combat/shots/beams.h"
#include "combat/shots/tails.h"
#include "render/canvas/shapes.h"
#include "render/ribbon.h"
#include "world/transform.h"

#include <stdlib.h>

enum { LOOKS = 32 };

// A beam widens over its first steps, and narrows over its last.
#define BEAM_SWELL_STEPS 4.0F

// The hero's fire has this alpha, for a player who wants the enemies' fire to stand out.
#define FAINT_ALPHA 0.4F

#define BURNING_TINT 0xffa860ffU

static ShotSide side_of(const Shot *shot)
{
    return shot->team == TEAM_HERO ? SHOTS_OF_HERO : SHOTS_OF_OTHERS;
}

// Returns the colour of a shot that has no sprite. A tint replaces the usual colour, since their product would be dark.
static Color plain_color(const World *world, const Shot *shot)
{
    Color usual = side_of(shot) == SHOTS_OF_HERO ? world->game->colors.accent : world->game->colors.danger;
    return shot->tint != COLOR_WHITE ? shot->tint : usual;
}

static Color tint_of(const ShotsView *view, ShotSide side)
{
    return color_fade(COLOR_WHITE, view->effects->comfort->high_contrast && side == SHOTS_OF_HERO ? FAINT_ALPHA : 1);
}

// A white ring on black is visible on any background, also to a colour-blind player.
static void draw_outline(Canvas *canvas, Vec2 centre, float radius)
{
    Rect box = rect_around(centre, (Vec2){radius + 2, radius + 2});
    shape_fill(canvas, box, radius + 2, COLOR_BLACK);
    shape_outline(canvas, rect_grow(box, -1), radius + 1, 1.5F, COLOR_WHITE);
}

static Color bullet_tint(const ShotsView *view, const Shot *shot)
{
    bool burns = side_of(shot) == SHOTS_OF_HERO && shot->hit_effects.burn > 0;
    return color_multiply(tint_of(view, side_of(shot)), burns ? color_multiply(BURNING_TINT, shot->tint) : shot->tint);
}

static bool is_outlined(const ShotsView *view, const Shot *shot)
{
    return view->effects->comfort->high_contrast && side_of(shot) == SHOTS_OF_OTHERS;
}

// Returns the size at which a shot's picture is drawn. A shot without one is as large as what it hits.
static Vec2 drawn_size(const ShotsView *view, const Shot *shot)
{
    int32_t sprite = shot_sprite(view->world->content, shot);
    return sprite == NONE ? vec_scale(extent_reach(shot->extent), 2)
                          : vec_scale(sprite_get(view->world->content, sprite)->size, shot->scale);
}

// Draws a curved laser through points on the screen.
static void draw_ribbon(const ShotsView *view, const Shot *shot, const Vec2 *points, int32_t count)
{
    Canvas *canvas = view->sprites->canvas;
    int32_t sprite = shot_sprite(view->world->content, shot);
    float width = drawn_size(view, shot).x;
    if (is_outlined(view, shot)) {
        ribbon_draw(canvas, ribbon_plain_section(canvas, width + 5), points, count, width + 5, COLOR_BLACK);
        ribbon_draw(canvas, ribbon_plain_section(canvas, width + 3), points, count, width + 3, COLOR_WHITE);
    }
    if (sprite == NONE) {
        ribbon_draw(canvas, ribbon_plain_section(canvas, width), points, count, width, plain_color(view->world, shot));
    } else {
        const Frame *frame = sprite_frame(sprite_get(view->world->content, sprite), view->world->state->step);
        ribbon_draw(canvas, sprite_renderer_texture(view->sprites, frame, drawn_size(view, shot)), points, count, width,
                    bullet_tint(view, shot));
    }
}

// `heading` is the way that the bullet faces, of any length.
static void draw_bullet(const ShotsView *view, const Shot *shot, Vec2 position, Vec2 heading, int32_t age)
{
    const Content *content = view->world->content;
    int32_t sprite = shot_sprite(content, shot);
    Pose pose = pose_at(position);
    pose.color = bullet_tint(view, shot);
    pose.scale = (Vec2){shot->scale, shot->scale};
    Vec2 seen = sprite_renderer_point(view->sprites, position);
    if (is_outlined(view, shot)) {
        Vec2 size = drawn_size(view, shot);
        draw_outline(view->sprites->canvas, seen, float_max(size.x, size.y) / 2);
    }
    if (sprite == NONE) {
        Vec2 reach = extent_reach(shot->extent);
        shape_fill(view->sprites->canvas, rect_around(seen, reach), reach.x, plain_color(view->world, shot));
    } else if (!view->draw_bullet || !view->draw_bullet(view->sprites, shot, pose, heading, age)) {
        pose.turn = weapon_get(content, shot->weapon)->turns ? pose_turn_toward(heading) : pose.turn;
        sprite_renderer_draw(view->sprites, sprite_frame(sprite_get(content, sprite), age), pose);
    }
}

// Draws a bullet that has no decal. The head of a curved laser is the end of its tail, unless it stands still.
static void draw_odd_bullet(const ShotsView *view, const Shot *shot, BulletKind kind, int32_t index, Vec2 position,
                            Vec2 velocity, int32_t age)
{
    if (shot->tail_steps == 0) {
        bool faces_its_script = kind == BULLETS_SCRIPTED && vec_is_zero(velocity);
        draw_bullet(view, shot, position, faces_its_script ? scripted_bullets_heading(view->world, index) : velocity,
                    age);
    } else if (vec_is_zero(velocity)) {
        Vec2 seen = sprite_renderer_point(view->sprites, position);
        draw_ribbon(view, shot, &seen, 1);
    }
}

// Holds what is known about a shot during one frame.
typedef struct {
    const Shot *shot;
    const SpriteDef *sprite; // if its bullets are all upright and of one size; otherwise NULL
    const Frame *frame;      // the frame that the decal shows
    Decal decal;
} ShotLook;

static ShotLook look_of(const ShotsView *view, const Shot *shot)
{
    const WeaponDef *weapon = weapon_get(view->world->content, shot->weapon);
    int32_t sprite = shot_sprite(view->world->content, shot);
    bool are_alike = sprite != NONE && !weapon->turns && shot->tail_steps == 0 && !view->sprites->lens &&
                     !view->draw_bullet && !is_outlined(view, shot);
    return (ShotLook){shot, are_alike ? sprite_get(view->world->content, sprite) : NULL, NULL, {0}};
}

static void draw_bullets(const ShotsView *view, BulletKind kind, ShotSide side)
{
    const Shot *shots = world_pool(view->world, &shot_pool)->items;
    Canvas *canvas = view->sprites->canvas;
    Bullets bullets = bullets_of(view->world, kind);
    ShotLook looks[LOOKS] = {0};
    for (int32_t i = 0; i < bullets.count; i++) {
        const Shot *shot = &shots[bullets.shot[i]];
        if (side_of(shot) != side) {
            continue;
        }
        ShotLook *look = &looks[(uint32_t)bullets.shot[i] % LOOKS];
        if (look->shot != shot) {
            *look = look_of(view, shot);
        }
        Vec2 velocity = {bullets.vx[i], bullets.vy[i]};
        Vec2 position = vec_add((Vec2){bullets.x[i], bullets.y[i]}, vec_scale(velocity, view->between - 1));
        int32_t age = view->world->state->step - bullets.born[i];
        if (!look->sprite) {
            draw_odd_bullet(view, shot, kind, i, position, velocity, age);
            continue;
        }
        const Frame *frame =
            look->sprite->frames.count > 1 ? sprite_frame(look->sprite, age) : look->sprite->frames.items;
        while (look->frame != frame || !canvas_put_decal(canvas, &look->decal, position)) {
            look->frame = frame;
            look->decal = sprite_renderer_make_decal(view->sprites, frame, shot->scale, bullet_tint(view, shot));
        }
    }
}

static int compare_keys(const void *left, const void *right)
{
    return (*(const int64_t *)left > *(const int64_t *)right) - (*(const int64_t *)left < *(const int64_t *)right);
}

// A script may move a laser's head in a jump, and the gap that this leaves hurts nobody.
static bool continues(const TailSegment *before, const TailSegment *segment)
{
    return before->serial == segment->serial && before->shot == segment->shot &&
           (segment->is_last || vec_length(vec_subtract(segment->from, before->to)) <=
                                    vec_length(vec_subtract(segment->to, segment->from)));
}

// Both ends of a tail lie where they were at the frame's time, which is between two steps.
static void draw_tails(const ShotsView *view, ShotSide side)
{
    const Pool *pool = world_pool(view->world, &tail_pool);
    const TailSegment *segments = pool->items;
    const Shot *shots = world_pool(view->world, &shot_pool)->items;
    Arena scratch = {0};
    int64_t *keys = ARENA_NEW(&scratch, int64_t, pool->count); // a laser's serial number, and then a segment's index
    Vec2 *points = ARENA_NEW(&scratch, Vec2, pool->count + 1);
    int32_t count = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        keys[count] = (int64_t)segments[i].serial << 32 | i;
        count += side_of(&shots[segments[i].shot]) == side;
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    for (int32_t i = 0, length = 0; i < count; i++) {
        const TailSegment *segment = &segments[(uint32_t)keys[i]];
        const Shot *shot = &shots[segment->shot];
        int32_t age = view->world->state->step - segment->born;
        Vec2 lag = vec_scale(vec_subtract(segment->to, segment->from), view->between - 1);
        if (length == 0) {
            points[length++] = sprite_renderer_point(
                view->sprites, age + 1 == shot->tail_steps ? vec_add(segment->from, lag) : segment->from);
        }
        points[length++] = sprite_renderer_point(view->sprites, age == 0 ? vec_add(segment->to, lag) : segment->to);
        if (i + 1 == count || !continues(segment, &segments[(uint32_t)keys[i + 1]])) {
            draw_ribbon(view, shot, points, length);
            length = 0;
        }
    }
    arena_free(&scratch);
}

static void draw_shine(const ShotsView *view, const Shot *shot, int32_t age, Vec2 muzzle, float scale)
{
    const WeaponDef *weapon = weapon_get(view->world->content, shot->weapon);
    if (weapon->laser_sprites.shine != NONE) {
        Pose pose = pose_at(muzzle);
        pose.scale = (Vec2){scale * shot->scale, scale * shot->scale};
        pose.color = shot->tint;
        sprite_renderer_draw(view->sprites,
                             sprite_frame(sprite_get(view->sprites->content, weapon->laser_sprites.shine), age), pose);
    }
}

static void draw_beam(const ShotsView *view, const Beam *beam, const Shot *shot)
{
    Canvas *canvas = view->sprites->canvas;
    const WeaponDef *weapon = weapon_get(view->world->content, shot->weapon);
    Vec2 muzzle = beam->anchor.offset;
    if (beam->anchor.owner.generation != 0) {
        Transform owner = *transform_world(view->world, beam->anchor.owner);
        owner.position = visual_effects_position(view->effects, view->world, beam->anchor.owner, view->between);
        muzzle = vec_add(muzzle, transform_point(&owner, beam->anchor.muzzle));
    }
    bool has_swept = beam->script == 0 && beam->age > weapon->warning + 1 && weapon->sweep_degrees != 0;
    Vec2 direction = has_swept
                         ? vec_rotate(beam->direction, trig_direction(weapon->sweep_degrees * (view->between - 1)))
                         : beam->direction;
    int32_t sprite = shot_sprite(view->world->content, shot);
    float width = drawn_size(view, shot).x;
    Vec2 end = vec_add(muzzle, vec_scale(direction, beam_length(view->world, muzzle, direction) + width));
    Color plain = plain_color(view->world, shot);
    Vec2 from = sprite_renderer_point(view->sprites, muzzle);
    end = sprite_renderer_point(view->sprites, end);

    if (beam->age <= weapon->warning) {
        float ready = (float)beam->age / (float)(weapon->warning + 1);
        shape_line(canvas, from, end, shot->extent.radius * 2, color_fade(plain, 0.08F + 0.14F * ready));
        shape_line(canvas, from, end, 1.5F, color_fade(plain, 0.45F + 0.5F * ready));
        draw_shine(view, shot, beam->age, muzzle, ready * 0.8F);
        return;
    }
    float burnt = (float)(beam->age - weapon->warning);
    float swell = float_clamp(float_min(burnt + 1, (float)weapon->time_to_live - burnt + 2) / BEAM_SWELL_STEPS, 0, 1);
    if (sprite == NONE) {
        shape_line(canvas, from, end, width * swell, plain);
    } else {
        sprite_renderer_draw_quad(view->sprites, sprite_frame(sprite_get(view->world->content, sprite), beam->age),
                                  canvas_line_quad(canvas, from, end, width * swell),
                                  color_multiply(tint_of(view, side_of(shot)), shot->tint), BLEND_NORMAL);
    }
    draw_shine(view, shot, beam->age, muzzle, swell);
}

void shots_view_draw(const ShotsView *view, ShotSide side)
{
    const Pool *shots = world_pool(view->world, &shot_pool);
    const Pool *beams = world_pool(view->world, &beam_pool);
    for (int32_t i = 0; i < beams->count; i++) {
        const Beam *beam = pool_at(beams, i);
        const Shot *shot = pool_at(shots, beam->shot);
        if (side_of(shot) == side &&
            (beam->anchor.owner.generation == 0 || (object_exists(view->world, beam->anchor.owner) &&
                                                    object_traits(view->world, beam->anchor.owner)->visible))) {
            draw_beam(view, beam, shot);
        }
    }
    bool has_any = false;
    for (int32_t i = 0; i < shots->count; i++) {
        has_any |= side_of(pool_at(shots, i)) == side;
    }
    if (has_any && world_pool(view->world, &tail_pool)->count > 0) {
        draw_tails(view, side);
    }
    if (has_any) {
        draw_bullets(view, BULLETS_PLAIN, side);
        draw_bullets(view, BULLETS_SCRIPTED, side);
    }
}
