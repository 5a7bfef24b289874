// Draws a wave in the editor, with the outline of the enemies' area.
#include "app/editor/board_view.h"
#include "modes/shooter/shooter.h"
#include "render/canvas/color.h"
#include "render/shooter/shooter_view.h"
#include "ui/tools/areas_view.h"
#include "ui/tools/panel.h"

static void draw(WorldView *world_view, const Ui *ui, const Board *board, const Projection *view)
{
    const World *world = board->game->world;
    canvas_look(ui->canvas, view->lens.focus, view->lens.centre, view->lens.zoom);
    shooter_view_draw_backdrop(world_view->sprites, wave_level(world->content, shooter_wave(world)),
                               world->areas[AREA_FIELD], NULL, 0);
    shooter_view_draw(world_view, world, 1);
    canvas_look_back(ui->canvas);
    areas_view_box(ui, view, world->areas[AREA_ENEMIES], color_fade(PANEL_ACCENT, 0.5F), 0);
}

const BoardView shooter_board_view = {.draw = draw};
