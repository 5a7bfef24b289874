// What a web page does for the game that runs in it. In a desktop's window, `app->page` is NULL.
#pragma once

#include "base/types.h"

typedef struct {
    // Hands the player a copy of the file at `path`.
    void (*download)(const char *path);

    // Asks the player for a file, which later comes to files_open.
    void (*pick_file)(void);

    // NULL where the browser can't.
    void (*set_fullscreen)(bool fullscreen);
} WebPage;
