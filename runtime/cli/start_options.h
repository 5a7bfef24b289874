// Holds the options that say where a game starts, who plays it, and where it is kept. The game and the simulator share
// them.
#pragma once

#include "cli/options.h"
#include "modes/mode.h"

enum { START_MAX_MODE_OPTIONS = 32 };

// The value of an option that a mode has brought: see mode_cli.h.
typedef struct {
    const char *key; // the option's name without its dashes
    bool is_place;
    const char *text; // NULL if not given
    int32_t number;   // in place of `text`, for an option that has a `read` function; 0 if not given
} ModeArgument;

// Texts point into argv, and are NULL if the option was not given.
typedef struct {
    const Program *program; // for messages
    ModeArgument arguments[START_MAX_MODE_OPTIONS];
    int32_t argument_count;
    const char *enemy;
    int32_t phase; // 0 if not given
    const char *difficulty;
    uint64_t seed;
    bool has_seed;
    float life; // 0 if not given
    bool invulnerable;
    bool edit;     // the game starts in the editor
    int32_t steps; // NONE if not given
    const char *input;
    int32_t autopilot; // a Skill, or NONE
    const char *record;
    const char *save_dir, *load;
} StartOptions;

// Sets `options` to the defaults, and has the parser fill them in. mode_cli_add_options adds the modes' options.
void start_options_add(OptionParser *parser, StartOptions *options);

// Returns the value of a mode's option, such as "wave" for --wave. It is empty if the program has no such option.
ModeArgument start_options_get(const StartOptions *options, const char *key);

// Returns how many modes have had a place named.
int32_t start_options_count_places(const StartOptions *options);

// Returns the options without those that are used up by the first game: the place, enemy, save, input and autopilot.
StartOptions start_options_after_first_game(const StartOptions *options);
