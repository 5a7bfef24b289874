// Lets saves and replays leave the game as files, and come into it.
#pragma once

typedef struct App App;

// Shows a replay, or adds a file's saved games to the player's and lists them, or says why not.
void files_open(App *app, const char *path);

// These two work only in a web page. A replay is handed over as one whole file, however it is kept.
void files_download_saves(App *app);
void files_download_replay(App *app, const char *name, const char *path);
