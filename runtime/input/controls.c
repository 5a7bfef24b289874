#include "input/controls.h"

#include "content/loader.h"

#include <string.h>

// A mouse takes over the steering once it has moved this far, so that a nudged desk doesn't.
#define MOUSE_WAKE_DISTANCE 3.0F

// A finger put down within this distance of the ship would hide it, so the ship moves to this far above it.
#define FINGER_CLEARANCE 56.0F

static const struct {
    int32_t button;
    Action action;
} action_bindings[] = {
    {BUTTON_KEY(SPACE), ACTION_FIRE},
    {BUTTON_PAD(A), ACTION_FIRE},
    {BUTTON_PAD(X), ACTION_FIRE},
    {BUTTON_PAD(RIGHTSHOULDER), ACTION_FIRE},
    {BUTTON_PAD_TRIGGER, ACTION_FIRE},
    {BUTTON_KEY(RIGHTBRACKET), ACTION_NEXT_WAVE},
    {BUTTON_KEY(LEFTBRACKET), ACTION_PREVIOUS_WAVE},
    {BUTTON_KEY(PAGEUP), ACTION_FORWARD_WAVES},
    {BUTTON_KEY(PAGEDOWN), ACTION_BACK_WAVES},
    {BUTTON_KEY(EQUALS), ACTION_EXTRA_LIFE},
};

static const int32_t rewind_bindings[] = {BUTTON_KEY(BACKSPACE), BUTTON_KEY(Z), BUTTON_PAD(LEFTSHOULDER)};

enum { LEFT, RIGHT, UP, DOWN, DIRECTION_COUNT };

static const int32_t direction_bindings[DIRECTION_COUNT][3] = {
    [LEFT] = {BUTTON_KEY(LEFT), BUTTON_KEY(A), BUTTON_PAD(DPAD_LEFT)},
    [RIGHT] = {BUTTON_KEY(RIGHT), BUTTON_KEY(D), BUTTON_PAD(DPAD_RIGHT)},
    [UP] = {BUTTON_KEY(UP), BUTTON_KEY(W), BUTTON_PAD(DPAD_UP)},
    [DOWN] = {BUTTON_KEY(DOWN), BUTTON_KEY(S), BUTTON_PAD(DPAD_DOWN)},
};

// An action's keys, then its pad buttons.
static int32_t bound_button(const ActionDef *action, int32_t index)
{
    return index < action->keys.count ? devices_key_named(action->keys.items[index])
                                      : devices_pad_button_named(action->buttons.items[index - action->keys.count]);
}

void controls_init(Controls *controls, const GameDef *game)
{
    *controls = (Controls){.steering = DEVICE_KEYS};
    for (int32_t i = 0; i < COUNT_OF(action_bindings); i++) {
        controls->actions[action_bindings[i].button] |= action_bit((int32_t)action_bindings[i].action);
    }
    for (int32_t a = 0; a < game->actions.count; a++) {
        const ActionDef *action = &game->actions.items[a];
        for (int32_t i = 0; i < action->keys.count + action->buttons.count; i++) {
            int32_t button = bound_button(action, i);
            if (button != NONE) {
                controls->actions[button] |= action_bit(ACTION_FIRST_OF_PACK + a);
            }
        }
    }
}

void controls_check_bindings(const Content *content, Diagnostics *diagnostics)
{
    const Table *table = content_table(content, &game_table);
    if (table->ids.count == 0) {
        return; // the pack could not be opened
    }
    Loader loader = loader_begin(NULL, content, diagnostics);
    const GameDef *game = game_def(content);
    for (int32_t a = 0; a < game->actions.count; a++) {
        const ActionDef *action = &game->actions.items[a];
        const Node *node = node_at(node_at(table->entries[0].node, "actions"), action->id);
        for (int32_t i = 0; i < action->keys.count + action->buttons.count; i++) {
            bool is_key = i < action->keys.count;
            const char *name = is_key ? action->keys.items[i] : action->buttons.items[i - action->keys.count];
            if (name && bound_button(action, i) == NONE) {
                loader_warn(&loader, node_at(node, is_key ? "keys" : "buttons"), "unknown-binding",
                            "no %s is named \"%s\"; names are like %s", is_key ? "key" : "gamepad button", name,
                            is_key ? "\"Q\", \"Tab\" and \"Left Shift\"" : "\"b\", \"y\" and \"leftshoulder\"");
            }
        }
    }
    loader_end(&loader);
}

static void steer_with(Controls *controls, Device device)
{
    controls->steering = device;
    controls->mouse_rest = controls->mouse;
}

static void handle_button(Controls *controls, const Signal *signal)
{
    controls->down[signal->button] = signal->down;
    if (!signal->down) {
        return;
    }
    controls->tapped[signal->button] = true;
    controls->pressed |= controls->actions[signal->button];
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int32_t i = 0; i < COUNT_OF(direction_bindings[0]); i++) {
            if (direction_bindings[direction][i] == signal->button) {
                steer_with(controls, DEVICE_KEYS);
            }
        }
    }
}

static void handle_mouse(Controls *controls, const Signal *signal)
{
    controls->mouse = signal->point;
    if (signal->kind != SIGNAL_POINT) {
        controls->mouse_down = signal->kind == SIGNAL_PRESS;
        controls->pressed |= controls->mouse_down ? action_bit(ACTION_FIRE) : 0;
    } else if (!controls->mouse_seen ||
               vec_length(vec_subtract(controls->mouse, controls->mouse_rest)) > MOUSE_WAKE_DISTANCE) {
        controls->mouse_seen = true;
        steer_with(controls, DEVICE_MOUSE);
    }
}

// Lifts a ship that is this far from the finger until it shows.
static Vec2 clear_of_finger(Vec2 gap)
{
    return vec_length(gap) < FINGER_CLEARANCE ? (Vec2){gap.x, -FINGER_CLEARANCE} : gap;
}

static Vec2 dragged_to(Draggable ship, Vec2 finger, Vec2 grip)
{
    return rect_confine(ship.reach, vec_add(finger, grip), (Vec2){0, 0});
}

// The ship keeps its distance from the finger, wherever that was put down.
static void handle_finger(Controls *controls, const Signal *signal, Draggable ship)
{
    if (signal->kind == SIGNAL_PRESS && !controls->finger_down) {
        controls->finger_down = true;
        controls->finger = signal->finger;
        controls->grip = clear_of_finger(vec_subtract(ship.position, signal->point));
        controls->pressed |= action_bit(ACTION_FIRE);
    }
    if (!controls->finger_down || signal->finger != controls->finger) {
        return;
    }
    steer_with(controls, DEVICE_TOUCH);
    controls->finger_down = signal->kind != SIGNAL_RELEASE;

    // At an edge the grip slips, so the ship turns back as soon as the finger does. It never slips under the finger.
    Vec2 slipped = vec_subtract(dragged_to(ship, signal->point, controls->grip), signal->point);
    controls->grip = clear_of_finger((Vec2){slipped.x, float_min(slipped.y, controls->grip.y)});
    controls->finger_goal = dragged_to(ship, signal->point, controls->grip);
}

void controls_handle(Controls *controls, const Signal *signal, Draggable ship)
{
    if (signal->kind == SIGNAL_BUTTON) {
        handle_button(controls, signal);
    } else if (signal->kind == SIGNAL_STICK) {
        controls->stick = signal->point;
        if (vec_length(signal->point) > 0) {
            steer_with(controls, DEVICE_PAD);
        }
    } else if (signal->device == DEVICE_MOUSE) {
        handle_mouse(controls, signal);
    } else {
        handle_finger(controls, signal, ship);
    }
}

void controls_press(Controls *controls, int32_t action)
{
    controls->pressed |= action_bit(action);
}

static void forget_presses(Controls *controls)
{
    controls->pressed = 0;
    memset(controls->tapped, 0, sizeof controls->tapped);
}

void controls_forget(Controls *controls)
{
    forget_presses(controls);
    if (controls->steering != DEVICE_PAD) {
        steer_with(controls, DEVICE_KEYS);
    }
}

bool controls_rewinding(const Controls *controls)
{
    bool held = false;
    for (int32_t i = 0; i < COUNT_OF(rewind_bindings); i++) {
        held |= controls->down[rewind_bindings[i]];
    }
    return held;
}

static int32_t is_pushed(const Controls *controls, int32_t direction)
{
    bool pushed = false;
    for (int32_t i = 0; i < COUNT_OF(direction_bindings[0]); i++) {
        int32_t button = direction_bindings[direction][i];
        pushed |= controls->down[button] || controls->tapped[button];
    }
    return pushed;
}

InputState controls_take(Controls *controls)
{
    InputState input = {.pressed = controls->pressed};
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        input.held |= controls->down[button] ? controls->actions[button] : 0;
    }
    input.held |= controls->mouse_down || controls->finger_down ? action_bit(ACTION_FIRE) : 0;

    if (controls->steering == DEVICE_KEYS) {
        input.move_x = (is_pushed(controls, RIGHT) - is_pushed(controls, LEFT)) * INPUT_AXIS_FULL;
        input.move_y = (is_pushed(controls, DOWN) - is_pushed(controls, UP)) * INPUT_AXIS_FULL;
    } else if (controls->steering == DEVICE_PAD) {
        input.move_x = input_axis(controls->stick.x);
        input.move_y = input_axis(controls->stick.y);
    } else {
        input_point_at(&input, controls->steering == DEVICE_MOUSE ? controls->mouse : controls->finger_goal);
    }
    forget_presses(controls);
    return input;
}
