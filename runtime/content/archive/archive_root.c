// Lists the folders of a zip that have the parts of a pack, and chooses among them.
#include "content/archive/archive_root.h"

#include "content/archive/archive_kinds.h"
#include "content/manifest.h"
#include "content/pack_layout.h"

#include <string.h>

enum { MOST_NAMED = 4, MOST_WRAPPINGS = 16 };

// Adds the first folder along a path that has a part of a pack in it. Many folders that are no mods have images/, so
// those that have content or a manifest go into a list of their own.
static void note_path(Arena *arena, const char *path, Names *with_content, Names *with_assets)
{
    char *steps = arena_format(arena, "%s", path);
    char *step = steps;
    for (int32_t depth = 0; *step && depth <= MOST_WRAPPINGS; depth++) {
        size_t length = strcspn(step, "/");
        bool is_folder = step[length] == '/';
        step[length] = '\0';
        const PackFolder *folder = is_folder ? pack_folder_named(step) : NULL;
        if (folder || (!is_folder && text_compare_folded(step, MANIFEST_FILE) == 0)) {
            bool has_content = !folder || folder->kind == PACK_CONTENT;
            names_add(has_content ? with_content : with_assets, arena, arena_text(arena, path, (size_t)(step - steps)));
            return;
        }
        step += length + is_folder;
    }
}

// Returns whether `root` lies below one of `others`, or with `counts_itself` is one of them.
static bool lies_in_any(Arena *arena, const char *root, const Names *others, bool counts_itself)
{
    char *above = arena_format(arena, "%s", root);
    for (size_t length = strlen(root) + counts_itself; length-- > 0;) {
        above[length] = '\0';
        if ((length == 0 || above[length - 1] == '/') && names_find(others, above) != NONE) {
            return true;
        }
    }
    return false;
}

// A mod may have examples and tools within it, as its folder may.
static Names outermost(Arena *arena, const Names *roots, const Names *chosen)
{
    Names kept = {.exact = true};
    for (int32_t i = 0; i < roots->count; i++) {
        if (!lies_in_any(arena, roots->items[i], roots, false) && !lies_in_any(arena, roots->items[i], chosen, true)) {
            names_add(&kept, arena, roots->items[i]);
        }
    }
    return kept;
}

static const char *list_roots(Arena *arena, const Names *roots)
{
    const char *text = "";
    for (int32_t i = 0; i < roots->count && i < MOST_NAMED; i++) {
        const char *root = roots->items[i];
        text = arena_format(arena, "%s%s%s", text, i > 0 ? ", " : "",
                            root[0] ? arena_format(arena, "\"%s\"", root) : "the top of the zip");
    }
    return roots->count > MOST_NAMED ? arena_format(arena, "%s and %d more", text, roots->count - MOST_NAMED) : text;
}

static void report_no_pack(Loader *loader, ArchiveMembers members, const char *shown)
{
    for (int32_t i = 0; i < members.count; i++) {
        const char *name = members.items[i].name;
        if (archive_kinds_has_ending(name) && !pack_path_is_litter(name)) {
            loader_report_file(loader, SEVERITY_ERROR, shown, "bad-archive",
                               "this zip holds another archive, \"%s\"; unpack the zip, and use what is in it", name);
            return;
        }
    }
    loader_report_file(loader, SEVERITY_ERROR, shown, "not-a-pack",
                       "this zip is not a pack or mod: " PACK_HAS_NO_PARTS);
}

const char *archive_root_find(Loader *loader, ArchiveMembers members, const char *shown)
{
    Arena *arena = &loader->scratch;
    Names with_content = {.exact = true};
    Names with_assets = {.exact = true};
    for (int32_t i = 0; i < members.count; i++) {
        if (!pack_path_is_litter(members.items[i].name)) {
            note_path(arena, members.items[i].name, &with_content, &with_assets);
        }
    }
    Names mods = outermost(arena, &with_content, &(Names){0});
    Names others = outermost(arena, &with_assets, &mods);
    if (mods.count == 1 && others.count > 0) {
        loader_report_file(loader, SEVERITY_WARNING, shown, "outside-mod",
                           "only \"%s\" is read, and not the images, sounds or fonts in %s; if they are a mod too, "
                           "unpack the zip",
                           mods.items[0], list_roots(arena, &others));
    }
    const Names *roots = mods.count > 0 ? &mods : &others;
    if (roots->count > 1) {
        loader_report_file(loader, SEVERITY_ERROR, shown, "bad-archive",
                           "this zip holds %d mods, in %s; unpack it, and use their folders", roots->count,
                           list_roots(arena, roots));
    } else if (roots->count == 0) {
        report_no_pack(loader, members, shown);
    }
    return roots->count == 1 ? roots->items[0] : NULL;
}
