// Draws the current room, and the slides and fades between rooms and floors.
#include "render/dungeon/room_view.h"

#include "modes/dungeon/items.h"
#include "render/canvas/canvas.h"
#include "render/canvas/shapes.h"
#include "render/dungeon/room_objects.h"
#include "render/dungeon/room_walls.h"
#include "world/player.h"

enum { SLIDE_STEPS = 18, BARS_STEPS = 10, FADE_STEPS = 26 };

// A room takes up this much of the screen at a zoom of 1. The middle of its floor is FLOOR_DROP below the middle of
// that.
static const Vec2 room_picture = {600, 346};
#define FLOOR_DROP 5.0F

// In a slide, one room is this far from the next, as a share of that size.
#define ROOM_PITCH 1.12F

// The size of a swing's picture, for a reach of 1.
#define SWING_SIZE 2.6F

Lens room_view_lens(Rect field)
{
    float zoom = float_min(rect_size(field).x / (room_picture.x - 30), rect_size(field).y / room_picture.y);
    return (Lens){rect_centre(ROOM_BOUNDS), vec_add(rect_centre(field), (Vec2){0, FLOOR_DROP * zoom}), zoom};
}

// One floor fades into the next. The first floor of a run appears at once.
static float darkness(const World *world)
{
    const DungeonState *state = dungeon_state(world);
    int32_t steps = FADE_STEPS;
    if (state->ending > 0 && object_exists(world, state->stairs)) {
        steps = state->ending;
    } else if (state->floor_began > 0) {
        steps = world->state->step - state->floor_began;
    }
    return world->state->status == STATUS_PLAYING ? 1 - (float)steps / FADE_STEPS : 0;
}

static void draw_room_left(RoomWalls walls, Vec2 offset)
{
    const DungeonState *state = dungeon_state(walls.world);
    walls.room = dungeon_beyond(walls.world, state->room, (Side)state->came_from);
    walls.shut = 0;
    if (walls.room != NONE) {
        canvas_shift(walls.sprites->canvas, offset);
        room_walls_draw(&walls);
        for (int32_t row = 0; row < ROOM_ROWS; row++) {
            room_walls_draw_rocks(&walls, row);
        }
        canvas_shift(walls.sprites->canvas, vec_scale(offset, -1));
    }
}

static bool is_swing(const Content *content, const Shot *shot)
{
    bool is_melee = false;
    for (int32_t i = 0; i < content_count(content, &item_table) && shot->team == TEAM_HERO; i++) {
        const ItemDef *item = item_get(content, i);
        is_melee |= item->is_melee && item->weapon != NONE &&
                    ((const WeaponEntry *)content_entry(content, &hero_weapon_table, item->weapon))->weapon.index ==
                        shot->weapon;
    }
    return is_melee;
}

// A swing of a melee weapon lies flat, is as large as what it hits, and plays its frames once.
static bool draw_swing(SpriteRenderer *sprites, const Shot *shot, Pose pose, Vec2 heading, int32_t age)
{
    if (!is_swing(sprites->content, shot)) {
        return false;
    }
    const SpriteDef *sprite = sprite_get(sprites->content, shot_sprite(sprites->content, shot));
    int64_t frame = (int64_t)SDL_max(age, 0) * sprite->frames.count / (shot->steering.lifetime + 1);
    room_walls_lay_flat(sprites, &sprite->frames.items[frame % sprite->frames.count], (Spot){pose.position, LENS_AIR},
                        vec_scale(extent_reach(shot->extent), SWING_SIZE), vec_unit(heading), pose.color);
    return true;
}

void room_view_draw(WorldView *world_view, const World *world, Rect field, float between, double time)
{
    SpriteRenderer *sprites = world_view->sprites;
    const DungeonState *state = dungeon_state(world);
    Lens lens = room_view_lens(field);
    ObjectId hero = player_hero(world, 0);
    Vec2 lantern = object_exists(world, hero) && !world_view->is_lean
                       ? visual_effects_position(&world_view->effects, world, hero, between)
                       : lens.focus;
    float age = (float)(time - state->entered);
    RoomWalls walls = {
        sprites,
        world,
        state->room,
        room_light(dungeon_theme(world), lantern, time, world_view->effects.comfort->flashes && !world_view->is_lean),
        dungeon_here(world)->is_cleared ? 0 : float_clamp((age - SLIDE_STEPS / 2.0F) / BARS_STEPS, 0, 1),
        time,
        world_view->is_lean,
        rect_around(rect_centre(field), vec_scale(room_picture, lens.zoom * ROOM_PITCH / 2))};

    // A player who has turned the shake off gets a cut.
    bool slides = state->came_from != NONE && age < SLIDE_STEPS && world_view->effects.comfort->shake > 0;
    float left = slides ? 1 - age / SLIDE_STEPS : 0;
    Vec2 behind =
        slides ? vec_multiply(side_direction((Side)state->came_from), vec_scale(room_picture, lens.zoom * ROOM_PITCH))
               : (Vec2){0, 0};
    Vec2 offset = vec_scale(behind, -left * left * (3 - 2 * left));
    sprites->lens = &lens;
    shape_fill(sprites->canvas, field, 0, COLOR_BLACK);
    canvas_shift(sprites->canvas, offset);
    canvas_shift(sprites->canvas, world_view->effects.shake_offset);
    if (slides) {
        draw_room_left(walls, behind);
    }
    room_walls_draw(&walls);
    canvas_shift(sprites->canvas, vec_scale(world_view->effects.shake_offset, -1));
    world_view_draw_with(world_view, world, between,
                         (WorldStyle){.draw_objects = room_objects_draw, .context = &walls, .draw_bullet = draw_swing});
    canvas_shift(sprites->canvas, vec_scale(offset, -1));
    sprites->lens = NULL;
    shape_fill(sprites->canvas, field, 0, color_fade(COLOR_BLACK, darkness(world)));
}
