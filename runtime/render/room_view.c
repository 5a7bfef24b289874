#include "render/room_view.h"

#include "render/figures.h"
#include "render/shapes.h"
#include "world/tags.h"

enum { SLIDE_STEPS = 18, BARS_STEPS = 10, FADE_STEPS = 26 };

// The screen that a room takes up at a zoom of 1, and how far below its middle the floor's is.
static const Vec2 room_picture = {600, 346};
#define FLOOR_DROP 5.0F

// From one room to the next in a slide, as a share of that.
#define ROOM_PITCH 1.12F

Lens room_view_lens(Rect field)
{
    float zoom = float_min(rect_size(field).x / (room_picture.x - 30), rect_size(field).y / room_picture.y);
    return (Lens){rect_centre(ROOM_BOUNDS), vec_add(rect_centre(field), (Vec2){0, FLOOR_DROP * zoom}), zoom};
}

// One floor fades into the next. A run's first is there at once.
static float darkness(const World *world)
{
    const DungeonState *state = dungeon_state(world);
    int32_t steps = state->ending > 0 && object_exists(world, state->stairs) ? state->ending
                    : state->floor_began > 0                                 ? world->state->step - state->floor_began
                                                                             : FADE_STEPS;
    return world->state->status == STATUS_PLAYING ? 1 - (float)steps / FADE_STEPS : 0;
}

static void draw_room_left(Masonry masonry, Vec2 offset)
{
    const DungeonState *state = dungeon_state(masonry.world);
    masonry.room = dungeon_beyond(masonry.world, state->room, (Side)state->came_from);
    masonry.shut = 0;
    if (masonry.room != NONE) {
        canvas_shift(masonry.gallery->canvas, offset);
        masonry_draw(&masonry);
        for (int32_t row = 0; row < ROOM_ROWS; row++) {
            masonry_draw_rocks(&masonry, row);
        }
        canvas_shift(masonry.gallery->canvas, vec_scale(offset, -1));
    }
}

static void draw_figures(Stage *stage, const void *masonry, int32_t count, float between)
{
    figures_draw(stage, masonry, count, between);
}

void room_view_draw(Stage *stage, const World *world, Rect field, float between, double time)
{
    Gallery *gallery = stage->gallery;
    const DungeonState *state = dungeon_state(world);
    Lens lens = room_view_lens(field);
    ObjectId hero = world_hero(world);
    Vec2 lantern =
        object_exists(world, hero) && !stage->is_lean ? stage_position(stage, world, hero, between) : lens.focus;
    float age = (float)(time - state->entered);
    Masonry masonry = {gallery,
                       world,
                       state->room,
                       room_light(dungeon_theme(world), lantern, time, stage->feel.comfort->flashes && !stage->is_lean),
                       dungeon_here(world)->is_cleared ? 0 : float_clamp((age - SLIDE_STEPS / 2.0F) / BARS_STEPS, 0, 1),
                       time,
                       stage->is_lean,
                       rect_around(rect_centre(field), vec_scale(room_picture, lens.zoom * ROOM_PITCH / 2))};

    // A player who has turned the shake off gets a cut.
    bool slides = state->came_from != NONE && age < SLIDE_STEPS && stage->feel.comfort->shake > 0;
    float left = slides ? 1 - age / SLIDE_STEPS : 0;
    Vec2 behind =
        slides ? vec_multiply(side_direction((Side)state->came_from), vec_scale(room_picture, lens.zoom * ROOM_PITCH))
               : (Vec2){0, 0};
    Vec2 offset = vec_scale(behind, -left * left * (3 - 2 * left));
    gallery->lens = &lens;
    shape_fill(gallery->canvas, field, 0, COLOR_BLACK);
    canvas_shift(gallery->canvas, vec_add(offset, stage->feel.shake_offset));
    if (slides) {
        draw_room_left(masonry, behind);
    }
    masonry_draw(&masonry);
    canvas_shift(gallery->canvas, vec_scale(stage->feel.shake_offset, -1));
    stage_draw_with(stage, world, between, draw_figures, &masonry);
    canvas_shift(gallery->canvas, vec_scale(offset, -1));
    gallery->lens = NULL;
    shape_fill(gallery->canvas, field, 0, color_fade(COLOR_BLACK, darkness(world)));
}
