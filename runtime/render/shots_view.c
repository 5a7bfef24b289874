// Draws one side's beams and bullets. Bullets that look alike share a decal, which is quicker.
#include "render/shots_view.h"

#include "combat/shots/beams.h"
#include "render/canvas/shapes.h"
#include "world/transform.h"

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

// Returns the colour of a weapon that has no sprite.
static Color plain_color(const World *world, ShotSide side)
{
    return side == SHOTS_OF_HERO ? world->game->colors.accent : world->game->colors.danger;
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

static void draw_bullet(const ShotsView *view, const Shot *shot, Vec2 position, Vec2 velocity, int32_t age)
{
    const WeaponDef *weapon = weapon_get(view->world->content, shot->weapon);
    Pose pose = pose_at(position);
    pose.color = bullet_tint(view, shot);
    pose.scale = (Vec2){shot->scale, shot->scale};
    Vec2 seen = sprite_renderer_point(view->sprites, position);
    if (is_outlined(view, shot)) {
        draw_outline(view->sprites->canvas, seen, float_max(weapon->size.x, weapon->size.y) / 2);
    }
    if (weapon->sprite == NONE) {
        Vec2 reach = extent_reach(shot->extent);
        shape_fill(view->sprites->canvas, rect_around(seen, reach), reach.x, plain_color(view->world, side_of(shot)));
    } else if (!view->draw_bullet || !view->draw_bullet(view->sprites, shot, pose, velocity, age)) {
        pose.turn = weapon->turns ? pose_turn_toward(velocity) : pose.turn;
        sprite_renderer_draw(view->sprites, sprite_frame(sprite_get(view->world->content, weapon->sprite), age), pose);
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
    bool are_alike = weapon->sprite != NONE && !weapon->turns && !view->sprites->lens && !view->draw_bullet &&
                     !is_outlined(view, shot);
    return (ShotLook){shot, are_alike ? sprite_get(view->world->content, weapon->sprite) : NULL, NULL, {0}};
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
            draw_bullet(view, shot, position, velocity, age);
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

static void draw_shine(const ShotsView *view, const WeaponDef *weapon, int32_t age, Vec2 muzzle, float scale)
{
    if (weapon->laser_sprites.shine != NONE) {
        Pose pose = pose_at(muzzle);
        pose.scale = (Vec2){scale, scale};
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
    Vec2 end =
        vec_add(muzzle, vec_scale(beam->direction, beam_length(view->world, muzzle, beam->direction) + weapon->size.x));
    Color plain = plain_color(view->world, side_of(shot));
    Vec2 from = sprite_renderer_point(view->sprites, muzzle);
    end = sprite_renderer_point(view->sprites, end);

    if (beam->age <= weapon->warning) {
        float ready = (float)beam->age / (float)(weapon->warning + 1);
        shape_line(canvas, from, end, shot->extent.radius * 2, color_fade(plain, 0.08F + 0.14F * ready));
        shape_line(canvas, from, end, 1.5F, color_fade(plain, 0.45F + 0.5F * ready));
        draw_shine(view, weapon, beam->age, muzzle, ready * 0.8F);
        return;
    }
    float burnt = (float)(beam->age - weapon->warning);
    float swell = float_clamp(float_min(burnt + 1, (float)weapon->time_to_live - burnt + 2) / BEAM_SWELL_STEPS, 0, 1);
    if (weapon->sprite == NONE) {
        shape_line(canvas, from, end, weapon->size.x * swell, plain);
    } else {
        sprite_renderer_draw_quad(
            view->sprites, sprite_frame(sprite_get(view->world->content, weapon->sprite), beam->age),
            canvas_line_quad(canvas, from, end, weapon->size.x * swell), tint_of(view, side_of(shot)), BLEND_NORMAL);
    }
    draw_shine(view, weapon, beam->age, muzzle, swell);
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
    if (has_any) {
        draw_bullets(view, BULLETS_PLAIN, side);
        draw_bullets(view, BULLETS_SCRIPTED, side);
    }
}
