// Shows the controls of the replay viewer and the pattern viewer: a timeline and buttons along the foot of the field,
// in one row or in two.
#pragma once

#include "ui/press.h"
#include "ui/ui.h"

typedef enum {
    REPLAY_BAR_PLAY,
    REPLAY_BAR_STEP_BACK,
    REPLAY_BAR_STEP_ON,
    REPLAY_BAR_SPEED,
    REPLAY_BAR_TAKE_OVER,
    REPLAY_BAR_LEAVE,
    REPLAY_BAR_TIMELINE,
    REPLAY_BAR_SLIDER,
    REPLAY_BAR_COUNT,
} ReplayBarPart;

typedef struct {
    Rect field;
    int64_t position, length; // in steps
    bool paused;
    float speed;
    const char *position_text, *length_text; // NULL for minutes and seconds

    // If this has a label, it takes the place of the button that takes over.
    struct {
        const char *label, *text;
        float share;
    } slider;
} ReplayBar;

Rect replay_bar_bounds(const ReplayBar *bar, const Ui *ui);

// Returns the part that was clicked, or NONE. While the timeline or the slider is held, it returns that part, and sets
// `position` or the slider's `share`.
int32_t replay_bar_handle(ReplayBar *bar, Press *press, const Ui *ui, const DeviceEvent *event);

void replay_bar_draw(const ReplayBar *bar, const Press *press, const Ui *ui);
