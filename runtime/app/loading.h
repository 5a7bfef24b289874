// Puts content into the window and takes it out again: the pack that the options name, or what a replay carries.
#pragma once

#include "app/app_state.h"

// What the options ask to begin with, besides the content.
typedef struct {
    Game *loaded; // the game that --load names, or NULL
    PlayPeriod period;
    WatchedReplay *replay; // the replay that --replay names, or NULL
} FirstGame;

// Reads the content, and whatever the options name in it. A failure leaves no content, and sets the status.
FirstGame loading_read(App *app);

// Opens the first screen, once there is a display. It takes over what `first` holds.
void loading_show(App *app, FirstGame first);

// Takes over content for which the options name no start, opens an idle Session on it, and reads the settings.
void loading_use_content(App *app, Content *content);

// Saves and closes the Session, and frees the content.
void loading_drop(App *app);

// Loads the content again, and starts over as the options say.
void loading_reload(App *app);

// Shows a replay with the content that it carries, or tells the player why not.
void loading_watch_replay(App *app, const char *path);

// Opens a file that the player has dropped or picked. It shows a replay, or adds the file's saved games to the player's
// and lists them, or says why not.
void loading_open_file(App *app, const char *path);

// Goes to the main menu of the pack that the options name, from a replay's content or from none.
void loading_return_to_own_content(App *app);

// These two are what a menu's Leave and Restart do. Both go back to the player's own content after a replay.
void loading_leave_game(App *app);
void loading_restart_game(App *app);

// Watches the files of the pack, and of the mods that are in use or switched on. Call it before loading them.
void loading_watch_files(App *app);

// Says why a mod is left out, unless that has been said.
void loading_tell_of_broken_mods(App *app);
