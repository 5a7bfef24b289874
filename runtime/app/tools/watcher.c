// Runs the thread that looks for changed files.
#include "app/tools/watcher.h"

#include "content/pack.h"

#include <SDL.h>

// An editor may empty a file or move it aside before it writes, so a change must outlast the shorter wait.
enum { USUAL_WAIT_MS = 200, SETTLING_MS = 30 };

struct Watcher {
    Arena arena;
    const char **folders;
    int32_t count;
    uint64_t loaded;
    SDL_Thread *thread;
    SDL_sem *stop;
    SDL_atomic_t has_changed;
};

static uint64_t look(const Watcher *watcher)
{
    uint64_t sum = 0;
    for (int32_t i = 0; i < watcher->count; i++) {
        sum += pack_fingerprint(watcher->folders[i]);
    }
    return sum;
}

static int watch(void *context)
{
    Watcher *watcher = context;
    uint64_t seen = watcher->loaded;
    while (SDL_SemWaitTimeout(watcher->stop, seen == watcher->loaded ? USUAL_WAIT_MS : SETTLING_MS) != 0) {
        uint64_t now = look(watcher);
        if (now == seen && now != watcher->loaded) {
            watcher->loaded = now;
            SDL_AtomicSet(&watcher->has_changed, true);
            SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
        }
        seen = now;
    }
    return 0;
}

Watcher *watcher_open(const char *const *folders, int32_t count)
{
    Arena arena = {0};
    Watcher *watcher = ARENA_NEW(&arena, Watcher, 1);
    watcher->arena = arena;
    for (int32_t i = 0; i < count; i++) {
        ARENA_PUSH(&watcher->arena, watcher->folders, watcher->count, arena_format(&watcher->arena, "%s", folders[i]));
    }
    watcher->loaded = look(watcher);
    watcher->stop = SDL_CreateSemaphore(0);
    watcher->thread = SDL_CreateThread(watch, "watcher", watcher);
    return watcher;
}

bool watcher_take_change(Watcher *watcher)
{
    return watcher && SDL_AtomicSet(&watcher->has_changed, false);
}

void watcher_close(Watcher *watcher)
{
    if (watcher) {
        SDL_SemPost(watcher->stop);
        SDL_WaitThread(watcher->thread, NULL);
        SDL_DestroySemaphore(watcher->stop);
        Arena arena = watcher->arena;
        arena_free(&arena);
    }
}
