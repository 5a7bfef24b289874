// getopt_long would also accept abbreviations, which every new option could then break.
#include "cli/options.h"

#include "autopilot/autopilot.h"
#include "base/file.h"
#include "base/text.h"
#include "kit/health.h"
#include "modes/dungeon/presets.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PLAYERS = PROGRAM_GAME | PROGRAM_SIM,
    PACK_READERS = PLAYERS | PROGRAM_VALIDATE | PROGRAM_MOD,
    EVERY_PROGRAM = PACK_READERS | PROGRAM_BENCH,
    MAX_WINDOW_SIDE = 16384,
};

typedef struct {
    const char *name;
    const char *value; // its name in the help, or NULL for a switch
    int programs;
    const char *help;
    size_t offset; // of the text or switch that it sets
    // Or else this reads the value, and says what it should have been if it is wrong.
    const char *(*read)(Options *options, const char *value);
} Option;

static const char *read_mod(Options *options, const char *value)
{
    if (options->mod_count == OPTIONS_MAX_MODS) {
        return "one of at most 256 mods";
    }
    options->mods[options->mod_count++] = value;
    return NULL;
}

static const char *read_home(Options *options, const char *value)
{
    options->home = home_at(value);
    return home_exists(options->home) ? NULL : "a folder that \"starcrypt-mod bundle\" has made";
}

static const char *read_seed(Options *options, const char *value)
{
    errno = 0;
    options->seed = strtoull(value, NULL, 10);
    options->has_seed = true;
    return errno == 0 && value[strspn(value, "0123456789")] == '\0' ? NULL : "a whole number from 0 to 2^64 - 1";
}

static const char *read_life(Options *options, const char *value)
{
    char *end = NULL;
    options->life = strtof(value, &end);
    return *end == '\0' && options->life > 0 && options->life <= HEALTH_MAX_LIFE ? NULL
                                                                                 : "a number above 0, up to 1000000";
}

static const char *read_steps(Options *options, const char *value)
{
    return text_to_number(value, &options->steps) ? NULL : "a whole number from 0 to 999999999";
}

static const char *read_size(Options *options, const char *value)
{
    char *end = NULL;
    long width = strtol(value, &end, 10);
    long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    bool fits = width >= 160 && width <= MAX_WINDOW_SIDE && height >= 120 && height <= MAX_WINDOW_SIDE;
    return *end == '\0' && fits ? NULL : "a size such as 1280x720, from 160x120 to 16384x16384";
}

static const char *read_format(Options *options, const char *value)
{
    options->as_json = strcmp(value, "json") == 0;
    return options->as_json || strcmp(value, "text") == 0 ? NULL : "text or json";
}

static int32_t skill_named(const char *name)
{
    for (int32_t skill = 0; name && skill_words[skill]; skill++) {
        if (strcmp(name, skill_words[skill]) == 0) {
            return skill;
        }
    }
    return NONE;
}

static const char *read_skill(Options *options, const char *value)
{
    options->autopilot = skill_named(value);
    return options->autopilot != NONE ? NULL : "best or human";
}

static const char *read_jobs(Options *options, const char *value)
{
    return text_to_number(value, &options->jobs) && options->jobs > 0 ? NULL : "a whole number from 1 up";
}

static const char *read_floor(Options *options, const char *value)
{
    bool fits = text_to_number(value, &options->floor) && options->floor > 0 && options->floor <= DUNGEON_DEEPEST;
    return fits ? NULL : "a whole number from 1 to 1000000";
}

static const char *read_count(Options *options, const char *value)
{
    return text_to_number(value, &options->count) && options->count > 0 ? NULL : "a whole number from 1 up";
}

static const char *read_phase(Options *options, const char *value)
{
    return text_to_number(value, &options->phase) && options->phase > 0 ? NULL : "a whole number from 1 up";
}

#define SETS(member) .offset = offsetof(Options, member)

static const Option table[] = {
    {"--pack", "DIR", PACK_READERS, "use this pack in place of the built-in one", SETS(pack)},
    {"--mod", "DIR", PACK_READERS, "lay a mod over the pack; may be repeated, and later wins", .read = read_mod},
    {"--home", "DIR", PACK_READERS, "take the built-in files from this bundle", .read = read_home},
    {"--wave", "ID", PLAYERS, "start at this wave", SETS(wave)},
    {"--scene", "NAME", PLAYERS, "start in this scene", SETS(scene)},
    {"--dungeon", "PRESET", PLAYERS, "start a run through this dungeon", SETS(dungeon)},
    {"--floor", "F", PLAYERS, "start on this floor of it, for practice", .read = read_floor},
    {"--enemy", "ID", PLAYERS, "fight this enemy alone", SETS(enemy)},
    {"--phase", "N", PLAYERS, "from this phase of it; what it starts with is phase 1", .read = read_phase},
    {"--count", "K", PROGRAM_SIM, "for the command floor: lay out so many seeds in a row", .read = read_count},
    {"--difficulty", "ID", PLAYERS, "play at one of the pack's difficulties", SETS(difficulty)},
    {"--seed", "N", PLAYERS, "fix the random draws", .read = read_seed},
    {"--life", "N", PLAYERS, "the hero's starting life", .read = read_life},
    {"--invulnerable", NULL, PLAYERS, "nothing hurts the hero", SETS(invulnerable)},
    {"--steps", "N", PLAYERS, "stop after N more steps (60 a second), or when the game ends", .read = read_steps},
    {"--input", "FILE", PLAYERS, "play the changes of input listed in this JSON file", SETS(input)},
    {"--autopilot", "[SKILL]", PLAYERS, "the autopilot plays, at the skill best (the default) or human",
     .read = read_skill},
    {"--record", "FILE", PLAYERS, "write a replay", SETS(record)},
    {"--replay", "FILE", PROGRAM_GAME, "watch a replay", SETS(replay)},
    {"--save-dir", "DIR", PLAYERS, "keep saves here, not in your data folder", SETS(save_dir)},
    {"--load", "SLOT", PLAYERS, "resume a stored game, with its own place, seed and life", SETS(load)},
    {"--save", "SLOT", PROGRAM_SIM, "store the game at the end", SETS(save)},
    {"--events", NULL, PROGRAM_SIM, "print each event on a line of its own", SETS(events)},
    {"--screenshot", "FILE.png", PROGRAM_GAME, "run --steps at full speed, write the last frame and exit",
     SETS(screenshot)},
    {"--edit", NULL, PROGRAM_GAME, "open the editor; with --mod, changes go into the last mod", SETS(edit)},
    {"--room", "ID", PROGRAM_GAME, "open the editor on this layout of a dungeon's room", SETS(room)},
    {"--no-mods", NULL, PROGRAM_GAME, "leave out the mods that the Mods menu has switched on", SETS(no_mods)},
    {"--inspect", NULL, PROGRAM_GAME, "start with the inspector open, as F3 does", SETS(inspect)},
    {"--size", "WxH", PROGRAM_GAME, "the size of the window or screenshot", .read = read_size},
    {"--fullscreen", NULL, PROGRAM_GAME, "start in fullscreen", SETS(fullscreen)},
    {"--language", "ID", PROGRAM_GAME, "show the game in one of the pack's languages, such as ru", SETS(language)},
    {"--play", NULL, PROGRAM_VALIDATE, "have the autopilot play every wave and dungeon", SETS(play)},
    {"--wave", "ID", PROGRAM_VALIDATE, "play just this wave", SETS(wave)},
    {"--report", "FILE.html", PROGRAM_VALIDATE, "play, and write a page with the difficulty curve and the layouts",
     SETS(report)},
    {"--replays", "DIR", PROGRAM_VALIDATE, "play, and write a replay of each wave into this folder",
     SETS(replay_folder)},
    {"--jobs", "N", PROGRAM_VALIDATE, "play on N threads, rather than on every core", .read = read_jobs},
    {"--strict", NULL, PROGRAM_VALIDATE, "fail on warnings too", SETS(strict)},
    {"--format", "text|json", PROGRAM_VALIDATE, "how to print the result", .read = read_format},
    {"--example", "NAME", PROGRAM_MOD, "for new: mod (the default), shooter, dungeon, platformer or topdown",
     SETS(example)},
    {"--defaults", NULL, PROGRAM_MOD, "for show: add the fields that nothing sets", SETS(defaults)},
    {"--manifest", NULL, PROGRAM_MOD, "for schema: describe a mod.json instead", SETS(manifest)},
    {"--quick", NULL, PROGRAM_BENCH, "run each workload at a tiny size, and time nothing", SETS(quick)},
    {"--laseroid", "DIR", PROGRAM_BENCH, "laseroid's pack, if it is not at ../shared/laseroid", SETS(laseroid)},
    {"--help", NULL, EVERY_PROGRAM, "show this help", .read = NULL},
    {"--version", NULL, EVERY_PROGRAM, "show the version", .read = NULL},
};

int options_misuse(const Program *program, const char *pattern, ...)
{
    Arena arena = {0};
    va_list arguments;
    va_start(arguments, pattern);
    const char *message = text_printable(&arena, arena_format_list(&arena, pattern, arguments));
    va_end(arguments);
    fprintf(stderr, "%s: %s\nTry \"%s --help\".\n", program->name, message, program->name);
    arena_free(&arena);
    return EXIT_USAGE;
}

int options_finish(const Program *program, int status)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return status;
    }
    fprintf(stderr, "%s: cannot write the output: %s\n", program->name, strerror(errno));
    return EXIT_BAD_INPUT;
}

int options_unexpected(const Program *program, const char *argument)
{
    return options_misuse(program, "unexpected argument \"%s\"%s", argument,
                          file_kind(argument, NULL) == FILE_FOLDER ? "; put --pack or --mod before a folder" : "");
}

static void print_help(const Program *program)
{
    printf("Usage: %s %s\n\n%s\n\nOptions:\n", program->name, program->usage, program->summary);
    for (const Option *option = table; option < table + COUNT_OF(table); option++) {
        if (option->programs & (int)program->kind) {
            int width = printf("  %s %s", option->name, option->value ? option->value : "");
            printf("%*s%s\n", 26 - width, "", option->help);
        }
    }
    printf("\nExamples:\n%s\nExit status: 0 success, 1 bad content or save, 2 wrong usage.\n", program->examples);
}

// Looks up the part of `argument` before any "=".
static const Option *find_option(const Program *program, const char *argument)
{
    Arena arena = {0};
    Suggestion suggestion = {.word = arena_text(&arena, argument, strcspn(argument, "="))};
    const Option *found = NULL;
    for (const Option *option = table; option < table + COUNT_OF(table); option++) {
        if (option->programs & (int)program->kind) {
            found = strcmp(option->name, suggestion.word) == 0 ? option : found;
            suggestion_offer(&suggestion, option->name);
        }
    }
    if (!found) {
        suggestion.best = suggestion.distance <= 2 ? suggestion.best : NULL;
        options_misuse(program, "unknown option \"%s\"%s", suggestion.word, suggestion_phrase(&suggestion, &arena));
    }
    arena_free(&arena);
    return found;
}

// Reads the option at argv[*at], and moves past its value.
static int read_option(Options *options, char **argv, int *at)
{
    const Program *program = options->program;
    const Option *option = find_option(program, argv[*at]);
    if (!option) {
        return EXIT_USAGE;
    }
    const char *equals = strchr(argv[*at], '=');
    if (!option->value && equals) {
        return options_misuse(program, "%s takes no value", option->name);
    }
    if (!option->value) {
        *(bool *)((char *)options + option->offset) = true;
        return NONE;
    }
    // A skill is the one value that may be left out. The command is then all that can follow it.
    const char *next = argv[*at + 1];
    bool is_left_out = option->read == read_skill && !equals && (!next || next[0] == '-' || strcmp(next, "run") == 0);
    const char *value = equals ? equals + 1 : is_left_out ? skill_words[SKILL_BEST] : argv[++*at];
    if (!value || value[0] == '\0' || (!equals && strncmp(value, "--", 2) == 0)) {
        return options_misuse(program, "%s needs a value: %s %s", option->name, option->name, option->value);
    }
    if (!option->read) {
        *(const char **)((char *)options + option->offset) = value;
        return NONE;
    }
    const char *wanted = option->read(options, value);
    return wanted ? options_misuse(program, "%s must be %s, not \"%s\"", option->name, wanted, value) : NONE;
}

// The editor writes to the last mod, or else to the pack.
static bool would_edit_installed_files(const Options *options)
{
    const char *target = options->mod_count > 0 ? options->mods[options->mod_count - 1] : options->pack;
    Arena arena = {0};
    const char *real = target ? file_real_path(&arena, target) : options->home.folder;
    bool is_installed = !options->home.is_checkout && real && file_is_within(real, options->home.folder);
    arena_free(&arena);
    return is_installed;
}

// Gives NONE if the options suit each other and the home.
static int check_together(const Options *options)
{
    const Program *program = options->program;
    if (options->edit && (options->replay || options->load)) {
        return options_misuse(program, "--edit opens the editor, so it can't go with %s",
                              options->load ? "--load" : "--replay");
    }
    if (options->input && options->autopilot != NONE) {
        return options_misuse(program, "--input and --autopilot would both steer; give one");
    }
    if (!home_exists(options->home)) {
        fprintf(stderr, "%s: the game's files are not in %s; keep them and the program together when you move it\n",
                program->name, options->home.folder);
        return EXIT_BAD_INPUT;
    }
    if (options->edit && would_edit_installed_files(options)) {
        return options_misuse(program, "the installed game is read-only, so the editor needs a mod for your changes: "
                                       "make one with \"starcrypt-mod new my-mod\", and add --mod my-mod");
    }
    return NONE;
}

int options_parse(const Program *program, int argc, char **argv, Options *options)
{
    *options =
        (Options){.program = program, .called = argv[0], .home = home_of_program(), .steps = NONE, .autopilot = NONE};
    for (int at = 1; at < argc; at++) {
        if (strcmp(argv[at], "--help") == 0 || strcmp(argv[at], "-h") == 0) {
            print_help(program);
            return options_finish(program, EXIT_SUCCESS);
        }
        if (strcmp(argv[at], "--version") == 0) {
            printf("%s %s\n", program->name, STARCRYPT_VERSION);
            return options_finish(program, EXIT_SUCCESS);
        }
    }
    int status = NONE;
    int32_t operands = 0;
    for (int at = 1; at < argc && status == NONE; at++) {
        if (argv[at][0] == '-') {
            status = read_option(options, argv, &at);
        } else if (operands == program->operands) {
            status = options_unexpected(program, argv[at]);
        } else {
            options->operands[operands++] = argv[at];
        }
    }
    return status == NONE ? check_together(options) : status;
}
