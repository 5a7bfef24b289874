// Keeps the keys and gamepad buttons of each control: the defaults, and the changes that the player has made.
#pragma once

#include "input/control_scheme.h"

// The bindings of one mode.
typedef struct {
    Binding items[CONTROL_COUNT];
    int32_t count;
    int32_t mode; // in mode_table
    ControlScheme scheme;
} Bindings;

// Returns the bindings of a control scheme alone.
Bindings bindings_of_scheme(const ControlScheme *scheme);

// Returns a mode's default bindings: those of its scheme, and then the pack's actions.
//
// Several actions may share a button. But an action of the pack takes its buttons away from rewinding, the map, walking
// to the mouse and the practice controls, since those would interrupt it.
Bindings bindings_usual(const Content *content, int32_t mode);

// Warns of buttons in `game.actions` that don't exist, that the menus need, or that leave another control with none.
void bindings_check(const Content *content, Diagnostics *diagnostics);

// Returns a control's name, such as "left" or "fire".
const char *bindings_name(const Bindings *bindings, const GameDef *game, int32_t control);

// Returns a control's binding, or NULL if the mode does not have that control.
const Binding *bindings_find(const Bindings *bindings, int32_t control);

// Returns whether the menus need a button, so that no control may have it.
bool bindings_is_reserved(int32_t button);

// Makes `button` an item's only button on its device. A control that is left with no button gets the item's old one.
void bindings_assign(Bindings *bindings, int32_t item, int32_t button);

// Puts one device's buttons back as they are in `usual`.
void bindings_reset(Bindings *bindings, const Bindings *usual, Device device);

// These read and write the player's changes, in the form {"fire": {"keys": ["X"], "buttons": ["a"]}}. Both skip the
// names that they don't know.
void bindings_read(Bindings *bindings, const GameDef *game, const json_t *changes);
void bindings_write(const Bindings *bindings, const Content *content, json_t *changes);
