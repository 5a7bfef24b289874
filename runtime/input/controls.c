// Follows the keys, sticks, mouse and fingers between steps, and turns them into an InputState.
#include "input/controls.h"

#include <string.h>

// A mouse takes over the steering once it has moved this far, so that a nudged desk doesn't.
#define MOUSE_WAKE_DISTANCE 3.0F

// A finger put down within this distance of the ship would hide it, so the ship moves to this far above it.
#define FINGER_CLEARANCE 56.0F

static uint64_t control_bit(int32_t control)
{
    return (uint64_t)1 << control;
}

void controls_bind(Controls *controls, const Bindings *bindings)
{
    controls->pointer_steers = bindings->scheme.pointer_steers;
    memset(controls->meanings, 0, sizeof controls->meanings);
    for (const Binding *binding = bindings->items; binding < bindings->items + bindings->count; binding++) {
        for (int32_t i = 0; i < BINDING_MAX_BUTTONS && binding->buttons[i] != 0; i++) {
            controls->meanings[binding->buttons[i]] |= control_bit(binding->control);
        }
    }
}

bool controls_claim(const Controls *controls, const DeviceEvent *event)
{
    return event->kind == DEVICE_EVENT_BUTTON && controls->meanings[event->button] &&
           !bindings_is_reserved(event->button);
}

bool controls_means(const Controls *controls, const DeviceEvent *event, int32_t control)
{
    return event->kind == DEVICE_EVENT_BUTTON && event->down &&
           controls->meanings[event->button] & control_bit(control);
}

static void steer_with(Controls *controls, Device device)
{
    controls->steering = device;
    controls->mouse_rest = controls->mouse;
}

static void handle_button(Controls *controls, const DeviceEvent *event)
{
    controls->down[event->button] = event->down;
    if (!event->down) {
        return;
    }
    uint64_t directions =
        control_bit(CONTROL_LEFT) | control_bit(CONTROL_RIGHT) | control_bit(CONTROL_UP) | control_bit(CONTROL_DOWN);
    controls->pressed |= controls->meanings[event->button];
    uint64_t attacks = control_bit(ACTION_FIRE) | control_bit(CONTROL_AIM_LEFT) | control_bit(CONTROL_AIM_RIGHT) |
                       control_bit(CONTROL_AIM_UP) | control_bit(CONTROL_AIM_DOWN);
    if (controls->meanings[event->button] & attacks && event->device != DEVICE_MOUSE) {
        controls->mouse_aims = false;
        controls->mouse_rest = controls->mouse;
    }
    if (controls->meanings[event->button] & directions) {
        steer_with(controls, DEVICE_KEYS);
    }
}

static void handle_mouse(Controls *controls, const DeviceEvent *event)
{
    controls->mouse = event->point;
    if (event->kind != DEVICE_EVENT_POINT) {
        controls->mouse_down = event->kind == DEVICE_EVENT_PRESS;
        controls->pressed |= controls->mouse_down ? action_bit(ACTION_FIRE) : 0;
        controls->mouse_aims = true;
    } else if (!controls->mouse_seen ||
               vec_length(vec_subtract(controls->mouse, controls->mouse_rest)) > MOUSE_WAKE_DISTANCE) {
        controls->mouse_seen = controls->mouse_aims = true;
        steer_with(controls, controls->pointer_steers ? DEVICE_MOUSE : controls->steering);
    }
}

// Returns the offset from the finger to the ship, raised if the finger would hide the ship.
static Vec2 clear_of_finger(Vec2 gap)
{
    return vec_length(gap) < FINGER_CLEARANCE ? (Vec2){gap.x, -FINGER_CLEARANCE} : gap;
}

static Vec2 dragged_to(Draggable ship, Vec2 finger, Vec2 grip)
{
    return rect_confine(ship.reach, vec_add(finger, grip), (Vec2){0, 0});
}

// The ship keeps its distance from the finger, wherever that was put down.
static void handle_finger(Controls *controls, const DeviceEvent *event, Draggable ship)
{
    if (event->kind == DEVICE_EVENT_PRESS && !controls->finger_down) {
        controls->finger_down = true;
        controls->finger = event->finger;
        controls->grip = clear_of_finger(vec_subtract(ship.position, event->point));
        controls->pressed |= action_bit(ACTION_FIRE);
    }
    if (!controls->finger_down || event->finger != controls->finger) {
        return;
    }
    steer_with(controls, DEVICE_TOUCH);
    controls->finger_down = event->kind != DEVICE_EVENT_RELEASE;

    // At an edge the grip slips, so the ship turns back as soon as the finger does. It never slips under the finger.
    Vec2 slipped = vec_subtract(dragged_to(ship, event->point, controls->grip), event->point);
    controls->grip = clear_of_finger((Vec2){slipped.x, float_min(slipped.y, controls->grip.y)});
    controls->finger_goal = dragged_to(ship, event->point, controls->grip);
}

void controls_handle(Controls *controls, const DeviceEvent *event, Draggable ship)
{
    if (event->kind == DEVICE_EVENT_BUTTON) {
        handle_button(controls, event);
    } else if (event->kind == DEVICE_EVENT_STICK) {
        controls->stick = event->point;
        if (vec_length(event->point) > 0) {
            steer_with(controls, DEVICE_PAD);
        }
    } else if (event->kind == DEVICE_EVENT_AIM) {
        controls->aim = event->point;
    } else if (event->device == DEVICE_MOUSE) {
        handle_mouse(controls, event);
    } else if (touch_pad_handle(&controls->pad, event, &controls->pressed)) {
        controls->mouse_aims = false;
        controls->steering = controls->pointer_steers ? controls->steering : DEVICE_TOUCH;
    } else {
        handle_finger(controls, event, ship);
    }
}

void controls_press(Controls *controls, int32_t action)
{
    assert(action >= 0 && action < CONTROL_LEFT);
    controls->pressed |= action_bit(action);
}

void controls_forget(Controls *controls)
{
    controls->pressed = 0;
    controls->mouse_aims = false;
    if (controls->steering != DEVICE_PAD) {
        steer_with(controls, DEVICE_KEYS);
    }
}

static uint64_t held_controls(const Controls *controls)
{
    uint64_t held = 0;
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        held |= controls->down[button] ? controls->meanings[button] : 0;
    }
    return held;
}

bool controls_is_held(const Controls *controls, int32_t control)
{
    return held_controls(controls) & control_bit(control);
}

static int32_t axis_of(uint64_t pushed, int32_t less, int32_t more)
{
    return ((int32_t)(pushed >> more & 1) - (int32_t)(pushed >> less & 1)) * INPUT_AXIS_FULL;
}

InputState controls_take(Controls *controls)
{
    uint64_t held = held_controls(controls);
    InputState input = {.held = (uint32_t)held, .pressed = (uint32_t)controls->pressed};
    bool fires = controls->mouse_down || (controls->pointer_steers && (controls->autofire || controls->finger_down));
    input.held |= touch_pad_held(&controls->pad) | (fires ? action_bit(ACTION_FIRE) : 0);
    if (controls->steering == DEVICE_KEYS) {
        input.move_x = axis_of(held | controls->pressed, CONTROL_LEFT, CONTROL_RIGHT);
        input.move_y = axis_of(held | controls->pressed, CONTROL_UP, CONTROL_DOWN);
    } else if (controls->steering == DEVICE_PAD || !controls->pointer_steers) {
        Vec2 stick = controls->steering == DEVICE_PAD ? controls->stick : touch_pad_stick(&controls->pad, STICK_MOVE);
        input.move_x = input_axis(stick.x);
        input.move_y = input_axis(stick.y);
    } else {
        input_point_at(&input, controls->steering == DEVICE_MOUSE ? controls->mouse : controls->finger_goal);
    }
    if (!controls->pointer_steers) {
        Vec2 keys = {(float)axis_of(held | controls->pressed, CONTROL_AIM_LEFT, CONTROL_AIM_RIGHT),
                     (float)axis_of(held | controls->pressed, CONTROL_AIM_UP, CONTROL_AIM_DOWN)};
        Vec2 aim = vec_add(vec_add(controls->aim, touch_pad_stick(&controls->pad, STICK_AIM)), vec_unit(keys));
        input.aim_x = input_axis(aim.x);
        input.aim_y = input_axis(aim.y);
    }
    if (!controls->pointer_steers && controls->mouse_aims) {
        input_point_at(&input, controls->mouse);
    }
    controls->pressed = 0;
    return input;
}
