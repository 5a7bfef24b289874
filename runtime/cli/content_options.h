// Holds the options that say which content to load: --pack, --mod and --home.
#pragma once

#include "cli/home.h"
#include "cli/options.h"

enum { OPTIONS_MAX_MODS = 256 };

typedef struct {
    Home home;
    const char *pack; // or NULL for the built-in pack
    const char *mods[OPTIONS_MAX_MODS];
    int32_t mod_count;
    int32_t menu_mod_count; // how many of the mods, from the first, the Mods menu has added
    bool needs_no_game;     // a tool is to show a piece of the content, which need have nothing to play
} ContentOptions;

// Sets `options` to the defaults, and has the parser fill them in.
void content_options_add(OptionParser *parser, ContentOptions *options);
