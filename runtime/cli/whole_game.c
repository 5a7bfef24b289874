// Loads a folder or a zip both as a pack and as a mod, to see which it is meant to be.
#include "cli/whole_game.h"

#include "cli/launch.h"
#include "content/manifest_file.h"

static bool sets_game_key(const Content *content, const char *key)
{
    const Node *node = node_get(content_table(content, &game_table)->entries[0].node, key);
    return node && !node->origin->source->supplied;
}

// The content may have errors, so this only counts.
static bool has_places(const Content *content)
{
    int32_t count = 0;
    int32_t cursor = 0;
    for (const Mode *mode; (mode = mode_next(&content->schema, &cursor));) {
        count += mode->is_tool ? 0 : content_count(content, mode->places);
    }
    return count > 0;
}

static int32_t count_errors_as_mod(const char *path, const ContentOptions *options, const Schema *schema)
{
    ContentOptions modded = {.home = options->home, .pack = options->pack, .mods = {path}, .mod_count = 1};
    Diagnostics diagnostics = {0};
    content_free(launch_content(&modded, schema, &diagnostics));
    int32_t errors = diagnostics.errors;
    diagnostics_free(&diagnostics);
    return errors;
}

bool whole_game_is_at(const char *path, const ContentOptions *options, const Schema *schema)
{
    Diagnostics diagnostics = {0};
    ContentOptions alone = {.home = options->home, .pack = path};
    ContentRequest request = launch_request(&alone, schema, SEVERITY_WARNING);
    Content *content = content_load_anyway(&request, &diagnostics);
    int32_t errors = diagnostics.errors;

    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, &diagnostics);
    Pack pack;
    bool is_game = false;
    if (has_places(content) && pack_open(&loader, path, path, &pack)) {
        bool has_manifest = manifest_read(&loader, &pack).node;
        bool names_itself =
            pack.laseroid || sets_game_key(content, "id") || (!has_manifest && sets_game_key(content, "title"));
        is_game = (names_itself && errors == 0) ||
                  (!has_manifest && errors < count_errors_as_mod(path, options, schema) + names_itself);
    }
    loader_end(&loader);
    arena_free(&arena);
    content_free(content);
    diagnostics_free(&diagnostics);
    return is_game;
}
