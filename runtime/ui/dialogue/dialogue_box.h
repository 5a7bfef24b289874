// The box that shows a line of dialogue: what it remembers between frames, and how each device works it.
//
// Pages and the focus belong to the window. The simulation gets only the answer.
#pragma once

#include "input/controls.h"
#include "ui/press.h"
#include "ui/ui.h"

// The box's buttons. The first ones are the offered choices, in order.
enum { DIALOGUE_BUTTON_NEXT = INPUT_LAST_ANSWER, DIALOGUE_BUTTON_SKIP, DIALOGUE_BUTTON_COUNT };

// Says where the box's parts lie in a frame. A part that is not shown has an empty box.
typedef struct {
    Rect panel, portrait, speaker, text, hint;
    Rect buttons[DIALOGUE_BUTTON_COUNT];
    int32_t page_count, lines_per_page;
    int32_t choices_per_page; // fewer than are offered if the window has no room for them all
} DialogueLayout;

// A zeroed DialogueBox has seen no line.
typedef struct {
    bool has_line;
    int32_t opened; // the step in which the line appeared, which tells it from the next one
    int32_t page, focus;
    Press press;
    int32_t ready_at; // presses before this step are ignored
    bool is_brisk;    // the player has just answered another line, and so is reading rather than fighting
    int32_t answer;   // for the next step
    int32_t brisk_until;

    // dialogue_layout_place sets these.
    bool has_side, is_on_top; // the side of the field is chosen once for each line
    bool is_watched;          // no person is playing, so the box has no buttons and turns its own pages
    bool covers_hero;
    DialogueLayout layout;
} DialogueBox;

// What the box has done with an event.
typedef enum {
    DIALOGUE_PASSES,  // the event is not for the box
    DIALOGUE_IGNORES, // it is for the box, but came too early or changes nothing
    DIALOGUE_MOVES,   // it has moved the focus
    DIALOGUE_ACCEPTS, // it has turned the page or given an answer
} DialogueReaction;

// Returns whether a line is waiting for the player.
bool dialogue_box_waits(const World *world);

// Starts afresh if the game shows another line than it did. Returns whether it shows any.
bool dialogue_box_follow(DialogueBox *box, const World *world);

// Returns the InputState.answer of the offered choice at an index, or 0 if there are not that many.
int32_t dialogue_box_choice(const World *world, int32_t index);
int32_t dialogue_box_choice_count(const World *world);

// Returns the key or gamepad button that works DIALOGUE_BUTTON_NEXT or DIALOGUE_BUTTON_SKIP.
int32_t dialogue_box_shortcut(Device device, int32_t button);

// The player's own buttons for attack and jump go on too, which is what `controls` is for.
DialogueReaction dialogue_box_handle(DialogueBox *box, const Ui *ui, const World *world, const Controls *controls,
                                     const DeviceEvent *event);

// Returns the input for the next step. While a line waits, that is only the answer and any practice control.
InputState dialogue_box_input(DialogueBox *box, const World *world, InputState input);
