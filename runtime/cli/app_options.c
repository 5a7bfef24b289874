// Declares the options of the game in its window, and checks that they suit each other.
#include "cli/app_options.h"

#include "base/file.h"
#include "cli/mode_cli.h"
#include "content/pack.h"

#include <stdlib.h>

enum { MAX_WINDOW_SIDE = 16384 };

static const Program program = {
    .name = "starcrypt",
    .usage = "[options]",
    .summary =
        "Plays the built-in game, or another pack. Steer with the mouse, the arrows or WASD, a finger or a gamepad;\n"
        "hold Space or a button to fire, and Z or Backspace to rewind. Esc pauses, F5 stores, F9 loads, and F11\n"
        "fills the screen. In a scene, Space, W or Up jumps, and J attacks. In a dungeon, WASD walks, the arrows\n"
        "or a click attack, Space rolls, Q swaps weapons and Tab shows the map. These are the keys of a US\n"
        "keyboard; on another, use the keys in the same places, which the game names as they are printed.\n\n"
        "A file that you save takes effect at once. F6 plays the wave, scene or room again with the same inputs,\n"
        "and F3 opens the inspector.",
    .examples = "  starcrypt\n"
                "  starcrypt --mod my-mod --wave 12 --life 9\n"
                "  starcrypt --mod my-mod --enemy my-boss --phase 2 --invulnerable\n"
                "  starcrypt --mod my-mod --edit --wave 12\n"
                "  starcrypt --mod my-mod --pattern spiral --rank 0.8\n"
                "  starcrypt --pack my-game --scene cave\n"
                "  starcrypt --dungeon standard --seed 42\n"
                "  starcrypt --replay run.json\n"
                "  starcrypt --wave 25 --invulnerable --steps 600 --screenshot boss.png\n",
};

static const char *read_size(void *member, const char *value)
{
    AppOptions *options = member;
    char *end = NULL;
    long width = strtol(value, &end, 10);
    long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    bool fits = width >= 160 && width <= MAX_WINDOW_SIDE && height >= 120 && height <= MAX_WINDOW_SIDE;
    return *end == '\0' && fits ? NULL : "a size such as 1280x720, from 160x120 to 16384x16384";
}

#define SETS(member) .offset = offsetof(AppOptions, member)

static const OptionDef table[] = {
    {"--replay", "FILE", "watch a replay", SETS(replay), .before = "--save-dir"},
    {"--screenshot", "FILE.png", "run --steps at full speed, write the last frame and exit", SETS(screenshot)},
    {"--edit", NULL, "open the editor; with --mod, changes go into the last mod", SETS(start.edit)},
    {"--no-mods", NULL, "leave out the mods that the Mods menu has switched on", SETS(no_mods)},
    {"--inspect", NULL, "start with the inspector open, as F3 does", SETS(inspect)},
    {"--no-controls", NULL, "show only the field of --pattern, as H does", SETS(no_controls)},
    {"--size", "WxH", "the size of the window or screenshot", .read = read_size},
    {"--fullscreen", NULL, "start in fullscreen", SETS(fullscreen)},
    {"--language", "ID", "show the game in one of the pack's languages, such as ru", SETS(language)},
    {0},
};

// The editor writes to the last mod, or else to the pack. This returns NULL for the built-in pack.
static const char *edited_path(const ContentOptions *options)
{
    return options->mod_count > 0 ? options->mods[options->mod_count - 1] : options->pack;
}

static bool would_edit_installed_files(const ContentOptions *options)
{
    const char *target = edited_path(options);
    Arena arena = {0};
    const char *real = target ? file_real_path(&arena, target) : options->home.folder;
    bool is_installed = !options->home.is_checkout && real && file_is_within(real, options->home.folder);
    arena_free(&arena);
    return is_installed;
}

static int check(const Program *game, const void *target)
{
    const AppOptions *options = target;
    if (options->start.edit && (options->replay || options->start.load)) {
        return options_misuse(game, "--edit opens the editor, so it can't go with %s",
                              options->start.load ? "--load" : "--replay");
    }
    const char *edited = edited_path(&options->content);
    if (options->start.edit && edited && pack_is_archive(edited)) {
        return options_misuse(game,
                              "the editor cannot write into the archive \"%s\"; unpack it and name the folder, or make "
                              "a mod for your changes with \"starcrypt-mod new my-mod\", and add --mod my-mod",
                              edited);
    }
    if (options->start.edit && would_edit_installed_files(&options->content)) {
        return options_misuse(game, "the installed game is read-only, so the editor needs a mod for your changes: "
                                    "make one with \"starcrypt-mod new my-mod\", and add --mod my-mod");
    }
    return NONE;
}

// `tool` is the mode that the options start, if that is a tool, and otherwise NULL.
static int check_tool(const Mode *tool, AppOptions *options)
{
    options->content.needs_no_game = tool;
    if (tool && (options->replay || options->start.input)) {
        return options_misuse(&program, "--%s opens a viewer, so it can't go with %s", tool->place_key,
                              options->replay ? "--replay" : "--input");
    }
    return options->no_controls && !tool ? options_misuse(&program, "--no-controls needs a pattern: --pattern ID")
                                         : NONE;
}

int app_options_parse(int argc, char **argv, const Schema *schema, AppOptions *options)
{
    *options = (AppOptions){0};
    OptionParser parser = {.program = &program};
    content_options_add(&parser, &options->content);
    start_options_add(&parser, &options->start);
    mode_cli_add_options(&parser, schema, &options->start);
    options_add(&parser, table, options, check);
    int32_t cursor = 0;
    for (const Mode *mode; (mode = mode_next(schema, &cursor));) {
        mode_cli_add_table(&parser, mode_cli_find(schema, mode)->editor_options, &options->start);
    }
    int status = options_parse(&parser, argc, argv);
    return status != NONE ? status : check_tool(mode_cli_find_tool(schema, &options->start), options);
}
