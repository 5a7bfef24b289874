// Lays out the sticks and buttons of a touch screen, and follows the fingers on them.
#include "input/touch_pad.h"

#include "base/trig.h"

// A button responds this much further out than it is drawn.
#define BUTTON_SLACK 1.45F

// The stick does nothing within the first share of its radius, and all that it can beyond the second.
#define DEAD_SHARE 0.15F
#define FULL_SHARE 0.6F

enum { BUTTONS_IN_AN_ARC = 3 };

// The first button is under the thumb, and the others lie in arcs around it.
static TouchButton place_button(int32_t action, int32_t rank, Rect area, float unit)
{
    Vec2 home = {area.right - 68 * unit, area.bottom - 68 * unit};
    if (rank == 0) {
        return (TouchButton){action, home, 42 * unit};
    }
    static const float degrees[BUTTONS_IN_AN_ARC] = {168, 282, 225};
    int32_t arc = (rank - 1) / BUTTONS_IN_AN_ARC;
    Vec2 way = trig_direction(degrees[(rank - 1) % BUTTONS_IN_AN_ARC]);
    return (TouchButton){action, vec_add(home, vec_scale(way, (92 + 76 * (float)arc) * unit)), 34 * unit};
}

void touch_pad_lay_out(TouchPad *pad, uint32_t actions, int32_t sticks, Rect area, float unit)
{
    assert(sticks >= 0 && sticks <= STICK_COUNT);
    bool aims = sticks > STICK_AIM; // that stick takes the first button's place
    pad->button_count = 0;
    for (int32_t i = 0; i < CONTROL_LEFT; i++) {
        int32_t action = i <= ACTION_JUMP ? ACTION_JUMP - i : i; // jump comes before fire, since it is more urgent
        if (actions & action_bit(action)) {
            pad->buttons[pad->button_count] =
                place_button(action, pad->button_count + aims, area, unit * (aims ? 1.15F : 1));
            pad->buttons[pad->button_count].radius *= aims ? 0.8F : 1;
            pad->button_count++;
        }
    }
    pad->stick_count = sticks;
    pad->stick_radius = 52 * unit;
    pad->stick_homes[STICK_MOVE] =
        (Vec2){area.left + (aims ? 72.0F : 86.0F) * unit, area.bottom - (aims ? 72.0F : 86.0F) * unit};
    pad->stick_homes[STICK_AIM] = (Vec2){area.right - 72 * unit, area.bottom - 72 * unit};
}

static int32_t action_at(const TouchPad *pad, Vec2 point)
{
    int32_t action = NONE;
    float nearest = BUTTON_SLACK;
    for (const TouchButton *button = pad->buttons; button < pad->buttons + pad->button_count; button++) {
        float distance = vec_length(vec_subtract(point, button->centre)) / button->radius;
        if (distance < nearest) {
            nearest = distance;
            action = button->action;
        }
    }
    return action;
}

static Finger *find_finger(TouchPad *pad, bool is_down, int64_t id)
{
    for (Finger *finger = pad->fingers; finger < pad->fingers + TOUCH_MOST_FINGERS; finger++) {
        if (finger->is_down == is_down && (!is_down || finger->id == id)) {
            return finger;
        }
    }
    return NULL;
}

bool touch_pad_handle(TouchPad *pad, const DeviceEvent *event, uint64_t *pressed)
{
    Finger *finger = find_finger(pad, true, event->finger);
    int32_t action = action_at(pad, event->point);
    bool is_right = 2 * event->point.x > pad->stick_homes[STICK_MOVE].x + pad->stick_homes[STICK_AIM].x;
    Stick stick = pad->stick_count > STICK_AIM && is_right ? STICK_AIM : STICK_MOVE;
    if (!finger && event->kind == DEVICE_EVENT_PRESS &&
        (action != NONE || (pad->stick_count > 0 && !touch_pad_thumb(pad, stick)))) {
        finger = find_finger(pad, false, 0);
        if (finger) {
            *finger = (Finger){true, event->finger, action, event->point, event->point, stick};
            *pressed |= action == NONE ? 0 : action_bit(action);
        }
    }
    if (!finger) {
        return pad->stick_count > 0;
    }
    finger->is_down = event->kind != DEVICE_EVENT_RELEASE;
    finger->at = event->point;

    // The stick follows a thumb that strays, so that turning back never takes long. A thumb can roll between buttons.
    finger->origin = vec_add(finger->at, vec_limit(vec_subtract(finger->origin, finger->at), pad->stick_radius));
    if (finger->is_down && finger->action != NONE && action != NONE && action != finger->action) {
        finger->action = action;
        *pressed |= action_bit(action);
    }
    return true;
}

uint32_t touch_pad_held(const TouchPad *pad)
{
    uint32_t held = 0;
    for (const Finger *finger = pad->fingers; finger < pad->fingers + TOUCH_MOST_FINGERS; finger++) {
        held |= finger->is_down && finger->action != NONE ? action_bit(finger->action) : 0;
    }
    return held;
}

const Finger *touch_pad_thumb(const TouchPad *pad, Stick stick)
{
    for (const Finger *finger = pad->fingers; finger < pad->fingers + TOUCH_MOST_FINGERS; finger++) {
        if (finger->is_down && finger->action == NONE && finger->stick == stick) {
            return finger;
        }
    }
    return NULL;
}

Vec2 touch_pad_stick(const TouchPad *pad, Stick stick)
{
    const Finger *thumb = touch_pad_thumb(pad, stick);
    Vec2 tilt = thumb ? vec_scale(vec_subtract(thumb->at, thumb->origin), 1 / pad->stick_radius) : (Vec2){0, 0};
    return vec_scale(vec_unit(tilt), float_clamp((vec_length(tilt) - DEAD_SHARE) / (FULL_SHARE - DEAD_SHARE), 0, 1));
}
