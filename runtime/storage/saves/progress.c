// Reads and advances the furthest place that the player has reached.
#include "storage/saves/progress.h"

#include "game/game.h"
#include "storage/store.h"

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

int32_t progress_among(const json_t *keys, const Content *content)
{
    const Mode *mode = ordered_mode(content);
    if (!mode) {
        return 0;
    }
    const json_t *json = json_object_get(keys, PROGRESS_KEY);
    const char *id = json_string_value(json_object_get(json, mode->place_key));
    int32_t rank = id ? content_find(content, mode->place_order, id) : NONE;
    float last = float_max((float)content_count(content, mode->place_order) - 1, 0);
    return rank != NONE ? rank
                        : (int32_t)float_clamp((float)json_integer_value(json_object_get(json, "place")), 0, last);
}

static bool keep_furthest(json_t *keys, void *context)
{
    const Advance *advance = context;
    const Mode *mode = ordered_mode(advance->content);
    return progress_among(keys, advance->content) < advance->rank &&
           json_object_set_new(keys, PROGRESS_KEY,
                               json_pack("{ss si}", mode->place_key,
                                         content_id(advance->content, mode->place_order, advance->rank), "place",
                                         advance->rank)) == 0;
}

void progress_advance(const char *folder, const Content *content, int32_t rank, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    store_edit(&(Store){folder, game_def(content)->id}, &loader, keep_furthest, &(Advance){content, rank});
    loader_end(&loader);
    arena_free(&arena);
}
