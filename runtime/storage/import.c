#include "storage/import.h"

#include "base/file.h"
#include "content/parse.h"
#include "storage/progress.h"

#include <errno.h>
#include <string.h>

static json_t *read_json(Loader *loader, const char *path)
{
    size_t size = 0;
    const char *text = file_read(loader->arena, path, (size_t)LOADER_MAX_FILE_MIB << 20, &size);
    if (!text) {
        loader_report_file(loader, SEVERITY_ERROR, path, "unreadable", "cannot read this file: %s", strerror(errno));
        return NULL;
    }
    // The line and column of a mistake say nothing to one who has picked a photograph.
    Diagnostics mistakes = {0};
    Loader parser = loader_begin(loader->arena, NULL, &mistakes);
    const Origin *origin = NULL;
    json_t *json = parse_json(&parser, (Source){.name = path}, text, size, 0, &origin);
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

static int32_t add_games(const Store *store, Loader *loader, const char *path, json_t *theirs)
{
    json_t *ours = store_get_all(store, loader);
    json_t *taken = ours ? json_copy(ours) : json_object();
    int32_t found = 0;
    int32_t added = 0;
    for (void *member = json_object_iter(theirs); member && loader->failures == 0;
         member = json_object_iter_next(theirs, member)) {
        const char *key = json_object_iter_key(member);
        json_t *save = json_object_iter_value(member);
        bool is_game = strncmp(key, SAVES_KEY_PREFIX, strlen(SAVES_KEY_PREFIX)) == 0 && json_object_get(save, "state");
        found += is_game;
        if (is_game && !holds(ours, save)) {
            for (int32_t number = 1; json_object_get(taken, key); number++) {
                key = arena_format(loader->arena, SAVES_KEY_PREFIX IMPORT_SLOT_PREFIX "%d", number);
            }
            json_object_set(taken, key, save);
            added += store_set(store, loader, key, json_incref(save));
        }
    }
    if (found == 0 && loader->failures == 0) {
        loader_report_file(loader, SEVERITY_ERROR, path, "no-save", "this file has no saved game for the pack \"%s\"",
                           store->pack);
    }
    json_decref(taken);
    json_decref(ours);
    return added;
}

Import import_file(const char *folder, const char *path, const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    Store store = {folder, game_def(content)->id};
    json_t *json = read_json(&loader, path);
    Import import = {.is_replay = json_object_get(json, "segments")};
    if (!import.is_replay && loader.failures == 0 && !store_is_newer(&loader, path, json)) {
        json_t *theirs = json_object_get(json_object_get(json, "packs"), store.pack);
        import.added = add_games(&store, &loader, path, theirs);
        if (loader.failures == 0) {
            progress_merge(folder, content, theirs, diagnostics);
        }
    }
    json_decref(json);
    loader_end(&loader);
    arena_free(&arena);
    return import;
}
