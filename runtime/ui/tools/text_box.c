// Edits one line of UTF-8 text as keys are pressed.
#include "ui/tools/text_box.h"

#include "typeset/clusters.h"

#include <string.h>

bool text_box_open(TextBox *box, const char *text)
{
    if (strlen(text) >= sizeof box->text) {
        return false;
    }
    *box = (TextBox){.cursor = strlen(text), .is_selected = true};
    memcpy(box->text, text, box->cursor);
    SDL_StartTextInput();
    return true;
}

void text_box_close(void)
{
    SDL_StopTextInput();
}

// Returns the start of the cluster before the cursor, or of the one after it.
static size_t beside_cursor(const TextBox *box, int32_t side)
{
    return side < 0 ? cluster_start(box->text, box->cursor) : cluster_end(box->text, box->cursor);
}

static void replace(TextBox *box, size_t start, size_t end, const char *text)
{
    size_t length = strcspn(text, "\r\n");
    start = box->is_selected ? 0 : start;
    end = box->is_selected ? strlen(box->text) : end;
    size_t rest = strlen(box->text + end) + 1;
    if (start + length + rest <= sizeof box->text) {
        memmove(box->text + start + length, box->text + end, rest);
        memcpy(box->text + start, text, length);
        box->cursor = start + length;
        box->is_selected = false;
    }
}

static void move_cursor(TextBox *box, size_t to)
{
    box->cursor = to;
    box->is_selected = false;
}

static void press_key(TextBox *box, const DeviceEvent *event)
{
    if (event->button == BUTTON_KEY(BACKSPACE)) {
        replace(box, beside_cursor(box, -1), box->cursor, "");
    } else if (event->button == BUTTON_KEY(DELETE)) {
        replace(box, box->cursor, beside_cursor(box, 1), "");
    } else if (event->button == BUTTON_KEY(LEFT) || event->button == BUTTON_KEY(RIGHT)) {
        move_cursor(box, beside_cursor(box, event->button == BUTTON_KEY(LEFT) ? -1 : 1));
    } else if (event->button == BUTTON_KEY(HOME) || event->button == BUTTON_KEY(END)) {
        move_cursor(box, event->button == BUTTON_KEY(HOME) ? 0 : strlen(box->text));
    } else if (event->shortcut == 'a') {
        box->is_selected = true;
    } else if (event->shortcut == 'c') {
        SDL_SetClipboardText(box->text);
    } else if (event->shortcut == 'v') {
        char *pasted = SDL_GetClipboardText();
        replace(box, box->cursor, box->cursor, pasted);
        SDL_free(pasted);
    }
}

TextBoxOutcome text_box_handle(TextBox *box, const DeviceEvent *event)
{
    if (event->kind == DEVICE_EVENT_TEXT) {
        replace(box, box->cursor, box->cursor, event->text);
    }
    if (!device_event_is_keystroke(event)) {
        return TEXT_BOX_TYPING;
    }
    press_key(box, event);
    int32_t key = event->button;
    if (key == BUTTON_KEY(RETURN) || key == BUTTON_KEY(KP_ENTER) || key == BUTTON_KEY(TAB)) {
        return TEXT_BOX_ENTERED;
    }
    if (event->shortcut == 's' || event->command == COMMAND_EDIT) {
        return TEXT_BOX_LEFT;
    }
    return key == BUTTON_KEY(ESCAPE) ? TEXT_BOX_CANCELLED : TEXT_BOX_TYPING;
}
