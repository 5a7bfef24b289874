// Describes how a mode is controlled: its default bindings, and what the mouse and a finger do.
//
// A mode without a scheme has a character that walks, jumps and attacks. The mouse aims, and a touch screen shows one
// stick with buttons beside it.
#pragma once

#include "input/devices.h"
#include "modes/mode.h"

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

// The keys and gamepad buttons of one control.
typedef struct {
    int32_t control;
    int32_t buttons[BINDING_MAX_BUTTONS]; // 0 where there is none
    bool is_practice;                     // the options don't list it, and any other control may take its key
} Binding;

typedef struct {
    // The default bindings. Leave out moving, aiming and rewinding, which are added for you.
    const Binding *bindings;
    int32_t binding_count;

    bool pointer_steers;    // the hero follows the mouse or a finger; otherwise the mouse aims
    bool arrows_aim;        // the arrow keys aim and fire, so only WASD moves
    int32_t sticks;         // on a touch screen: 0, 1 to move, or 2 to move and aim
    bool has_touch_buttons; // a touch screen has buttons for fire and jump, as well as for the pack's actions
    const char *fire_name;  // what the options and prompts call ACTION_FIRE; NULL means "attack"
} ControlScheme;

// Gives a control scheme to a mode that the program has registered. The scheme must outlive the schema.
void control_scheme_register(Schema *schema, const Mode *mode, const ControlScheme *scheme);

// Returns the mode's control scheme, or the default one.
const ControlScheme *control_scheme_find(const Schema *schema, const Mode *mode);
