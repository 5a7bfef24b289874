// Declares the editor of waves, scenes and rooms.
//
// An edit changes the text of a draft, and the content is then loaded again. So what is shown is always what the files
// would give, and an edit that the loader refuses is taken back with its reason.
#pragma once

#include "app/screen_type.h"
#include "edit/layers.h"
#include "edit/outlines.h"
#include "edit/recovery.h"
#include "render/projection.h"
#include "ui/tools/panel.h"

typedef enum { TOOL_SELECT, TOOL_PLACE, TOOL_PAINT, TOOL_COUNT } Tool;
typedef enum { GESTURE_NONE, GESTURE_PAN, GESTURE_MOVE, GESTURE_RESIZE, GESTURE_PAINT } GestureKind;

enum { GESTURE_MOST_CELLS = 4096 };

// A drag that is under way. It changes no draft until it ends.
typedef struct {
    GestureKind kind;
    Vec2 start; // on the screen
    bool has_moved;
    Vec2 anchor; // where the piece would go
    Vec2 handle; // -1, 0 or 1 each way: the sides of the outline that it holds
    Rect box;    // that the outline would become
    Cell cells[GESTURE_MOST_CELLS];
    int32_t cell_count;
} Gesture;

typedef struct {
    const Mode *mode;
    const char *id;
} BoardName;

typedef struct Editor {
    Drafts drafts;
    Recovery recovery;
    bool is_unprotected; // the recovery file could not be written, and the user has been told
    const Mode *mode;
    const char *id; // of the board's entry
    Board *board;
    BoardName *edited; // where each of the drafts' gestures was made
    int32_t edited_count;
    Arena arena;

    Tool tool;
    int32_t selected; // a piece's key, or NONE
    bool edits_kind;  // the panel shows the fields of the selected piece's enemy or prefab
    Outlines outlines;
    int32_t outline, palette_item, layer, brush; // indices; the first two may be NONE
    const char *filter;                          // of the palette
    int32_t snap;                                // in pixels

    Vec2 focus;
    float zoom; // 0 until the board has been fitted into the window
    Vec2 pointer;
    bool has_pointer;
    Gesture gesture;
    PanelState panel;
} Editor;

// Opens the editor on the board that the options name, or goes back to the editor from a game.
void editor_show(App *app);
void editor_close(App *app);

// Loads the content with the drafts in place of their files. Returns NULL if the content has errors.
Content *editor_load(App *app, Diagnostics *diagnostics);

// Lays out the board again. Call this when the content has been replaced.
void editor_refresh(App *app);

// Returns whether a drag is under way, which new content would cancel.
bool editor_is_busy(const App *app);

// Returns whether the program may end. If there are unsaved changes, it asks the user first.
bool editor_allows_quit(App *app);

// The rest of this header is for the editor's own files.

// Why the screen about unsaved changes is open.
typedef enum { UNSAVED_REVERTING, UNSAVED_QUITTING, UNSAVED_RESTORED } UnsavedReason;

// Brings back the changes that an earlier editor left unsaved, and offers to throw them away.
void editor_restore_unsaved(App *app);

// Updates the recovery file. Call it whenever the drafts have changed or have been saved.
void editor_keep_unsaved(App *app);

// These return false after showing why they failed. With `keeps_errors`, the drafts' errors stay on the screen.
bool editor_load_drafts(App *app, bool keeps_errors);
bool editor_save(App *app);

void editor_open_board(App *app, const Mode *mode, int32_t index);
void editor_select(App *app, int32_t key);
const Piece *editor_selection(const Editor *editor);

// Returns whether a piece has no picture.
bool editor_is_plain(const World *world, const Piece *piece);

// An edit is a series of writes between these two calls. `is_written` says whether all the writes succeeded.
// editor_commit returns whether the edit was kept.
Drafts *editor_begin(App *app);
bool editor_commit(App *app, bool is_written);

// Removes a member, whether it is the entry's own, inherited, or both.
void editor_remove(App *app, const Address *address);

typedef enum {
    EDITOR_UNDO = 1,
    EDITOR_REDO,
    EDITOR_SAVE,
    EDITOR_REVERT,
    EDITOR_PLAY,
    EDITOR_DELETE,
    EDITOR_FIT,
    EDITOR_COMMAND_COUNT
} EditorCommand;

void editor_do(App *app, EditorCommand command);

Projection editor_projection(const App *app);
Rect editor_piece_bounds(const Editor *editor, const Piece *piece);
Vec2 editor_snap(const Editor *editor, Vec2 point);

// Returns where on the screen a handle of an outline is, if the outline's box is `box`.
Vec2 editor_handle_point(const Projection *view, const Outline *outline, Rect box, Vec2 handle);

void editor_handle_pointer(App *app, const DeviceEvent *event);
void editor_nudge(App *app, Vec2 direction);
void editor_draw(App *app, const Screen *screen, bool is_top);

Panel editor_panel(App *app);
void editor_choose(App *app, PanelChoice choice);

// The actions of the rows in field_rows.c start here.
enum { FIELD_ROW_FIRST_ACTION = 100 };

// Adds a row for each field of an entry, a spawn or an object. The addresses are made in the frame's arena. `hidden`
// ends with NULL, and names the fields that are edited in another way.
void field_rows_describe(Panel *panel, const Address *address, const char *const *hidden);
void field_rows_choose(App *app, PanelChoice choice);
