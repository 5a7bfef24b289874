// Writes to the store on another thread, so that saving never holds up a frame.
//
// Jobs run one at a time, in the order in which they were added. A web page has no threads, so there each runs at once.
#pragma once

#include "storage/replays/replay.h"
#include "storage/saves/saves.h"
#include "world/snapshot.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct SaveJob SaveJob;

// This runs on the other thread. `game` is as it was when the job was made, or NULL if there was none.
typedef void SaveWriter(SaveJob *job, const Game *game);

// This runs on the owner's thread afterwards, and must neither add a job nor wait for one.
typedef void SaveReporter(void *context, SaveJob *job);

// A job lies in its own arena. It owns copies of all that it needs, since the game goes on meanwhile.
struct SaveJob {
    SaveWriter *write;
    SaveReporter *report;
    void *context;

    Arena arena;
    const char *folder; // the folder that holds the pack's save.json
    Content *content;
    Snapshot snapshot;
    PlayPeriod period;
    bool is_in_page;
    const char *slot;
    Replay replay;
    json_t *json;

    int32_t result;
    Diagnostics diagnostics;
    atomic_bool is_done;
    SaveJob *next;
};

// A zeroed Saver is idle.
typedef struct {
    SaveJob *first;
    bool has_thread;
    pthread_t thread; // it is running the first job
} Saver;

// Takes over a job from records_new_job. `report` may be NULL.
void saver_add(Saver *saver, SaveJob *job, SaveWriter *write, SaveReporter *report, void *context);

// Reports the jobs that have finished, and starts the next one.
void saver_poll(Saver *saver);

// Finishes every job. Call it before reading the store.
void saver_wait(Saver *saver);

static inline bool saver_is_busy(const Saver *saver)
{
    return saver->first;
}
