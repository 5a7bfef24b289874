// The replay viewer's controls: a timeline and buttons along the foot of the field, in one row or in two.
#pragma once

#include "ui/press.h"
#include "ui/ui.h"

typedef enum {
    TRANSPORT_PLAY,
    TRANSPORT_STEP_BACK,
    TRANSPORT_STEP_ON,
    TRANSPORT_SPEED,
    TRANSPORT_TAKE_OVER,
    TRANSPORT_LEAVE,
    TRANSPORT_TIMELINE,
    TRANSPORT_COUNT,
} TransportPart;

typedef struct {
    Rect field;
    int64_t position, length; // in steps
    bool paused;
    float speed;
} Transport;

// The whole bar, and one of its parts.
Rect transport_bar(const Transport *transport, const Ui *ui);
Rect transport_bounds(const Transport *transport, const Ui *ui, TransportPart part);

// Gives the part that was clicked, or NONE. While the timeline is held, it gives that, and sets `position`.
int32_t transport_handle(Transport *transport, Press *press, const Ui *ui, const Signal *signal);

void transport_draw(const Transport *transport, const Press *press, const Ui *ui);
