// Declares the options that say which content to load.
#include "cli/content_options.h"

#include <stdio.h>

static const char *read_mod(void *member, const char *value)
{
    ContentOptions *options = member;
    if (options->mod_count == OPTIONS_MAX_MODS) {
        return "one of at most 256 mods";
    }
    options->mods[options->mod_count++] = value;
    return NULL;
}

static const char *read_home(void *member, const char *value)
{
    Home *home = member;
    *home = home_at(value);
    return home_exists(*home) ? NULL : "a folder that \"starcrypt-mod bundle\" has made";
}

static const OptionDef table[] = {
    {"--pack", "DIR", "use this pack, a folder or a zip, in place of the built-in one",
     .offset = offsetof(ContentOptions, pack)},
    {"--mod", "DIR", "lay a mod's folder or zip over the pack; may be repeated, and later wins", .read = read_mod},
    {"--home", "DIR", "take the built-in files from this bundle", offsetof(ContentOptions, home), .read = read_home},
    {0},
};

static int check(const Program *program, const void *target)
{
    const ContentOptions *options = target;
    if (home_exists(options->home)) {
        return NONE;
    }
    fprintf(stderr, "%s: the game's files are not in %s; keep them and the program together when you move it\n",
            program->name, options->home.folder);
    return EXIT_BAD_INPUT;
}

void content_options_add(OptionParser *parser, ContentOptions *options)
{
    *options = (ContentOptions){.home = home_of_program()};
    options_add(parser, table, options, check);
}
