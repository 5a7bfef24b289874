// Sorts the files of a folder or a zip into a pack's lists, and cleans the paths that content gives.
#include "content/pack.h"

#include "base/file.h"
#include "base/hash.h"
#include "content/archive/archive_kinds.h"
#include "content/archive/archive_names.h"
#include "content/archive/archive_root.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

typedef struct {
    Loader *loader;
    Pack *pack;
    const char *shown; // what diagnostics call the folder that has content/ in it
    bool is_top_only;
    bool has_part;
    Names links; // the links to folders that have been followed

    // These describe the name at the top of the pack that is being listed.
    const char *top;
    const PackFolder *folder; // or NULL
} Walk;

// Moves on to a name at the top of the pack. Returns whether the files at or below that name are listed.
static bool begin_top(Walk *walk, const char *name, bool is_folder)
{
    bool is_manifest = text_compare_folded(name, MANIFEST_FILE) == 0;
    walk->top = name;
    walk->folder = is_folder ? pack_folder_named(name) : NULL;
    walk->has_part |= walk->folder || is_manifest;
    if (walk->folder && strcmp(name, walk->folder->name) != 0) {
        loader_report_file(walk->loader, SEVERITY_WARNING, file_join(&walk->loader->scratch, walk->shown, name),
                           "letter-case", "\"%s\" is read as \"%s\"; the letter case differs", name,
                           walk->folder->name);
    }
    bool is_listed = walk->folder || text_after_folded(name, "licen") || pack_folder_is_misnamed(name);
    return !is_folder || (is_listed && !walk->is_top_only);
}

// `place` is the file's path from the top of the pack.
static PackFile file_at(const Walk *walk, const char *place)
{
    return (PackFile){.place = place, .shown = file_join(walk->loader->arena, walk->shown, place)};
}

static bool is_read(const Walk *walk, const PackFile *file)
{
    return walk->folder && pack_folder_takes(walk->folder, file->place);
}

static void add_file(Walk *walk, PackFile file)
{
    Pack *pack = walk->pack;
    PackFiles *const lists[] = {[PACK_CONTENT] = &pack->content,
                                [PACK_IMAGES] = &pack->images,
                                [PACK_SOUNDS] = &pack->sounds,
                                [PACK_FONTS] = &pack->fonts};
    PackFiles *list = &pack->extras;
    file.name = file.place;
    if (walk->folder) {
        const char *below = file.place + strlen(walk->top) + 1;
        list = is_read(walk, &file) ? lists[walk->folder->kind] : &pack->strays;
        file.name = list == &pack->strays ? file_join(walk->loader->arena, walk->folder->name, below) : below;
    }
    pack->laseroid |= text_compare_folded(file.place, "data/hero-configuration.json") == 0;
    ARENA_PUSH(walk->loader->arena, list->items, list->count, file);
}

static bool check_depth(Walk *walk, const char *shown, int32_t depth)
{
    if (depth > PACK_MAX_FOLDER_DEPTH) {
        loader_report_file(walk->loader, SEVERITY_ERROR, shown, "limit",
                           "folders are nested deeper than the limit of %d levels", PACK_MAX_FOLDER_DEPTH);
        loader_give_up(walk->loader, NULL);
    }
    return depth <= PACK_MAX_FOLDER_DEPTH;
}

static void visit(Walk *walk, const char *place, const char *path, int32_t depth);

// A link is followed once, and never to a folder that it lies in, so links can neither loop nor multiply.
static bool is_worth_entering(Walk *walk, const char *path, const char *real)
{
    if (strcmp(path, real) == 0) {
        return true;
    }
    int32_t followed = walk->links.count;
    return !file_is_within(path, real) && names_add(&walk->links, &walk->loader->scratch, path) == followed;
}

static void visit_folder(Walk *walk, const PackFile *folder, int32_t depth)
{
    Loader *loader = walk->loader;
    FileList list = {0};
    if (check_depth(walk, folder->shown, depth) && !file_list(&loader->scratch, folder->path, &list)) {
        loader_report_file(loader, SEVERITY_ERROR, folder->shown, "unreadable", "cannot read this folder: %s",
                           strerror(errno));
        loader_give_up(loader, NULL);
    }
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        if (!pack_is_litter(name)) {
            visit(walk, arena_format(loader->arena, "%s/%s", folder->place, name),
                  file_join(&loader->scratch, folder->path, name), depth + 1);
        }
    }
}

static void visit(Walk *walk, const char *place, const char *path, int32_t depth)
{
    Loader *loader = walk->loader;
    FileKind kind = FILE_MISSING;
    PackFile file = file_at(walk, place);
    file.stamp = file_stamp(path, &kind);
    const char *real = file_real_path(loader->arena, path);
    bool is_inside = real && kind != FILE_SPECIAL && file_is_within(real, walk->pack->folder);
    bool is_needed = kind == FILE_FOLDER ? walk->folder != NULL : is_read(walk, &file);
    file.path = is_inside ? real : NULL;
    if (is_inside && kind == FILE_FOLDER) {
        if (is_worth_entering(walk, path, real)) {
            visit_folder(walk, &file, depth);
        }
    } else if (is_inside || !is_needed) {
        file_kind(path, &file.size);
        add_file(walk, file);
    } else if (real && kind != FILE_SPECIAL) {
        loader_report_file(loader, SEVERITY_ERROR, file.shown, "bad-path", "this link leads outside its pack");
        loader_give_up(loader, NULL);
    } else {
        bool is_json = text_ends_with_folded(place, ".json");
        loader_report_file(loader, is_json ? SEVERITY_ERROR : loader->missing_asset, file.shown, "unreadable",
                           "cannot read this file: %s", real ? "it is not a regular file" : strerror(errno));
        if (is_json) {
            loader_give_up(loader, NULL);
        }
    }
}

static bool list_folder(Walk *walk, const char *given)
{
    Loader *loader = walk->loader;
    const char *real = walk->pack->folder;
    FileList list = {0};
    if (!real || !file_list(&loader->scratch, real, &list)) {
        loader_report_file(loader, SEVERITY_ERROR, given, "not-a-pack", "cannot open this as a folder or a zip: %s%s",
                           strerror(errno), errno == ENOTDIR ? "; name the folder that has content/ in it" : "");
        return false;
    }
    walk->pack->name = text_printable(loader->arena, file_base_name(real));
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = arena_format(loader->arena, "%s", list.names[i]);
        const char *path = file_join(&loader->scratch, real, name);
        if (!pack_is_litter(name) && begin_top(walk, name, file_kind(path, NULL) == FILE_FOLDER)) {
            visit(walk, name, path, 0);
        }
    }
    if (!walk->has_part) {
        loader_report_file(loader, SEVERITY_ERROR, given, "not-a-pack",
                           "this is not a pack or mod: " PACK_HAS_NO_PARTS);
    }
    return walk->has_part;
}

// A member's stamp depends only on its path and its bytes, so it stays the same when another member changes.
static uint64_t stamp_of(const char *path, const ArchiveMember *member)
{
    return hash_chain(hash_chain(hash_text(path), member->checksum), (uint64_t)member->size);
}

// Checking the checksums takes as long as unpacking, so each version of a zip is checked once. This returns the place
// that holds a version's number once it has passed.
static _Atomic uint64_t *memo_of(uint64_t version)
{
    static _Atomic uint64_t passed[1024];
    return &passed[version % COUNT_OF(passed)];
}

// Returns false after reporting the first member that is refused or damaged.
static bool check_members(Walk *walk, ArchiveMembers members, const char *given)
{
    uint64_t version = file_stamp(walk->pack->folder, NULL);
    for (int32_t i = 0; i < members.count; i++) {
        version = hash_chain(version, stamp_of(members.items[i].name, &members.items[i]));
    }
    bool unpacks = !walk->is_top_only && atomic_load(memo_of(version)) != version;
    for (const ArchiveMember *member = members.items; member < members.items + members.count; member++) {
        bool is_sound =
            pack_path_is_litter(member->name) || (!member->refusal && (!unpacks || archive_is_whole(member)));
        if (!is_sound) {
            loader_report_file(walk->loader, SEVERITY_ERROR, given, "bad-archive", "\"%s\" %s", member->name,
                               member->refusal ? member->refusal
                                               : "is damaged: its size or checksum is wrong; download the zip again");
            return false;
        }
    }
    if (unpacks) {
        atomic_store(memo_of(version), version);
    }
    return true;
}

static void visit_member(Walk *walk, const ArchiveMember *member, const char *place)
{
    PackFile file = file_at(walk, place);
    int32_t depth = -1;
    for (const char *slash = strchr(place, '/'); slash; slash = strchr(slash + 1, '/')) {
        depth++;
    }
    if (check_depth(walk, file.shown, depth) && place[strlen(place) - 1] != '/') {
        file.member = member;
        file.path = arena_format(walk->loader->arena, "%s/%s", walk->pack->folder, member->name);
        file.size = member->size;
        file.stamp = stamp_of(file.path, member);
        add_file(walk, file);
    }
}

// `root` is the path of the pack's folder within the zip.
static void visit_members(Walk *walk, ArchiveMembers members, const char *root)
{
    bool is_listed = false;
    for (const ArchiveMember *member = members.items; member < members.items + members.count; member++) {
        const char *place = strncmp(member->name, root, strlen(root)) == 0 ? member->name + strlen(root) : "";
        if (!place[0] || pack_path_is_litter(place)) {
            continue;
        }
        size_t length = strcspn(place, "/");
        if (!walk->top || strlen(walk->top) != length || strncmp(walk->top, place, length) != 0) {
            is_listed = begin_top(walk, arena_text(&walk->loader->scratch, place, length), place[length] == '/');
        }
        if (is_listed) {
            visit_member(walk, member, place);
        }
    }
}

static bool list_archive(Walk *walk, const char *given)
{
    Loader *loader = walk->loader;
    Pack *pack = walk->pack;
    ArchiveMembers members;
    const char *problem = archive_open(loader->arena, pack->folder, &members);
    if (problem) {
        loader_report_file(loader, SEVERITY_ERROR, given, "bad-archive", "%s", problem);
        return false;
    }
    const char *root = check_members(walk, members, given) ? archive_root_find(loader, members, given) : NULL;
    if (!root) {
        return false;
    }
    const char *name = root[0] ? file_base_name(arena_text(&loader->scratch, root, strlen(root) - 1))
                               : archive_names_folder(&loader->scratch, pack->folder);
    pack->name = text_printable(loader->arena, name);
    walk->shown = file_join(&loader->scratch, walk->shown, root);
    visit_members(walk, members, root);
    return true;
}

bool pack_is_archive(const char *path)
{
    return file_kind(path, NULL) == FILE_REGULAR && archive_kinds_is_archive(path);
}

static bool list_pack(Walk walk, const char *path)
{
    bool is_archive = pack_is_archive(path);
    walk.links.exact = true;
    *walk.pack = (Pack){.folder = file_real_path(walk.loader->arena, path)};
    return is_archive && walk.pack->folder ? list_archive(&walk, path) : list_folder(&walk, path);
}

bool pack_open(Loader *loader, const char *path, const char *shown, Pack *pack)
{
    return list_pack((Walk){.loader = loader, .pack = pack, .shown = shown}, path);
}

bool pack_open_top(Loader *loader, const char *path, const char *shown, Pack *pack)
{
    return list_pack((Walk){.loader = loader, .pack = pack, .shown = shown, .is_top_only = true}, path);
}

void pack_give_to_mod(Pack *pack, const Manifest *mod)
{
    const PackFiles lists[] = {pack->content, pack->images, pack->sounds, pack->fonts, pack->strays, pack->extras};
    for (int32_t list = 0; list < COUNT_OF(lists); list++) {
        for (int32_t i = 0; i < lists[list].count; i++) {
            lists[list].items[i].mod = mod;
        }
    }
    pack->mod = mod;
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
            sum += fingerprint(inner, folder ? folder : pack_folder_named(name), depth + 1, budget);
        } else if (!folder || pack_folder_takes(folder, name)) {
            sum += hash_chain(hash_text(inner), stamp);
        }
    }
    arena_free(&arena);
    return sum;
}

uint64_t pack_fingerprint(const char *path)
{
    FileKind kind = FILE_MISSING;
    uint64_t stamp = file_stamp(path, &kind);
    int32_t budget = PACK_MAX_WATCHED;
    return kind == FILE_REGULAR ? hash_chain(hash_text(path), stamp) : fingerprint(path, NULL, 0, &budget);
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
