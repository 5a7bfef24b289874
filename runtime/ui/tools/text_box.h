// Holds one line of text that is being typed.
#pragma once

#include "input/devices.h"

typedef struct {
    char text[2048];
    size_t cursor;    // in bytes
    bool is_selected; // the whole text is selected, so typing replaces it
} TextBox;

typedef enum {
    TEXT_BOX_TYPING,
    TEXT_BOX_ENTERED,
    TEXT_BOX_LEFT, // entered by a key that means something else too
    TEXT_BOX_CANCELLED,
} TextBoxOutcome;

// Returns false if the text doesn't fit.
bool text_box_open(TextBox *box, const char *text);
void text_box_close(void);

TextBoxOutcome text_box_handle(TextBox *box, const DeviceEvent *event);
