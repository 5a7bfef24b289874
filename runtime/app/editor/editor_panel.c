// Builds the editor's panel: its buttons, the choice of board, and the page of each tool.
#include "app/app_state.h"
#include "app/editor/editor.h"
#include "base/file.h"
#include "base/hash.h"
#include "edit/writing.h"
#include "ui/tools/areas_view.h"

// A row's action is an EditorCommand, one of these, or an action of field_rows.c.
enum {
    ACTION_MODE = EDITOR_COMMAND_COUNT,
    ACTION_TURN,
    ACTION_BOARD,
    ACTION_FIND_BOARD,
    ACTION_TOOL,
    ACTION_SNAP,
    ACTION_SELECT,
    ACTION_SCOPE,
    ACTION_OUTLINE,
    ACTION_PALETTE_ITEM,
    ACTION_FILTER,
    ACTION_LAYER,
    ACTION_BRUSH,
};
enum { PICTURES_PER_ROW = 4, MOST_LISTED = 300, SMALLEST_SNAP = 4, LARGEST_SNAP = 32 };

static Row *add_option(Panel *panel, const char *label, int32_t action, int32_t argument, int32_t chosen,
                       int32_t per_row)
{
    Row *row = panel_add_button(panel, label, action, per_row);
    row->argument = argument;
    row->is_chosen = argument == chosen;
    return row;
}

static void add_commands(const App *app, Panel *panel)
{
    const Drafts *drafts = &app->editor->drafts;
    const Content *content = app->content;
    bool is_saved = drafts_unsaved(drafts) == 0;
    const char *folder = writing_folder(content);
    const struct {
        const char *label, *hint;
        EditorCommand command;
        bool is_idle;
    } commands[] = {
        {"Undo", "Ctrl+Z.", EDITOR_UNDO, drafts->done == 0},
        {"Redo", "Ctrl+Y, or Ctrl+Shift+Z.", EDITOR_REDO, drafts->done == drafts->change_count},
        {"Revert", "Throws the unsaved changes away, and reads the files again.", EDITOR_REVERT, is_saved},
        {"Save", arena_format(panel->ui->frame, "Ctrl+S. Changes go into %s", folder), EDITOR_SAVE, is_saved},
        {"Play", "F2 plays, saved or not, and comes back. In a scene or room, the hero starts at the pointer.",
         EDITOR_PLAY, false},
    };
    panel_add(panel, ROW_HEADING, "Editor")->value =
        arena_format(panel->ui->frame, "%s%s", file_base_name(folder), is_saved ? "" : ", unsaved");
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        Row *row = panel_add_button(panel, commands[i].label, commands[i].is_idle ? 0 : (int32_t)commands[i].command,
                                    COUNT_OF(commands));
        row->hint = commands[i].hint;
        row->is_dim = commands[i].is_idle;
        row->is_chosen = commands[i].command == EDITOR_SAVE && !is_saved;
        row->color = PANEL_WARNING;
    }
    if (drafts_clash(drafts)) {
        const char *note =
            arena_format(panel->ui->frame,
                         "%s has changed on disk too. Save puts your version beside it, and Revert takes the disk's.",
                         drafts_clash(drafts));
        panel_add(panel, ROW_NOTE, note)->color = PANEL_WARNING;
    }
}

// Returns whether the user is typing the name of a board.
static bool add_board_choice(const App *app, Panel *panel)
{
    const Editor *editor = app->editor;
    int32_t modes = mode_count(app->content);
    for (int32_t i = 0; i < modes; i++) {
        const Mode *mode = mode_get(app->content, i);
        const char *title = board_type(app->content, mode)->title;
        Row *row = add_option(panel, title ? title : mode->name, ACTION_MODE, i, mode_index(app->content, editor->mode),
                              modes + 2);
        row->is_dim = board_count(app->content, mode) == 0;
        row->action = row->is_dim ? 0 : row->action;
    }
    add_option(panel, "‹", ACTION_TURN, -1, 0, modes + 2)->hint = "The one before.";
    add_option(panel, "›", ACTION_TURN, 1, 0, modes + 2)->hint = "The next.";
    Row *row = panel_add_value(panel, board_table(app->content, editor->mode)->noun, "%s", editor->id);
    row->hint = "Click to choose another.";
    row->is_typed = true;
    row->key = hash_text("board");
    row->action = ACTION_FIND_BOARD;
    return panel->state->typing == row->key;
}

static void add_boards(const App *app, Panel *panel)
{
    const Mode *mode = app->editor->mode;
    const TextBox *box = &panel->state->box;
    int32_t per_row = app->editor->board->type->ids_per_row;
    for (int32_t rank = 0; rank < board_count(app->content, mode) && panel->count < MOST_LISTED; rank++) {
        int32_t index = board_at_rank(app->content, mode, rank);
        const char *id = content_id(app->content, board_table(app->content, mode), index);
        if (box->is_selected || text_contains_folded(id, box->text)) {
            Row *row = add_option(panel, id, ACTION_BOARD, index, NONE, per_row > 0 ? per_row : 2);
            row->hint = id;
            row->is_offer = true;
        }
    }
}

static void add_tools(const Editor *editor, Panel *panel)
{
    static const char *const tools[TOOL_COUNT] = {"Select", "Place", "Paint"};
    const bool has_use[TOOL_COUNT] = {true, editor->board->palette_count > 0, editor->board->layer_count > 0};
    for (int32_t tool = 0; tool < TOOL_COUNT; tool++) {
        add_option(panel, tools[tool], has_use[tool] ? ACTION_TOOL : 0, tool, (int32_t)editor->tool, TOOL_COUNT + 1)
            ->is_dim = !has_use[tool];
    }
    const char *snap = editor->snap > 1 ? arena_format(panel->ui->frame, "Snap %d", editor->snap) : "No snap";
    panel_add_button(panel, snap, ACTION_SNAP, TOOL_COUNT + 1)->hint =
        "The grid that drags keep to. Hold Shift to leave it.";
}

// Copies an address into the frame's arena. Rows are made anew in each frame, and would fill up the board's arena.
static const Address *for_frame(const Panel *panel, const Address *address)
{
    Address *copy = arena_copy(panel->ui->frame, address, sizeof *address);
    copy->arena = panel->ui->frame;
    copy->parent = address->parent ? for_frame(panel, address->parent) : NULL;
    return copy;
}

static void add_board_page(const Editor *editor, Panel *panel)
{
    const Board *board = editor->board;
    field_rows_describe(panel, for_frame(panel, board->entry), board->type->lists);
    if (board->piece_count > 0) {
        panel_add(panel, ROW_HEADING, "What is in it");
    }
    for (int32_t i = 0; i < board->piece_count && panel->count < MOST_LISTED; i++) {
        const Piece *piece = &board->pieces[i];
        if (i == 0 || piece->key != piece[-1].key) {
            Row *row = panel_add_value(panel, piece->name, "%s%s%g, %g", piece->note ? piece->note : "",
                                       piece->note ? " at " : "", (double)piece->anchor.x, (double)piece->anchor.y);
            row->action = ACTION_SELECT;
            row->argument = piece->key;
        }
    }
}

static void add_piece_page(const Editor *editor, Panel *panel, const Piece *piece)
{
    const Address *shown = for_frame(panel, editor->edits_kind ? piece->kind : piece->address);
    panel_add(panel, ROW_HEADING, piece->name)->value = address_path(shown);
    add_option(panel, "This one", ACTION_SCOPE, false, editor->edits_kind, 3)->hint = "Changes only what is selected.";
    Row *row = add_option(panel, "Its kind", piece->kind ? ACTION_SCOPE : 0, true, editor->edits_kind, 3);
    row->is_dim = !piece->kind;
    row->hint = piece->kind ? arena_format(panel->ui->frame, "Changes %s, and so every one of them.",
                                           address_path(for_frame(panel, piece->kind)))
                            : NULL;
    row = panel_add_button(panel, "Delete", EDITOR_DELETE, 3);
    row->color = PANEL_BAD;
    for (int32_t i = 0; i < editor->outlines.count; i++) {
        const Outline *outline = &editor->outlines.items[i];
        row = add_option(panel, outline->name, ACTION_OUTLINE, i, editor->outline, 2);
        row->color = outline->type ? areas_view_color(outline->type) : 0;
        row->hint = arena_format(panel->ui->frame, "Gives %s corners and edges to drag.",
                                 address_path(for_frame(panel, outline->address)));
    }
    field_rows_describe(panel, shown, NULL);
}

static void add_palette_item(Panel *panel, const PaletteItem *item, int32_t action, int32_t index, int32_t chosen)
{
    Row *row = add_option(panel, item->name, action, index, chosen, PICTURES_PER_ROW);
    row->kind = ROW_PICTURE;
    row->picture = item->picture;
    row->value = item->character;
    row->hint = item->hint;
}

static void add_palette(const Editor *editor, Panel *panel)
{
    Row *row = panel_add_value(panel, "find by name…", "%s", editor->filter);
    row->hint = "Shows only those whose names have this in them.";
    row->is_typed = true;
    row->key = hash_text("filter");
    row->action = ACTION_FILTER;
    const char *filter = panel->state->typing == row->key ? panel->state->box.text : editor->filter;
    for (PaletteRank rank = 0; rank < PALETTE_RANK_COUNT; rank++) {
        for (int32_t i = 0; i < editor->board->palette_count; i++) {
            const PaletteItem *item = &editor->board->palette[i];
            if (item->rank == rank && text_contains_folded(item->name, filter)) {
                add_palette_item(panel, item, ACTION_PALETTE_ITEM, i, editor->palette_item);
            }
        }
    }
}

static void add_brushes(const Editor *editor, Panel *panel)
{
    const Board *board = editor->board;
    for (int32_t i = 0; i < board->layer_count && board->layer_count > 1; i++) {
        add_option(panel, board->layers[i].name, ACTION_LAYER, i, editor->layer, 2);
    }
    for (int32_t i = 0; i < board->layers[editor->layer].brush_count; i++) {
        add_palette_item(panel, &board->layers[editor->layer].brushes[i], ACTION_BRUSH, i, editor->brush);
    }
}

Panel editor_panel(App *app)
{
    static const char *const hints[TOOL_COUNT] = {
        "Drag a thing to move it, or the background to pan. The wheel zooms, Home fits, arrows nudge and F2 plays.",
        "Choose one, then click where it goes. The right button pans, and Esc goes back to selecting.",
        "Choose a tile, then drag over the cells. The right button pans, and F2 plays.",
    };

    Editor *editor = app->editor;
    Panel panel = panel_begin(&app->ui, &editor->panel);
    panel.hint = editor->board->type->hint ? editor->board->type->hint : hints[editor->tool];
    add_commands(app, &panel);
    bool lists_boards = add_board_choice(app, &panel);
    add_tools(editor, &panel);
    panel.fixed = panel.count;
    if (lists_boards) {
        add_boards(app, &panel);
    } else if (editor->tool == TOOL_PLACE) {
        add_palette(editor, &panel);
    } else if (editor->tool == TOOL_PAINT) {
        add_brushes(editor, &panel);
    } else if (editor_selection(editor)) {
        add_piece_page(editor, &panel, editor_selection(editor));
    } else {
        add_board_page(editor, &panel);
    }
    panel_lay_out(&panel);
    return panel;
}

static void turn(App *app, int32_t by)
{
    const Mode *mode = app->editor->mode;
    int32_t count = board_count(app->content, mode);
    int32_t rank = 0;
    while (board_at_rank(app->content, mode, rank) != app->editor->board->entry->index) {
        rank++;
    }
    editor_open_board(app, mode, board_at_rank(app->content, mode, (rank + by + count) % count));
}

static void find_board(App *app, const char *id)
{
    int32_t index = board_index(app->content, app->editor->mode, id);
    if (index == NONE) {
        app_notify(app,
                   arena_format(&app->frame_arena, "No %s is named \"%s\"", app->editor->board->entry->table->noun, id),
                   false);
    } else {
        editor_open_board(app, app->editor->mode, index);
    }
}

// A piece that is chosen from the list may be out of sight, so the view moves to it.
static void select_and_show(App *app, int32_t key)
{
    Editor *editor = app->editor;
    editor_select(app, key);
    Projection view = editor_projection(app);
    Vec2 centre = rect_centre(editor_piece_bounds(editor, editor_selection(editor)));
    if (!rect_contains(app->ui.field, projection_to_screen(&view, centre))) {
        editor->focus = centre;
        editor->zoom = view.lens.zoom;
    }
}

void editor_choose(App *app, PanelChoice choice)
{
    Editor *editor = app->editor;
    int32_t action = choice.row->action;
    int32_t argument = choice.row->argument;
    if (action < EDITOR_COMMAND_COUNT) {
        editor_do(app, (EditorCommand)action);
    } else if (action >= FIELD_ROW_FIRST_ACTION) {
        field_rows_choose(app, choice);
    } else if (action == ACTION_MODE) {
        const Mode *mode = mode_get(app->content, argument);
        editor_open_board(app, mode, board_at_rank(app->content, mode, 0));
    } else if (action == ACTION_TURN) {
        turn(app, argument);
    } else if (action == ACTION_BOARD) {
        editor_open_board(app, editor->mode, argument);
    } else if (action == ACTION_FIND_BOARD && choice.typed) {
        find_board(app, choice.typed);
    } else if (action == ACTION_TOOL) {
        editor->tool = (Tool)argument;
        editor->panel.scroll = 0;
    } else if (action == ACTION_SNAP) {
        editor->snap = editor->snap == LARGEST_SNAP ? 1 : SDL_max(editor->snap * 2, SMALLEST_SNAP);
    } else if (action == ACTION_SELECT) {
        select_and_show(app, argument);
    } else if (action == ACTION_SCOPE) {
        editor->edits_kind = argument;
        editor_select(app, editor->selected);
    } else if (action == ACTION_OUTLINE) {
        editor->outline = editor->outline == argument ? NONE : argument;
    } else if (action == ACTION_FILTER && choice.typed) {
        editor->filter = arena_format(&editor->arena, "%s", choice.typed);
    } else if (action == ACTION_PALETTE_ITEM) {
        editor->palette_item = argument;
    } else if (action == ACTION_LAYER) {
        editor->layer = argument;
        editor->brush = 0;
    } else if (action == ACTION_BRUSH) {
        editor->brush = argument;
    }
}
