// Opens the window, plays its frames and closes it. These are the parts of app_main, for a web page, a test or a
// benchmark that has a loop of its own.
#pragma once

#include "app/app_state.h"

// app_frame returns this when only an event can change anything.
#define APP_SLEEP_UNTIL_EVENT (-1.0)

// Returns NULL, and sets the status to exit with, if there is nothing to show.
App *app_open(int argc, char **argv, const Schema *schema, int *status);

// The same as app_open, in a web page. A page has no Quit, and watches no files.
App *app_open_in(const WebPage *page, int argc, char **argv, const Schema *schema, int *status);

// These are the two halves of app_open_in. The first only reads the options. The second loads the content and opens the
// window. It returns false if there is nothing to show, and the App must then be closed.
App *app_create(const WebPage *page, int argc, char **argv, const Schema *schema, int *status);
bool app_start(App *app);

// Call this if the system is about to end the program, with no time for app_close. That does not count as a crash.
void app_note_logout(App *app);

// Returns the status to exit with.
int app_close(App *app);

// Handles the events, plays the steps that are due at `now`, in seconds, and draws. It never waits, and returns how
// long after `now` the next frame is wanted.
double app_frame(App *app, double now);

// Plays the steps that --steps asks for, without drawing them, and writes the picture that --screenshot asks for.
void app_take_screenshot(App *app);
