// Decides which stray files deserve a warning, and finds the one that a missing name refers to.
#include "content/strays/strays.h"

#include "base/file.h"
#include "content/strays/advice.h"

#include <string.h>

typedef struct {
    Names keys;
    PackFile *files;
} FileIndex;

struct Strays {
    const Names *pictures, *sounds; // what the packs have added so far
    FileIndex by_name;              // from the top of the pack
    FileIndex by_stem;              // the name without its folders and its ending
};

static const char *without_ending(Arena *arena, const char *name)
{
    const char *dot = strrchr(file_base_name(name), '.');
    return dot ? arena_text(arena, name, (size_t)(dot - name)) : name;
}

// A later file takes the place of an earlier one.
static void index_add(FileIndex *index, Arena *arena, const char *key, PackFile file)
{
    int32_t count = index->keys.count;
    int32_t at = names_add(&index->keys, arena, key);
    if (at == count) {
        ARENA_PUSH(arena, index->files, count, file);
    }
    index->files[at] = file;
}

static const PackFile *index_find(const FileIndex *index, const char *key)
{
    int32_t at = names_find(&index->keys, key);
    return at == NONE ? NULL : &index->files[at];
}

// Returns such a name as "images/hero" for the file ships/hero.png under images/.
static const char *stem_in(Arena *arena, const char *folder, const char *name)
{
    return file_join(arena, folder, without_ending(arena, file_base_name(name)));
}

// Returns stem_in for each file that is read.
static Names stems_read(Arena *arena, const Pack *pack)
{
    static const char *const folders[] = {"content", "images", "sounds", "fonts"};
    const PackFiles lists[] = {pack->content, pack->images, pack->sounds, pack->fonts};
    Names stems = {0};
    for (int32_t list = 0; list < COUNT_OF(lists); list++) {
        for (int32_t i = 0; i < lists[list].count; i++) {
            names_add(&stems, arena, stem_in(arena, folders[list], lists[list].items[i].name));
        }
    }
    return stems;
}

// The top of a pack is also the place for screenshots and scripts. A file there is meant for the game only if it is
// named after a table, or if it is a mod's and would replace one of the game's files.
static bool is_misplaced_at_top(const Loader *loader, const Pack *pack, const PackFile *stray, const char *stem)
{
    const Content *content = loader->content;
    if (!text_ends_with_folded(stray->name, ".json")) {
        return pack->mod && (names_find(loader->strays->pictures, stray->name) != NONE ||
                             names_find(loader->strays->sounds, stray->name) != NONE);
    }
    bool is_table = text_compare_folded(stem, "content") == 0;
    for (int32_t i = 0; i < content->schema.table_count; i++) {
        is_table |= text_compare_folded(stem, content->schema.tables[i]->name) == 0;
    }
    return is_table || (pack->mod && pack->content.count + pack->images.count + pack->sounds.count == 0);
}

static bool deserves_warning(Loader *loader, const Pack *pack, const Names *read, const PackFile *stray)
{
    Arena *scratch = &loader->scratch;
    const char *proper = pack_folder_for(stray->name);
    const char *slash = strchr(stray->name, '/');
    const char *top = slash ? arena_text(scratch, stray->name, (size_t)(slash - stray->name)) : NULL;
    if (!top || !pack_folder_named(top)) {
        bool has_copy = proper && names_find(read, stem_in(scratch, proper, stray->name)) != NONE;
        return proper && !has_copy &&
               (top ? pack_folder_is_misnamed(top)
                    : is_misplaced_at_top(loader, pack, stray, without_ending(scratch, stray->name)));
    }
    // A working file, such as hero.aseprite, may stay beside the hero.png that was exported from it.
    bool has_export = !proper && names_find(read, stem_in(scratch, top, stray->name)) != NONE;
    return !has_export && !stray_is_harmless(stray->name);
}

// A JSON file is content, unless a picture of its name lies beside it.
static const char *advise(Loader *loader, const PackFile *stray)
{
    Arena *scratch = &loader->scratch;
    const char *picture = arena_format(scratch, "%s.png", without_ending(scratch, stray->name));
    return text_ends_with_folded(stray->name, ".json") && index_find(&loader->strays->by_name, picture)
               ? "an atlas belongs under images/, beside its picture. Move both there"
               : stray_advice(scratch, stray);
}

// Files with one ending in one folder share a warning, so that an asset pack's 300 SVG files do not hide other
// problems.
static void warn(Loader *loader, const Pack *pack, PackFiles strays)
{
    Arena *scratch = &loader->scratch;
    Names read = stems_read(scratch, pack);
    Names groups = {0};
    const PackFile **firsts = ARENA_NEW(scratch, const PackFile *, strays.count);
    int32_t *sizes = ARENA_NEW(scratch, int32_t, strays.count);
    for (int32_t i = 0; i < strays.count; i++) {
        const PackFile *stray = &strays.items[i];
        if (deserves_warning(loader, pack, &read, stray)) {
            const char *base = file_base_name(stray->name);
            const char *ending = stray->name + strlen(without_ending(scratch, stray->name));
            const char *key = arena_format(scratch, "%.*s%s", (int)(base - stray->name), stray->name, ending);
            int32_t group = names_add(&groups, scratch, key);
            firsts[group] = sizes[group]++ == 0 ? stray : firsts[group];
        }
    }
    for (int32_t i = 0; i < groups.count; i++) {
        const char *subject =
            sizes[i] == 1 ? "this file is" : arena_format(scratch, "this file and %d more like it are", sizes[i] - 1);
        loader_report_file(loader, SEVERITY_WARNING, firsts[i]->shown, "unread-file", "%s not read: %s", subject,
                           advise(loader, firsts[i]));
    }
}

static bool is_atlas(const char *name)
{
    return text_after_folded(name, "images/") &&
           (text_ends_with_folded(name, ".json") || text_ends_with_folded(name, ".xml"));
}

void strays_report(Loader *loader, const Pack *pack, const Names *pictures, const Names *sounds)
{
    Arena *scratch = &loader->scratch;
    if (!loader->strays) {
        loader->strays = ARENA_NEW(scratch, struct Strays, 1);
        *loader->strays = (struct Strays){.pictures = pictures, .sounds = sounds};
    }
    // An atlas is read, but it is not a picture, so content that names it needs an explanation too.
    for (int32_t i = 0; i < pack->images.count; i++) {
        PackFile file = pack->images.items[i];
        file.name = file_join(scratch, "images", file.name);
        if (is_atlas(file.name)) {
            index_add(&loader->strays->by_name, scratch, file.name, file);
        }
    }
    PackFiles strays = {0};
    for (int32_t i = 0; i < pack->strays.count + pack->extras.count; i++) {
        PackFile stray = i < pack->strays.count ? pack->strays.items[i] : pack->extras.items[i - pack->strays.count];
        if (text_compare_folded(stray.name, MANIFEST_FILE) == 0) {
            continue;
        }
        ARENA_PUSH(scratch, strays.items, strays.count, stray);
        index_add(&loader->strays->by_name, scratch, stray.name, stray);
        if (!stray_is_harmless(stray.name)) {
            index_add(&loader->strays->by_stem, scratch, without_ending(scratch, file_base_name(stray.name)), stray);
        }
    }
    if (strays.count > 0) {
        warn(loader, pack, strays);
    }
}

StrayMatch strays_explain(Loader *loader, const char *folder, const char *name)
{
    Arena *scratch = &loader->scratch;
    if (!loader->strays) {
        return (StrayMatch){0};
    }
    if (pack_path_is_litter(name)) {
        return (StrayMatch){file_join(scratch, folder, name),
                            "a file or a folder whose name starts with \".\", \"#\" or \"~\" is never read. Rename it",
                            true};
    }
    const PackFile *exact = index_find(&loader->strays->by_name, file_join(scratch, folder, name));
    if (exact && is_atlas(exact->name)) {
        return (StrayMatch){exact->shown, "it is an atlas. Name one of its frames or animations", true};
    }
    const PackFile *stray =
        exact ? exact : index_find(&loader->strays->by_stem, without_ending(scratch, file_base_name(name)));
    return stray ? (StrayMatch){stray->shown, advise(loader, stray), exact != NULL} : (StrayMatch){0};
}
