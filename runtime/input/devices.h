// Turns SDL's events from the keyboard, mouse, touch screen and gamepads into one kind of event, in logical pixels.
#pragma once

#include "base/geometry.h"
#include "base/types.h"
#include "input/buttons.h"

#include <SDL.h>

typedef enum {
    DEVICE_EVENT_BUTTON, // a key, the right or middle mouse button, or a gamepad's button or trigger
    DEVICE_EVENT_STICK,
    DEVICE_EVENT_AIM,   // the second stick
    DEVICE_EVENT_POINT, // the mouse or a finger moved
    DEVICE_EVENT_PRESS, // the mouse's button or a finger went down
    DEVICE_EVENT_RELEASE,
    // Only the inspector and the editor get these.
    DEVICE_EVENT_WHEEL,
    DEVICE_EVENT_REPEAT, // a key that is held repeats
    DEVICE_EVENT_TEXT,
} DeviceEventKind;

// A command is what a press means outside the simulation.
typedef enum {
    COMMAND_NONE,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_CONFIRM,
    COMMAND_BACK,
    COMMAND_PAUSE, // in a menu it means back
    COMMAND_RESTART,
    COMMAND_STORE,
    COMMAND_LOAD,
    COMMAND_YES,
    COMMAND_NO,
    COMMAND_FULLSCREEN,
    COMMAND_EDIT,
    COMMAND_INSPECT,
    COMMAND_SLOW,
    COMMAND_AGAIN,
    COMMAND_FREEZE,
    COMMAND_STEP,
    COMMAND_COUNT,
} Command;

typedef struct {
    DeviceEventKind kind;
    Device device;
    Command command;
    int32_t button;
    bool down;
    Vec2 point;     // for a stick: from -1 to 1, past its dead zone
    int64_t finger; // tells pointers apart; the mouse has one of its own
    char shortcut;  // the letter of a key that went down with Ctrl or Cmd, or 0
    bool is_shifted;
    float wheel;      // notches away from the player
    const char *text; // belongs to SDL's event
} DeviceEvent;

static inline bool device_event_is_keystroke(const DeviceEvent *device_event)
{
    return device_event->device == DEVICE_KEYS && device_event->down &&
           (device_event->kind == DEVICE_EVENT_BUTTON || device_event->kind == DEVICE_EVENT_REPEAT);
}

enum { DEVICES_MOST_PADS = 16 };

// The state of one gamepad. The game takes all gamepads together, so an idle one changes nothing.
typedef struct {
    SDL_JoystickID id;
    Vec2 sticks[2];    // left and right
    bool is_pushed[2]; // whether each stick was past the dead zone when it last moved
    Command stick_command;
    bool down[BUTTON_COUNT - SDL_NUM_SCANCODES];
    bool has_been_used;
} Pad;

// A zeroed Devices is ready.
typedef struct {
    Vec2 window_size; // in the units of mouse events
    Rect window_area; // what the window covers, in logical pixels
    float dead_zone;  // the share of a stick's travel that does nothing
    SDL_Point mouse;
    Pad pads[DEVICES_MOST_PADS];
    int32_t pad_count;
    Labels labels;
    SDL_Point idle_mouse; // where the mouse was on the desktop when the window opened
    bool mouse_parked;
    Uint32 parked_until; // in SDL's ticks
} Devices;

// Call this when the window has opened.
void devices_note_mouse(Devices *devices);

// Ignores the mouse's motion for a moment. Call this after switching fullscreen, during which SDL moves the mouse.
void devices_park_mouse(Devices *devices);

// Returns false if SDL's event is not input from the player. This also opens gamepads as they are plugged in.
bool devices_translate(Devices *devices, const SDL_Event *event, DeviceEvent *device_event);

// Returns whether the player has pressed or pushed anything on this gamepad since it was plugged in.
bool devices_has_used_pad(const Devices *devices, SDL_JoystickID id);
