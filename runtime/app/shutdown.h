// Follows the ways in which the system ends the program, other than by closing its window.
//
// Ctrl-C, SIGTERM and SIGHUP become SDL_QUIT. If the program is stuck, and so cannot read that event, the signal ends
// the program a few seconds later.
#pragma once

#include <stdbool.h>

// Call this once, before any content is loaded. It calls `on_logout` if the program is about to end at once because the
// user is logging out, or because the display has gone.
void shutdown_watch(void (*on_logout)(void));

// Call this after each frame, to show that the program is not stuck.
void shutdown_note_frame(void);

// Returns whether the terminal has been closed, so that nobody is there to be asked anything.
bool shutdown_is_unattended(void);

// Call this before the last saves are written. No signal interrupts those, and `on_logout` is no longer called.
void shutdown_begin(void);
