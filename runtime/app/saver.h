// Writes to the store on another thread, so that saving never holds up a frame.
//
// Jobs run one at a time, in the order in which they were added. A web page has no threads, so there each runs at once.
#pragma once

#include "storage/replays/replay.h"
#include "storage/saves/saves.h"
#include "world/snapshot.h"

#include <SDL.h>

typedef struct App App;
typedef struct SaveJob SaveJob;

// A job owns copies of all that it needs, since the game goes on meanwhile.
struct SaveJob {
    // This runs on the other thread. `game` is as it was when the job was made, or NULL if there was none.
    void (*write)(SaveJob *job, const Game *game);

    // This runs on the main thread afterwards, and must neither add a job nor wait for one. It may be NULL.
    void (*report)(App *app, SaveJob *job);

    Arena arena;
    const char *folder; // that holds the pack's save.json
    Content *content;
    Snapshot snapshot;
    Sitting sitting;
    bool is_in_page;
    const char *slot;
    Replay replay;
    json_t *json;

    int32_t result;
    Diagnostics diagnostics;
    SDL_atomic_t is_done;
    SaveJob *next;
};

// A zeroed Saver is idle.
typedef struct {
    SaveJob *first;
    SDL_Thread *thread; // which is running the first job
} Saver;

// A job with the pack's folder, its content, the sitting and a snapshot of `game`, which may be NULL. Set its
// functions, and give it to saver_add.
SaveJob *saver_new_job(App *app, const Game *game);
void saver_add(App *app, SaveJob *job);

// Reports the job that has finished, if one has, and starts the next. Gives whether any is left.
bool saver_poll(App *app);

// Finishes every job. Call it before reading the store.
void saver_wait(App *app);
