#include "modding/copier.h"

#include "base/file.h"
#include "content/pack.h"

#include <errno.h>
#include <string.h>

static const char placeholder[] = "@NAME@";

bool copier_check(Copier *copier, bool succeeded, const char *verb, const char *path)
{
    if (!succeeded) {
        copier->problem = arena_format(copier->arena, "cannot %s \"%s\": %s", verb, path, strerror(errno));
    }
    return succeeded;
}

const char *copier_claim(Copier *copier, const char *folder)
{
    FileKind kind = file_kind(folder, NULL);
    if (kind != FILE_MISSING && kind != FILE_FOLDER) {
        copier->problem = arena_format(copier->arena, "\"%s\" is a file; name a new or empty folder", folder);
        return NULL;
    }
    // What is in it is only known once it exists, as "new/.." shows.
    FileList list = {0};
    if (!copier_check(copier, file_make_folders(folder), "make", folder) ||
        !copier_check(copier, file_list(copier->arena, folder, &list), "read", folder)) {
        return NULL;
    }
    if (list.count > 0) {
        copier->problem =
            arena_format(copier->arena, "\"%s\" is not empty, so it is left alone; name a new folder", folder);
        return NULL;
    }
    const char *path = file_real_path(copier->arena, folder);
    return copier_check(copier, path, "read", folder) ? path : NULL;
}

bool copier_write(Copier *copier, const char *path, const void *bytes, size_t size)
{
    const char *folder = arena_text(copier->arena, path, (size_t)(file_base_name(path) - path));
    return copier_check(copier, file_make_folders(folder), "make", folder) &&
           copier_check(copier, file_replace(path, bytes, size), "write", path);
}

bool copier_write_json(Copier *copier, const char *path, json_t *json)
{
    size_t size = json_dumpb(json, NULL, 0, JSON_INDENT(2));
    char *text = arena_array(copier->arena, 1, size + 1);
    json_dumpb(json, text, size, JSON_INDENT(2));
    json_decref(json);
    text[size] = '\n';
    return copier_write(copier, path, text, size + 1);
}

static const char *fill_in(Arena *arena, const char *text, const char *name)
{
    const char *at = strstr(text, placeholder);
    return at ? arena_format(arena, "%.*s%s%s", (int)(at - text), text, name,
                             fill_in(arena, at + strlen(placeholder), name))
              : text;
}

bool copier_copy_file(Copier *copier, const char *from, const char *to)
{
    Arena arena = {0};
    size_t size = 0;
    const char *bytes = file_read(&arena, from, (size_t)LOADER_MAX_FILE_MIB << 20, &size);
    bool is_json = text_ends_with_folded(from, ".json");
    if (bytes && copier->name && (is_json || text_ends_with_folded(from, ".md"))) {
        bytes = fill_in(&arena, bytes, is_json ? copier->json_name : copier->name);
        size = strlen(bytes);
    }
    bool copied = copier_check(copier, bytes, "read", from) && copier_write(copier, to, bytes, size);
    arena_free(&arena);
    return copied;
}

bool copier_copy_folder(Copier *copier, const char *from, const char *to)
{
    FileList list = {0};
    bool copied = copier_check(copier, file_list(copier->arena, from, &list), "read", from);
    for (int32_t i = 0; copied && i < list.count; i++) {
        const char *source = file_join(copier->arena, from, list.names[i]);
        const char *target = file_join(copier->arena, to, list.names[i]);
        bool is_folder = file_kind(source, NULL) == FILE_FOLDER;
        copied = pack_is_litter(list.names[i]) ||
                 (is_folder ? copier_copy_folder : copier_copy_file)(copier, source, target);
    }
    return copied;
}
