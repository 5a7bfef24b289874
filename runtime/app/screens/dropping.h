// Takes the files and folders that the player drops on the window.
#pragma once

#include "app/app_state.h"

// Adds a mod to the player's mods and switches it on, or plays a whole game's pack. Either may be a folder or a zip. A
// run in progress is saved and left first. Any other file goes to loading_open_file. A mod's file is not needed
// afterwards, but a pack is played from where it lies.
void dropping_open(App *app, const char *path);
