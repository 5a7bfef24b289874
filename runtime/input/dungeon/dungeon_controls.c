// Defines a dungeon's controls. One hand walks while the other aims.
#include "input/control_scheme.h"

static const Binding bindings[] = {
    {ACTION_FIRE, .buttons = {BUTTON_KEY(J), BUTTON_PAD(X), BUTTON_RIGHT_TRIGGER}},
    {CONTROL_WALK, .buttons = {BUTTON_RIGHT_MOUSE}},
    {CONTROL_MAP, .buttons = {BUTTON_KEY(TAB), BUTTON_KEY(M), BUTTON_PAD(BACK)}},
};

const ControlScheme dungeon_control_scheme = {
    .bindings = bindings,
    .binding_count = COUNT_OF(bindings),
    .arrows_aim = true,
    .sticks = 2,
};
