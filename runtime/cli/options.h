// The command line of all the programs, from one table.
#pragma once

#include "base/arena.h"
#include "cli/home.h"

enum { EXIT_BAD_INPUT = 1, EXIT_USAGE = 2, OPTIONS_MAX_MODS = 256, OPTIONS_MAX_OPERANDS = 16 };

typedef enum {
    PROGRAM_GAME = 1,
    PROGRAM_SIM = 2,
    PROGRAM_VALIDATE = 4,
    PROGRAM_MOD = 8,
    PROGRAM_BENCH = 16
} ProgramKind;

typedef struct {
    ProgramKind kind;
    const char *name;
    int32_t operands;  // how many it takes at most
    const char *usage; // what follows the name
    const char *summary;
    const char *examples;
} Program;

// Texts point into argv, and are NULL where the option wasn't given.
typedef struct {
    const Program *program;
    const char *called;                         // the program's path as it was typed
    const char *operands[OPTIONS_MAX_OPERANDS]; // the arguments that are not options
    Home home;
    const char *pack;
    const char *mods[OPTIONS_MAX_MODS];
    int32_t mod_count;
    int32_t menu_mod_count; // how many of those, from the first, the Mods menu has added
    const char *wave, *scene, *dungeon, *difficulty;
    const char *enemy, *room;
    int32_t phase, floor, count; // 0 if not given
    uint64_t seed;
    bool has_seed;
    float life;
    bool invulnerable;
    int32_t steps; // NONE if not given
    const char *input;
    int32_t autopilot; // a Skill, or NONE
    const char *record, *replay;
    const char *save_dir, *load, *save;
    bool events;
    const char *screenshot;
    int32_t width, height;
    bool fullscreen, edit, inspect, no_mods;
    const char *language;
    bool strict, as_json, play;
    const char *report, *replay_folder;
    int32_t jobs; // 0 if not given
    const char *example;
    bool defaults, manifest;
    bool quick;
    const char *laseroid;
} Options;

// Gives NONE if the program should go on. Otherwise it has printed help, the version or an error, and gives the status
// to exit with.
int options_parse(const Program *program, int argc, char **argv, Options *options);

// Prints a complaint and where to find help, and gives EXIT_USAGE.
int options_misuse(const Program *program, const char *pattern, ...) PRINTF_LIKE(2, 3);

// The same, for an argument that has no place.
int options_unexpected(const Program *program, const char *argument);

// Gives `status`, or a failure if the results did not reach standard output, as on a full disk.
int options_finish(const Program *program, int status);
