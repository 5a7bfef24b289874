// Provides the sticks and buttons of a touch screen. A stick appears wherever a thumb is put down, away from the
// buttons. If there are two sticks, the one on the right aims.
#pragma once

#include "input/bindings.h"

enum { TOUCH_MOST_FINGERS = 8 };

// No button is less wide than this, in the units that touch_pad_lay_out is given.
#define TOUCH_SMALLEST_BUTTON 62.0F

typedef enum { STICK_MOVE, STICK_AIM, STICK_COUNT } Stick;

typedef struct {
    int32_t action;
    Vec2 centre;
    float radius;
} TouchButton;

typedef struct {
    bool is_down;
    int64_t id;
    int32_t action; // the action that the finger holds, or NONE for a stick
    Vec2 origin, at;
    Stick stick;
} Finger;

// A zeroed TouchPad has nothing on it.
typedef struct {
    TouchButton buttons[CONTROL_COUNT];
    int32_t button_count;
    int32_t stick_count;
    Vec2 stick_homes[STICK_COUNT]; // where they are shown at rest
    float stick_radius;
    Finger fingers[TOUCH_MOST_FINGERS];
} TouchPad;

// Puts a button for each bit of `actions` in the bottom right of `area`, and the sticks in its bottom corners. A
// fingertip is 40 times `unit` across.
void touch_pad_lay_out(TouchPad *pad, uint32_t actions, int32_t sticks, Rect area, float unit);

// Returns whether the event was meant for the pad. A press of a button sets its action's bit in `pressed`.
bool touch_pad_handle(TouchPad *pad, const DeviceEvent *event, uint64_t *pressed);

// Returns a bit for each action whose button is down.
uint32_t touch_pad_held(const TouchPad *pad);

// Returns the finger that is on a stick, or NULL.
const Finger *touch_pad_thumb(const TouchPad *pad, Stick stick);

// Returns how far a stick is pushed, from -1 to 1 along each axis.
Vec2 touch_pad_stick(const TouchPad *pad, Stick stick);
