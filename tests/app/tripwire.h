// A component that calls the test when it is loaded and in each step. With it, a mod can be as slow as the test says,
// or crash or hang the game.
#pragma once

#include "app/rig.h"

// These are the hooks. Either may be NULL.
extern void (*tripwire_on_load)(void);
extern void (*tripwire_on_step)(void);

// Returns the game's schema with the component added.
const Schema *tripwire_schema(void);

// The content of a mod that gives the hero the component.
#define TRIPWIRE_MOD "{'hero': {'components': {'tripwire': {}}}}"

// Works like RIG_OPEN, with that schema.
#define TRIPWIRE_OPEN(...) \
    rig_open_with(tripwire_schema(), ARGUMENTS("--pack", sample_pack(), "--size", "640x480", __VA_ARGS__))

// Puts a mod into the mods folder of the rig's save folder.
void install_mod(const char *name, const char *json);

// Switches a mod on or off as a player does, from the title and back to it.
void switch_mod_from_title(const char *name);
