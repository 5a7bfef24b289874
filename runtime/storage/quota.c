// Deletes replays one by one until a file fits in the storage, and puts them back if it never fits.
#include "storage/quota.h"

#include "base/file.h"
#include "content/loader.h"
#include "storage/ranking.h"
#include "storage/replays/replay_folder.h"

typedef struct {
    const char *path, *bytes;
    size_t size;
} Evicted;

typedef struct {
    Arena arena;
    Evicted *items;
    int32_t count;
} Evictions;

static void evict(Evictions *evictions, const char *path)
{
    Evicted file = {.path = path};
    file.bytes = file_read(&evictions->arena, path, (size_t)LOADER_MAX_FILE_MIB << 20, &file.size);
    if (file.bytes && remove(path) == 0) {
        ARENA_PUSH(&evictions->arena, evictions->items, evictions->count, file);
    }
}

// Takes the least important replay off the list, and returns its path. Among equals it takes the oldest. Returns NULL
// if no replay's worth is below `limit`.
static const char *take_least(ReplayFolder *replays, const History *history, int64_t limit)
{
    StoredReplay *least = NULL;
    for (StoredReplay *replay = replays->items; replay && replay < replays->items + replays->count; replay++) {
        if (replay->name && ranking_worth(history, replay->name) < limit) {
            least = replay;
            limit = ranking_worth(history, replay->name);
        }
    }
    if (least) {
        least->name = NULL;
    }
    return least ? least->path : NULL;
}

bool quota_replace(const Quota *quota, const char *path, const void *bytes, size_t size)
{
    bool written = file_replace(path, bytes, size);
    if (written || errno != QUOTA_FULL) {
        return written;
    }
    Evictions evictions = {0};
    ReplayFolder replays = replay_folder_list(quota->folder, &evictions.arena);
    History history = ranking_choose(quota->runs, &evictions.arena);
    int64_t limit = quota->replay ? ranking_worth(&history, quota->replay) : INT64_MAX;
    int cause = QUOTA_FULL;
    for (const char *least = NULL;
         !written && cause == QUOTA_FULL && (least = take_least(&replays, &history, limit));) {
        evict(&evictions, least);
        FileList unused = replay_folder_unused_content(quota->folder, path, &evictions.arena);
        for (int32_t i = 0; i < unused.count; i++) {
            evict(&evictions, unused.names[i]);
        }
        written = file_replace(path, bytes, size);
        cause = errno;
    }
    for (int32_t i = 0; i < evictions.count && !written; i++) {
        file_replace(evictions.items[i].path, evictions.items[i].bytes, evictions.items[i].size);
    }
    arena_free(&evictions.arena);
    errno = cause;
    return written;
}
