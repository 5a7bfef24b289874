// Walks a pack's folders safely, and cleans the paths that content gives.
#include "content/pack.h"

#include "base/file.h"
#include "base/hash.h"

#include <errno.h>
#include <string.h>

typedef struct {
    Loader *loader;
    const char *root; // the pack's real path
    const char *top;  // the folder that is being walked, such as "images"
    const char *const *endings;
    PackFiles *files, *strays;
    Names links; // the links to folders that have been followed
} Walk;

typedef struct {
    const char *name;
    size_t list; // offset in Pack
    const char *endings[8];
} PackFolder;

static const PackFolder pack_folders[] = {
    {"content", offsetof(Pack, content), {".json"}},
    {"data", offsetof(Pack, content), {".json"}},
    {"images", offsetof(Pack, images), {".png", ".jpg", ".jpeg", ".json", ".xml"}},
    {"sounds", offsetof(Pack, sounds), {".wav", ".ogg", ".oga", ".mp3", ".flac"}},
    {"fonts", offsetof(Pack, fonts), {".ttf", ".otf", ".ttc"}},
};

// A backup such as a.json.bak needs no rule here, because its ending is not read.
bool pack_is_litter(const char *name)
{
    return strchr(".#~", name[0]) || strcmp(name, "__MACOSX") == 0;
}

static bool has_ending(const char *name, const char *const *endings)
{
    for (; *endings; endings++) {
        if (text_ends_with_folded(name, *endings)) {
            return true;
        }
    }
    return false;
}

static void visit(Walk *walk, PackFile file, int32_t depth);

// A link is followed once, and never to a folder that it lies in, so links can neither loop nor multiply.
static bool is_worth_entering(Walk *walk, const char *path, const char *real)
{
    if (strcmp(path, real) == 0) {
        return true;
    }
    int32_t followed = walk->links.count;
    return !file_is_within(path, real) && names_add(&walk->links, &walk->loader->scratch, path) == followed;
}

static void visit_folder(Walk *walk, PackFile folder, const char *real, int32_t depth)
{
    Loader *loader = walk->loader;
    FileList list = {0};
    if (depth > PACK_MAX_FOLDER_DEPTH) {
        loader_report_file(loader, SEVERITY_ERROR, folder.shown, "limit",
                           "folders are nested deeper than the limit of %d levels", PACK_MAX_FOLDER_DEPTH);
        loader_give_up(loader, NULL);
    } else if (!file_list(&loader->scratch, real, &list)) {
        loader_report_file(loader, SEVERITY_ERROR, folder.shown, "unreadable", "cannot read this folder: %s",
                           strerror(errno));
        loader_give_up(loader, NULL);
    }
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        if (!pack_is_litter(name)) {
            PackFile inner = {.name = file_join(loader->arena, folder.name, name),
                              .path = file_join(&loader->scratch, real, name),
                              .shown = file_join(loader->arena, folder.shown, name),
                              .mod = folder.mod};
            visit(walk, inner, depth + 1);
        }
    }
}

static void visit(Walk *walk, PackFile file, int32_t depth)
{
    Loader *loader = walk->loader;
    FileKind kind = FILE_MISSING;
    file.stamp = file_stamp(file.path, &kind);
    if (kind != FILE_FOLDER && !has_ending(file.name, walk->endings)) {
        PackFile stray = {.name = file_join(loader->arena, walk->top, file.name), .shown = file.shown, .mod = file.mod};
        ARENA_PUSH(loader->arena, walk->strays->items, walk->strays->count, stray);
        return;
    }
    const char *real = file_real_path(loader->arena, file.path);
    if (!real || kind == FILE_SPECIAL) {
        bool is_json = text_ends_with_folded(file.name, ".json");
        loader_report_file(loader, is_json ? SEVERITY_ERROR : loader->missing_asset, file.shown, "unreadable",
                           "cannot read this file: %s", real ? "it is not a regular file" : strerror(errno));
        if (is_json) {
            loader_give_up(loader, NULL);
        }
    } else if (!file_is_within(real, walk->root)) {
        loader_report_file(loader, SEVERITY_ERROR, file.shown, "bad-path", "this link leads outside its pack");
        loader_give_up(loader, NULL);
    } else if (kind == FILE_REGULAR) {
        file.path = real;
        file_kind(real, &file.size);
        ARENA_PUSH(loader->arena, walk->files->items, walk->files->count, file);
    } else if (is_worth_entering(walk, file.path, real)) {
        visit_folder(walk, file, real, depth);
    }
}

static const PackFolder *folder_named(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(pack_folders); i++) {
        if (text_compare_folded(name, pack_folders[i].name) == 0) {
            return &pack_folders[i];
        }
    }
    return NULL;
}

// Lists `top` if it is one of the folders that a pack has.
static bool open_folder(Loader *loader, const char *name, PackFile top, Pack *pack)
{
    const PackFolder *folder = folder_named(name);
    if (!folder || file_kind(top.path, NULL) != FILE_FOLDER) {
        return false;
    }
    if (strcmp(name, folder->name) != 0) {
        loader_report_file(loader, SEVERITY_WARNING, top.shown, "letter-case",
                           "\"%s\" is read as \"%s\"; the letter case differs", name, folder->name);
    }
    PackFiles *files = (PackFiles *)((char *)pack + folder->list);
    Walk walk = {loader, pack->folder, folder->name, folder->endings, files, &pack->strays, {.exact = true}};
    visit(&walk, top, 0);
    return true;
}

bool pack_open(Loader *loader, const char *folder, const char *shown, const Manifest *mod, Pack *pack)
{
    *pack = (Pack){.mod = mod};
    const char *real = file_real_path(loader->arena, folder);
    FileList list = {0};
    if (!real || !file_list(&loader->scratch, real, &list)) {
        loader_report_file(loader, SEVERITY_ERROR, folder, "not-a-pack", "cannot open this as a folder: %s%s",
                           strerror(errno), errno == ENOTDIR ? "; name the folder that has content/ in it" : "");
        return false;
    }
    pack->name = text_printable(loader->arena, file_base_name(real));
    pack->folder = real;
    bool found = false;
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        PackFile top = {.name = "",
                        .path = file_join(&loader->scratch, real, name),
                        .shown = file_join(loader->arena, shown, name),
                        .mod = mod};
        found |= open_folder(loader, name, top, pack) || text_compare_folded(name, MANIFEST_FILE) == 0;
    }
    for (int32_t i = 0; i < pack->content.count; i++) {
        const char *file = file_join(&loader->scratch, "/", pack->content.items[i].shown);
        pack->laseroid |= text_ends_with_folded(file, "/data/hero-configuration.json");
    }
    if (!found) {
        loader_report_file(loader, SEVERITY_ERROR, folder, "not-a-pack",
                           "this is not a pack or mod: it has no content/, data/, images/ or sounds/ folder");
    }
    return found;
}

bool pack_is_part(const char *name)
{
    return folder_named(name) || text_compare_folded(name, MANIFEST_FILE) == 0;
}

// Links can loop or multiply, so this looks at no more than `budget` names. `folder` is NULL at the pack's top.
static uint64_t fingerprint(const char *path, const PackFolder *folder, int32_t depth, int32_t *budget)
{
    Arena arena = {0};
    FileList list = {0};
    uint64_t sum = 0;
    file_list(&arena, path, &list);
    for (int32_t i = 0; i < list.count && --*budget > 0; i++) {
        const char *name = list.names[i];
        if (folder ? pack_is_litter(name) : !pack_is_part(name)) {
            continue;
        }
        const char *inner = file_join(&arena, path, name);
        FileKind kind = FILE_MISSING;
        uint64_t stamp = file_stamp(inner, &kind);
        if (kind == FILE_FOLDER && depth <= PACK_MAX_FOLDER_DEPTH) {
            sum += fingerprint(inner, folder ? folder : folder_named(name), depth + 1, budget);
        } else if (!folder || has_ending(name, folder->endings)) {
            sum += hash_chain(hash_text(inner), stamp);
        }
    }
    arena_free(&arena);
    return sum;
}

uint64_t pack_fingerprint(const char *folder)
{
    int32_t budget = PACK_MAX_WATCHED;
    return fingerprint(folder, NULL, 0, &budget);
}

const char *pack_clean_path(Loader *loader, const Node *node, Mark mark, const char *folder)
{
    const char *path = mark == AT_KEY ? node->key : node->text;
    char *clean = arena_text(loader->arena, path, strlen(path));
    for (char *slash = strchr(clean, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    bool absolute = clean[0] == '/' || (clean[0] && clean[1] == ':' && clean[2] == '/');
    if (absolute || strstr(arena_format(&loader->scratch, "/%s/", clean), "/../")) {
        loader_report(loader, (Problem){SEVERITY_ERROR, "bad-path", node->origin, mark, NULL},
                      "\"%s\" %s; a path must stay inside its pack's %s folder", path,
                      absolute ? "is absolute" : "has \"..\" in it", folder);
        return NULL;
    }
    if (strcmp(clean, path) != 0) {
        loader_report(loader, (Problem){SEVERITY_WARNING, "backslash", node->origin, mark, NULL},
                      "\"%s\" is read as \"%s\"; paths are written with /", path, clean);
    }
    while (strncmp(clean, "./", 2) == 0) {
        clean += 2;
    }
    const char *below = text_after_folded(clean, folder);
    if (below) {
        loader_check_case(loader, node->origin, mark, arena_text(&loader->scratch, clean, strlen(folder)), folder);
    }
    return below ? below : clean;
}
