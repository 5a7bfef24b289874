// Translates SDL's events into DeviceEvents, and keeps track of the gamepads.
#include "input/devices.h"

// A stick or trigger counts as pressed past the first value, and as released again below the second.
#define PRESSED_PAST 0.6F
#define RELEASED_BELOW 0.4F

enum { PARKED_MS = 500 };

static const int64_t mouse_finger = INT64_MIN;

// What a press of each button means outside the simulation.
static const Command commands[BUTTON_COUNT] = {
    [BUTTON_KEY(UP)] = COMMAND_UP,
    [BUTTON_KEY(W)] = COMMAND_UP,
    [BUTTON_PAD(DPAD_UP)] = COMMAND_UP,
    [BUTTON_KEY(DOWN)] = COMMAND_DOWN,
    [BUTTON_KEY(S)] = COMMAND_DOWN,
    [BUTTON_PAD(DPAD_DOWN)] = COMMAND_DOWN,
    [BUTTON_KEY(TAB)] = COMMAND_DOWN,
    [BUTTON_KEY(LEFT)] = COMMAND_LEFT,
    [BUTTON_KEY(A)] = COMMAND_LEFT,
    [BUTTON_PAD(DPAD_LEFT)] = COMMAND_LEFT,
    [BUTTON_KEY(RIGHT)] = COMMAND_RIGHT,
    [BUTTON_KEY(D)] = COMMAND_RIGHT,
    [BUTTON_PAD(DPAD_RIGHT)] = COMMAND_RIGHT,
    [BUTTON_KEY(RETURN)] = COMMAND_CONFIRM,
    [BUTTON_KEY(KP_ENTER)] = COMMAND_CONFIRM,
    [BUTTON_KEY(SPACE)] = COMMAND_CONFIRM,
    [BUTTON_PAD(A)] = COMMAND_CONFIRM,
    [BUTTON_PAD(B)] = COMMAND_BACK,
    [BUTTON_KEY(ESCAPE)] = COMMAND_PAUSE,
    [BUTTON_KEY(P)] = COMMAND_PAUSE,
    [BUTTON_PAD(START)] = COMMAND_PAUSE,
    [BUTTON_KEY(R)] = COMMAND_RESTART,
    [BUTTON_KEY(F2)] = COMMAND_EDIT,
    [BUTTON_KEY(F3)] = COMMAND_INSPECT,
    [BUTTON_KEY(F4)] = COMMAND_SLOW,
    [BUTTON_KEY(F5)] = COMMAND_STORE,
    [BUTTON_KEY(F6)] = COMMAND_AGAIN,
    [BUTTON_KEY(F7)] = COMMAND_FREEZE,
    [BUTTON_KEY(F8)] = COMMAND_STEP,
    [BUTTON_KEY(F9)] = COMMAND_LOAD,
    [BUTTON_KEY(Y)] = COMMAND_YES,
    [BUTTON_KEY(N)] = COMMAND_NO,
    [BUTTON_KEY(F11)] = COMMAND_FULLSCREEN,
};

static DeviceEvent button_event(Device device, int32_t button, bool down)
{
    return (DeviceEvent){.kind = DEVICE_EVENT_BUTTON,
                         .device = device,
                         .command = down ? commands[button] : COMMAND_NONE,
                         .button = button,
                         .down = down};
}

static bool translate_key(const SDL_KeyboardEvent *event, DeviceEvent *result)
{
    if (event->keysym.scancode >= SDL_NUM_SCANCODES) {
        return false;
    }
    *result = button_event(DEVICE_KEYS, (int32_t)event->keysym.scancode, event->type == SDL_KEYDOWN);
    if (result->down && event->keysym.scancode == SDL_SCANCODE_RETURN && (event->keysym.mod & KMOD_ALT)) {
        result->command = COMMAND_FULLSCREEN;
    }
    // A question is answered by the letters Y and N, wherever the layout has them.
    bool may_answer =
        result->command == COMMAND_NONE || result->command == COMMAND_YES || result->command == COMMAND_NO;
    if (result->down && may_answer && (event->keysym.sym == 'y' || event->keysym.sym == 'n')) {
        result->command = event->keysym.sym == 'y' ? COMMAND_YES : COMMAND_NO;
    }
    // A shortcut goes by the letter on the key, or by its place where the layout has no Latin one.
    SDL_Keycode letter =
        event->keysym.sym >= 'a' && event->keysym.sym <= 'z' ? event->keysym.sym : 'a' + result->button - BUTTON_KEY(A);
    bool is_shortcut = (event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) && letter >= 'a' && letter <= 'z';
    result->shortcut = (char)(is_shortcut ? letter : 0);
    result->is_shifted = event->keysym.mod & KMOD_SHIFT;
    result->kind = event->repeat ? DEVICE_EVENT_REPEAT : DEVICE_EVENT_BUTTON;
    return true;
}

// `share` is a place in the window, from 0 to 1.
static DeviceEvent pointer_event(const Devices *devices, DeviceEventKind kind, int64_t finger, Vec2 share)
{
    Rect area = devices->window_area;
    return (DeviceEvent){
        .kind = kind,
        .device = finger == mouse_finger ? DEVICE_MOUSE : DEVICE_TOUCH,
        .finger = finger,
        .point = {float_mix(area.left, area.right, share.x), float_mix(area.top, area.bottom, share.y)}};
}

static DeviceEvent mouse_event(Devices *devices, DeviceEventKind kind, int32_t x, int32_t y)
{
    devices->mouse = (SDL_Point){x, y};
    Vec2 share = {(float)x / devices->window_size.x, (float)y / devices->window_size.y};
    return pointer_event(devices, kind, mouse_finger, share);
}

void devices_note_mouse(Devices *devices)
{
    SDL_GetGlobalMouseState(&devices->idle_mouse.x, &devices->idle_mouse.y);
}

void devices_park_mouse(Devices *devices)
{
    devices->mouse_parked = true;
    devices->parked_until = SDL_GetTicks() + PARKED_MS;
}

// SDL reports motion when a window opens or changes under the mouse, although the mouse has not moved.
static bool mouse_really_moved(Devices *devices, const SDL_MouseMotionEvent *event)
{
    if (devices->mouse_parked && !SDL_TICKS_PASSED(event->timestamp, devices->parked_until)) {
        return false;
    }
    devices->mouse_parked = false;
    if (event->xrel != 0 || event->yrel != 0) {
        return true;
    }
    SDL_Point now;
    SDL_GetGlobalMouseState(&now.x, &now.y);
    return now.x != devices->idle_mouse.x || now.y != devices->idle_mouse.y;
}

static bool translate_finger(const Devices *devices, const SDL_TouchFingerEvent *event, DeviceEvent *result)
{
    DeviceEventKind kind = DEVICE_EVENT_POINT;
    if (event->type != SDL_FINGERMOTION) {
        kind = event->type == SDL_FINGERDOWN ? DEVICE_EVENT_PRESS : DEVICE_EVENT_RELEASE;
    }
    *result = pointer_event(devices, kind, event->fingerId, (Vec2){event->x, event->y});
    // A laptop's touchpad reports fingers too, but it is being used as a mouse.
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event->touchId);
    return event->touchId != SDL_MOUSE_TOUCHID && type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
           type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static Vec2 past_dead_zone(const Devices *devices, Vec2 stick)
{
    return vec_scale(vec_unit(stick),
                     float_clamp((vec_length(stick) - devices->dead_zone) / (1 - devices->dead_zone), 0, 1));
}

static int32_t find_pad(const Devices *devices, SDL_JoystickID id)
{
    for (int32_t i = 0; i < devices->pad_count; i++) {
        if (devices->pads[i].id == id) {
            return i;
        }
    }
    return NONE;
}

bool devices_has_used_pad(const Devices *devices, SDL_JoystickID id)
{
    return find_pad(devices, id) != NONE && devices->pads[find_pad(devices, id)].has_been_used;
}

// Returns the state of a gamepad, which begins at its first event. Returns NULL if there are too many gamepads.
static Pad *pad_of(Devices *devices, SDL_JoystickID id)
{
    int32_t index = find_pad(devices, id);
    if (index == NONE && devices->pad_count < DEVICES_MOST_PADS) {
        index = devices->pad_count++;
        devices->pads[index] = (Pad){.id = id};
    }
    return index == NONE ? NULL : &devices->pads[index];
}

static void note_use(Devices *devices, Pad *pad)
{
    pad->has_been_used = true;
    devices->labels.pad_style = labels_style_of(SDL_GameControllerFromInstanceID(pad->id));
}

// Until the player picks up a gamepad, buttons are named as on the one that was plugged in last.
static void open_pad(Devices *devices, int index)
{
    SDL_GameController *opened = SDL_GameControllerOpen(index);
    bool has_choice = false;
    for (int32_t i = 0; i < devices->pad_count; i++) {
        has_choice |= devices->pads[i].has_been_used;
    }
    devices->labels.pad_style = has_choice ? devices->labels.pad_style : labels_style_of(opened);
}

// SDL has already released the gamepad's buttons and centred its sticks.
static void close_pad(Devices *devices, SDL_JoystickID id)
{
    int32_t index = find_pad(devices, id);
    if (index != NONE) {
        devices->pads[index] = devices->pads[--devices->pad_count];
    }
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
}

// A button is not released while another gamepad holds it.
static bool translate_pad_button(Devices *devices, Pad *pad, int32_t button, bool down, DeviceEvent *result)
{
    pad->down[button - SDL_NUM_SCANCODES] = down;
    bool is_held = false;
    for (int32_t i = 0; i < devices->pad_count; i++) {
        is_held |= devices->pads[i].down[button - SDL_NUM_SCANCODES];
    }
    if (down) {
        note_use(devices, pad);
    }
    *result = button_event(DEVICE_PAD, button, down);
    return down || !is_held;
}

// A push of the left stick is one step through a menu.
static Command take_stick_command(Pad *pad)
{
    Vec2 stick = pad->sticks[0];
    if (vec_length(stick) < RELEASED_BELOW) {
        pad->stick_command = COMMAND_NONE;
    } else if (vec_length(stick) > PRESSED_PAST && pad->stick_command == COMMAND_NONE) {
        Command across = stick.x > 0 ? COMMAND_RIGHT : COMMAND_LEFT;
        Command along = stick.y > 0 ? COMMAND_DOWN : COMMAND_UP;
        pad->stick_command = fabsf(stick.x) > fabsf(stick.y) ? across : along;
        return pad->stick_command;
    }
    return COMMAND_NONE;
}

// The event carries the stick that is pushed the furthest on any gamepad. A stick that trembles at rest makes no event.
static bool translate_stick(Devices *devices, Pad *pad, Uint8 axis, float value, DeviceEvent *result)
{
    bool aims = axis == SDL_CONTROLLER_AXIS_RIGHTX || axis == SDL_CONTROLLER_AXIS_RIGHTY;
    Vec2 *stick = &pad->sticks[aims];
    bool was_pushed = pad->is_pushed[aims];
    *(axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_RIGHTX ? &stick->x : &stick->y) = value;
    bool is_pushed = pad->is_pushed[aims] = vec_length(*stick) > devices->dead_zone;
    Vec2 furthest = *stick;
    for (const Pad *other = devices->pads; other < devices->pads + devices->pad_count; other++) {
        furthest = vec_length(other->sticks[aims]) > vec_length(furthest) ? other->sticks[aims] : furthest;
    }
    if (is_pushed && !was_pushed) {
        note_use(devices, pad);
    }
    *result = (DeviceEvent){.kind = aims ? DEVICE_EVENT_AIM : DEVICE_EVENT_STICK,
                            .device = DEVICE_PAD,
                            .command = aims ? COMMAND_NONE : take_stick_command(pad),
                            .point = past_dead_zone(devices, furthest)};
    return was_pushed || is_pushed || result->command != COMMAND_NONE;
}

static bool translate_axis(Devices *devices, Pad *pad, const SDL_ControllerAxisEvent *event, DeviceEvent *result)
{
    float value = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (event->axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT && event->axis != SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        return event->axis <= SDL_CONTROLLER_AXIS_RIGHTY && translate_stick(devices, pad, event->axis, value, result);
    }
    int32_t button = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? BUTTON_LEFT_TRIGGER : BUTTON_RIGHT_TRIGGER;
    bool was_down = pad->down[button - SDL_NUM_SCANCODES];
    bool down = value > (was_down ? RELEASED_BELOW : PRESSED_PAST);
    return down != was_down && translate_pad_button(devices, pad, button, down, result);
}

static bool translate_pad(Devices *devices, const SDL_Event *event, DeviceEvent *result)
{
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        Pad *pad = pad_of(devices, event->caxis.which);
        return pad && translate_axis(devices, pad, &event->caxis, result);
    }
    Pad *pad = pad_of(devices, event->cbutton.which);
    return pad && event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX &&
           translate_pad_button(devices, pad, SDL_NUM_SCANCODES + event->cbutton.button,
                                event->type == SDL_CONTROLLERBUTTONDOWN, result);
}

bool devices_translate(Devices *devices, const SDL_Event *event, DeviceEvent *result)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        labels_note_key(&devices->labels, event->key.keysym);
        return translate_key(&event->key, result);
    case SDL_KEYMAPCHANGED:
        labels_forget_keys(&devices->labels);
        return false;
    case SDL_MOUSEMOTION:
        *result = mouse_event(devices, DEVICE_EVENT_POINT, event->motion.x, event->motion.y);
        return event->motion.which != SDL_TOUCH_MOUSEID && mouse_really_moved(devices, &event->motion);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_RIGHT || event->button.button == SDL_BUTTON_MIDDLE) {
            *result = button_event(DEVICE_MOUSE,
                                   event->button.button == SDL_BUTTON_RIGHT ? BUTTON_RIGHT_MOUSE : BUTTON_MIDDLE_MOUSE,
                                   event->type == SDL_MOUSEBUTTONDOWN);
            return true;
        }
        *result = mouse_event(devices, event->type == SDL_MOUSEBUTTONDOWN ? DEVICE_EVENT_PRESS : DEVICE_EVENT_RELEASE,
                              event->button.x, event->button.y);
        return event->button.which != SDL_TOUCH_MOUSEID && event->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        *result = mouse_event(devices, DEVICE_EVENT_WHEEL, devices->mouse.x, devices->mouse.y);
        result->wheel = event->wheel.preciseY;
        return true;
    case SDL_TEXTINPUT:
        *result = (DeviceEvent){.kind = DEVICE_EVENT_TEXT, .text = event->text.text};
        return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return translate_finger(devices, &event->tfinger, result);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
        return translate_pad(devices, event, result);
    case SDL_CONTROLLERDEVICEADDED:
        open_pad(devices, event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        close_pad(devices, event->cdevice.which);
        return false;
    default:
        return false;
    }
}
