// Opens and closes the editor, commits its edits, and handles its keys.
#include "app/editor/editor.h"

#include "app/app_state.h"
#include "app/screen.h"
#include "app/tools/hot_reload.h"
#include "cli/launch.h"
#include "content/load.h"
#include "edit/writing.h"
#include "world/player.h"
#include "world/tags.h"
#include "world/transform.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_SNAP = 8 };

Content *editor_load(App *app, Diagnostics *diagnostics)
{
    AppOptions options = app_options(app);
    ContentRequest request = launch_request(&options.content, &app->schema, SEVERITY_WARNING);
    drafts_lay_over(&app->editor->drafts, &request, &app->frame_arena);
    return launch_load(&options.content, &request, diagnostics);
}

const Piece *editor_selection(const Editor *editor)
{
    return board_find(editor->board, editor->selected);
}

bool editor_is_plain(const World *world, const Piece *piece)
{
    return !object_exists(world, piece->id) || !world_view_frame(world, piece->id.index);
}

bool editor_is_busy(const App *app)
{
    return app->editor && app->editor->gesture.kind != GESTURE_NONE;
}

static void find_outlines(Editor *editor)
{
    const Piece *piece = editor_selection(editor);
    editor->selected = piece ? editor->selected : NONE;
    editor->edits_kind &= piece && piece->kind;
    editor->outlines = piece ? outlines_of(editor->board, piece, editor->edits_kind) : (Outlines){0};
    editor->outline = editor->outline < editor->outlines.count ? editor->outline : NONE;
}

// A piece that has a picture gets handles only when the user asks, as they would cover it and be dragged by accident.
void editor_select(App *app, int32_t key)
{
    Editor *editor = app->editor;
    if (key != editor->selected) {
        const Piece *piece = board_find(editor->board, key);
        const World *world = editor->board->game->world;
        editor->selected = key;
        editor->outline =
            editor->board->type->outlines_plain_pieces && piece && editor_is_plain(world, piece) ? 0 : NONE;
        editor->panel.scroll = editor->tool == TOOL_SELECT ? 0 : editor->panel.scroll;
    }
    find_outlines(editor);
}

static void lay_out(App *app, int32_t index)
{
    Editor *editor = app->editor;
    board_close(editor->board);
    const Board *board = editor->board = board_open(app->content, editor->mode, index);
    editor->id = arena_format(&editor->arena, "%s", board->entry->key);
    editor->palette_item = editor->palette_item < board->palette_count ? editor->palette_item : NONE;
    editor->layer = editor->layer < board->layer_count ? editor->layer : 0;
    editor->brush =
        board->layer_count > 0 && editor->brush < board->layers[editor->layer].brush_count ? editor->brush : 0;
    editor->gesture.kind = GESTURE_NONE;
    bool is_useless =
        editor->tool == TOOL_PAINT ? board->layer_count == 0 : editor->tool == TOOL_PLACE && board->palette_count == 0;
    editor->tool = is_useless ? TOOL_SELECT : editor->tool;
    find_outlines(editor);
}

void editor_open_board(App *app, const Mode *mode, int32_t index)
{
    Editor *editor = app->editor;
    bool is_new_mode = mode != editor->mode;
    if (is_new_mode) {
        editor->palette_item = NONE;
        editor->brush = 1;
    }
    editor->mode = mode;
    editor->selected = NONE;
    editor->zoom = 0;
    editor->panel.scroll = 0;
    lay_out(app, index);
    if (is_new_mode) {
        editor->tool = editor->board->palette_count == 0 && editor->board->layer_count > 0 ? TOOL_PAINT : TOOL_SELECT;
    }
}

static void open_first_board(App *app)
{
    GameOptions start = app->session.new_game.options;
    const Mode *mode = game_options_mode(app->content, start);
    const BoardType *type = board_type(app->content, mode);
    int32_t index = start.place != NONE ? start.place : mode->first_place(app->content);
    if (type->table) {
        const char *id = type->option ? start_options_get(&app->options.start, type->option).text : NULL;
        index = id ? SDL_max(content_find(app->content, type->table, id), 0) : 0;
    }
    editor_open_board(app, mode, index);
}

void editor_refresh(App *app)
{
    int32_t index = board_index(app->content, app->editor->mode, app->editor->id);
    if (index != NONE) {
        lay_out(app, index);
    } else {
        open_first_board(app);
    }
}

void editor_show(App *app)
{
    session_end(&app->session);
    screens_restart(app, &editor_screen);
}

static void enter(App *app)
{
    bool is_new = !app->editor;
    if (is_new) {
        app->editor = ARENA_NEW(&app->arena, Editor, 1);
        app->editor->snap = USUAL_SNAP;
        app->editor->filter = "";
        app->editor->panel = PANEL_FRESH;
        open_first_board(app);
    }
    app->editor->gesture.kind = GESTURE_NONE;
    visual_effects_clear(&app->world_view.effects);
    audio_set_music(app->audio, NONE);
    if (is_new) {
        editor_restore_unsaved(app);
    }
}

void editor_close(App *app)
{
    Editor *editor = app->editor;
    if (editor) {
        drafts_put_aside(&editor->drafts, stderr);
        recovery_write(&editor->recovery, &editor->drafts); // the file now names the copies that were put aside
        recovery_close(&editor->recovery);
        drafts_free(&editor->drafts);
        board_close(editor->board);
        arena_free(&editor->arena);
        app->editor = NULL;
    }
}

bool editor_load_drafts(App *app, bool keeps_errors)
{
    Diagnostics diagnostics = {0};
    Content *content = editor_load(app, &diagnostics);
    app_clear_notice(app);
    if (content) {
        reload_use(app, content, &diagnostics);
        editor_refresh(app);
    } else if (keeps_errors) {
        reload_keep_problems(app, &diagnostics);
    } else {
        app_notify(app,
                   arena_format(&app->frame_arena, "That edit was not made:\n%s",
                                diagnostics_first_error(&diagnostics)->message),
                   true);
    }
    diagnostics_free(&diagnostics);
    return content;
}

Drafts *editor_begin(App *app)
{
    Editor *editor = app->editor;
    ARENA_PUSH(&editor->arena, editor->edited, editor->edited_count, ((BoardName){editor->mode, editor->id}));
    drafts_begin(&editor->drafts);
    return &editor->drafts;
}

bool editor_commit(App *app, bool is_written)
{
    Drafts *drafts = &app->editor->drafts;
    if (!is_written) {
        app_notify(app, "That edit was not made: its file has changed on disk", true);
    } else if (editor_load_drafts(app, false)) {
        bool has_changed = drafts_end(drafts);
        editor_keep_unsaved(app);
        return has_changed;
    }
    drafts_cancel(drafts);
    editor_refresh(app); // a drag has moved things on the board
    return false;
}

// Returns the same address in content that has been loaded since.
static const Address *find_again(Arena *arena, const Content *content, const Address *address)
{
    if (!address->parent) {
        return address_entry(arena, content, address->table, content_find(content, address->table, address->key));
    }
    const Address *parent = find_again(arena, content, address->parent);
    return address->key ? address_member(parent, address->key) : address_item(parent, address->index);
}

void editor_remove(App *app, const Address *address)
{
    Drafts *drafts = editor_begin(app);
    bool is_written = write_removal(drafts, address);
    Diagnostics unheard = {0};
    Content *content = is_written && address->key ? editor_load(app, &unheard) : NULL;
    const Address *left = content ? find_again(&app->frame_arena, content, address) : NULL;
    is_written &= !left || !left->node || write_removal(drafts, left);
    content_free(content);
    diagnostics_free(&unheard);
    editor_commit(app, is_written);
}

bool editor_save(App *app)
{
    Drafts *drafts = &app->editor->drafts;
    int32_t count = drafts_unsaved(drafts);
    const char *problem = drafts_save(drafts, &app->frame_arena);
    const char *saved = count == 0 ? "There is nothing to save"
                                   : arena_format(&app->frame_arena, "Saved %d file%s", count, count == 1 ? "" : "s");
    app_notify(app, problem ? problem : saved, problem);
    if (problem) {
        fprintf(stderr, "starcrypt: %s\n", text_printable(&app->frame_arena, problem));
    }
    editor_keep_unsaved(app);
    return !problem;
}

// Where the mode allows it, the hero starts under the pointer.
static void play(App *app)
{
    const Editor *editor = app->editor;
    Game *game =
        board_start_game(app->content, editor->mode, editor->board->entry->index, app->session.new_game.options);
    Projection view = editor_projection(app);
    Vec2 point = projection_to_world(&view, editor->pointer);
    ObjectId hero = player_hero(game->world, 0);
    if (editor->board->type->starts_at_pointer && editor->has_pointer && rect_contains(editor->board->extent, point) &&
        object_exists(game->world, hero)) {
        transform_teleport(game->world, hero, point);
        game_settle(game);
    }
    session_start_with(&app->session, game);
}

// Undoes or redoes a change, and opens the board where it was made, so that the user sees what happens.
static void retrace(App *app, bool undoes)
{
    Editor *editor = app->editor;
    Drafts *drafts = &editor->drafts;
    if (!(undoes ? drafts_undo(drafts) : drafts_redo(drafts))) {
        return;
    }
    BoardName board = editor->edited[drafts->changes[drafts->done - !undoes].gesture - 1];
    editor_load_drafts(app, true);
    editor_keep_unsaved(app);
    int32_t index = board_index(app->content, board.mode, board.id);
    bool is_shown = board.mode == editor->mode && strcmp(board.id, editor->id) == 0;
    if (!is_shown && index != NONE) {
        editor_open_board(app, board.mode, index);
    }
}

void editor_do(App *app, EditorCommand command)
{
    Editor *editor = app->editor;
    const Piece *piece = editor_selection(editor);
    if (command == EDITOR_UNDO || command == EDITOR_REDO) {
        retrace(app, command == EDITOR_UNDO);
    } else if (command == EDITOR_SAVE) {
        editor_save(app);
    } else if (command == EDITOR_REVERT) {
        screens_push(app, &unsaved_screen, UNSAVED_REVERTING);
    } else if (command == EDITOR_PLAY) {
        play(app);
    } else if (command == EDITOR_DELETE && piece) {
        editor_select(app, NONE);
        editor_remove(app, piece->address);
    } else if (command == EDITOR_FIT) {
        editor->zoom = 0;
    }
}

static EditorCommand command_for(const DeviceEvent *event)
{
    if (event->shortcut == 's') {
        return EDITOR_SAVE;
    }
    if (event->command == COMMAND_EDIT) {
        return EDITOR_PLAY;
    }
    if (event->button == BUTTON_KEY(HOME)) {
        return EDITOR_FIT;
    }
    return event->button == BUTTON_KEY(DELETE) || event->button == BUTTON_KEY(BACKSPACE) ? EDITOR_DELETE
                                                                                         : EDITOR_COMMAND_COUNT;
}

static void press_key(App *app, const DeviceEvent *event)
{
    Editor *editor = app->editor;
    int32_t button = event->button;
    Vec2 arrow = {(float)((button == BUTTON_KEY(RIGHT)) - (button == BUTTON_KEY(LEFT))),
                  (float)((button == BUTTON_KEY(DOWN)) - (button == BUTTON_KEY(UP)))};
    if (button == BUTTON_KEY(ESCAPE) && editor->gesture.kind != GESTURE_NONE) {
        editor_refresh(app);
    } else if (editor->gesture.kind != GESTURE_NONE) {
        return;
    } else if (button == BUTTON_KEY(ESCAPE)) {
        editor->selected = editor->tool == TOOL_SELECT ? NONE : editor->selected;
        editor->tool = TOOL_SELECT;
        editor_select(app, editor->selected);
    } else if (!vec_is_zero(arrow)) {
        editor_nudge(app, arrow);
    } else if (event->shortcut == 'z' || event->shortcut == 'y') {
        editor_do(app, event->shortcut == 'z' && !event->is_shifted ? EDITOR_UNDO : EDITOR_REDO);
    } else if (event->kind == DEVICE_EVENT_BUTTON) {
        editor_do(app, command_for(event));
    }
}

// An event that ends typing goes on to do its own work, unless that would hide why the text was refused.
static bool panel_takes(App *app, const DeviceEvent *event)
{
    Panel panel = editor_panel(app);
    PanelChoice choice = panel_handle(&panel, event);
    app->editor->has_pointer &= !choice.is_taken || !device_event_has_point(event);
    if (choice.row) {
        editor_choose(app, choice);
    }
    bool is_refused = choice.row && app->notice_is_bad && app->now < app->notice_until;
    return choice.is_taken || (choice.typed && (is_refused || panel_takes(app, event)));
}

static bool handle(App *app, Screen *screen, const DeviceEvent *event)
{
    (void)screen;
    if (!editor_is_busy(app) && panel_takes(app, event)) {
        return true;
    }
    if (device_event_is_keystroke(event)) {
        press_key(app, event);
    } else {
        editor_handle_pointer(app, event);
    }
    return true;
}

const ScreenType editor_screen = {
    .name = "editor", .enter = enter, .handle = handle, .draw = editor_draw, .is_tool = true};
