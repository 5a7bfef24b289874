// Tracks a mouse or finger over a set of buttons. A button acts when a press both begins and ends on it, so one that
// began anywhere else never does.
#pragma once

#include "input/devices.h"

// Start with PRESS_IDLE.
typedef struct {
    int32_t hovered, held; // buttons, or NONE
    int64_t finger;
} Press;

#define PRESS_IDLE ((Press){.hovered = NONE, .held = NONE})

static inline bool signal_points(const Signal *signal)
{
    return signal->kind == SIGNAL_POINT || signal->kind == SIGNAL_PRESS || signal->kind == SIGNAL_RELEASE;
}

// `under` is the button under the signal's point, or NONE. Gives the button that has now been clicked, or NONE.
static inline int32_t press_follow(Press *press, const Signal *signal, int32_t under)
{
    bool own = press->held != NONE && press->finger == signal->finger;
    if (signal->device == DEVICE_MOUSE || own || signal->kind == SIGNAL_PRESS) {
        press->hovered = signal->device == DEVICE_TOUCH && signal->kind == SIGNAL_RELEASE ? NONE : under;
    }
    if (signal->kind == SIGNAL_PRESS && (under != NONE || own)) {
        press->held = under;
        press->finger = signal->finger;
    } else if (signal->kind == SIGNAL_RELEASE && own) {
        int32_t clicked = press->held == under ? under : NONE;
        press->held = NONE;
        return clicked;
    }
    return NONE;
}
