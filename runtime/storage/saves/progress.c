// Reads and advances the furthest place that the player has reached.
#include "storage/saves/progress.h"

#include "game/game.h"
#include "storage/store.h"

static const char key[] = PROGRESS_KEY;

typedef struct {
    const Content *content;
    int32_t rank;
} Advance;

// Returns the first mode whose places have an order, or NULL.
static const Mode *ordered_mode(const Content *content)
{
    for (int32_t i = 0; i < mode_count(content); i++) {
        if (mode_get(content, i)->place_order) {
            return mode_get(content, i);
        }
    }
    return NULL;
}

int32_t progress_rank(const World *world)
{
    const Content *content = world->content;
    const Mode *mode = game_mode(world);
    return mode == ordered_mode(content)
               ? content_find(content, mode->place_order, content_id(content, mode->places, mode->place(world)))
               : NONE;
}

static int32_t rank_in(const json_t *json, const Content *content)
{
    const Mode *mode = ordered_mode(content);
    if (!mode) {
        return 0;
    }
    const char *id = json_string_value(json_object_get(json, mode->place_key));
    int32_t rank = id ? content_find(content, mode->place_order, id) : NONE;
    float last = float_max((float)content_count(content, mode->place_order) - 1, 0);
    return rank != NONE ? rank
                        : (int32_t)float_clamp((float)json_integer_value(json_object_get(json, "place")), 0, last);
}

int32_t progress_among(const json_t *keys, const Content *content)
{
    return rank_in(json_object_get(keys, key), content);
}

int32_t progress_read(const char *folder, const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    json_t *json = store_get(&(Store){folder, game_def(content)->id}, &loader, key, NULL);
    int32_t rank = rank_in(json, content);
    json_decref(json);
    loader_end(&loader);
    arena_free(&arena);
    return rank;
}

static json_t *keep_furthest(const json_t *old, void *context)
{
    const Advance *advance = context;
    const Mode *mode = ordered_mode(advance->content);
    if (rank_in(old, advance->content) > advance->rank) {
        return json_deep_copy(old);
    }
    return json_pack("{ss si}", mode->place_key, content_id(advance->content, mode->place_order, advance->rank),
                     "place", advance->rank);
}

void progress_advance(const char *folder, const Content *content, int32_t rank, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    store_update(&(Store){folder, game_def(content)->id}, &loader, key, keep_furthest, &(Advance){content, rank});
    loader_end(&loader);
    arena_free(&arena);
}

void progress_merge(const char *folder, const Content *content, const json_t *keys, Diagnostics *diagnostics)
{
    int32_t rank = progress_among(keys, content);
    if (rank > progress_read(folder, content, diagnostics)) {
        progress_advance(folder, content, rank, diagnostics);
    }
}
