// Describes how the window shows a mode: its field, HUD, banners, statistics and titles.
//
// Every member of a ModeView is optional. A mode without any view shows its whole AREA_FIELD, scaled to fit the window,
// under the screen "mainScreen". For its controls see input/control_scheme.h, and for its menus app/mode_menu.h.
#pragma once

#include "modes/mode.h"
#include "render/projection.h"

// This header is installed, and the headers that define these types are not.
typedef struct Canvas Canvas;
typedef struct Menu Menu;
typedef struct ScreenDef ScreenDef;
typedef struct Ui Ui;
typedef struct VisualEffects VisualEffects;
typedef struct WorldView WorldView;

// What is known about the frame that is being drawn.
typedef struct {
    Canvas *canvas; // see render/canvas/shapes.h
    WorldView *world_view;
    const World *world;
    const ScreenDef *screen; // the HUD
    Rect field;              // the part of the screen that shows the world
    float between;           // how far the time is from the step before the last to the last, from 0 to 1
    double time;             // in steps; it goes on after the game has ended
} ViewFrame;

typedef struct {
    // Returns the HUD's index in screen_table, or NONE.
    int32_t (*screen)(const World *world);
    // Returns the part of the screen that shows the world. By default the HUD's `field` says.
    Rect (*field)(const World *world);
    // Returns how the world lies on the screen.
    Projection (*projection)(const ViewFrame *frame);
    // Draws the world within the field. It may call mode_view_draw_plain, and then draw more.
    void (*draw)(const ViewFrame *frame);
    // Runs after each step, in place of visual_effects_step. It may move the camera or clear the effects.
    void (*step_effects)(VisualEffects *effects, const World *world);

    // Draws the banners and cards that lie over the field while the game runs.
    void (*draw_banners)(Ui *ui, const World *world);
    // Draws what a button of the HUD `shows` in place of a text. `gadget` is a Gadget.
    void (*draw_gadget)(const Ui *ui, const World *world, int32_t gadget, Rect box);
    // Draws the map within its panel. Without this, the mode has no map.
    void (*draw_map)(const Ui *ui, const World *world, Rect panel);
    // Returns the text of the readout at an index of Mode.readouts.
    const char *(*readout)(const Ui *ui, const World *world, int32_t index);
    // Adds facts to the pause menu, or `in_full` to the end screen. By default they are the score and the time.
    void (*add_statistics)(Menu *menu, const Ui *ui, const World *world, bool in_full);

    // Returns the title of the game with this Mode.starting_place. The content may no longer have that place.
    const char *(*starting_place_title)(const Ui *ui, const char *starting_place);
    // Returns what a list of saves calls a place. `floor` is 0 in a mode without floors. By default it is the id.
    const char *(*place_title)(const Ui *ui, const char *id, int32_t floor);

    // Returns a bit for each action that gets a prompt and a touch button. By default all actions do.
    uint32_t (*actions)(const World *world);
    // Returns whether the player has left the start of the game, and so no longer needs the card of controls.
    bool (*is_past_opening)(const World *world);

    float card_depth; // where that card's middle is, as a share of the field's height from its top; 0 means 0.84
    bool has_boss_bars_on_top; // otherwise they are at the foot of the field, clear of a HUD that lies over its top
    const char *ending_key;    // the end screen shows the strings KEY.wonText, KEY.lostText and KEY.retry
} ModeView;

// Gives a view to a mode that the program has registered. The view must outlive the schema.
void mode_view_register(Schema *schema, const Mode *mode, const ModeView *view);

// Returns the index of an entry of `screens` for ModeView.screen, or NONE if there is no such entry.
int32_t mode_view_find_screen(const Content *content, const char *id);

// Returns the view of a world's mode. For a mode without one, all members are zero.
const ModeView *mode_view_of(const World *world);

// Each of these calls the view's member of the same name, or else does what is usual. On the title screen, where there
// is no game, mode_view_screen takes NULL for the world.
int32_t mode_view_screen(const Content *content, const World *world);
Rect mode_view_field(const World *world, const ScreenDef *screen, const Canvas *canvas);
Projection mode_view_projection(const ViewFrame *frame);
void mode_view_draw(const ViewFrame *frame);
void mode_view_step_effects(VisualEffects *effects, const World *world);
uint32_t mode_view_actions(const World *world);

// Returns a string of the end screen. `name` is "wonText", "lostText" or "retry".
const char *mode_view_ending(const Ui *ui, const World *world, const char *name);

// These take a mode by its name, since a save may come from a program that has other modes. `starting_place` may be "".
const char *mode_view_game_title(const Ui *ui, const char *mode, const char *starting_place);
const char *mode_view_place_title(const Ui *ui, const char *mode, const char *id, int32_t floor);

// Draws the terrain, objects, shots and effects through the view's projection, which must be flat.
void mode_view_draw_plain(const ViewFrame *frame);

// These help ModeView.add_statistics, and are defined in readouts.c. `key` names the string that labels the fact.
void statistics_add_readout(Menu *menu, const Ui *ui, const World *world, const char *key, const char *readout);
void statistics_add_count(Menu *menu, const Ui *ui, const char *key, double count);
void statistics_add_score_and_time(Menu *menu, const Ui *ui, const World *world);
