// Draws a room in the editor, with a letter on each cell that has no fixed picture.
#include "app/editor/board_view.h"
#include "edit/layers.h"
#include "modes/dungeon/dungeon.h"
#include "render/canvas/canvas.h"
#include "render/canvas/color.h"
#include "render/canvas/shapes.h"
#include "render/dungeon/room_view.h"
#include "ui/tools/panel.h"

static void draw_letter(const Ui *ui, const Projection *view, Rect cell, const char *character)
{
    Vec2 centre = projection_to_screen(view, rect_centre(cell));
    float radius = 0.27F * rect_size(cell).x * view->lens.zoom;
    shape_fill(ui->canvas, rect_around(centre, (Vec2){radius, radius}), radius, color_fade(COLOR_BLACK, 0.7F));
    font_draw_middle(ui->canvas, ui->font, character, centre,
                     (TextStyle){1.4F * radius, PANEL_WARNING, true, ALIGN_CENTER, 0});
}

// A room's monsters and loot are chosen by chance, and a theme may have no picture for a tile.
static bool needs_mark(const Layer *layer, char character)
{
    bool has_picture = false;
    for (int32_t i = 0; i < layer->brush_count; i++) {
        has_picture |= layer->brushes[i].character[0] == character && layer->brushes[i].picture;
    }
    return character != CELL_FLOOR && (!has_picture || character == CELL_ITEM || SDL_isdigit(character));
}

static void draw_marks(const Ui *ui, const Projection *view, const Layer *layer)
{
    for (int32_t row = 0; row < layer->row_count; row++) {
        for (int32_t column = 0; column < layer->columns; column++) {
            char character = layer->rows->node->children[row].text[column];
            if (needs_mark(layer, character)) {
                draw_letter(ui, view, layer_cell_bounds(layer, (Cell){column, row}), (char[]){character, '\0'});
            }
        }
    }
}

static void draw(WorldView *world_view, const Ui *ui, const Board *board, const Projection *view)
{
    room_view_draw(world_view, board->game->world, ui->field, 1, STEPS_PER_SECOND);
    draw_marks(ui, view, board->layers);
}

static Projection projection(Rect field)
{
    return (Projection){room_view_lens(field), false};
}

const BoardView dungeon_board_view = {.draw = draw, .projection = projection};
