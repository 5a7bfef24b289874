#include "modding/starter.h"

#include "base/file.h"
#include "content/loader.h"
#include "modding/editor_schema.h"
#include "modding/field_words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *const starter_names[] = {"mod", "shooter", "dungeon", "platformer", "topdown", NULL};

static const char placeholder[] = "@NAME@";

static const char editor_settings[] = "{\n"
                                      "  // Content may have comments and trailing commas.\n"
                                      "  \"files.associations\": { \"*.json\": \"jsonc\" }\n"
                                      "}\n";

typedef struct {
    Arena *arena;
    const char *name, *json_name; // what takes the placeholder's place, in Markdown and within JSON's quotes
    const char *problem;
} Copier;

static bool is_mod(const StarterRequest *request)
{
    return strcmp(request->example, starter_names[0]) == 0;
}

// Keeps the cause of a failure, and passes `succeeded` on.
static bool check(Copier *copier, bool succeeded, const char *verb, const char *path)
{
    if (!succeeded) {
        copier->problem = arena_format(copier->arena, "cannot %s \"%s\": %s", verb, path, strerror(errno));
    }
    return succeeded;
}

static const char *fill_in(Arena *arena, const char *text, const char *name)
{
    const char *at = strstr(text, placeholder);
    return at ? arena_format(arena, "%.*s%s%s", (int)(at - text), text, name,
                             fill_in(arena, at + strlen(placeholder), name))
              : text;
}

static bool copy_file(Copier *copier, const char *from, const char *to)
{
    size_t size = 0;
    const char *bytes = file_read(copier->arena, from, (size_t)LOADER_MAX_FILE_MIB << 20, &size);
    if (!bytes) {
        return check(copier, false, "read", from);
    }
    bool is_json = text_ends_with_folded(from, ".json");
    if (is_json || text_ends_with_folded(from, ".md")) {
        bytes = fill_in(copier->arena, bytes, is_json ? copier->json_name : copier->name);
        size = strlen(bytes);
    }
    return check(copier, file_replace(to, bytes, size), "write", to);
}

static bool copy_folder(Copier *copier, const char *from, const char *to)
{
    FileList list = {0};
    bool copied = check(copier, file_list(copier->arena, from, &list), "read", from) &&
                  check(copier, file_make_folders(to), "make", to);
    for (int32_t i = 0; copied && i < list.count; i++) {
        const char *source = file_join(copier->arena, from, list.names[i]);
        const char *target = file_join(copier->arena, to, list.names[i]);
        copied = (file_kind(source, NULL) == FILE_FOLDER ? copy_folder : copy_file)(copier, source, target);
    }
    return copied;
}

static void print_editor_settings(const Schema *schema, FILE *stream)
{
    (void)schema;
    fputs(editor_settings, stream);
}

static bool write_for_editor(Copier *copier, const StarterRequest *request, const char *subfolder, const char *name,
                             void (*print)(const Schema *schema, FILE *stream))
{
    const char *folder = file_join(copier->arena, request->folder, subfolder);
    const char *path = file_join(copier->arena, folder, name);
    FILE *file = file_make_folders(folder) ? fopen(path, "w") : NULL;
    if (!file) {
        return check(copier, false, "write", path);
    }
    print(request->schema, file);
    bool is_whole = !ferror(file);
    return check(copier, fclose(file) == 0 && is_whole, "write", path);
}

// Gives the folder's real path, which has its name even if it was given as ".", or NULL.
static const char *claim_folder(Copier *copier, const char *folder)
{
    FileKind kind = file_kind(folder, NULL);
    if (kind != FILE_MISSING && kind != FILE_FOLDER) {
        copier->problem = arena_format(copier->arena, "\"%s\" is a file; name a new or empty folder", folder);
        return NULL;
    }
    // What is in it is only known once it exists, as "new/.." shows.
    FileList list = {0};
    if (!check(copier, file_make_folders(folder), "make", folder) ||
        !check(copier, file_list(copier->arena, folder, &list), "read", folder)) {
        return NULL;
    }
    if (list.count > 0) {
        copier->problem =
            arena_format(copier->arena, "\"%s\" is not empty, so it is left alone; name a new folder", folder);
        return NULL;
    }
    const char *path = file_real_path(copier->arena, folder);
    return check(copier, path, "read", folder) ? path : NULL;
}

const char *starter_create(Arena *arena, const StarterRequest *request)
{
    Copier copier = {.arena = arena};
    const char *source = arena_format(arena, "%s/starters/%s", request->home, request->example);
    bool has_source = check(&copier, file_kind(source, NULL) == FILE_FOLDER, "read", source);
    const char *path = has_source ? claim_folder(&copier, request->folder) : NULL;
    if (!path) {
        return copier.problem;
    }
    copier.name = text_printable(arena, file_base_name(path));
    const char *quoted = field_words_quote(arena, copier.name);
    copier.json_name = arena_text(arena, quoted + 1, strlen(quoted) - 2);
    bool is_made = copy_folder(&copier, source, request->folder) &&
                   write_for_editor(&copier, request, ".vscode", "settings.json", print_editor_settings) &&
                   write_for_editor(&copier, request, ".schema", "content.json", editor_schema_print_content);
    if (is_made && is_mod(request)) {
        write_for_editor(&copier, request, ".schema", MANIFEST_FILE, editor_schema_print_manifest);
    }
    return copier.problem;
}

// One word of a POSIX shell, in quotes only if it needs them.
static const char *shell_word(Arena *arena, const char *text)
{
    bool is_plain = true;
    const char *escaped = "";
    for (const char *at = text; *at; at++) {
        is_plain &= isalnum((unsigned char)*at) || strchr("_-./", *at);
        escaped = *at == '\'' ? arena_format(arena, "%s'\\''", escaped) : arena_format(arena, "%s%c", escaped, *at);
    }
    return is_plain ? text : arena_format(arena, "'%s'", escaped);
}

// How to call another of the programs, in the way that this one was called. tools/mod says where the scripts are, as
// the programs beside this one may not be built yet.
static const char *command_for(Arena *arena, const char *called, const char *program, const char *script)
{
    const char *scripts = getenv("STARCRYPT_SCRIPTS");
    const char *folder = scripts ? scripts : arena_text(arena, called, (size_t)(file_base_name(called) - called));
    return shell_word(arena, file_join(arena, folder, scripts ? script : program));
}

void starter_print_next_steps(Arena *arena, const StarterRequest *request, const char *program, FILE *stream)
{
    const char *play = command_for(arena, program, "starcrypt", "play");
    const char *validate = command_for(arena, program, "starcrypt-validate", "validate");
    const char *folder = shell_word(arena, request->folder);
    const char *option = is_mod(request) ? "--mod" : "--pack";
    fprintf(stream, "Made a %s%s in %s. Start with the files in its content/ folder.\n\n", request->example,
            is_mod(request) ? "" : " pack", folder);
    fprintf(stream, "Play it:\n  %s %s %s\n", play, option, folder);
    fprintf(stream, "Open it in the editor:\n  %s %s %s --edit\n", play, option, folder);
    fprintf(stream, "Check it:\n  %s %s %s\n", validate, option, folder);
}
