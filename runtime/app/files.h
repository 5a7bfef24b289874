// Saves and replays that leave the game as files, and come into it.
#pragma once

typedef struct App App;

// Shows a replay, or adds a file's saved games to the player's and lists them, or says why not.
void files_open(App *app, const char *path);

// Needs a page.
void files_download_saves(App *app);
