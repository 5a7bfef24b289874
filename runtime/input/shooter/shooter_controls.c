// Defines the shooter's controls. The ship follows the mouse or a finger, and there are keys for practice.
#include "input/control_scheme.h"

static const Binding bindings[] = {
    {ACTION_FIRE,
     .buttons = {BUTTON_KEY(SPACE), BUTTON_PAD(A), BUTTON_RIGHT_TRIGGER, BUTTON_PAD(X), BUTTON_PAD(RIGHTSHOULDER)}},
    {ACTION_NEXT_WAVE, {BUTTON_KEY(RIGHTBRACKET)}, .is_practice = true},
    {ACTION_PREVIOUS_WAVE, {BUTTON_KEY(LEFTBRACKET)}, .is_practice = true},
    {ACTION_FORWARD_WAVES, {BUTTON_KEY(PAGEUP)}, .is_practice = true},
    {ACTION_BACK_WAVES, {BUTTON_KEY(PAGEDOWN)}, .is_practice = true},
    {ACTION_EXTRA_LIFE, {BUTTON_KEY(EQUALS)}, .is_practice = true},
};

const ControlScheme shooter_control_scheme = {
    .bindings = bindings,
    .binding_count = COUNT_OF(bindings),
    .pointer_steers = true,
    .fire_name = "fire",
};
