// The `screens` table holds the texts, buttons and images of the HUD. A position is a top left corner.
#pragma once

#include "content/content.h"

typedef enum {
    BUTTON_NOTHING,
    BUTTON_PAUSE,
    BUTTON_STORE,
    BUTTON_LOAD,
    BUTTON_RESET,
    BUTTON_NEXT_WAVE,
    BUTTON_PREVIOUS_WAVE,
    BUTTON_FORWARD_WAVES,
    BUTTON_BACK_WAVES,
    BUTTON_EXTRA_LIFE,
    BUTTON_REWIND,
    BUTTON_MAP,
    BUTTON_INPUT,
} ButtonAction;

// What a dungeon draws in a button.
typedef enum { GADGET_NONE, GADGET_MAP, GADGET_WEAPONS } Gadget;

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;
typedef enum { OVERFLOW_AUTO, OVERFLOW_WRAP, OVERFLOW_SHRINK } Overflow;
typedef enum { BORDER_RECTANGLE, BORDER_CIRCLE } BorderType;

typedef struct {
    Text id;
    Vec2 position;
    LIST(Text) text; // the second, if any, shows while paused
    int32_t font;    // in font_table, or NONE
    float size;
    Color color;
    float alpha;
    int32_t align;
    float width;
    int32_t overflow;
    Flag placed;    // a supplied file may describe items that a pack doesn't have; those are not shown
    Flag is_scaled; // by screens_scale_defaults
} LabelDef;

typedef struct {
    float width, height;
} BorderSize;

typedef struct {
    int32_t type;
    BorderSize size;
} BorderDef;

typedef struct {
    LabelDef label;
    int32_t action;
    Text input;
    int32_t gadget;
    Flag on_touch;
    Color fill_color;
    BorderDef border;
} ButtonDef;

typedef struct {
    int32_t sprite;
    Vec2 position;
    float scale;
    int32_t depth;
    Text count, out_of;
    Vec2 spacing;
    float span;
} DecorationDef;

// The part of the logical plane that the window shows. A width of 0 means the game's whole screen.
typedef struct {
    BoxDef box;
    float anchor_y;
} ViewDef;

typedef struct ScreenDef {
    LIST(LabelDef) texts;
    LIST(ButtonDef) buttons;
    LIST(DecorationDef) images;
    LIST(DecorationDef) decorations;
    LIST(DecorationDef) all_images; // `images` and `decorations` together, from back to front
    Vec2 background_position;
    Flag background_placed;
    ViewDef view;
    BoxDef field;
    int32_t tall, compact;
} ScreenDef;

extern const TableType screen_table;

// Returns the rectangle around a button, in logical pixels.
Rect button_bounds(const ButtonDef *button);

// Scales the texts and buttons of the default HUD by `scale`, about the top left corner. It leaves alone those that a
// pack has changed, and the screens that have a `view` of their own.
void screens_scale_defaults(Loader *loader, float scale);
