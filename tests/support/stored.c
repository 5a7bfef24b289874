#include "support/stored.h"

#include "storage/store.h"

static json_t *read_keys(const char *folder, const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    json_t *keys = store_get_all(&(Store){folder, game_def(content)->id}, &loader, NULL);
    loader_end(&loader);
    arena_free(&arena);
    return keys;
}

SaveList saves_list(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics)
{
    json_t *keys = read_keys(folder, content, diagnostics);
    SaveList list = slots_list(keys, arena);
    json_decref(keys);
    return list;
}

History history_read(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics)
{
    json_t *keys = read_keys(folder, content, diagnostics);
    History history = ranking_choose(json_object_get(keys, RANKING_KEY), arena);
    json_decref(keys);
    return history;
}
