// The game in its window, as a program of your own starts it.
#pragma once

#include "game/game.h"

// The window and all that it shows. Its members are private to the runtime.
typedef struct App App;

// Runs the whole `starcrypt` program with these command-line arguments, and returns its exit status. `schema` says
// what content may contain: pass game_schema(), with any components and rule words of your own registered in it.
int app_main(int argc, char **argv, const Schema *schema);
