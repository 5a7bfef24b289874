// Connects a Session to the window: the devices are its source of input, and the screens, sound and effects follow it.
#pragma once

#include "app/app_state.h"

// Sets the `devices` and the `listener` of the options.
void session_link_connect(App *app, SessionOptions *options);
