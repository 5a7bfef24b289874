#include "modding/starter.h"

#include "base/file.h"
#include "base/text.h"
#include "modding/copier.h"
#include "modding/editor_schema.h"
#include "modding/field_words.h"

#include <stdlib.h>
#include <string.h>

const char *const starter_names[] = {"mod", "shooter", "dungeon", "platformer", "topdown", NULL};

static const char editor_settings[] = "{\n"
                                      "  // Content may have comments and trailing commas.\n"
                                      "  \"files.associations\": { \"*.json\": \"jsonc\" }\n"
                                      "}\n";

static bool is_mod(const StarterRequest *request)
{
    return strcmp(request->example, starter_names[0]) == 0;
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
        return copier_check(copier, false, "write", path);
    }
    print(request->schema, file);
    bool is_whole = !ferror(file);
    return copier_check(copier, fclose(file) == 0 && is_whole, "write", path);
}

// The usual mod builds on the built-in game's ships. In the home of another game, a plain one takes its place.
static const char *source_folder(Arena *arena, const StarterRequest *request)
{
    const char *source = arena_format(arena, "%s/starters/%s", request->home.folder, request->example);
    if (!is_mod(request) || request->home.is_checkout) {
        return source;
    }
    Diagnostics unheard = {0};
    ContentRequest trial = {.schema = request->schema,
                            .home = request->home.folder,
                            .mods = &source,
                            .mod_count = 1,
                            .missing_asset = SEVERITY_ERROR};
    Content *content = content_load(&trial, &unheard);
    source = content ? source : file_join(arena, request->home.folder, "starters/plain-mod");
    content_free(content);
    diagnostics_free(&unheard);
    return source;
}

const char *starter_create(Arena *arena, const StarterRequest *request)
{
    Copier copier = {.arena = arena};
    const char *source = source_folder(arena, request);
    bool has_source = copier_check(&copier, file_kind(source, NULL) == FILE_FOLDER, "read", source);
    const char *path = has_source ? copier_claim(&copier, request->folder) : NULL;
    if (!path) {
        return copier.problem;
    }
    copier.name = text_printable(arena, file_base_name(path));
    const char *quoted = field_words_quote(arena, copier.name);
    copier.json_name = arena_text(arena, quoted + 1, strlen(quoted) - 2);
    bool is_made = copier_copy_folder(&copier, source, request->folder) &&
                   write_for_editor(&copier, request, ".vscode", "settings.json", print_editor_settings) &&
                   write_for_editor(&copier, request, ".schema", "content.json", editor_schema_print_content);
    if (is_made && is_mod(request)) {
        write_for_editor(&copier, request, ".schema", MANIFEST_FILE, editor_schema_print_manifest);
    }
    return copier.problem;
}

// How to call another of the programs, in the way that this one was called. tools/mod says where the scripts are, as
// the programs beside this one may not be built yet.
static const char *command_for(Arena *arena, const char *called, const char *program, const char *script)
{
    const char *scripts = getenv("STARCRYPT_SCRIPTS");
    const char *folder = scripts ? scripts : arena_text(arena, called, (size_t)(file_base_name(called) - called));
    return file_shell_word(arena, file_join(arena, folder, scripts ? script : program));
}

void starter_print_next_steps(Arena *arena, const StarterRequest *request, const char *program, FILE *stream)
{
    const char *play = command_for(arena, program, STARCRYPT_GAME_PROGRAM, "play");
    const char *validate = command_for(arena, program, "starcrypt-validate", "validate");
    const char *folder = file_shell_word(arena, request->folder);
    const char *option = is_mod(request) ? "--mod" : "--pack";
    fprintf(stream, "Made a %s%s in %s. Start with the files in its content/ folder.\n\n", request->example,
            is_mod(request) ? "" : " pack", folder);
    fprintf(stream, "Play it:\n  %s %s %s\n", play, option, folder);
    fprintf(stream, "Open it in the editor:\n  %s %s %s --edit\n", play, option, folder);
    fprintf(stream, "Check it:\n  %s %s %s\n", validate, option, folder);
}
