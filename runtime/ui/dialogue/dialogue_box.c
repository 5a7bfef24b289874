// Turns presses into pages, a focus and an answer, and keeps a fight's last presses from dismissing a line.
#include "ui/dialogue/dialogue_box.h"

#include "kit/scripts/dialogue.h"
#include "ui/direction.h"

enum {
    QUIET_STEPS = 30, // a new line takes no press until the player has pressed nothing for this long
    BRISK_STEPS = 6,  // a line without choices that follows an answer waits only this long, whatever is pressed
    FOLLOWING_STEPS = 10,
};

bool dialogue_box_waits(const World *world)
{
    return dialogue_awaits_answer(world);
}

bool dialogue_box_follow(DialogueBox *box, const World *world)
{
    Speech speech = dialogue_speech(world);
    int32_t step = world->state->step;
    if (!speech.line) {
        *box = (DialogueBox){.brisk_until = box->brisk_until};
    } else if (!box->has_line || box->opened != speech.opened) {
        bool is_brisk = step < box->brisk_until && speech.offered == 0;
        *box = (DialogueBox){.has_line = true,
                             .opened = speech.opened,
                             .press = PRESS_IDLE,
                             .ready_at = step + (is_brisk ? BRISK_STEPS : QUIET_STEPS),
                             .is_brisk = is_brisk};
    }
    return box->has_line;
}

int32_t dialogue_box_choice(const World *world, int32_t index)
{
    return dialogue_offered_answer(dialogue_speech(world), index);
}

int32_t dialogue_box_choice_count(const World *world)
{
    return dialogue_offered_count(dialogue_speech(world));
}

int32_t dialogue_box_shortcut(Device device, int32_t button)
{
    if (device == DEVICE_PAD) {
        return button == DIALOGUE_BUTTON_SKIP ? BUTTON_PAD(B) : BUTTON_PAD(A);
    }
    return button == DIALOGUE_BUTTON_SKIP ? BUTTON_KEY(TAB) : BUTTON_KEY(RETURN);
}

static bool is_on_last_page(const DialogueBox *box)
{
    return box->page >= box->layout.page_count - 1;
}

static bool shows_choices(const DialogueBox *box, const World *world)
{
    return is_on_last_page(box) && dialogue_box_choice_count(world) > 0;
}

// Returns whether a press may act. One that may not keeps the box waiting.
static bool admit_press(DialogueBox *box, const World *world)
{
    int32_t step = world->state->step;
    if (step < box->ready_at && !box->is_brisk) {
        box->ready_at = step + QUIET_STEPS;
    }
    return step >= box->ready_at && box->answer == 0 && box->layout.page_count > 0;
}

// A player who is tapping through the pages must not make a choice by accident.
static void turn_to(DialogueBox *box, const World *world, int32_t page)
{
    box->page = page;
    if (shows_choices(box, world)) {
        box->is_brisk = false;
        box->ready_at = world->state->step + QUIET_STEPS;
    }
}

static DialogueReaction use_button(DialogueBox *box, const World *world, int32_t button)
{
    int32_t count = dialogue_box_choice_count(world);
    if (button < DIALOGUE_BUTTON_NEXT) {
        box->answer = shows_choices(box, world) ? dialogue_box_choice(world, button) : 0;
        return box->answer != 0 ? DIALOGUE_ACCEPTS : DIALOGUE_IGNORES;
    }
    if (count == 0 && (button == DIALOGUE_BUTTON_SKIP || is_on_last_page(box))) {
        box->answer = button == DIALOGUE_BUTTON_SKIP ? INPUT_ANSWER_SKIP : 1;
    } else if (!is_on_last_page(box)) {
        turn_to(box, world, button == DIALOGUE_BUTTON_SKIP ? box->layout.page_count - 1 : box->page + 1);
    } else if (button == DIALOGUE_BUTTON_NEXT && box->layout.choices_per_page < count) {
        int32_t next = (box->focus / box->layout.choices_per_page + 1) * box->layout.choices_per_page;
        box->focus = next < count ? next : 0;
    } else {
        return DIALOGUE_IGNORES;
    }
    return DIALOGUE_ACCEPTS;
}

// Unless there are choices to pick from, a press anywhere goes on.
static int32_t button_under(const DialogueBox *box, const World *world, Vec2 point)
{
    for (int32_t i = 0; i < DIALOGUE_BUTTON_COUNT; i++) {
        if (rect_size(box->layout.buttons[i]).x > 0 && rect_contains(box->layout.buttons[i], point)) {
            return i;
        }
    }
    return shows_choices(box, world) ? NONE : DIALOGUE_BUTTON_NEXT;
}

// Only a press is kept from the game, which must still learn where the mouse is and that a finger has been lifted.
static DialogueReaction follow_pointer(DialogueBox *box, const World *world, const DeviceEvent *event)
{
    bool is_press = event->kind == DEVICE_EVENT_PRESS;
    if (is_press && !admit_press(box, world)) {
        return DIALOGUE_IGNORES;
    }
    int32_t clicked = press_follow(&box->press, event, button_under(box, world, event->point));
    if (clicked != NONE) {
        return use_button(box, world, clicked);
    }
    int32_t hovered = box->press.hovered;
    if (hovered != NONE && hovered < DIALOGUE_BUTTON_NEXT && hovered != box->focus) {
        box->focus = hovered;
        return DIALOGUE_MOVES;
    }
    return is_press ? DIALOGUE_IGNORES : DIALOGUE_PASSES;
}

// Choices that stand in two columns run down the first, and then down the second.
static DialogueReaction move_focus(DialogueBox *box, const Ui *ui, const World *world, Command command)
{
    if (!shows_choices(box, world) || world->state->step < box->ready_at) {
        return DIALOGUE_PASSES;
    }
    int32_t count = dialogue_box_choice_count(world);
    int32_t before = box->focus;
    if (command == COMMAND_UP || command == COMMAND_DOWN) {
        box->focus = (box->focus + (command == COMMAND_UP ? count - 1 : 1)) % count;
    } else {
        bool is_forward = (command == COMMAND_RIGHT) != direction_is_right_to_left(ui);
        for (int32_t i = 0; i < count; i++) {
            Rect other = box->layout.buttons[i];
            bool is_beside = rect_size(other).x > 0 && other.top == box->layout.buttons[before].top;
            box->focus = is_beside && (is_forward ? i > before : i < before) ? i : box->focus;
        }
    }
    return box->focus != before ? DIALOGUE_MOVES : DIALOGUE_IGNORES;
}

// Returns the button that a key or a gamepad's button works, or NONE.
static int32_t button_meant(const DialogueBox *box, const World *world, const Controls *controls,
                            const DeviceEvent *event)
{
    if (event->kind != DEVICE_EVENT_BUTTON || !event->down) {
        return NONE;
    }
    if (event->button == dialogue_box_shortcut(event->device, DIALOGUE_BUTTON_SKIP)) {
        return DIALOGUE_BUTTON_SKIP;
    }
    if (event->button >= BUTTON_KEY(1) && event->button < BUTTON_KEY(1) + INPUT_LAST_ANSWER) {
        return event->button - BUTTON_KEY(1);
    }
    bool is_direction = event->command >= COMMAND_UP && event->command <= COMMAND_RIGHT;
    bool acts = controls_means(controls, event, ACTION_FIRE) || controls_means(controls, event, ACTION_JUMP);
    if (event->command == COMMAND_CONFIRM || (acts && !is_direction)) {
        return shows_choices(box, world) ? box->focus : DIALOGUE_BUTTON_NEXT;
    }
    return NONE;
}

DialogueReaction dialogue_box_handle(DialogueBox *box, const Ui *ui, const World *world, const Controls *controls,
                                     const DeviceEvent *event)
{
    dialogue_box_follow(box, world);
    if (!dialogue_awaits_answer(world)) {
        return DIALOGUE_PASSES;
    }
    if (device_event_has_point(event)) {
        return follow_pointer(box, world, event);
    }
    int32_t button = button_meant(box, world, controls, event);
    if (button != NONE) {
        return admit_press(box, world) ? use_button(box, world, button) : DIALOGUE_IGNORES;
    }
    bool is_direction = event->command >= COMMAND_UP && event->command <= COMMAND_RIGHT;
    return is_direction ? move_focus(box, ui, world, event->command) : DIALOGUE_PASSES;
}

InputState dialogue_box_input(DialogueBox *box, const World *world, InputState input)
{
    dialogue_box_follow(box, world);
    if (!dialogue_awaits_answer(world)) {
        return input;
    }
    uint32_t practice = action_bit(ACTION_BUILT_IN_COUNT) - action_bit(ACTION_NEXT_WAVE);
    input = (InputState){.pressed = input.pressed & practice, .answer = box->answer};
    box->brisk_until = box->answer != 0 ? world->state->step + FOLLOWING_STEPS : 0;
    box->answer = 0;
    return input;
}
