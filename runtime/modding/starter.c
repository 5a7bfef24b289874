// Copies a starter, fills in its name and id, and prints what to do next.
#include "modding/starter.h"

#include "base/file.h"
#include "base/text.h"
#include "content/load.h"
#include "content/manifest.h"
#include "modding/copier.h"
#include "modding/editor_schema.h"
#include "modding/identity.h"

#include <stdlib.h>
#include <string.h>

static const char editor_settings[] = "{\n"
                                      "  // Content may have comments and trailing commas.\n"
                                      "  \"files.associations\": { \"*.json\": \"jsonc\" }\n"
                                      "}\n";

bool starter_exists(const char *name)
{
    for (const char *word = STARTER_MOD ", " STARTER_PACKS; *word; word += strspn(word, ", ")) {
        size_t length = strcspn(word, ", ");
        if (strlen(name) == length && strncmp(word, name, length) == 0) {
            return strcmp(name, "or") != 0;
        }
        word += length;
    }
    return false;
}

static bool is_mod(const StarterRequest *request)
{
    return strcmp(request->example, STARTER_MOD) == 0;
}

static bool write_for_editor(Copier *copier, const StarterRequest *request)
{
    const char *settings = file_join(copier->arena, request->folder, ".vscode/settings.json");
    const char *content = file_join(copier->arena, request->folder, ".schema/content.json");
    const char *manifest = file_join(copier->arena, request->folder, ".schema/" MANIFEST_FILE);
    return copier_write(copier, settings, editor_settings, strlen(editor_settings)) &&
           copier_print(copier, content, editor_schema_print_content, request->schema) &&
           (!is_mod(request) || copier_print(copier, manifest, editor_schema_print_manifest, request->schema));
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

// The id's placeholder is a comment, so that a starter can also be played where it lies.
static Substitution id_substitution(Arena *arena, const char *path, bool is_for_mod)
{
    const char *lead = is_for_mod
                           ? "// If you package this mod as a game, players' saves are kept under this id.\n"
                             "  \"gameId\""
                           : "// Players' saves are kept under this id, so keep it, even if you rename the game.\n"
                             "    \"id\"";
    const char *lines = arena_format(arena, "%s: %s,", lead, source_quote(arena, identity_new_id(arena, path)));
    return (Substitution){.placeholder = "// @ID@", .json = lines, .markdown = ""};
}

static Substitution name_substitution(Arena *arena, const char *path)
{
    const char *name = text_printable(arena, file_base_name(path));
    const char *quoted = source_quote(arena, name);
    return (Substitution){
        .placeholder = "@NAME@", .json = arena_text(arena, quoted + 1, strlen(quoted) - 2), .markdown = name};
}

const char *starter_create(Arena *arena, const StarterRequest *request)
{
    assert(starter_exists(request->example));
    Copier copier = {.arena = arena};
    const char *source = source_folder(arena, request);
    if (!copier_check(&copier, file_kind(source, NULL) == FILE_FOLDER, "read", source)) {
        return copier.problem;
    }
    const char *path = copier_claim(&copier, request->folder);
    if (!path) {
        return copier_finish(&copier);
    }
    const Substitution substitutions[] = {name_substitution(arena, path),
                                          id_substitution(arena, path, is_mod(request))};
    copier.substitutions = substitutions;
    copier.substitution_count = COUNT_OF(substitutions);
    if (copier_copy_folder(&copier, source, request->folder)) {
        write_for_editor(&copier, request);
    }
    return copier_finish(&copier);
}

// Returns the command for another of the programs, in the form in which this one was called. tools/mod says where the
// scripts are, as the programs beside this one may not be built yet.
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
