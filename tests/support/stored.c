// Reads stored lists for the tests, and checks that a save of the first release still plays the same.
#include "support/stored.h"

#include "storage/store.h"
#include "support/testing.h"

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

void stored_assert_goes_on(const char *sample, const char *store, const char *slot, const char *after)
{
    const char *folder = scratch_folder();
    write_text(folder, "save.json", read_text(formatted("%s/%s", sample, store)));
    const char *input = write_text(folder, "input.json", quoted("[{'step': 0, 'fire': true}]"));
    Outcome outcome = RUN("starcrypt-sim", "run", "--pack", sample, "--save-dir", folder, "--load", slot, "--input",
                          input, "--steps", "300");
    assert_string_equal(outcome.err, "");
    json_t *played = json_loads(outcome.out, 0, NULL);
    json_t *expected = json_load_file(formatted("%s/%s", sample, after), 0, NULL);
    json_object_del(played, "hash");
    json_object_del(expected, "hash");
    assert_true(json_equal(played, expected));
    json_decref(played);
    json_decref(expected);
}
