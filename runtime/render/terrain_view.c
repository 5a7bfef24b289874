// Draws the tiles and solids that are in view, with their sprites or in plain colours.
#include "render/terrain_view.h"

#include "base/hash.h"
#include "render/canvas/canvas.h"
#include "render/canvas/shapes.h"

// A picture may be offset from its tile by about this many tiles, and still be drawn when the tile is out of view.
enum { OVERHANG = 2 };

enum { JOINS_UP = 1, JOINS_RIGHT = 2, JOINS_DOWN = 4, JOINS_LEFT = 8, JOINS_ALL = 15 };

#define RIM_WIDTH 2.0F

// Returns whether a tile joins the one in a cell. Every tile joins the cells beyond the edges of the map.
static bool joins(const TileMap *map, const TileDef *tile, int32_t column, int32_t row)
{
    const TileDef *other = tile_at(map, column, row);
    return other ? other->group_number == tile->group_number
                 : column < 0 || column >= map->columns || row < 0 || row >= map->rows.count;
}

static int32_t joined_sides(const TileMap *map, int32_t column, int32_t row)
{
    const TileDef *tile = tile_at(map, column, row);
    return joins(map, tile, column, row - 1) * JOINS_UP + joins(map, tile, column + 1, row) * JOINS_RIGHT +
           joins(map, tile, column, row + 1) * JOINS_DOWN + joins(map, tile, column - 1, row) * JOINS_LEFT;
}

static int32_t place_in_row(int32_t sides)
{
    if (sides & JOINS_LEFT) {
        return sides & JOINS_RIGHT ? 2 : 3;
    }
    return sides & JOINS_RIGHT ? 1 : 0;
}

// Returns the frame that a cell shows for one of its looks, or NULL.
static const Frame *frame_of(const Content *content, const TileMap *map, int32_t column, int32_t row,
                             const TileLook *look, int32_t step)
{
    const SpriteDef *sprite = sprite_get(content, look->sprite);
    uint64_t noise =
        hash_chain(hash_chain((uint64_t)sprite->frames.count + (uint64_t)look->frame, (uint64_t)column), (uint64_t)row);
    bool is_picked = (float)(noise >> 40) * 0x1p-24F < look->share;
    int32_t choices = look->frames > 0 ? look->frames : SDL_max(sprite->frames.count - look->frame, 1);
    int32_t sides = look->pick >= PICK_JOINED ? joined_sides(map, column, row) : 0;
    if (look->inner_sprite != NONE && sides == JOINS_ALL && is_picked) {
        const SpriteDef *inner = sprite_get(content, look->inner_sprite);
        return &inner->frames.items[noise % (uint64_t)inner->frames.count];
    }
    int32_t picked = look->pick == PICK_JOINED ? sides : place_in_row(sides);
    if (look->pick == PICK_ANIMATED) {
        picked = timing_frame_in_loop(&sprite->timing, step, look->frame, choices);
    } else if (look->pick == PICK_RANDOM) {
        picked = (int32_t)(noise % (uint64_t)choices);
    }
    return is_picked || look->inner_sprite != NONE
               ? &sprite->frames.items[(look->frame + picked) % sprite->frames.count]
               : NULL;
}

static Color plain_color(const SpriteRenderer *sprites)
{
    const GameColors *colors = &game_def(sprites->content)->colors;
    return color_mix(colors->panel | 0xff, colors->dim, 0.3F);
}

// A lighter rim on top shows where one can stand. All rims go down first, so that none shows inside a neighbour.
// Only the part in view is sent, because the canvas leaves out a shape with a corner that is very far away.
static void draw_pieces(Canvas *canvas, ConvexList pieces, Vec2 origin, Rect view, Color color, bool is_rim)
{
    origin.y += is_rim ? 0 : RIM_WIDTH;
    for (const ConvexShape *piece = pieces.items; piece < pieces.items + pieces.count; piece++) {
        Vec2 points[TERRAIN_MOST_POINTS];
        rect_corners(piece->bounds, points); // a piece without points is a box
        int32_t count = piece->count > 0 ? piece->count : 4;
        for (int32_t i = 0; i < count; i++) {
            points[i] = vec_add(origin, piece->count > 0 ? piece->points[i] : points[i]);
        }
        shape_polygon(canvas, points, count, view, is_rim ? color_mix(color, COLOR_WHITE, 0.45F) : color);
    }
}

static void draw_solids(SpriteRenderer *sprites, const Terrain *terrain, Rect view, bool is_rim)
{
    GridSearch search = grid_search(terrain->grid, view);
    for (const GridItem *item; (item = grid_next(&search));) {
        const SolidDef *solid = &terrain->solids.items[item->id];
        if (solid->visible) {
            draw_pieces(sprites->canvas, solid->pieces, (Vec2){0, 0}, view,
                        solid->color ? solid->color : plain_color(sprites), is_rim);
        }
    }
}

static void draw_look(SpriteRenderer *sprites, const TileMap *map, int32_t column, int32_t row, const TileLook *look,
                      int32_t step)
{
    const Frame *frame = frame_of(sprites->content, map, column, row, look, step);
    Vec2 from = vec_add(tile_corner(map, column, row), look->offset);
    Vec2 to = vec_add(tile_corner(map, column + 1, row + 1), look->offset);
    if (frame) {
        sprite_renderer_fill(sprites, frame, (Rect){from.x, from.y, to.x, to.y}, COLOR_WHITE);
    }
}

// The passes are what lies under every tile, then the rims and bodies of plain tiles, then each tile's own looks.
static void draw_map(SpriteRenderer *sprites, const TileMap *map, Rect view, int32_t step)
{
    const TilesetDef *tileset = map->tileset;
    TileRange range = tile_range(map, rect_grow(view, OVERHANG * tileset->size));
    for (int32_t pass = -tileset->under.count - 2; pass < tileset->most_looks; pass++) {
        for (int32_t row = range.top; row < range.bottom; row++) {
            for (int32_t column = range.left; column < range.right; column++) {
                const TileDef *tile = tile_at(map, column, row);
                if (tile && pass < -2) {
                    draw_look(sprites, map, column, row, &tileset->under.items[pass + 2 + tileset->under.count], step);
                } else if (tile && pass < 0 && tile->solid && tile->looks.count == 0) {
                    draw_pieces(sprites->canvas, tile->pieces, tile_corner(map, column, row), view,
                                plain_color(sprites), pass == -2);
                } else if (tile && pass >= 0 && pass < tile->looks.count) {
                    draw_look(sprites, map, column, row, &tile->looks.items[pass], step);
                }
            }
        }
    }
}

void terrain_view_draw(SpriteRenderer *sprites, const Terrain *terrain, Rect view, int32_t step, bool front)
{
    for (int32_t i = 0; i < terrain->maps.count; i++) {
        if (terrain->maps.items[i].front == front) {
            draw_map(sprites, &terrain->maps.items[i], view, step);
        }
    }
    if (!front) {
        draw_solids(sprites, terrain, view, true);
        draw_solids(sprites, terrain, view, false);
    }
}
