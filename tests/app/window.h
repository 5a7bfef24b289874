// Runs the real program in a real window of 640x480, under an X server of the test's own.
//
// The window covers the screen, so a point in one is the same in the other.
#pragma once

#include "app/rig.h"

// These start the server, and stop it with the program and the rig's game.
int window_setup(void **state);
int window_teardown(void **state);
#define WINDOW_TEST(name) cmocka_unit_test_setup_teardown(name, window_setup, window_teardown)

#define XDOTOOL(...) assert_int_equal(RUN("xdotool", __VA_ARGS__).status, 0)

// Starts the program, and waits until a window whose title contains `title` has the focus.
void window_start(const char *const *options, const char *title);

// Sends the program a signal, and waits for it to end.
void window_kill(int event);

// Ends the X server, as logging out does.
void window_stop_server(void);

// Waits for the program to end, and fails the test if its exit status is not `status`.
Outcome window_await_exit(int status);

const char *window_save_folder(void);

// Returns how many pixels of the screen have this colour.
int32_t window_count_pixels(Color color);
