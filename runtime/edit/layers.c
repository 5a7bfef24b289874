// Turns tile maps into layers with brushes, and rewrites the rows that the user paints.
#include "edit/layers.h"

#include "edit/writing.h"

#include <string.h>

// A map can be painted this many tiles beyond its edge.
enum { MOST_GROWTH = 64 };

void layer_add_brush(Board *board, Layer *layer, const char *name, const char *character, const Frame *picture)
{
    PaletteItem brush = {.name = name,
                         .hint = arena_format(&board->arena, "%s, written as \"%s\"", name, character),
                         .picture = picture,
                         .character = character};
    ARENA_PUSH(&board->arena, layer->brushes, layer->brush_count, brush);
}

// Returns the character for an empty cell: "." if the map uses it and no tile has it, or else a space.
static const char *blank_of(const TileMap *map)
{
    bool has_dots = false;
    for (int32_t row = 0; row < map->rows.count; row++) {
        has_dots |= strchr(map->rows.items[row], '.') != NULL;
    }
    for (int32_t i = 0; i < map->tileset->tiles.count; i++) {
        has_dots &= strcmp(map->tileset->tiles.items[i].character, ".") != 0;
    }
    return has_dots ? "." : " ";
}

void layers_add_maps(Board *board, const Terrain *terrain)
{
    const Content *content = board->entry->content;
    for (int32_t i = 0; i < terrain->maps.count; i++) {
        const TileMap *map = &terrain->maps.items[i];
        Layer layer = {.name = arena_format(&board->arena, "%d: %s", i + 1,
                                            content_id(content, &tileset_table, map->tileset_index)),
                       .rows = address_member(address_item(address_member(board->entry, "tileMaps"), i), "rows"),
                       .corner = map->position,
                       .tile_size = map->tileset->size,
                       .columns = map->columns,
                       .row_count = map->rows.count,
                       .grows = true};
        layer_add_brush(board, &layer, "nothing", blank_of(map), NULL);
        for (const TileDef *tile = map->tileset->tiles.items, *end = tile + map->tileset->tiles.count; tile < end;
             tile++) {
            const TileLook *look = tile->looks.count > 0 ? &tile->looks.items[tile->looks.count - 1] : NULL;
            const Frame *picture = tile->has_object ? board_blueprint_picture(content, &tile->object) : NULL;
            layer_add_brush(board, &layer, tile->id, tile->character,
                            picture || !look ? picture : board_sprite_picture(content, look->sprite, look->frame));
        }
        ARENA_PUSH(&board->arena, board->layers, board->layer_count, layer);
    }
}

bool layer_cell_at(const Layer *layer, Vec2 point, Cell *cell)
{
    Vec2 place = vec_scale(vec_subtract(point, layer->corner), 1 / layer->tile_size);
    int32_t growth = layer->grows ? MOST_GROWTH : 0;
    bool is_on = place.x >= 0 && place.y >= 0 && place.x < (float)(layer->columns + growth) &&
                 place.y < (float)(layer->row_count + growth);
    *cell = is_on ? (Cell){(int32_t)place.x, (int32_t)place.y} : (Cell){0, 0};
    return is_on;
}

Rect layer_cell_bounds(const Layer *layer, Cell cell)
{
    return rect_at(vec_add(layer->corner, vec_scale((Vec2){(float)cell.column, (float)cell.row}, layer->tile_size)),
                   (Vec2){layer->tile_size, layer->tile_size});
}

// A row that is too short is padded with the empty brush. Painting with the empty brush never makes a row longer.
static const char *paint_cell(const Layer *layer, const char *row, int32_t column, const char *character)
{
    Arena *arena = layer->rows->arena;
    const char *blank = layer->brushes->character;
    const char *start = row;
    for (; column > 0 && *start; column--) {
        text_next(&start);
    }
    if (!*start && strcmp(character, blank) == 0) {
        return row;
    }
    const char *end = start;
    if (*end) {
        text_next(&end);
    }
    char *gap = memset(ARENA_NEW(arena, char, column + 1), blank[0], (size_t)column);
    return arena_format(arena, "%.*s%s%s%s", (int)(start - row), row, gap, character, end);
}

bool layer_paint(const Layer *layer, Drafts *drafts, const Cell *cells, int32_t count, const char *character)
{
    Arena *arena = layer->rows->arena;
    int32_t end = 0;
    for (int32_t i = 0; i < count; i++) {
        bool counts = cells[i].row < layer->row_count || strcmp(character, layer->brushes->character) != 0;
        end = counts && cells[i].row >= end ? cells[i].row + 1 : end;
    }
    bool is_written = true;
    for (int32_t row = 0; row < end; row++) {
        const char *before = row < layer->row_count ? layer->rows->node->children[row].text : "";
        const char *after = before;
        for (int32_t i = 0; i < count; i++) {
            after = cells[i].row == row ? paint_cell(layer, after, cells[i].column, character) : after;
        }
        if (row >= layer->row_count) {
            is_written &= write_item(drafts, layer->rows, source_quote(arena, after));
        } else if (strcmp(before, after) != 0) {
            is_written &= write_value(drafts, address_item(layer->rows, row), source_quote(arena, after));
        }
    }
    return is_written;
}
