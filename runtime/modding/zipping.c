// Validates a mod or a pack, zips it, and says which files were left out.
#include "modding/zipping.h"

#include "base/file.h"
#include "cli/launch.h"
#include "cli/whole_game.h"
#include "content/archive/pack_zip.h"
#include "modding/file_check.h"

#include <errno.h>
#include <string.h>

static const char unsound[] = "nothing is zipped until that is mended";

static bool validate(ContentOptions options, const Schema *schema, const char *path, const Pack *pack, bool is_game,
                     Diagnostics *diagnostics)
{
    if (is_game) {
        options.pack = path;
    } else {
        options.mod_count -= options.mod_count == OPTIONS_MAX_MODS;
        options.mods[options.mod_count++] = path;
    }
    ContentRequest request = launch_request(&options, schema, SEVERITY_ERROR);
    Content *content = launch_load(&options, &request, diagnostics);
    bool is_sound = content && file_check(options.home, content, pack->folder, diagnostics);
    content_free(content);
    return is_sound;
}

static void print_result(Arena *arena, const Pack *pack, const char *output, bool is_game)
{
    PackFiles files = pack_zip_files(arena, pack);
    Names zipped = {.exact = true};
    for (int32_t i = 0; i < files.count; i++) {
        names_add(&zipped, arena, files.items[i].place);
    }
    const PackFiles others[] = {pack->extras, pack->strays};
    const char *real = file_real_path(arena, output);
    for (int32_t list = 0; list < COUNT_OF(others); list++) {
        for (int32_t i = 0; i < others[list].count; i++) {
            const PackFile *file = &others[list].items[i];
            bool is_output = real && file->path && strcmp(file->path, real) == 0;
            if (names_find(&zipped, file->place) == NONE && !is_output) {
                printf("Left out, as the game does not read it: %s\n", text_printable(arena, file->place));
            }
        }
    }
    printf("Wrote %d file%s to %s. To try it:\n\n  starcrypt %s %s\n", files.count, files.count == 1 ? "" : "s",
           text_printable(arena, output), is_game ? "--pack" : "--mod",
           text_printable(arena, file_shell_word(arena, output)));
}

static const char *write_pack(Loader *loader, const Pack *pack, const char *output)
{
    const char *real = file_real_path(loader->arena, output);
    if (real && strcmp(real, pack->folder) == 0) {
        return arena_format(loader->arena, "\"%s\" is what is being zipped; name another file with --output", output);
    }
    Bytes zip = pack_zip(loader, pack);
    if (!zip.data) {
        return unsound;
    }
    return file_replace(output, zip.data, zip.size)
               ? NULL
               : arena_format(loader->arena, "cannot write \"%s\": %s", output, strerror(errno));
}

const char *zipping_write(Arena *arena, const ContentOptions *options, const Schema *schema, const char *path,
                          const char *output, Diagnostics *diagnostics)
{
    // Validating lists the pack again, and repeats what this finds.
    Diagnostics of_listing = {0};
    Loader loader = loader_begin(arena, NULL, &of_listing);
    Pack pack;
    bool is_open = pack_open(&loader, path, path, &pack);
    loader_end(&loader);
    if (!is_open) {
        *diagnostics = of_listing;
        return unsound;
    }
    diagnostics_free(&of_listing);
    bool is_game = !options->pack && options->mod_count == 0 && whole_game_is_at(path, options, schema);
    if (!validate(*options, schema, path, &pack, is_game, diagnostics)) {
        return unsound;
    }
    output = output ? output : arena_format(arena, "%s.zip", pack.name);
    loader = loader_begin(arena, NULL, diagnostics);
    const char *problem = write_pack(&loader, &pack, output);
    loader_end(&loader);
    if (!problem) {
        print_result(arena, &pack, output, is_game);
    }
    return problem;
}
