// Declares the calls between the game and its web page. The page calls the web_ functions, and library.js defines the
// page_ functions.
#pragma once

#include "app/app_state.h"

// Starts the game. Returns false after printing why the game cannot start.
bool web_open(PageStorage storage, bool can_fill_screen);

// Call this at each refresh of the screen, with the time in seconds. It does nothing while the game sleeps, unless the
// canvas `is_cleared`. Returns whether the game is still running.
bool web_frame(double now, bool is_fullscreen, bool is_cleared);

// Handles the waiting events. The page calls this while it handles a touch or a key, because only then will a browser
// open a file or go to fullscreen.
void web_handle_events(void);

// Pauses the game and saves everything. A hidden page gets no frames, and may be closed without warning.
void web_hide(void);

// Notes that the real file has replaced the placeholder at `path`. NULL means that all the pictures and fonts have
// arrived.
void web_note_arrival(const char *path);

// Returns the path of the music that should be playing, or NULL.
const char *web_music_path(void);

// Returns false if the player has turned both volumes to zero.
bool web_is_audible(void);

// Returns whether a game is being played while a Ctrl or Alt key that is bound to one of its controls is held.
bool web_is_modifier_in_play(void);

// Opens a save, a replay, a mod or a game that the player has picked or dropped on the page. Returns whether the file
// is still in use, as a game's zip is.
bool web_open_file(const char *path);

// Tells the player of a problem that only the page can know about. `key` is an id of the table `strings`.
void web_warn(const char *key);

// Returns what the canvas shows, as JSON for scripts. The text lasts until the next frame.
const char *web_describe(void);
const char *describe_app(App *app);

void page_download(const char *path);
void page_pick_file(void);
void page_set_fullscreen(bool fullscreen);
