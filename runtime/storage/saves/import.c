// Checks the saves in another copy's file, and adds the new ones to the store.
#include "storage/saves/import.h"

#include "base/file.h"
#include "content/json/parse.h"
#include "storage/saves/progress.h"
#include "storage/saves/restore.h"

#include <errno.h>
#include <string.h>

static json_t *read_json(Loader *loader, const char *path, const Origin **origin)
{
    size_t size = 0;
    const char *text = file_read(loader->arena, path, (size_t)LOADER_MAX_FILE_MIB << 20, &size);
    if (!text) {
        loader_report_file(loader, SEVERITY_ERROR, path, "unreadable", "cannot read this file: %s", strerror(errno));
        return NULL;
    }
    // The line and column of a syntax error would not help a player who has picked a photograph, so they are dropped.
    Diagnostics mistakes = {0};
    Loader parser = loader_begin(loader->arena, NULL, &mistakes);
    json_t *json = parse_json(&parser, (Source){.name = path}, text, size, 0, origin);
    loader_end(&parser);
    diagnostics_free(&mistakes);
    if (!json_object_get(json, "segments") && !json_object_get(json, "packs")) {
        loader_report_file(loader, SEVERITY_ERROR, path, "bad-save",
                           "this file holds neither saved games nor a replay, or it is damaged");
    }
    return json;
}

static bool holds(json_t *keys, const json_t *value)
{
    for (void *member = json_object_iter(keys); member; member = json_object_iter_next(keys, member)) {
        if (json_equal(json_object_iter_value(member), value)) {
            return true;
        }
    }
    return false;
}

void import_save(json_t *keys, const char *key, json_t *save, Arena *arena)
{
    // Among the replaced saves, an imported one would count as the newest, and push out the player's own.
    bool is_free = !json_object_get(keys, key) && !text_after_folded(key, SLOT_KEY_PREFIX SLOT_REPLACED_PREFIX);
    json_object_set(keys, is_free ? key : slots_free_key(keys, SLOT_OPENED_PREFIX, arena), save);
}

typedef struct {
    Arena *arena;
    json_t *games; // by their keys in the file
    int32_t added;
} Importer;

static bool add_games(json_t *keys, void *context)
{
    Importer *importer = context;
    json_t *ours = json_copy(keys);
    for (void *game = json_object_iter(importer->games); game; game = json_object_iter_next(importer->games, game)) {
        if (!holds(ours, json_object_iter_value(game))) {
            import_save(keys, json_object_iter_key(game), json_object_iter_value(game), importer->arena);
            importer->added++;
        }
    }
    json_decref(ours);
    return importer->added > 0;
}

// A game whose place is in a mod that is switched off is not damaged. It loads once that mod is on.
static bool is_valid(Loader *loader, json_t *save, const Origin *origin)
{
    Arena arena = {0};
    Diagnostics problems = {0};
    Loader trial = loader_begin(&arena, loader->content, &problems);
    game_destroy(save_restore(&trial, save, origin).game);
    loader_end(&trial);
    const Diagnostic *error = problems.errors > 0 ? diagnostics_first_error(&problems) : NULL;
    bool is_damaged = error && !(strcmp(error->code, "unknown-name") == 0 && json_object_get(save, "mods"));
    if (is_damaged) {
        loader_report_file(loader, SEVERITY_WARNING, origin->source->name, "damaged-game",
                           "\"%s\" was not added, since it can't be loaded: %s", origin->key, error->message);
    }
    diagnostics_free(&problems);
    arena_free(&arena);
    return !is_damaged;
}

static int32_t import_games(const Store *store, Loader *loader, json_t *theirs, const Origin *origin)
{
    Importer importer = {loader->arena, json_object(), 0};
    int32_t found = 0;
    for (void *member = json_object_iter(theirs); member; member = json_object_iter_next(theirs, member)) {
        const char *key = json_object_iter_key(member);
        bool is_game = strncmp(key, SLOT_KEY_PREFIX, strlen(SLOT_KEY_PREFIX)) == 0;
        found += is_game;
        if (is_game && is_valid(loader, json_object_iter_value(member), store_origin_below(loader, origin, key))) {
            json_object_set(importer.games, key, json_object_iter_value(member));
        }
    }
    if (found == 0) {
        loader_report_file(loader, SEVERITY_ERROR, origin->source->name, "no-save",
                           "this file has no saved game for the pack \"%s\"", store->pack);
    }
    bool is_stored = json_object_size(importer.games) > 0 && store_edit(store, loader, add_games, &importer);
    json_decref(importer.games);
    return is_stored ? importer.added : 0;
}

Import import_file(const char *folder, const char *path, const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, content, diagnostics);
    Store store = {folder, game_def(content)->id};
    const Origin *top = NULL;
    json_t *json = read_json(&loader, path, &top);
    Import import = {.is_replay = json_object_get(json, "segments")};
    if (!import.is_replay && loader.failures == 0 && !store_is_newer(&loader, path, json)) {
        json_t *theirs = json_object_get(json_object_get(json, "packs"), store.pack);
        import.added = import_games(&store, &loader, theirs,
                                    store_origin_below(&loader, store_origin_below(&loader, top, "packs"), store.pack));
        if (loader.failures == 0 && progress_among(theirs, content) > 0) {
            progress_advance(folder, content, progress_among(theirs, content), diagnostics);
        }
    }
    json_decref(json);
    loader_end(&loader);
    arena_free(&arena);
    return import;
}
