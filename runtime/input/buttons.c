// Names buttons in files, and works out the keyboard's layout and the gamepad's make to name them for the player.
#include "input/buttons.h"

#include "base/text.h"

const char *button_name(int32_t button)
{
    if (button == BUTTON_RIGHT_MOUSE || button == BUTTON_MIDDLE_MOUSE) {
        return button == BUTTON_RIGHT_MOUSE ? "Right Mouse" : "Middle Mouse";
    }
    if (button >= BUTTON_LEFT_TRIGGER) {
        return button == BUTTON_LEFT_TRIGGER ? "lefttrigger" : "righttrigger";
    }
    return button_device(button) == DEVICE_KEYS
               ? SDL_GetScancodeName((SDL_Scancode)button)
               : SDL_GameControllerGetStringForButton((SDL_GameControllerButton)(button - SDL_NUM_SCANCODES));
}

int32_t button_named(Device device, const char *name)
{
    for (int32_t button = 1; button < BUTTON_COUNT && name[0]; button++) {
        if (button_device(button) == device && SDL_strcasecmp(button_name(button), name) == 0) {
            return button;
        }
    }
    return NONE;
}

// In a browser SDL has only the pad's name, which holds its product name or its maker's USB id.
static PadStyle style_by_name(const char *name)
{
    static const struct {
        const char *part;
        PadStyle style;
    } hints[] = {
        {"dualsense", PAD_STYLE_PS5},
        {"dualshock", PAD_STYLE_PS4},
        {"playstation", PAD_STYLE_PS3},
        {"vendor: 054c", PAD_STYLE_PS4},
        {"054c-", PAD_STYLE_PS4},
        {"vendor: 057e", PAD_STYLE_NINTENDO_BY_PLACE},
        {"057e-", PAD_STYLE_NINTENDO_BY_PLACE},
        {"joy-con ", PAD_STYLE_NINTENDO_BY_PLACE},
        {"pro controller extended", PAD_STYLE_NINTENDO_BY_PLACE},
        {"xbox wireless", PAD_STYLE_XBOX_ONE},
    };
    for (int32_t i = 0; name && i < COUNT_OF(hints); i++) {
        if (text_contains_folded(name, hints[i].part)) {
            return hints[i].style;
        }
    }
    return PAD_STYLE_PLAIN;
}

PadStyle labels_style_of(SDL_GameController *pad)
{
    if (!pad) {
        return PAD_STYLE_PLAIN;
    }
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_XBOXONE:
        return PAD_STYLE_XBOX_ONE;
    case SDL_CONTROLLER_TYPE_PS3:
        return PAD_STYLE_PS3;
    case SDL_CONTROLLER_TYPE_PS4:
        return PAD_STYLE_PS4;
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_STYLE_PS5;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE) ? PAD_STYLE_NINTENDO
                                                                                       : PAD_STYLE_NINTENDO_BY_PLACE;
    default:
        return style_by_name(SDL_JoystickName(SDL_GameControllerGetJoystick(pad)));
    }
}

static const char *name_pad_button(PadStyle style, int32_t button)
{
    // Each row has a name for every style after the plain one, in the order of PadStyle. NULL means the plain name.
    static const struct {
        int32_t button;
        const char *names[PAD_STYLE_COUNT - 1];
    } rows[] = {
        {BUTTON_PAD(A), {NULL, "cross", "cross", "cross", NULL, "b"}},
        {BUTTON_PAD(B), {NULL, "circle", "circle", "circle", NULL, "a"}},
        {BUTTON_PAD(X), {NULL, "square", "square", "square", NULL, "y"}},
        {BUTTON_PAD(Y), {NULL, "triangle", "triangle", "triangle", NULL, "x"}},
        {BUTTON_PAD(BACK), {"view", "select", "share", "create", "minus", "minus"}},
        {BUTTON_PAD(START), {"menu", NULL, "options", "options", "plus", "plus"}},
        {BUTTON_PAD(LEFTSHOULDER), {NULL, "l1", "l1", "l1", "l", "l"}},
        {BUTTON_PAD(RIGHTSHOULDER), {NULL, "r1", "r1", "r1", "r", "r"}},
        {BUTTON_LEFT_TRIGGER, {NULL, "l2", "l2", "l2", "zl", "zl"}},
        {BUTTON_RIGHT_TRIGGER, {NULL, "r2", "r2", "r2", "zr", "zr"}},
    };
    for (int32_t i = 0; i < COUNT_OF(rows) && style != PAD_STYLE_PLAIN; i++) {
        if (rows[i].button == button && rows[i].names[style - 1]) {
            return rows[i].names[style - 1];
        }
    }
    return button_name(button);
}

static SDL_Keycode key_at(const Labels *labels, int32_t place)
{
    return place < COUNT_OF(labels->learnt) && labels->learnt[place] ? labels->learnt[place]
                                                                     : SDL_GetKeyFromScancode((SDL_Scancode)place);
}

// The key that was thought to have this letter takes the old one in exchange, so that no two keys have one name.
static void learn(Labels *labels, int32_t place, SDL_Keycode letter)
{
    SDL_Keycode old = key_at(labels, place);
    for (int32_t other = 0; other < COUNT_OF(labels->learnt) && old != letter; other++) {
        if (other == place) {
            labels->learnt[other] = letter;
        } else if (key_at(labels, other) == letter) {
            labels->learnt[other] = old;
        }
    }
}

void labels_note_key(Labels *labels, SDL_Keysym key)
{
    int32_t place = (int32_t)key.scancode;
    if (key.sym < 'a' || key.sym > 'z' || place < BUTTON_KEY(A) || place >= COUNT_OF(labels->learnt) ||
        key.sym == key_at(labels, place)) {
        return;
    }
    learn(labels, place, key.sym);
    // AZERTY exchanges two pairs, and no other common layout has either.
    if (key_at(labels, BUTTON_KEY(W)) == 'z' || key_at(labels, BUTTON_KEY(A)) == 'q') {
        learn(labels, BUTTON_KEY(W), 'z');
        learn(labels, BUTTON_KEY(A), 'q');
        learn(labels, place, key.sym);
    }
}

void labels_forget_keys(Labels *labels)
{
    SDL_zeroa(labels->learnt);
}

// A keyboard for another alphabet has the US letters printed on it too, and the font is sure to have those.
static const char *name_key(const Labels *labels, int32_t button)
{
    enum { LAST_LATIN = 0x24f };
    // Without a window, SDL knows no layout.
    bool is_known = SDL_WasInit(SDL_INIT_VIDEO) && button < BUTTON_MIDDLE_MOUSE;
    SDL_Keycode key = is_known && key_at(labels, BUTTON_KEY(A)) <= LAST_LATIN ? key_at(labels, button) : SDLK_UNKNOWN;
    bool has_name = (key > 0 && key <= LAST_LATIN) || key & SDLK_SCANCODE_MASK; // a dead key has none
    return has_name ? SDL_GetKeyName(key) : button_name(button);
}

const char *labels_name(const Labels *labels, int32_t button)
{
    return button_device(button) == DEVICE_PAD ? name_pad_button(labels->pad_style, button) : name_key(labels, button);
}
