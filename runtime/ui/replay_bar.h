// Shows the replay viewer's controls: a timeline and buttons along the foot of the field, in one row or in two.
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
    REPLAY_BAR_COUNT,
} ReplayBarPart;

typedef struct {
    Rect field;
    int64_t position, length; // in steps
    bool paused;
    float speed;
} ReplayBar;

// These return the bounds of the whole bar, and of one of its parts.
Rect replay_bar_bounds(const ReplayBar *replay_bar, const Ui *ui);
Rect replay_bar_part_bounds(const ReplayBar *replay_bar, const Ui *ui, ReplayBarPart part);

// Returns the part that was clicked, or NONE. While the timeline is held, it returns the timeline and sets `position`.
int32_t replay_bar_handle(ReplayBar *replay_bar, Press *press, const Ui *ui, const DeviceEvent *event);

void replay_bar_draw(const ReplayBar *replay_bar, const Press *press, const Ui *ui);
