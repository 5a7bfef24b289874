// Reads mod.json, and checks that the mods in use meet each other's requirements.
#include "content/manifest_file.h"

#include "content/decode.h"
#include "content/json/parse.h"
#include "content/spelling.h"

#include <stdlib.h>
#include <string.h>

static Node *parse_manifest(Loader *loader, const Pack *pack)
{
    for (int32_t i = 0; i < pack->extras.count; i++) {
        const PackFile *file = &pack->extras.items[i];
        if (text_compare_folded(file->name, MANIFEST_FILE) != 0) {
            continue;
        }
        if (file->path) {
            return parse_pack_file(loader, (Source){.name = arena_format(loader->arena, "%s", file->shown)}, file);
        }
        loader_report_file(loader, SEVERITY_ERROR, file->shown, "bad-path", "this must be a plain file inside its mod");
    }
    return NULL;
}

Manifest manifest_read(Loader *loader, const Pack *pack)
{
    Manifest manifest;
    shape_defaults(&manifest_shape, &manifest);
    Node *node = parse_manifest(loader, pack);
    if (node && node->kind != NODE_NULL) {
        spell_struct(loader, node, &manifest_shape);
        manifest.requirements.count *= decode_over(loader, node, &manifest_shape, &manifest);
    }
    manifest.name = text_printable(loader->arena, manifest.name[0] ? manifest.name : pack->name);
    manifest.folder = arena_format(loader->arena, "%s", pack->folder);
    manifest.folder_name = arena_format(loader->arena, "%s", pack->name);
    manifest.node = node;
    return manifest;
}

static bool names_itself(const Manifest *mod)
{
    return mod->node && mod->node->kind == NODE_OBJECT && node_get(mod->node, "name");
}

static bool share_a_file(Arena *arena, const Pack *first, const Pack *second)
{
    const PackFiles lists[][2] = {{first->content, second->content},
                                  {first->images, second->images},
                                  {first->sounds, second->sounds},
                                  {first->fonts, second->fonts}};
    Names places = {0};
    bool is_shared = false;
    for (int32_t kind = 0; kind < COUNT_OF(lists); kind++) {
        for (int32_t i = 0; i < lists[kind][0].count; i++) {
            names_add(&places, arena, lists[kind][0].items[i].place);
        }
        for (int32_t i = 0; i < lists[kind][1].count; i++) {
            is_shared |= names_find(&places, lists[kind][1].items[i].place) != NONE;
        }
    }
    return is_shared;
}

// Unrelated mods may both lie in a folder called "mod", so the name of a folder is not proof enough.
static bool is_same_mod(Arena *arena, const Manifest *mods, const Pack *packs, int32_t first, int32_t second)
{
    if (text_compare_folded(mods[first].name, mods[second].name) != 0) {
        return false;
    }
    return names_itself(&mods[first]) || names_itself(&mods[second]) ||
           strcmp(mods[first].folder, mods[second].folder) == 0 || share_a_file(arena, &packs[first], &packs[second]);
}

static const char *describe_copy(Arena *arena, const Manifest *mod, const char *shown)
{
    return arena_format(arena, "%s%s%s\"%s\"", mod->version[0] ? "version " : "", mod->version,
                        mod->version[0] ? " in " : "", shown);
}

bool manifests_report_copy(Loader *loader, const Manifest *mods, const Pack *packs, const char *const *shown,
                           int32_t count, int32_t index)
{
    Arena *arena = &loader->scratch;
    for (int32_t later = count - 1; later > index; later--) {
        if (is_same_mod(arena, mods, packs, index, later)) {
            loader_report_file(loader, SEVERITY_WARNING, shown[index], "mod-twice",
                               "the mod \"%s\" is on twice, so only the later one, %s, is applied, and not %s; switch "
                               "one off, or give each its own name in " MANIFEST_FILE,
                               mods[later].name, describe_copy(arena, &mods[later], shown[later]),
                               describe_copy(arena, &mods[index], shown[index]));
            return true;
        }
    }
    return false;
}

// Compares each run of digits in turn, so "1.10" is newer than "1.9", and "v2" is the same as "2.0".
static bool is_older(const char *version, const char *wanted)
{
    static const char digits[] = "0123456789";
    while (*version || *wanted) {
        char *end = NULL;
        unsigned long have = strtoul(version + strcspn(version, digits), &end, 10);
        version = end;
        unsigned long want = strtoul(wanted + strcspn(wanted, digits), &end, 10);
        wanted = end;
        if (have != want) {
            return have < want;
        }
    }
    return false;
}

static void check_requirement(Loader *loader, const Manifest *mods, int32_t count, const Manifest *mod, int32_t index)
{
    const Requirement *wanted = &mod->requirements.items[index];
    const Node *list = node_get(mod->node, "requires");
    const Node *node = list->kind == NODE_LIST ? &list->children[index] : list;
    const Manifest *found = mods;
    while (found < mods + count && !manifest_is_named(found, wanted->name)) {
        found++;
    }
    // Of a mod that is on twice, the later copy is the one in use.
    const Manifest *used = found;
    for (const Manifest *copy = found; copy < mods + count; copy++) {
        used = text_compare_folded(copy->name, found->name) == 0 ? copy : used;
    }
    if (found == mods + count) {
        loader_error(loader, node, "missing-mod", "the mod \"%s\" requires the mod \"%s\", which is not in use",
                     mod->name, wanted->name);
    } else if (found > mod) {
        loader_error(loader, node, "missing-mod", "the mod \"%s\" requires the mod \"%s\", which must come before it",
                     mod->name, found->name);
    } else if (is_older(used->version, wanted->version)) {
        loader_error(loader, node, "missing-mod", "the mod \"%s\" requires version %s of the mod \"%s\", but it is %s",
                     mod->name, wanted->version, used->name, used->version[0] ? used->version : "without a version");
    }
}

bool manifests_check(Loader *loader, const Manifest *mods, int32_t count, int32_t index)
{
    int32_t failures = loader->failures;
    for (int32_t i = 0; i < mods[index].requirements.count; i++) {
        check_requirement(loader, mods, count, &mods[index], i);
    }
    return loader->failures == failures;
}
