// Opens a replay's file and its content for watching.
#include "session/watched_replay.h"

#include "look/sprites.h"
#include "storage/replays/replay_file.h"

WatchedReplay *watched_replay_open(const char *path, ContentRequest request, Diagnostics *diagnostics)
{
    Arena arena = {0};
    WatchedReplay *watched = ARENA_NEW(&arena, WatchedReplay, 1);
    watched->arena = arena;
    const char **mods = ARENA_NEW(&watched->arena, const char *, request.mod_count);
    for (int32_t i = 0; i < request.mod_count; i++) {
        mods[i] = arena_format(&watched->arena, "%s", request.mods[i]);
    }
    request.mods = mods;
    bool is_read = replay_read(&watched->replay, path, diagnostics);
    Content *content = is_read ? replay_load_content(&watched->replay, 0, request, diagnostics) : NULL;
    bool is_open = content && playback_open(&watched->playback, &watched->replay, content, request, diagnostics);
    content_free(content); // the playback has its own share
    if (!is_open) {
        watched_replay_close(watched);
        return NULL;
    }
    return watched;
}

void watched_replay_close(WatchedReplay *watched)
{
    if (watched) {
        playback_close(&watched->playback);
        replay_free(&watched->replay);
        Arena arena = watched->arena;
        arena_free(&arena);
    }
}

const char *watched_replay_warning(const WatchedReplay *watched)
{
    if (watched->replay.rules > GAME_RULES_VERSION) {
        return "notice.replayRules";
    }
    const Content *content = watched->playback.content;
    for (int32_t i = 0; i < content_count(content, &sprite_table); i++) {
        if (sprite_get(content, i)->frames.items[0].image == NONE) {
            return "notice.replayArt";
        }
    }
    return NULL;
}
