// Shares out the trials among threads, and shows their progress.
#include "validator/play.h"

#include "base/file.h"

#include <pthread.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, MAX_THREADS = 256 };

typedef struct {
    const Played *played;
    FILE *progress;
    const char *noun; // for the progress bar, or NULL
    pthread_mutex_t lock;
    int32_t started, finished;
} Queue;

// A terminal gets one line that is redrawn, and a log gets a line for each tenth.
static void show_progress(const Queue *queue)
{
    int32_t done = queue->finished;
    int32_t all = queue->played->trial_count;
    if (!queue->progress || all == 0) {
        return;
    }
    bool is_terminal = isatty(fileno(queue->progress));
    if (!is_terminal && (done == 0 || done * 10 / all == (done - 1) * 10 / all)) {
        return;
    }
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)((int64_t)done * BAR_WIDTH / all));
    fprintf(queue->progress, "%sPlaying [%s] %d/%d%s%s%s", is_terminal ? "\r" : "", bar, done, all,
            queue->noun ? " " : "", queue->noun ? queue->noun : "", is_terminal && done < all ? "" : "\n");
    fflush(queue->progress);
}

static void *work(void *context)
{
    Queue *queue = context;
    pthread_mutex_lock(&queue->lock);
    while (queue->started < queue->played->trial_count) {
        // The last trials tend to be the longest. They go first, so that no thread is left with a long one at the end.
        int32_t index = queue->played->trial_count - ++queue->started;
        pthread_mutex_unlock(&queue->lock);
        const Trials *mode = queue->played->modes;
        for (; index >= mode->count; mode++) {
            index -= mode->count;
        }
        mode->type->run(trials_at(mode, index), mode->content);
        pthread_mutex_lock(&queue->lock);
        queue->finished++;
        show_progress(queue);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static void run_trials(const Played *played, PlayRequest request)
{
    Queue queue = {played, request.progress, .lock = PTHREAD_MUTEX_INITIALIZER};
    for (const Trials *mode = played->modes; mode < played->modes + played->mode_count; mode++) {
        queue.noun = mode->count == played->trial_count ? mode->type->progress_noun : queue.noun;
    }
    pthread_t threads[MAX_THREADS];
    int32_t count = 0;
    show_progress(&queue);
    json_object_seed(0); // jansson asks for this before threads use it
    while (count + 1 < request.threads && count + 1 < played->trial_count && count < MAX_THREADS &&
           pthread_create(&threads[count], NULL, work, &queue) == 0) {
        count++;
    }
    work(&queue);
    while (count > 0) {
        pthread_join(threads[--count], NULL);
    }
}

Played played_open(const Content *content)
{
    Played played = {.content = content};
    int32_t cursor = 0;
    for (const Mode *mode; (mode = mode_next(&content->schema, &cursor));) {
        Trials item = {mode, trial_type_find(&content->schema, mode), .content = content};
        if (item.type) {
            ARENA_PUSH(&played.arena, played.modes, played.mode_count, item);
        }
    }
    return played;
}

void played_close(Played *played)
{
    for (const Trials *mode = played->modes; mode < played->modes + played->mode_count; mode++) {
        for (int32_t i = 0; i < mode->count && mode->type->release; i++) {
            mode->type->release(trials_at(mode, i));
        }
    }
    arena_free(&played->arena);
}

void played_run(Played *played, PlayRequest request, Diagnostics *diagnostics)
{
    assert(played->trial_count == 0);
    for (Trials *mode = played->modes; mode < played->modes + played->mode_count; mode++) {
        if (!request.mode || request.mode == mode->mode) {
            int32_t places = content_count(mode->content, mode->mode->places);
            mode->items = arena_array(&played->arena, places, mode->type->size);
            mode->type->plan(mode, request.place, request.replay_folder, &played->arena);
            played->trial_count += mode->count;
        }
    }
    if (request.replay_folder) {
        file_make_folders(request.replay_folder); // a failure is reported by the writes
    }
    run_trials(played, request);
    for (const Trials *mode = played->modes; mode < played->modes + played->mode_count; mode++) {
        mode->type->diagnose(mode, diagnostics);
    }
}

json_t *played_to_json(Played *played)
{
    json_t *list = json_array();
    for (const Trials *mode = played->modes; mode < played->modes + played->mode_count; mode++) {
        for (int32_t i = 0; i < mode->count; i++) {
            json_array_append_new(list, mode->type->to_json(trials_at(mode, i), mode->content, &played->arena));
        }
    }
    return list;
}

void played_print(Played *played, FILE *stream)
{
    for (const Trials *mode = played->modes; mode < played->modes + played->mode_count; mode++) {
        if (mode->count > 0) {
            mode->type->print(stream, mode, &played->arena);
            fputc('\n', stream);
        }
    }
}
