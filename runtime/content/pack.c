#include "content/pack.h"

#include "base/file.h"

#include <errno.h>
#include <string.h>

typedef struct {
    Loader *loader;
    const char *root; // the pack's real path, with a slash after it
    const char *const *endings;
    PackFiles *files;
    Names links; // those to folders that have been followed
} Walk;

typedef struct {
    const char *name;
    size_t list; // offset in Pack
    const char *endings[3];
} PackFolder;

static const PackFolder pack_folders[] = {
    {"content", offsetof(Pack, content), {".json"}},
    {"data", offsetof(Pack, content), {".json"}},
    {"images", offsetof(Pack, images), {".png", ".json"}},
    {"sounds", offsetof(Pack, sounds), {".wav", ".ogg"}},
};

// Hidden files, and what editors and archivers leave behind. Backups with an ending of their own need no rule.
static bool is_litter(const char *name)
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

static const char *join(Arena *arena, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    return arena_format(arena, "%s%s%s", folder, length == 0 || folder[length - 1] == '/' ? "" : "/", name);
}

static void visit(Walk *walk, PackFile file, int32_t depth);

// A link is followed once, and never to a folder that it lies in, so links can neither loop nor multiply.
static bool is_worth_entering(Walk *walk, const char *path, const char *real)
{
    if (strcmp(path, real) == 0) {
        return true;
    }
    const char *inside = join(&walk->loader->scratch, real, "");
    int32_t followed = walk->links.count;
    return strncmp(path, inside, strlen(inside)) != 0 &&
           names_add(&walk->links, &walk->loader->scratch, path) == followed;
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
        if (!is_litter(name)) {
            PackFile inner = {join(loader->arena, folder.name, name), join(&loader->scratch, real, name),
                              join(loader->arena, folder.shown, name)};
            visit(walk, inner, depth + 1);
        }
    }
}

static void visit(Walk *walk, PackFile file, int32_t depth)
{
    Loader *loader = walk->loader;
    FileKind kind = file_kind(file.path, NULL);
    if (kind != FILE_FOLDER && !has_ending(file.name, walk->endings)) {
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
    } else if (strncmp(join(&loader->scratch, real, ""), walk->root, strlen(walk->root)) != 0) {
        loader_report_file(loader, SEVERITY_ERROR, file.shown, "bad-path", "this link leads outside its pack");
        loader_give_up(loader, NULL);
    } else if (kind == FILE_REGULAR) {
        file.path = real;
        ARENA_PUSH(loader->arena, walk->files->items, walk->files->count, file);
    } else if (is_worth_entering(walk, file.path, real)) {
        visit_folder(walk, file, real, depth);
    }
}

// Lists `top` if it is one of the folders that a pack has.
static bool open_folder(Loader *loader, const char *root, const char *name, PackFile top, Pack *pack)
{
    for (int32_t i = 0; i < COUNT_OF(pack_folders); i++) {
        const PackFolder *folder = &pack_folders[i];
        if (text_compare_folded(name, folder->name) != 0 || file_kind(top.path, NULL) != FILE_FOLDER) {
            continue;
        }
        if (strcmp(name, folder->name) != 0) {
            loader_report_file(loader, SEVERITY_WARNING, top.shown, "letter-case",
                               "\"%s\" is read as \"%s\"; the letter case differs", name, folder->name);
        }
        PackFiles *files = (PackFiles *)((char *)pack + folder->list);
        Walk walk = {loader, root, folder->endings, files, {.exact = true}};
        visit(&walk, top, 0);
        return true;
    }
    return false;
}

bool pack_open(Loader *loader, const char *folder, const char *shown, Pack *pack)
{
    *pack = (Pack){0};
    const char *real = file_real_path(loader->arena, folder);
    FileList list = {0};
    if (!real || !file_list(&loader->scratch, real, &list)) {
        loader_report_file(loader, SEVERITY_ERROR, folder, "not-a-pack", "cannot open this as a folder: %s%s",
                           strerror(errno), errno == ENOTDIR ? "; name the folder that has content/ in it" : "");
        return false;
    }
    pack->name = text_printable(loader->arena, file_base_name(real));
    const char *root = join(&loader->scratch, real, "");
    bool found = false;
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        PackFile top = {"", join(&loader->scratch, real, name), join(loader->arena, shown, name)};
        found |= open_folder(loader, root, name, top, pack);
    }
    for (int32_t i = 0; i < pack->content.count; i++) {
        const char *file = join(&loader->scratch, "/", pack->content.items[i].shown);
        pack->laseroid |= text_ends_with_folded(file, "/data/hero-configuration.json");
    }
    if (!found) {
        loader_report_file(loader, SEVERITY_ERROR, folder, "not-a-pack",
                           "this is not a pack or mod: it has no content/, data/, images/ or sounds/ folder");
    }
    return found;
}

static const char *clean_path(Loader *loader, const char *path, const Origin *origin, Mark mark, const char *folder)
{
    char *clean = arena_text(loader->arena, path, strlen(path));
    for (char *slash = strchr(clean, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    bool absolute = clean[0] == '/' || (clean[0] && clean[1] == ':' && clean[2] == '/');
    if (absolute || strstr(arena_format(&loader->scratch, "/%s/", clean), "/../")) {
        loader_report(loader, (Problem){SEVERITY_ERROR, "bad-path", origin, mark, NULL},
                      "\"%s\" %s; a path must stay inside its pack's %s folder", path,
                      absolute ? "is absolute" : "has \"..\" in it", folder);
        return NULL;
    }
    if (strcmp(clean, path) != 0) {
        loader_report(loader, (Problem){SEVERITY_WARNING, "backslash", origin, mark, NULL},
                      "\"%s\" is read as \"%s\"; paths are written with /", path, clean);
    }
    while (strncmp(clean, "./", 2) == 0) {
        clean += 2;
    }
    const char *below = text_after_folded(clean, folder);
    if (below) {
        loader_check_case(loader, origin, mark, arena_text(&loader->scratch, clean, strlen(folder)), folder);
    }
    return below ? below : clean;
}

const char *pack_clean_path(Loader *loader, const Node *path, const char *folder)
{
    return clean_path(loader, path->text, path->origin, AT_VALUE, folder);
}

const char *pack_clean_key(Loader *loader, const Node *member, const char *folder)
{
    return clean_path(loader, member->key, member->origin, AT_KEY, folder);
}
