// The editor of waves, scenes and rooms.
//
// An edit changes the text of a draft, and the content is then loaded again. So what is shown is always what the files
// would give, and an edit that the loader refuses is taken back with its reason.
#pragma once

#include "edit/layers.h"
#include "edit/outlines.h"
#include "edit/recovery.h"
#include "render/projection.h"
#include "ui/tools/panel.h"

typedef struct App App;

typedef enum { TOOL_SELECT, TOOL_PLACE, TOOL_PAINT, TOOL_COUNT } Tool;
typedef enum { GESTURE_NONE, GESTURE_PAN, GESTURE_MOVE, GESTURE_RESIZE, GESTURE_PAINT } GestureKind;

enum { GESTURE_MOST_CELLS = 4096 };

// What a pointer is in the middle of. It changes nothing until it ends.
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
    bool edits_kind;  // the fields shown are those of its enemy or prefab
    Outlines outlines;
    int32_t outline, stock, layer, brush; // indices; the first two may be NONE
    const char *filter;                   // of the palette
    int32_t snap;                         // in pixels

    Vec2 focus;
    float zoom; // 0 until the board has been fitted into the window
    Vec2 pointer;
    bool has_pointer;
    Gesture gesture;
    PanelState panel;
} Editor;

// Opens it on the board that the options name, or goes back to it from a game.
void editor_show(App *app);
void editor_close(App *app);

// The content as the drafts have it, or NULL.
Content *editor_load(App *app, Diagnostics *diagnostics);

// Call when the content has been replaced.
void editor_refresh(App *app);

// Whether a pointer is in the middle of something that new content would undo.
bool editor_is_busy(const App *app);

// Gives whether the program may end. With unsaved changes it asks first.
bool editor_allows_quit(App *app);

// The rest is for its own parts.

// Why the screen about unsaved changes is open.
typedef enum { UNSAVED_REVERTING, UNSAVED_QUITTING, UNSAVED_RESTORED } UnsavedReason;

// Brings back the changes that an earlier editor left unsaved, and offers to throw them away.
void editor_restore_unsaved(App *app);

// Updates the recovery file. Call it whenever the drafts have changed or have been saved.
void editor_keep_unsaved(App *app);

// These give false after showing why not. With `keeps_errors`, the drafts' errors stay on the screen.
bool editor_load_drafts(App *app, bool keeps_errors);
bool editor_save(App *app);

void editor_open_board(App *app, const Mode *mode, int32_t index);
void editor_select(App *app, int32_t key);
const Piece *editor_selection(const Editor *editor);

// Whether it has no picture.
bool editor_is_plain(const World *world, const Piece *piece);

// An edit is some writes between these. `is_written` is whether they all gave true. Gives whether it was kept.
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

// Where on the screen a handle of an outline is, if its box is `box`.
Vec2 editor_handle_point(const Projection *view, const Outline *outline, Rect box, Vec2 handle);

void editor_handle_pointer(App *app, const DeviceEvent *event);
void editor_nudge(App *app, Vec2 direction);
void editor_draw(App *app);

Panel editor_panel(App *app);
void editor_choose(App *app, PanelChoice choice);
