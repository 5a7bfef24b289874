// Finds the control scheme of each mode, and holds the default one.
#include "input/control_scheme.h"

// The build lists a scheme here for each mode that has a folder in input/.
extern const ModePart built_in_control_schemes[];

static const Binding default_bindings[] = {
    {ACTION_JUMP, .buttons = {BUTTON_KEY(SPACE), BUTTON_KEY(W), BUTTON_KEY(UP), BUTTON_PAD(A)}},
    {ACTION_FIRE, .buttons = {BUTTON_KEY(J), BUTTON_KEY(X), BUTTON_PAD(X), BUTTON_RIGHT_TRIGGER}},
};

static const ControlScheme default_scheme = {
    .bindings = default_bindings,
    .binding_count = COUNT_OF(default_bindings),
    .sticks = 1,
    .has_touch_buttons = true,
};

void control_scheme_register(Schema *schema, const Mode *mode, const ControlScheme *scheme)
{
    assert(scheme->sticks >= 0 && scheme->sticks <= 2);
    mode_add_part(schema, mode, built_in_control_schemes, scheme);
}

const ControlScheme *control_scheme_find(const Schema *schema, const Mode *mode)
{
    const ControlScheme *scheme = mode_find_part(schema, mode, built_in_control_schemes);
    return scheme ? scheme : &default_scheme;
}
