// Draws a room's floor, walls, doors, torches and rocks as quads in perspective.
#include "render/dungeon/room_walls.h"

#include "render/canvas/canvas.h"
#include "render/canvas/shapes.h"

#include <string.h>

#define WALL_HEIGHT 52.0F
#define DOOR_WIDTH 56.0F
#define FEET_INSET 4.0F

// One tile in this many has something strewn on it.
enum { DECOR_RARITY = 9, HALO_SIDE = 64 };

// The walls lean outward by this much, so that the camera sees the face of each, and its doors.
static const Rect wall_tops = {-20, -10, ROOM_COLUMNS *ROOM_TILE + 20, ROOM_ROWS *ROOM_TILE + 68};

// A surface's corners and their light, clockwise from its picture's top left.
typedef struct {
    Spot corners[4];
    Color colors[4];
} Patch;

static Quad project(const SpriteRenderer *sprites, const Patch *patch, Rect placed)
{
    Vec2 shares[4];
    rect_corners(placed, shares);
    Quad quad;
    for (int32_t i = 0; i < 4; i++) {
        const Spot *corners = patch->corners;
        Spot spot = spot_mix(spot_mix(corners[0], corners[1], shares[i].x),
                             spot_mix(corners[3], corners[2], shares[i].x), shares[i].y);
        quad.corners[i] = canvas_to_pixels(sprites->canvas, lens_project(sprites->lens, spot));
    }
    return quad;
}

// Without a sprite the surface has a plain colour, which may be transparent.
static void draw_patch(SpriteRenderer *sprites, int32_t sprite, uint64_t variation, const Patch *patch, Color plain)
{
    if (sprite != NONE) {
        const SpriteDef *def = sprite_get(sprites->content, sprite);
        const Frame *frame = &def->frames.items[variation % (uint64_t)def->frames.count];
        sprite_renderer_draw_lit(sprites, frame, project(sprites, patch, frame->placed), patch->colors);
    } else if (plain & 0xff) {
        Quad quad = project(sprites, patch, (Rect){0, 0, 1, 1});
        Color color = color_multiply(plain, patch->colors[0]);
        canvas_fill_triangle(sprites->canvas, quad.corners, color);
        canvas_fill_triangle(sprites->canvas, (Vec2[]){quad.corners[2], quad.corners[3], quad.corners[0]}, color);
    }
}

static Color shade(Color color, float share)
{
    return color_mix(COLOR_BLACK, color, share);
}

static const Room *room_of(const RoomWalls *walls)
{
    return dungeon_room(walls->world, walls->room);
}

// Returns a random number that is always the same for one place in one room.
static uint64_t random_at(const RoomWalls *walls, int32_t place)
{
    return hash_chain(hash_chain((uint64_t)room_of(walls)->x, (uint64_t)room_of(walls)->y), (uint64_t)place) >> 8;
}

static void draw_floor(const RoomWalls *walls)
{
    const ThemeDef *theme = walls->light.theme;
    const char *cells = dungeon_ground(walls->world, room_of(walls))->cells;
    for (int32_t cell = 0; cell < ROOM_CELLS; cell++) {
        Vec2 corners[4];
        rect_corners(rect_around(cell_centre(cell), (Vec2){ROOM_TILE / 2, ROOM_TILE / 2}), corners);
        Patch patch;
        uint64_t joins = 0;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            bool is_at_wall = !rect_contains(rect_grow(ROOM_BOUNDS, -1), corners[side]);
            patch.corners[side] = (Spot){corners[side], 0};
            patch.colors[side] = shade(room_light_at(&walls->light, corners[side]), is_at_wall ? 0.62F : 1);
            joins |= (uint64_t)(cell_beside(cell, side) != NONE && cell_is_pit(cells[cell_beside(cell, side)])) << side;
        }
        uint64_t noise = random_at(walls, cell);
        draw_patch(walls->sprites, theme->floor, noise, &patch, shade(theme->color, cell % 2 ? 0.55F : 0.5F));
        if (cell_is_pit(cells[cell])) {
            draw_patch(walls->sprites, theme->pit, joins, &patch, COLOR_BLACK);
        } else if (cells[cell] == CELL_FLOOR && (noise >> 16) % DECOR_RARITY == 0) {
            draw_patch(walls->sprites, theme->decor, noise >> 32, &patch, 0);
        }
    }
}

// `rise` goes from 0 at the floor to 1 at the top, and on from there over the top, by tiles.
static Spot on_wall(Side side, float along, float rise)
{
    Vec2 tops[4];
    rect_corners(rect_grow(wall_tops, float_max(rise - 1, 0) * ROOM_TILE), tops);
    Spot top = {vec_mix(tops[side], tops[(side + 1) % SIDE_COUNT], along), WALL_HEIGHT};
    return spot_mix((Spot){room_wall_foot(side, along), 0}, top, float_min(rise, 1));
}

// `part` has shares along the wall as its left and right, and rises as its top and bottom.
static Patch wall_patch(const RoomWalls *walls, Side side, Rect part, float top_light, float bottom_light)
{
    Vec2 corners[4];
    rect_corners(part, corners);
    Patch patch;
    for (int32_t i = 0; i < 4; i++) {
        patch.corners[i] = on_wall(side, corners[i].x, corners[i].y);
        patch.colors[i] =
            shade(room_light_at(&walls->light, room_wall_foot(side, corners[i].x)), i < 2 ? top_light : bottom_light);
    }
    return patch;
}

static int32_t door_sprite(const DoorSprites *doors, int32_t kind, int32_t other_kind)
{
    const int32_t special[ROOM_KIND_COUNT] = {NONE, NONE, doors->treasure, doors->shop, doors->secret, doors->boss};
    int32_t sprite = kind == ROOM_SECRET || special[other_kind] == NONE ? special[kind] : special[other_kind];
    return sprite != NONE ? sprite : doors->plain;
}

static void draw_door(const RoomWalls *walls, Side side)
{
    float tiles = side % 2 ? ROOM_ROWS : ROOM_COLUMNS;
    const DoorSprites *doors = &walls->light.theme->doors;
    const Room *room = room_of(walls);
    int32_t beyond = dungeon_beyond(walls->world, walls->room, side);
    if (beyond == NONE) {
        return;
    }
    float half = DOOR_WIDTH / 2 / (tiles * ROOM_TILE);
    Patch patch = wall_patch(walls, side, (Rect){0.5F - half, 1, 0.5F + half, 0}, 1, 1);
    if (room->hidden >> side & 1) {
        draw_patch(walls->sprites, doors->crack, 0, &patch, 0x00000040);
        return;
    }
    for (int32_t i = 0; i < 4; i++) {
        patch.colors[i] = color_mix(patch.colors[i], COLOR_WHITE, 0.7F);
    }
    draw_patch(walls->sprites, door_sprite(doors, room->kind, dungeon_room(walls->world, beyond)->kind), 0, &patch,
               COLOR_BLACK);
    if (walls->shut > 0) {
        patch.corners[2] = spot_mix(patch.corners[1], patch.corners[2], walls->shut);
        patch.corners[3] = spot_mix(patch.corners[0], patch.corners[3], walls->shut);
        draw_patch(walls->sprites, doors->bars, 0, &patch, color_fade(walls->world->game->colors.danger, 0.7F));
    }
}

static void draw_wall(const RoomWalls *walls, Side side)
{
    static const float lights[SIDE_COUNT] = {1, 0.8F, 0.7F, 0.8F};
    const ThemeDef *theme = walls->light.theme;
    int32_t tiles = side % 2 ? ROOM_ROWS : ROOM_COLUMNS;
    for (int32_t i = 0; i < tiles; i++) {
        float from = (float)i / (float)tiles;
        float to = (float)(i + 1) / (float)tiles;
        uint64_t noise = random_at(walls, ROOM_CELLS + (int32_t)side * ROOM_COLUMNS + i);
        Patch face = wall_patch(walls, side, (Rect){from, 1, to, 0}, lights[side], lights[side] * 0.8F);
        Patch top = wall_patch(walls, side, (Rect){from, 2.3F, to, 1}, 0, 0.75F);
        bool is_bare = abs(2 * i + 1 - tiles) <= 2 || i % 4 != (side % 2 ? 0 : 1); // doors and torches need plain stone
        draw_patch(walls->sprites, theme->wall, is_bare ? 0 : noise, &face, theme->color);
        draw_patch(walls->sprites, theme->top, noise, &top, shade(theme->color, 0.6F));
    }
}

// Draws a halo that fades from its middle to nothing.
static void draw_halo(Canvas *canvas, Vec2 centre, Vec2 half, Color color, Blend blend)
{
    TextureKey key = {&wall_tops, 0};
    const CachedTexture *cached = canvas_find_texture(canvas, key);
    if (!cached) {
        unsigned char rgba[HALO_SIDE][HALO_SIDE][4];
        memset(rgba, 0xff, sizeof rgba);
        for (int32_t i = 0; i < HALO_SIDE * HALO_SIDE; i++) {
            int32_t row = i / HALO_SIDE;
            Vec2 at = {((float)(i % HALO_SIDE) + 0.5F) * 2 / HALO_SIDE - 1, ((float)row + 0.5F) * 2 / HALO_SIDE - 1};
            float left = float_max(1 - vec_dot(at, at), 0);
            rgba[row][i % HALO_SIDE][3] = (unsigned char)(0xff * left * left);
        }
        cached = canvas_add_texture(canvas, key, (Bitmap){rgba[0][0], HALO_SIDE, HALO_SIDE}, (Vec2){0, 0});
    }
    canvas_draw(canvas, cached, quad_of(canvas_snap(canvas, rect_around(centre, half))), color, blend);
}

static void draw_torches(const RoomWalls *walls, bool as_glow)
{
    SpriteRenderer *sprites = walls->sprites;
    const ThemeDef *theme = walls->light.theme;
    for (int32_t i = 0; i < ROOM_TORCHES && theme->torch != NONE; i++) {
        const Frame *frame = sprite_frame(sprite_get(sprites->content, theme->torch), (int32_t)walls->time + i * 13);
        Pose pose = room_walls_stand(sprites->lens, frame, on_wall(room_torches[i].side, room_torches[i].along, 0.3F),
                                     (Vec2){0.9F, 0.9F});
        float reach = 62 * pose.scale.y * walls->light.flames[i];
        if (as_glow) {
            draw_halo(sprites->canvas, pose.position, (Vec2){reach, reach}, color_fade(theme->torchlight, 0.2F),
                      BLEND_ADD);
        } else {
            sprite_renderer_draw(sprites, frame, pose);
        }
    }
}

// Paints everything that changes only with the light.
static void draw_stonework(const void *context)
{
    const RoomWalls *walls = context;
    draw_floor(walls);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        draw_wall(walls, side);
    }
    draw_torches(walls, true);
    const char *cells = dungeon_ground(walls->world, room_of(walls))->cells;
    for (int32_t cell = 0; cell < ROOM_CELLS; cell++) {
        if (cells[cell] == CELL_ROCK) {
            room_walls_shade(walls->sprites, vec_add(cell_centre(cell), (Vec2){0, 5}), ROOM_TILE * 0.9F, 0.7F);
        }
    }
}

void room_walls_draw(const RoomWalls *walls)
{
    assert(walls->sprites->lens);
    if (walls->is_kept) {
        uint64_t key = hash_chain(
            hash_chain((uintptr_t)dungeon_ground(walls->world, room_of(walls)), (uintptr_t)walls->light.theme),
            random_at(walls, 0));
        canvas_draw_kept(walls->sprites->canvas, key, walls->bounds, draw_stonework, walls);
    } else {
        draw_stonework(walls);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        draw_door(walls, side);
    }
    draw_torches(walls, false);
}

void room_walls_draw_rocks(const RoomWalls *walls, int32_t row)
{
    SpriteRenderer *sprites = walls->sprites;
    const ThemeDef *theme = walls->light.theme;
    const char *cells = dungeon_ground(walls->world, room_of(walls))->cells;
    for (int32_t cell = row * ROOM_COLUMNS; cell < (row + 1) * ROOM_COLUMNS; cell++) {
        Spot feet = {vec_add(cell_centre(cell), (Vec2){0, ROOM_TILE * 0.4F}), 0};
        Color light = color_mix(room_light_at(&walls->light, feet.ground), COLOR_WHITE, 0.35F);
        if (cells[cell] == CELL_ROCK && theme->rock != NONE) {
            const SpriteDef *sprite = sprite_get(sprites->content, theme->rock);
            const Frame *frame = &sprite->frames.items[random_at(walls, cell) % (uint64_t)sprite->frames.count];
            Pose pose = room_walls_stand(sprites->lens, frame, feet, (Vec2){1, 0.9F});
            pose.color = light;
            sprite_renderer_draw(sprites, frame, pose);
        } else if (cells[cell] == CELL_ROCK) {
            float side = ROOM_TILE * lens_scale(sprites->lens, feet);
            Vec2 foot = lens_project(sprites->lens, feet);
            shape_fill(sprites->canvas, (Rect){foot.x - side / 2, foot.y - side, foot.x + side / 2, foot.y}, side / 6,
                       color_multiply(theme->color, light));
        }
    }
}

void room_walls_lay_flat(SpriteRenderer *sprites, const Frame *frame, Spot centre, Vec2 size, Vec2 turn, Color color)
{
    Vec2 corners[4];
    rect_corners(rect_around((Vec2){0, 0}, vec_scale(size, 0.5F)), corners);
    Patch patch;
    for (int32_t i = 0; i < 4; i++) {
        patch.corners[i] = (Spot){vec_add(centre.ground, vec_rotate(corners[i], turn)), centre.height};
    }
    sprite_renderer_draw_quad(sprites, frame, project(sprites, &patch, frame->placed), color, BLEND_NORMAL);
}

Pose room_walls_stand(const Lens *lens, const Frame *frame, Spot feet, Vec2 scale)
{
    Pose pose = pose_at(lens_project(lens, feet));
    pose.is_projected = true;
    pose.scale = vec_scale(scale, lens_scale(lens, feet));
    pose.position.y -= ((1 - frame->anchor.y) * frame->size.y - FEET_INSET) * pose.scale.y;
    return pose;
}

void room_walls_shade(SpriteRenderer *sprites, Vec2 centre, float radius, float alpha)
{
    Spot spot = {centre, 0};
    float seen = radius * lens_scale(sprites->lens, spot);
    draw_halo(sprites->canvas, lens_project(sprites->lens, spot), (Vec2){seen, seen * 0.6F},
              color_fade(COLOR_BLACK, alpha), BLEND_NORMAL);
}
