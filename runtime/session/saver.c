// Runs the queue of save jobs, with one thread for each job in turn.
#include "session/saver.h"

#include <assert.h>

static void *run_job(void *context)
{
    SaveJob *job = context;
    Game *game = job->snapshot.size > 0 ? game_create_empty(job->content) : NULL;
    if (game) {
        snapshot_restore(&job->snapshot, game->world);
    }
    job->write(job, game);
    game_destroy(game);
    snapshot_free(&job->snapshot);
    replay_free(&job->replay);
    atomic_store(&job->is_done, true);
    return NULL;
}

static void start_first(Saver *saver)
{
    saver->has_thread = !saver->first->is_in_page && pthread_create(&saver->thread, NULL, run_job, saver->first) == 0;
    if (!saver->has_thread) {
        run_job(saver->first);
    }
}

// Waits for the first job, reports it, and starts the next.
static void finish_first(Saver *saver)
{
    SaveJob *job = saver->first;
    if (saver->has_thread) {
        pthread_join(saver->thread, NULL);
    }
    *saver = (Saver){.first = job->next};
    if (saver->first) {
        start_first(saver);
    }
    if (job->report) {
        job->report(job->context, job);
    }
    diagnostics_free(&job->diagnostics);
    json_decref(job->json);
    content_free(job->content);
    Arena arena = job->arena;
    arena_free(&arena);
}

void saver_add(Saver *saver, SaveJob *job, SaveWriter *write, SaveReporter *report, void *context)
{
    assert(write);
    job->write = write;
    job->report = report;
    job->context = context;
    SaveJob **end = &saver->first;
    while (*end) {
        end = &(*end)->next;
    }
    *end = job;
    if (saver->first == job) {
        start_first(saver);
    }
    if (!saver->has_thread) {
        saver_poll(saver);
    }
}

void saver_poll(Saver *saver)
{
    while (saver->first && atomic_load(&saver->first->is_done)) {
        finish_first(saver);
    }
}

void saver_wait(Saver *saver)
{
    while (saver->first) {
        finish_first(saver);
    }
}
