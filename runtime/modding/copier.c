// Copies and writes files into a new folder, and removes them again after a failure or Ctrl-C.
#include "modding/copier.h"

#include "content/pack.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

// The signals that ask a program to stop. Windows has only the first two.
static const int stop_signals[] = {
    SIGINT,
    SIGTERM,
#ifdef SIGHUP
    SIGHUP,
    SIGXFSZ,
#endif
};
static void (*former_handlers[COUNT_OF(stop_signals)])(int);
static volatile sig_atomic_t is_interrupted;

static void note_interruption(int number)
{
    (void)number;
    is_interrupted = true;
}

static void catch_stop_signals(void)
{
    is_interrupted = false;
    for (int32_t i = 0; i < COUNT_OF(stop_signals); i++) {
        former_handlers[i] = signal(stop_signals[i], note_interruption);
        if (former_handlers[i] == SIG_IGN) { // as under nohup
            signal(stop_signals[i], SIG_IGN);
        }
    }
}

bool copier_check(Copier *copier, bool succeeded, const char *verb, const char *path)
{
    if (!succeeded) {
        copier->problem = arena_format(copier->arena, "cannot %s \"%s\": %s", verb, path, strerror(errno));
    }
    return succeeded;
}

static void note_made(Copier *copier, const char *path)
{
    ARENA_PUSH(copier->arena, copier->made.names, copier->made.count, path);
}

// Makes the folder that `path` is in, and those above it, one at a time so that each is noted.
static bool make_folders_above(Copier *copier, const char *path)
{
    const char *name = file_base_name(path);
    if (name == path) {
        return true;
    }
    const char *folder = arena_text(copier->arena, path, (size_t)(name - path));
    if (file_kind(folder, NULL) == FILE_FOLDER) {
        return true;
    }
    if (!make_folders_above(copier, arena_text(copier->arena, folder, strlen(folder) - 1))) {
        return false;
    }
    // A path such as "new/../" has come into being with the folders above it.
    if (file_kind(folder, NULL) == FILE_MISSING) {
        note_made(copier, folder);
    }
    return file_make_folders(folder);
}

const char *copier_claim(Copier *copier, const char *folder)
{
    catch_stop_signals();
    FileKind kind = file_kind(folder, NULL);
    if (kind != FILE_MISSING && kind != FILE_FOLDER) {
        copier->problem = arena_format(copier->arena, "\"%s\" is a file; name a new or empty folder", folder);
        return NULL;
    }
    // Whether the folder is empty is only known once it exists, as a path such as "new/.." shows.
    FileList list = {0};
    if (!copier_check(copier, make_folders_above(copier, file_join(copier->arena, folder, "")), "make", folder) ||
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

const char *copier_finish(Copier *copier)
{
    for (int32_t i = copier->made.count - 1; i >= 0 && copier->problem; i--) {
        file_remove(copier->made.names[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(stop_signals); i++) {
        signal(stop_signals[i], former_handlers[i]);
    }
    return copier->problem;
}

static bool prepare_file(Copier *copier, const char *path)
{
    if (is_interrupted) {
        copier->problem = "this was interrupted, so what it had written is removed";
        return false;
    }
    bool has_folder = copier_check(copier, make_folders_above(copier, path), "make the folder for", path);
    note_made(copier, path);
    return has_folder;
}

bool copier_write(Copier *copier, const char *path, const void *bytes, size_t size)
{
    return prepare_file(copier, path) && copier_check(copier, file_replace(path, bytes, size), "write", path);
}

bool copier_print(Copier *copier, const char *path, FilePrinter *print, const void *context)
{
    return prepare_file(copier, path) && copier_check(copier, file_print(path, print, context), "write", path);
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

// A replacement is not searched again, as a folder's name may look like a placeholder.
static const char *fill_in(Arena *arena, const Copier *copier, const char *text, bool is_json)
{
    for (const char *at = text; *at; at++) {
        for (int32_t i = 0; i < copier->substitution_count; i++) {
            const Substitution *found = &copier->substitutions[i];
            size_t length = strlen(found->placeholder);
            if (strncmp(at, found->placeholder, length) == 0) {
                return arena_format(arena, "%.*s%s%s", (int)(at - text), text, is_json ? found->json : found->markdown,
                                    fill_in(arena, copier, at + length, is_json));
            }
        }
    }
    return text;
}

bool copier_copy_file(Copier *copier, const char *from, const char *to)
{
    Arena arena = {0};
    size_t size = 0;
    const char *bytes = file_read(&arena, from, (size_t)LOADER_MAX_FILE_MIB << 20, &size);
    bool is_json = text_ends_with_folded(from, ".json");
    if (bytes && copier->substitution_count > 0 && (is_json || text_ends_with_folded(from, ".md"))) {
        bytes = fill_in(&arena, copier, bytes, is_json);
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
