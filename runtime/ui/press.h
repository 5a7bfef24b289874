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

static inline bool device_event_has_point(const DeviceEvent *event)
{
    return event->kind == DEVICE_EVENT_POINT || event->kind == DEVICE_EVENT_PRESS ||
           event->kind == DEVICE_EVENT_RELEASE;
}

// `under` is the button under the event's point, or NONE. Returns the button that has now been clicked, or NONE.
static inline int32_t press_follow(Press *press, const DeviceEvent *event, int32_t under)
{
    bool own = press->held != NONE && press->finger == event->finger;
    if (event->device == DEVICE_MOUSE || own || event->kind == DEVICE_EVENT_PRESS) {
        press->hovered = event->device == DEVICE_TOUCH && event->kind == DEVICE_EVENT_RELEASE ? NONE : under;
    }
    if (event->kind == DEVICE_EVENT_PRESS && (under != NONE || own)) {
        press->held = under;
        press->finger = event->finger;
    } else if (event->kind == DEVICE_EVENT_RELEASE && own) {
        int32_t clicked = press->held == under ? under : NONE;
        press->held = NONE;
        return clicked;
    }
    return NONE;
}
