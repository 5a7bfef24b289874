// Draws a scene in the editor, with the areas of its objects.
#include "app/editor/board_view.h"
#include "render/scene/scene_view.h"
#include "ui/tools/areas_view.h"

static void draw(WorldView *world_view, const Ui *ui, const Board *board, const Projection *view)
{
    scene_view_draw(world_view, board->game->world, ui->field, view, 1, 0);
    areas_view_draw(ui, view, board->game->world, 1, 0.45F);
}

const BoardView scene_board_view = {.draw = draw};
