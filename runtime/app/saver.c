#include "app/saver.h"

#include "app/app_state.h"

SaveJob *saver_new_job(App *app, const Game *game)
{
    Arena arena = {0};
    SaveJob *job = ARENA_NEW(&arena, SaveJob, 1);
    job->arena = arena;
    job->folder = arena_format(&job->arena, "%s", records_folder(app));
    job->content = content_share(game ? game->world->content : app->content);
    job->sitting = app->records.sitting;
    job->is_in_page = app->page;
    if (game) {
        snapshot_take(&job->snapshot, game->world);
    }
    return job;
}

static int run_job(void *context)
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
    SDL_AtomicSet(&job->is_done, true);
    return 0;
}

static void start_first(Saver *saver)
{
    saver->thread = saver->first->is_in_page ? NULL : SDL_CreateThread(run_job, "saver", saver->first);
    if (!saver->thread) {
        run_job(saver->first);
    }
}

// Waits for the first job, reports it, and starts the next.
static void finish_first(App *app)
{
    Saver *saver = &app->saver;
    SaveJob *job = saver->first;
    SDL_WaitThread(saver->thread, NULL);
    *saver = (Saver){.first = job->next};
    if (saver->first) {
        start_first(saver);
    }
    if (job->report) {
        job->report(app, job);
    }
    diagnostics_free(&job->diagnostics);
    json_decref(job->json);
    content_free(job->content);
    Arena arena = job->arena;
    arena_free(&arena);
}

void saver_add(App *app, SaveJob *job)
{
    SaveJob **end = &app->saver.first;
    while (*end) {
        end = &(*end)->next;
    }
    *end = job;
    if (app->saver.first == job) {
        start_first(&app->saver);
    }
    if (!app->saver.thread) {
        saver_poll(app);
    }
}

bool saver_poll(App *app)
{
    while (app->saver.first && SDL_AtomicGet(&app->saver.first->is_done)) {
        finish_first(app);
    }
    return app->saver.first;
}

void saver_wait(App *app)
{
    while (app->saver.first) {
        finish_first(app);
    }
}
