// Adds pictures to the loading content, and finds images and sounds by name.
#include "content/assets/assets.h"

#include <string.h>

int32_t assets_add_name(Loader *loader, Names *names, const PackFile *file)
{
    int32_t index = names_add(names, loader->arena, file->name);
    if (strcmp(names->items[index], file->name) != 0) {
        loader_report_file(loader, SEVERITY_WARNING, file->shown, "letter-case",
                           "this file replaces \"%s\"; the letter case differs", names->items[index]);
    }
    return index;
}

void assets_report_conflict(Loader *loader, const Manifest *under, const PackFile *file)
{
    if (under && manifests_clash(under, file->mod)) {
        loader_report_file(loader, SEVERITY_WARNING, file->shown, "mod-conflict",
                           "the mods \"%s\" and \"%s\" both have %s; \"%s\" wins", under->name, file->mod->name,
                           file->name, file->mod->name);
    }
}

void assets_put_file(Loader *loader, Names *names, PackFile **files, PackFile file)
{
    int32_t count = names->count;
    int32_t index = assets_add_name(loader, names, &file);
    if (index == count) {
        ARENA_PUSH(loader->arena, *files, count, file);
    }
    assets_report_conflict(loader, (*files)[index].mod, &file);
    (*files)[index] = file;
}

void assets_put_picture(Loader *loader, const char *name, Picture picture)
{
    Assets *assets = loader->growing->assets;
    int32_t count = assets->picture_names.count;
    int32_t index = names_add(&assets->picture_names, loader->arena, name);
    if (index == count) {
        ARENA_PUSH(loader->arena, assets->pictures, count, picture);
        return;
    }
    const Frame *replaced = &assets->pictures[index].frame;
    if (replaced->size.x > 0) {
        picture.frame.size = replaced->size;
        picture.frame.anchor = replaced->anchor;
    }
    assets->pictures[index] = picture;
}

// The loader does not list a file of another format, so that file seems to be missing although it is there.
static const char *format_hint(const char *name)
{
    static const char *const endings[] = {".jpg", ".jpeg", ".gif",  ".bmp", ".webp",
                                          ".svg", ".mp3",  ".flac", ".m4a", ".opus"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with_folded(name, endings[i])) {
            return "; only PNG, WAV and Ogg Vorbis files are read";
        }
    }
    return "";
}

static void report_missing(Loader *loader, const Node *name, const char *clean, const Names *known, const char *noun)
{
    // A replay can be verified without any pack. Every file is then absent, and locating hundreds of warnings is slow.
    bool is_expected = !loader->content->pack_folder && loader->missing_asset == SEVERITY_WARNING;
    if (is_expected || loader_lost(loader, clean)) {
        return;
    }
    Suggestion suggestion = {.word = clean};
    if (diagnostics_has_room(loader->diagnostics, loader->missing_asset)) {
        loader_suggest(loader, &suggestion, known);
    }
    Problem problem = {.severity = loader->missing_asset,
                       .code = arena_format(&loader->diagnostics->arena, "missing-%s", noun),
                       .origin = name->origin,
                       .cause = arena_format(&loader->scratch, "%s %s", noun, clean)};
    loader_report(loader, problem, "the %s \"%s\" is missing from %ss/%s%s", noun, clean, noun, format_hint(clean),
                  suggestion_phrase(&suggestion, &loader->scratch));
}

int32_t assets_find(Loader *loader, const Node *name, Mark mark, const char *clean, const Names *known,
                    const char *noun)
{
    int32_t index = names_find(known, clean);
    if (index == NONE) {
        report_missing(loader, name, clean, known, noun);
    } else {
        loader_check_case(loader, name->origin, mark, clean, known->items[index]);
    }
    return index;
}
