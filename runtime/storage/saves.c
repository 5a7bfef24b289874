#include "storage/saves.h"

#include "world/state.h"

#include <string.h>

static const char key_prefix[] = SAVES_KEY_PREFIX;

// One use of a slot, and the memory that it needs.
typedef struct {
    Arena arena;
    Loader loader;
    Store store;
    const char *key;
} Access;

static void access_begin(Access *access, const char *folder, const char *slot, const Content *content,
                         Diagnostics *diagnostics)
{
    *access = (Access){.store = {folder, game_def(content)->id}};
    access->loader = loader_begin(&access->arena, content, diagnostics);
    access->key = arena_format(&access->arena, "%s%s", key_prefix, text_printable(&access->arena, slot));
}

static void access_end(Access *access)
{
    loader_end(&access->loader);
    arena_free(&access->arena);
}

bool saves_write(const char *folder, const char *slot, const Game *game, Diagnostics *diagnostics)
{
    const World *world = game->world;
    json_t *save = summary_write(world);
    json_object_set_new(save, "fromMods", state_write_mods(world));
    json_object_set_new(save, "state", state_write(world));
    Access access;
    access_begin(&access, folder, slot, world->content, diagnostics);
    bool written = store_set(&access.store, &access.loader, access.key, save);
    access_end(&access);
    return written;
}

static Game *restore(Loader *loader, json_t *save, const Origin *origin)
{
    Node node = node_from_json(loader->arena, save, origin);
    Node *state = (Node *)node_get(&node, "state");
    if (!state) {
        loader_error(loader, &node, "bad-save", "this is not a saved game: it has no \"state\"");
        return NULL;
    }
    loader->from_mods = node_get(&node, "fromMods");
    Game *game = game_create_empty(loader->content);
    if (!state_read(loader, state, game->world)) {
        game_destroy(game);
        return NULL;
    }
    return game;
}

// A save without mods is for trying any on, so only one that had them is worth a word.
static void compare_mods(Access *access, const json_t *save)
{
    const char *stored = summary_read(save, &access->arena).mods;
    const char *used = summary_mods(access->loader.content, &access->arena);
    if (stored[0] && strcmp(stored, used) != 0) {
        loader_report_file(&access->loader, SEVERITY_WARNING, store_path(&access->store, &access->arena), "other-mods",
                           "this game was stored with the mods %s, and goes on with %s", stored,
                           used[0] ? used : "none");
    }
}

Game *saves_read(const char *folder, const char *slot, const Content *content, Diagnostics *diagnostics)
{
    Access access;
    access_begin(&access, folder, slot, content, diagnostics);
    const Origin *origin = NULL;
    json_t *save = store_get(&access.store, &access.loader, access.key, &origin);
    Game *game = save ? restore(&access.loader, save, origin) : NULL;
    if (!save && access.loader.failures == 0) {
        loader_report_file(&access.loader, SEVERITY_ERROR, store_path(&access.store, &access.arena), "no-save",
                           "there is no \"%s\" for the pack \"%s\"", access.key, access.store.pack);
    }
    if (game) {
        compare_mods(&access, save);
    }
    json_decref(save);
    access_end(&access);
    return game;
}

SaveList saves_list(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics)
{
    Access access;
    access_begin(&access, folder, "", content, diagnostics);
    json_t *keys = store_get_all(&access.store, &access.loader);
    SaveList list = {0};
    for (void *member = json_object_iter(keys); member; member = json_object_iter_next(keys, member)) {
        const char *key = json_object_iter_key(member);
        if (strncmp(key, key_prefix, strlen(key_prefix)) == 0) {
            SavedGame save = {arena_format(arena, "%s", key + strlen(key_prefix)),
                              summary_read(json_object_iter_value(member), arena)};
            ARENA_PUSH(arena, list.items, list.count, save);
        }
    }
    json_decref(keys);
    access_end(&access);
    return list;
}

const SavedGame *saves_find(const SaveList *list, const char *slot)
{
    for (int32_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].slot, slot) == 0) {
            return &list->items[i];
        }
    }
    return NULL;
}

const char *saves_auto_slot(const Game *game, Arena *arena)
{
    return arena_format(arena, SAVES_AUTO_PREFIX "%s", game_key(game->world, arena));
}

bool saves_keep_autosave(const char *folder, const Game *game, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Access access;
    access_begin(&access, folder, saves_auto_slot(game, &arena), game->world->content, diagnostics);
    json_t *save = store_get(&access.store, &access.loader, access.key, NULL);
    if (save) {
        store_set(&access.store, &access.loader, arena_format(&arena, "%s" SAVES_EARLIER_SUFFIX, access.key), save);
    }
    access_end(&access);
    arena_free(&arena);
    return access.loader.failures == 0;
}

bool saves_remove(const char *folder, const char *slot, const Content *content, Diagnostics *diagnostics)
{
    Access access;
    access_begin(&access, folder, slot, content, diagnostics);
    store_remove(&access.store, &access.loader, access.key);
    access_end(&access);
    return access.loader.failures == 0;
}
