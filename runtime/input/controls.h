// Signals from every device, as the one InputState that the simulation sees. Whichever device was used last steers.
//
// Where ControlScheme.pointer_steers is set, the hero follows the mouse or a finger. Elsewhere the mouse aims, and a
// finger works the touch pad.
#pragma once

#include "input/touch_pad.h"

// What a finger drags.
typedef struct {
    Vec2 position;
    Rect reach; // where its centre can go
} Draggable;

// A zeroed Controls is ready to be bound.
typedef struct {
    uint64_t meanings[BUTTON_COUNT]; // a bit for each control that a button works
    bool pointer_steers;
    bool autofire;
    bool down[BUTTON_COUNT];
    uint64_t pressed; // the controls that went down since the last step

    Device steering;
    Vec2 stick, aim;
    TouchPad pad;
    Vec2 mouse, mouse_rest; // and where it was when it stopped steering
    bool mouse_seen, mouse_down;
    bool mouse_aims; // it has been used since the last attack by another device
    bool finger_down;
    int64_t finger;
    Vec2 grip, finger_goal; // the ship's place from the finger, and in the field
} Controls;

void controls_bind(Controls *controls, const Bindings *bindings);

// Whether a signal is of a button that works a control, and so should mean nothing else while the game runs.
bool controls_claim(const Controls *controls, const DeviceEvent *event);

// Whether a signal is the press of a button that works this control.
bool controls_means(const Controls *controls, const DeviceEvent *event, int32_t control);

// Give this every signal, but a DEVICE_EVENT_PRESS only if it began in the game rather than on a button or menu.
void controls_handle(Controls *controls, const DeviceEvent *event, Draggable ship);

// Presses an action once, as a button on the screen does.
void controls_press(Controls *controls, int32_t action);

// Forgets the presses and pointing that were meant for a menu. What is held stays held.
void controls_forget(Controls *controls);

// Whether a key or button that rewinds is held. The simulation never sees that.
bool controls_rewinding(const Controls *controls);

// Whether the button is held that walks toward the mouse. The caller knows which way that is.
bool controls_walking(const Controls *controls);

// The input for one step. A press is in just one. Its pointer is a point of the screen.
InputState controls_take(Controls *controls);
