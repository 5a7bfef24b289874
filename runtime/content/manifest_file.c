// Reads mod.json, and checks that the mods in use meet each other's requirements.
#include "content/manifest_file.h"

#include "base/file.h"
#include "content/decode.h"
#include "content/json/parse.h"
#include "content/spelling.h"

#include <stdlib.h>
#include <string.h>

static const char *find_file(Arena *arena, const char *folder)
{
    FileList list = {0};
    file_list(arena, folder, &list);
    for (int32_t i = 0; i < list.count; i++) {
        if (text_compare_folded(list.names[i], MANIFEST_FILE) == 0) {
            return list.names[i];
        }
    }
    return NULL;
}

static Node *parse_manifest(Loader *loader, const char *folder, const char *shown)
{
    const char *file = find_file(&loader->scratch, folder);
    if (!file) {
        return NULL;
    }
    const char *name = file_join(loader->arena, shown, file);
    const char *path = file_real_path(&loader->scratch, file_join(&loader->scratch, folder, file));
    if (!path || !file_is_within(path, folder) || file_kind(path, NULL) != FILE_REGULAR) {
        loader_report_file(loader, SEVERITY_ERROR, name, "bad-path", "this must be a plain file inside its mod");
        return NULL;
    }
    return parse_file(loader, (Source){.name = name}, path);
}

Manifest manifest_read(Loader *loader, const char *folder, const char *shown)
{
    Manifest manifest;
    shape_defaults(&manifest_shape, &manifest);
    Node *node = parse_manifest(loader, folder, shown);
    if (node && node->kind != NODE_NULL) {
        spell_struct(loader, node, &manifest_shape);
        manifest.requirements.count *= decode_over(loader, node, &manifest_shape, &manifest);
    }
    manifest.name = text_printable(loader->arena, manifest.name[0] ? manifest.name : file_base_name(folder));
    manifest.folder = folder;
    manifest.node = node;
    return manifest;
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
    if (found == mods + count) {
        loader_error(loader, node, "missing-mod", "the mod \"%s\" requires the mod \"%s\", which is not in use",
                     mod->name, wanted->name);
    } else if (found > mod) {
        loader_error(loader, node, "missing-mod", "the mod \"%s\" requires the mod \"%s\", which must come before it",
                     mod->name, found->name);
    } else if (is_older(found->version, wanted->version)) {
        loader_error(loader, node, "missing-mod", "the mod \"%s\" requires version %s of the mod \"%s\", but it is %s",
                     mod->name, wanted->version, found->name, found->version[0] ? found->version : "without a version");
    }
}

bool manifests_check(Loader *loader, const Manifest *mods, int32_t count)
{
    int32_t failures = loader->failures;
    for (const Manifest *mod = mods; mod < mods + count; mod++) {
        for (int32_t i = 0; i < mod->requirements.count; i++) {
            check_requirement(loader, mods, count, mod, i);
        }
    }
    return loader->failures == failures;
}
