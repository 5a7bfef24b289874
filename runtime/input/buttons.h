// Numbers the keys and gamepad buttons, and knows their names in files and the labels that are printed on them.
// Bindings go by a button's place, but prompts show its label.
#pragma once

#include "base/types.h"

#include <SDL.h>

typedef enum { DEVICE_KEYS, DEVICE_MOUSE, DEVICE_TOUCH, DEVICE_PAD } Device;

// Buttons are numbered in one range. Keys go by their place on the keyboard, whatever its layout.
#define BUTTON_KEY(name) SDL_SCANCODE_##name
#define BUTTON_PAD(name) (SDL_NUM_SCANCODES + SDL_CONTROLLER_BUTTON_##name)
enum { BUTTON_MIDDLE_MOUSE = SDL_NUM_SCANCODES - 2, BUTTON_RIGHT_MOUSE }; // numbers that SDL gives to no key
enum { BUTTON_LEFT_TRIGGER = BUTTON_PAD(MAX), BUTTON_RIGHT_TRIGGER, BUTTON_COUNT };

static inline Device button_device(int32_t button)
{
    return button < SDL_NUM_SCANCODES ? DEVICE_KEYS : DEVICE_PAD;
}

// These convert between a button and its name in files, such as the key "Left Shift" or the gamepad's "y". For an
// unknown name, button_named returns NONE.
const char *button_name(int32_t button);
int32_t button_named(Device device, const char *name);

typedef enum {
    PAD_STYLE_PLAIN, // an Xbox 360 pad, or one of unknown make
    PAD_STYLE_XBOX_ONE,
    PAD_STYLE_PS3,
    PAD_STYLE_PS4,
    PAD_STYLE_PS5,
    PAD_STYLE_NINTENDO,          // SDL knows it, and reports the button that is labelled A as A
    PAD_STYLE_NINTENDO_BY_PLACE, // its bottom button is reported as A, as in a browser, although it is labelled B
    PAD_STYLE_COUNT,
} PadStyle;

// A zeroed Labels is ready.
typedef struct {
    PadStyle pad_style;                         // the style of the gamepad that was used last
    SDL_Keycode learnt[SDL_SCANCODE_SLASH + 1]; // by scancode; 0 where SDL's own keymap is believed
} Labels;

// `pad` may be NULL.
PadStyle labels_style_of(SDL_GameController *pad);

// Learns from a key that was pressed. In a browser SDL's keymap is always the US one, and only key events tell the
// layout.
void labels_note_key(Labels *labels, SDL_Keysym key);

// Call this when the system's layout has changed.
void labels_forget_keys(Labels *labels);

// Returns a button's label. For a key, that is the text on it, such as "Z" for the W key of AZERTY, and it lasts until
// the next call. For a gamepad's button it is the NAME of a string "pad.NAME", such as "cross".
const char *labels_name(const Labels *labels, int32_t button);
