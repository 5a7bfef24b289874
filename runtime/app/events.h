// Sends each of SDL's events to whatever it is for: the window, the inspector, the controls or the top screen.
#pragma once

typedef struct App App;

// Handles every event that is waiting. app_frame does this first, and a web page may also do it between frames.
void app_handle_events(App *app);
