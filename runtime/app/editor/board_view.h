// Describes how the editor draws a mode's boards. For what a board holds, see edit/board.h.
#pragma once

#include "edit/board.h"
#include "render/projection.h"
#include "render/world_view.h"
#include "ui/ui.h"

// Both members are optional.
typedef struct {
    // Draws the board's world within `ui->field`. By default the editor calls world_view_draw through the projection.
    void (*draw)(WorldView *world_view, const Ui *ui, const Board *board, const Projection *view);
    // Returns a fixed camera, in place of the one that the user pans and zooms.
    Projection (*projection)(Rect field);
} BoardView;

extern const ModePart built_in_board_views[];

// Gives a view of its boards to a mode that the program has registered. `view` must outlive the schema.
static inline void board_view_register(Schema *schema, const Mode *mode, const BoardView *view)
{
    mode_add_part(schema, mode, built_in_board_views, view);
}

// Never returns NULL.
static inline const BoardView *board_view_of(const Board *board)
{
    static const BoardView plain = {0};
    const BoardView *view = mode_find_part(&board->entry->content->schema, board->mode, built_in_board_views);
    return view ? view : &plain;
}
