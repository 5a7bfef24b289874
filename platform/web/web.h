// Where the game meets its page. The page calls the web_ functions, and library.js has the page_ ones.
#pragma once

#include "app/app_state.h"

// Gives false after printing why the game can't start.
bool web_open(PageStorage storage, bool can_fill_screen);

// Call at each refresh of the screen, with the time in seconds. It does nothing while the game sleeps, unless the
// canvas `is_cleared`. Gives whether the game goes on.
bool web_frame(double now, bool is_fullscreen, bool is_cleared);

// A browser opens a file or fills the screen only while it handles a touch or a key, so this is called from there.
void web_handle_events(void);

// Pauses, and keeps all that there is to keep: a hidden page gets no frames, and may be closed without a word.
void web_hide(void);

// The file at `path` is no longer a stand-in. With NULL, that goes for all the pictures.
void web_note_arrival(const char *path);

// Of the music that is wanted now, or NULL.
const char *web_music_path(void);

// False if the player has turned both volumes to zero.
bool web_is_audible(void);

// Whether a game is being played with a Ctrl or Alt key held that is bound to one of its controls.
bool web_is_modifier_in_play(void);

void web_open_file(const char *path);

// What the canvas shows, as JSON for scripts. The text lasts until the next frame.
const char *web_describe(void);
const char *describe_app(App *app);

void page_download(const char *path);
void page_pick_file(void);
void page_set_fullscreen(bool fullscreen);
