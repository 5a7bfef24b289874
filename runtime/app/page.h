// A WebPage says what a web page does for the game that runs in it. In a desktop's window, `app->page` is NULL.
#pragma once

#include "base/types.h"

// How long the browser keeps what the game stores.
typedef enum {
    PAGE_STORAGE_LASTS,
    PAGE_STORAGE_BLOCKED,   // the browser refuses storage, so saves last until the page closes
    PAGE_STORAGE_TEMPORARY, // the browser accepts saves, but discards them when it closes
} PageStorage;

typedef struct {
    PageStorage storage;
    const char *save_folder; // of the page's own game

    // Hands the player a copy of the file at `path`.
    void (*download)(const char *path);

    // Asks the player for a file, which later comes to dropping_open.
    void (*pick_file)(void);

    // This is NULL if the browser can't fill the screen.
    void (*set_fullscreen)(bool fullscreen);
} WebPage;
