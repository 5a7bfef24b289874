// Connects a Session to the window: the devices are its source of input, and the screens, sound and effects follow it.
#pragma once

#include "app/app_state.h"

SessionListener session_link_listener(App *app);
InputSource session_link_devices(App *app);
