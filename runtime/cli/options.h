// Parses a command line into structs, as tables of options say, and prints the help from the same tables.
//
// Each program has a struct of its own. The programs share the tables in content_options.h and start_options.h.
#pragma once

#include "base/arena.h"

enum { EXIT_BAD_INPUT = 1, EXIT_USAGE = 2, OPTIONS_MAX_OPERANDS = 32 };

typedef struct {
    const char *name;
    int32_t operands;  // the most that the program takes
    const char *usage; // what follows the name in the help
    const char *summary;
    const char *examples;
} Program;

// One row of a table. A table ends with a zeroed row.
typedef struct {
    const char *name;  // such as "--pack"
    const char *value; // what the help calls the value, or NULL for a switch, which sets a bool
    const char *help;
    size_t offset; // of the member that the option sets
    // Reads the value into the member. Returns NULL, or else what the value should have been. Without this function,
    // the member is a text that points into argv.
    const char *(*read)(void *member, const char *value);
    // For a value that may be left out: returns the value to use in place of the argument `next`, or NULL to use
    // `next`.
    const char *(*fallback)(const char *next);
    const char *before; // the option that this one comes before in the help; by default it comes last
} OptionDef;

// Checks a struct after parsing. Returns NONE if all is well, or else prints why not and returns the exit status.
typedef int OptionCheck(const Program *program, const void *target);

// Set `program`, add tables, and then parse once.
typedef struct {
    const Program *program;
    const char *operands[OPTIONS_MAX_OPERANDS]; // the arguments that are not options
    Arena arena;                                // freed by options_parse
    struct BoundOption *options;
    struct BoundCheck *checks;
    int32_t option_count, check_count;
} OptionParser;

// Adds a table whose offsets lead into `target`. `check` may be NULL.
void options_add(OptionParser *parser, const OptionDef *table, void *target, OptionCheck *check);

// Adds one option, which sets `member`.
void options_add_one(OptionParser *parser, OptionDef option, void *member);

// Returns NONE if the program should go on. Otherwise it has printed the help, the version or an error, and returns the
// exit status.
int options_parse(OptionParser *parser, int argc, char **argv);

// A `read` function for an int32_t from 1 up.
const char *options_read_count(void *member, const char *value);

// Returns a list such as "a, b and c" with `item` added. `list` is NULL for the first item.
const char *options_join(Arena *arena, const char *list, const char *item, bool is_last);

// Prints a complaint and where to find help, and returns EXIT_USAGE.
int options_misuse(const Program *program, const char *pattern, ...) PRINTF_LIKE(2, 3);

// Does the same for an argument that the program has no use for.
int options_unexpected(const Program *program, const char *argument);

// Returns `status`, or a failure if the results did not reach standard output, as on a full disk.
int options_finish(const Program *program, int status);
