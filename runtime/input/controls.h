// Turns the events of every device into the one InputState that the simulation sees.
//
// The device that was used last steers. Where ControlScheme.pointer_steers is set, the hero follows the mouse or a
// finger. Elsewhere the mouse aims, and a finger works the touch pad.
#pragma once

#include "input/touch_pad.h"

// The object that a finger drags.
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
    Vec2 mouse, mouse_rest; // `mouse_rest` is where the mouse was when it stopped steering
    bool mouse_seen, mouse_down;
    bool mouse_aims; // the mouse has been used since the last attack by another device
    bool finger_down;
    int64_t finger;
    Vec2 grip, finger_goal; // the ship's offset from the finger, and its goal in the field
} Controls;

void controls_bind(Controls *controls, const Bindings *bindings);

// Returns whether an event comes from a button that works a control. While the game runs, such an event should mean
// nothing else.
bool controls_claim(const Controls *controls, const DeviceEvent *event);

// Returns whether an event is the press of a button that works this control.
bool controls_means(const Controls *controls, const DeviceEvent *event, int32_t control);

// Call this with every event. Leave out a DEVICE_EVENT_PRESS that began on a button or a menu.
void controls_handle(Controls *controls, const DeviceEvent *event, Draggable ship);

// Presses an action once, as a button on the screen does.
void controls_press(Controls *controls, int32_t action);

// Forgets the presses and pointing that were meant for a menu. What is held stays held.
void controls_forget(Controls *controls);

// Returns whether a key or button of a control is held. This is for the controls that the simulation never sees, such
// as CONTROL_REWIND and CONTROL_WALK.
bool controls_is_held(const Controls *controls, int32_t control);

// Returns the input for one step. Each press is reported only once. The pointer is a point of the screen.
InputState controls_take(Controls *controls);
