// The player's options. They are kept in the store, under the key "options".
#pragma once

#include "app/app_state.h"

extern const Shape settings_shape;

// Reads them for the content that has just been loaded. One that is wrong keeps its default, and adds to `diagnostics`.
void settings_load(App *app, Diagnostics *diagnostics);

// The language that --language names, or else the system's. Gives NONE if the content lacks it.
int32_t settings_default_language(const App *app, const Content *content);

// Makes the sound and the controls follow them.
void settings_apply(App *app);

// Call after changing them or the bindings. They are applied at once, and written by settings_flush.
// Only the options that were changed are written, so two copies of the game keep each other's changes.
void settings_changed(App *app);
void settings_flush(App *app);

// Writes them, and waits until that and every save before it is done.
void settings_close(App *app);

// Puts a mode's bindings in use.
void settings_use_mode(App *app, int32_t mode);

void settings_toggle_fullscreen(App *app);
