// Parses the command line of the game in its window.
#pragma once

#include "cli/content_options.h"
#include "cli/start_options.h"

// Texts point into argv, and are NULL if the option was not given.
typedef struct {
    ContentOptions content;
    StartOptions start;
    const char *replay, *screenshot, *language;
    int32_t width, height; // 0 if not given
    bool fullscreen, inspect, no_mods;
    bool no_controls;
} AppOptions;

// Returns what options_parse returns.
int app_options_parse(int argc, char **argv, const Schema *schema, AppOptions *options);
