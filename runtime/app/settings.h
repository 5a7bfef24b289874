// Keeps the player's options in the store, under the key "options".
#pragma once

#include "app/app_state.h"

extern const Shape settings_shape;

// Reads the options for the content that has just been loaded. A wrong option keeps its default, and adds to
// `diagnostics`.
void settings_load(App *app, Diagnostics *diagnostics);

// Makes the sound and the controls follow the options.
void settings_apply(App *app);

// Call this after changing an option or a binding. The change applies at once, and settings_flush writes it.
// Only the options that were changed are written, so two copies of the game keep each other's changes.
void settings_changed(App *app);
void settings_flush(App *app);

// Writes the options, and waits until they and all earlier saves are written.
void settings_close(App *app);

// Puts a mode's bindings in use.
void settings_use_mode(App *app, int32_t mode);

void settings_toggle_fullscreen(App *app);
