#include "storage/room.h"

#include "base/file.h"
#include "content/loader.h"
#include "storage/history.h"

typedef struct {
    const char *path, *text;
    size_t size;
} Evicted;

bool room_replace(const char *replays, const char *path, const void *bytes, size_t size)
{
    bool written = file_replace(path, bytes, size);
    if (written || errno != ROOM_FULL) {
        return written;
    }
    Arena arena = {0};
    FileList list = {0};
    Evicted *evicted = NULL;
    int32_t count = 0;
    int cause = ROOM_FULL;

    // Their names begin with the date, so the oldest is listed first.
    file_list(&arena, replays, &list);
    for (int32_t i = 0; i < list.count && !written && cause == ROOM_FULL; i++) {
        Evicted old = {.path = file_join(&arena, replays, list.names[i])};
        if (history_is_replay_name(list.names[i])) {
            old.text = file_read(&arena, old.path, (size_t)LOADER_MAX_FILE_MIB << 20, &old.size);
        }
        if (old.text && remove(old.path) == 0) {
            ARENA_PUSH(&arena, evicted, count, old);
            written = file_replace(path, bytes, size);
            cause = errno;
        }
    }
    for (int32_t i = 0; i < count && !written; i++) {
        file_replace(evicted[i].path, evicted[i].text, evicted[i].size);
    }
    arena_free(&arena);
    errno = cause;
    return written;
}
