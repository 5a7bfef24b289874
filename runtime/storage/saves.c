#include "storage/saves.h"

#include "modes/shooter/shooter.h"
#include "world/state.h"

#include <time.h>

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
    access->key = arena_format(&access->arena, "save.%s", text_printable(&access->arena, slot));
}

static void access_end(Access *access)
{
    loader_end(&access->loader);
    arena_free(&access->arena);
}

bool saves_write(const char *folder, const char *slot, const Game *game, Diagnostics *diagnostics)
{
    const World *world = game->world;
    char date[32];
    struct tm now;
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &now));

    // All but `state` is for whoever reads the file, and for menus.
    json_t *save =
        json_pack("{ss ss ss sI si so}", "mode", "shooter", "date", date, "wave", shooter_wave(world)->id, "score",
                  (json_int_t)world->state->score, "step", world->state->step, "state", state_write(world));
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
    Game *game = game_create_empty(loader->content);
    if (!state_read(loader, state, game->world)) {
        game_destroy(game);
        return NULL;
    }
    return game;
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
    json_decref(save);
    access_end(&access);
    return game;
}

bool saves_exists(const char *folder, const char *slot, const Content *content, Diagnostics *diagnostics)
{
    Access access;
    access_begin(&access, folder, slot, content, diagnostics);
    json_t *save = store_get(&access.store, &access.loader, access.key, NULL);
    bool exists = save != NULL;
    json_decref(save);
    access_end(&access);
    return exists;
}
