#include "storage/saves/progress.h"

#include "storage/store.h"

static const char key[] = PROGRESS_KEY;

typedef struct {
    const Content *content;
    const WaveDef *wave;
} Advance;

static int32_t place_in(const json_t *json, const Content *content)
{
    const char *id = json_string_value(json_object_get(json, "wave"));
    int32_t place = id ? content_find(content, &wave_order_table, id) : NONE;
    float last = (float)content_count(content, &wave_table) - 1;
    return place != NONE
               ? place
               : (int32_t)float_clamp((float)json_integer_value(json_object_get(json, "place")), 0, float_max(last, 0));
}

int32_t progress_among(const json_t *keys, const Content *content)
{
    return place_in(json_object_get(keys, key), content);
}

int32_t progress_read(const char *folder, const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    json_t *json = store_get(&(Store){folder, game_def(content)->id}, &loader, key, NULL);
    int32_t place = place_in(json, content);
    json_decref(json);
    loader_end(&loader);
    arena_free(&arena);
    return place;
}

static json_t *keep_furthest(const json_t *old, void *context)
{
    const Advance *advance = context;
    const WaveDef *wave = advance->wave;
    return place_in(old, advance->content) > wave->place ? json_deep_copy(old)
                                                         : json_pack("{ss si}", "wave", wave->id, "place", wave->place);
}

void progress_advance(const char *folder, const Content *content, const WaveDef *wave, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    store_update(&(Store){folder, game_def(content)->id}, &loader, key, keep_furthest, &(Advance){content, wave});
    loader_end(&loader);
    arena_free(&arena);
}

void progress_merge(const char *folder, const Content *content, const json_t *keys, Diagnostics *diagnostics)
{
    int32_t place = progress_among(keys, content);
    if (place > progress_read(folder, content, diagnostics)) {
        progress_advance(folder, content, wave_get(content, wave_at_place(content, place)), diagnostics);
    }
}
