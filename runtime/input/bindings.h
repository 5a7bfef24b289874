// Which keys and gamepad buttons work each control: as the game comes, and as the player has changed them.
#pragma once

#include "input/devices.h"
#include "world/game_def.h"

// A control is an InputAction, or one of these.
enum {
    CONTROL_LEFT = 32,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_REWIND,
    CONTROL_AIM_LEFT,
    CONTROL_AIM_RIGHT,
    CONTROL_AIM_UP,
    CONTROL_AIM_DOWN,
    CONTROL_WALK, // toward the mouse
    CONTROL_MAP,
    CONTROL_COUNT
};

enum { BINDING_MAX_BUTTONS = 16 };

typedef struct {
    int32_t control;
    int32_t buttons[BINDING_MAX_BUTTONS]; // 0 where there is none
    bool is_practice;                     // the options don't list it, and any other control may take its key
} Binding;

typedef struct {
    Binding items[CONTROL_COUNT];
    int32_t count;
    ModeKind mode; // each has its own
} Bindings;

// A mode's built-in controls, then the pack's actions.
Bindings bindings_usual(const GameDef *game, ModeKind mode);

// Warns of keys and buttons in `game.actions` that don't exist.
void bindings_check(const Content *content, Diagnostics *diagnostics);

// Such as "left" or "fire".
const char *bindings_name(const Bindings *bindings, const GameDef *game, int32_t control);

// NULL if the control is not one of these.
const Binding *bindings_find(const Bindings *bindings, int32_t control);

// Whether the menus need a button too much to give it away.
bool bindings_is_reserved(int32_t button);

// Makes `button` the only one of its device for an item. A control that this would leave with none gets the old one.
void bindings_assign(Bindings *bindings, int32_t item, int32_t button);

// Puts one device's buttons back as they are in `usual`.
void bindings_reset(Bindings *bindings, const Bindings *usual, Device device);

// The player's changes, as {"fire": {"keys": ["X"], "buttons": ["a"]}}. Reading skips what it doesn't know, and
// writing leaves that as it is.
void bindings_read(Bindings *bindings, const GameDef *game, const json_t *changes);
void bindings_write(const Bindings *bindings, const GameDef *game, json_t *changes);
