// Lets the window follow SDL's events and edited files.
#pragma once

typedef struct App App;

// Sends each waiting event to the window, the inspector, the controls or the top screen. app_frame does this first, and
// a web page may also do it between frames.
void app_handle_events(App *app);

// Reloads the content if one of its files has been saved. app_frame does this after the events.
void app_handle_file_changes(App *app);
