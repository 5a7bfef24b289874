// Adds pictures to the loading content, and finds images and sounds by name.
#include "content/assets/assets.h"

#include "base/file.h"
#include "content/pack_layout.h"
#include "content/strays/strays.h"

#include <string.h>

int32_t assets_add_name(Loader *loader, Names *names, const PackFile *file)
{
    int32_t index = names_add(names, loader->arena, file->name);
    if (!text_is_same(names->items[index], file->name)) {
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

static bool has_stem(const char *name, const char *stem)
{
    const char *rest = text_after_folded(file_base_name(name), stem);
    return rest && name[0] != '/' && (!rest[0] || rest == strrchr(rest, '.'));
}

// A name that differs only in its folders or its ending is likelier to be meant than one with other letters.
static void prefer_same_stem(Arena *arena, Suggestion *suggestion, const Names *known)
{
    const char *base = file_base_name(suggestion->word);
    const char *stem = pack_folder_for(base) ? arena_text(arena, base, (size_t)(strrchr(base, '.') - base)) : base;
    bool is_found = suggestion->best && has_stem(suggestion->best, stem);
    for (int32_t i = 0; i < known->count && !is_found; i++) {
        is_found = has_stem(known->items[i], stem);
        suggestion->best = is_found ? known->items[i] : suggestion->best;
    }
}

static const char *explain_name(Loader *loader, const char *clean, const Names *known, const char *noun,
                                MissingExplainer *explain)
{
    Arena *scratch = &loader->scratch;
    Suggestion suggestion = {.word = clean};
    loader_suggest(loader, &suggestion, known);
    // The names under which atlas.c stores a sheet's cells start with a slash, or with two if content cannot use them.
    if (suggestion.best && suggestion.best[0] == '/') {
        suggestion.best = suggestion.best[1] == '/' ? NULL : suggestion.best + 1;
    }
    const char *explanation = explain ? explain(loader, clean, suggestion.best) : NULL;
    if (explanation) {
        return explanation;
    }
    prefer_same_stem(scratch, &suggestion, known);
    return arena_format(scratch, "the %s \"%s\" is missing from %ss/%s", noun, clean, noun,
                        suggestion_phrase(&suggestion, scratch));
}

void assets_report_missing(Loader *loader, const Node *name, const char *clean, const Names *known, const char *noun,
                           MissingExplainer *explain)
{
    // A replay can be verified without any pack. Every file is then absent, and locating hundreds of warnings is slow.
    bool is_expected = !loader->content->pack_folder && loader->missing_asset == SEVERITY_WARNING;
    if (is_expected || loader_lost(loader, clean)) {
        return;
    }
    Arena *scratch = &loader->scratch;
    Problem problem = {.severity = loader->missing_asset,
                       .code = arena_format(&loader->diagnostics->arena, "missing-%s", noun),
                       .origin = name->origin,
                       .cause = arena_format(scratch, "%s %s", noun, clean)};
    StrayMatch stray = strays_explain(loader, arena_format(scratch, "%ss", noun), clean);
    if (stray.is_exact) {
        problem.code = "unread-file";
        loader_report(loader, problem, "the %s \"%s\" cannot be used: %s", noun, clean, stray.advice);
    } else if (stray.shown) {
        loader_report(loader, problem, "the %s \"%s\" is not in %ss/, and %s is not read: %s", noun, clean, noun,
                      stray.shown, stray.advice);
    } else {
        // The search takes time, and nobody reads the message of a problem that is only counted.
        bool is_shown = names_find(&loader->causes, problem.cause) == NONE &&
                        diagnostics_has_room(loader->diagnostics, problem.severity);
        loader_report(loader, problem, "%s", is_shown ? explain_name(loader, clean, known, noun, explain) : clean);
    }
}

int32_t assets_find(Loader *loader, const Node *name, Mark mark, const char *clean, const Names *known,
                    const char *noun)
{
    int32_t index = names_find(known, clean);
    if (index == NONE) {
        assets_report_missing(loader, name, clean, known, noun, NULL);
    } else {
        loader_check_case(loader, name->origin, mark, clean, known->items[index]);
    }
    return index;
}
