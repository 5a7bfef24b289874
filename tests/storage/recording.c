// Records runs for the tests, and writes, edits and checks their replays.
#include "storage/recording.h"

#include "content/load.h"
#include "storage/saves/saves.h"

#include <stdlib.h>
#include <string.h>

const Content *recording_content(void)
{
    static const Content *content;
    content = content ? content : play_content(PLAY_VARIED_PACK, "{'hero': {'life': 60}}");
    return content;
}

void recording_begin(Run *run, uint64_t seed)
{
    run_begin(run, game_create(recording_content(), GAME_OPTIONS(seed)), GAME_OPTIONS(seed));
}

void recording_play(Run *run, uint64_t seed, int32_t steps)
{
    for (int32_t i = 0; i < steps; i++) {
        InputState input = play_random_input(seed, run->game->world->state->step);
        run_step(run, &input);
    }
}

static void require(bool succeeded, Diagnostics *diagnostics)
{
    if (!succeeded) {
        diagnostics_flush(diagnostics, stderr);
        abort();
    }
    diagnostics_free(diagnostics);
}

const char *recording_write(Run *run)
{
    const char *path = formatted("%s/replay.json", scratch_folder());
    Diagnostics diagnostics = {0};
    require(replay_write(&run->replay, run->game->world, path, &diagnostics), &diagnostics);
    return path;
}

const char *recording_edit(const char *path, const char *place, const char *value)
{
    json_t *file = json_load_file(path, 0, NULL);
    json_t *parent = file;
    char *key = formatted("%s", place);
    for (char *slash = strchr(key, '/'); slash; slash = strchr(key, '/')) {
        *slash = '\0';
        parent = json_is_array(parent) ? json_array_get(parent, strtoul(key, NULL, 10)) : json_object_get(parent, key);
        key = slash + 1;
    }
    json_t *json = value ? json_loads(quoted(value), JSON_DECODE_ANY, NULL) : NULL;
    assert_int_equal(json_is_array(parent) ? json_array_set_new(parent, strtoul(key, NULL, 10), json)
                     : value               ? json_object_set_new(parent, key, json)
                                           : json_object_del(parent, key),
                     0);
    const char *copy = formatted("%s/edited.json", scratch_folder());
    assert_int_equal(json_dump_file(file, copy, JSON_COMPACT), 0);
    json_decref(file);
    return copy;
}

void viewing_open(Viewing *viewing, const char *path)
{
    Schema schema = game_schema();
    Diagnostics diagnostics = {0};
    bool read = replay_read(&viewing->replay, path, &diagnostics);
    viewing->content =
        read ? replay_load_content(&viewing->replay, 0, (ContentRequest){.schema = &schema}, &diagnostics) : NULL;
    require(viewing->content && playback_open(&viewing->playback, &viewing->replay, viewing->content,
                                              (ContentRequest){.schema = &schema}, &diagnostics),
            &diagnostics);
}

void viewing_close(Viewing *viewing)
{
    playback_close(&viewing->playback);
    content_free(viewing->content);
    replay_free(&viewing->replay);
}

void recording_assert_replays(Run *run)
{
    Viewing viewing;
    viewing_open(&viewing, recording_write(run));
    playback_seek(&viewing.playback, viewing.playback.length);
    assert_false(viewing.playback.diverged);

    // The states are compared as JSON, which includes what the hash leaves out, such as the practice mark and
    // statistics.
    json_t *played = state_write(viewing.playback.game->world);
    json_t *recorded = state_write(run->game->world);
    assert_true(json_equal(played, recorded));
    json_decref(played);
    json_decref(recorded);
    viewing_close(&viewing);
    run_end(run);
}

Game *recording_reload(const Game *game, const Content *content)
{
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {0};
    Game *loaded = saves_write(folder, "1", game, NULL, &diagnostics)
                       ? saves_read(folder, "1", content, NULL, &diagnostics)
                       : NULL;
    require(loaded != NULL, &diagnostics);
    return loaded;
}
