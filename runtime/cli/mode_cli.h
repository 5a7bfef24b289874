// Describes what a mode adds to the command line and to the simulator's output. Every member is optional.
//
// A mode that registers nothing still gets an option that starts it: "--" and its `place_key`.
#pragma once

#include "cli/start_options.h"

#include <jansson.h>

// A command of starcrypt-sim, which prints something about one of the mode's places.
typedef struct {
    const char *name;
    const char *usage, *summary, *example; // one line each, for the help
    const char *missing_place;             // the complaint if the command line names no place of the mode
    const OptionDef *options;              // that only this command takes
    void (*run)(const Content *content, const StartOptions *options, GameOptions start);
} SimCommand;

// The options in these tables must take a value. Read their values with start_options_get.
typedef struct {
    const char *place_value, *place_help; // the help for the option that names a place
    const OptionDef *options;             // for the game and the simulator
    const OptionDef *editor_options;      // for the game alone
    const SimCommand *command;

    // Applies the mode's options to `start`, whichever mode that names. Returns false after options_misuse.
    bool (*apply)(const StartOptions *options, const Content *content, GameOptions *start);
    // Moves `start` to where `start->duel.enemy` is met, if the mode has such a place. `start->mode` is this mode or
    // NONE.
    void (*find_enemy)(const StartOptions *options, const Content *content, GameOptions *start);

    // Returns the place for the final state. With this function, the state has the key even in other modes, as null.
    json_t *(*report_place)(const World *world);
    // Adds further keys to the final state.
    void (*report)(const World *world, json_t *state);
    // Returns whether the final state leaves an object out.
    bool (*omits_object)(const World *world, ObjectId id);
    bool omits_unchanged_variables; // the state lists the variables only once one of them has changed
} ModeCli;

// Gives a ModeCli to a mode that the program has registered. `cli` must outlive the schema.
void mode_cli_register(Schema *schema, const Mode *mode, const ModeCli *cli);

// Never returns NULL.
const ModeCli *mode_cli_find(const Schema *schema, const Mode *mode);

// Adds each mode's `options`, and the option that names one of its places. Call this after start_options_add.
void mode_cli_add_options(OptionParser *parser, const Schema *schema, StartOptions *options);

// Returns the mode that is a tool and whose place the options name, or NULL.
const Mode *mode_cli_find_tool(const Schema *schema, const StartOptions *options);

// Adds one more table of a mode's options. `table` may be NULL.
void mode_cli_add_table(OptionParser *parser, const OptionDef *table, StartOptions *options);
