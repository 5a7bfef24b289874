#include "check/play.h"

#include "base/file.h"
#include "base/text.h"
#include "check/verdict.h"
#include "content/encode.h"
#include "modes/dungeon/presets.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/shooter.h"

#include <pthread.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, MAX_THREADS = 256 };

typedef struct {
    const Content *content;
    const Played *played;
    FILE *progress;
    pthread_mutex_t lock;
    int32_t started, finished, count;
} Queue;

// A terminal gets one line that is redrawn, and a log a line for each tenth.
static void show_progress(const Queue *queue)
{
    int32_t done = queue->finished;
    int32_t all = queue->count;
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
    fprintf(queue->progress, "%sPlaying [%s] %d/%d%s%s", is_terminal ? "\r" : "", bar, done, all,
            queue->played->descent_count > 0 ? "" : " waves", is_terminal && done < all ? "" : "\n");
    fflush(queue->progress);
}

static void *work(void *context)
{
    Queue *queue = context;
    pthread_mutex_lock(&queue->lock);
    while (queue->started < queue->count) {
        // Dungeons and the last waves tend to be the longest, so they go first, and no thread is left with one at the
        // end.
        const Played *played = queue->played;
        int32_t index = queue->count - ++queue->started;
        pthread_mutex_unlock(&queue->lock);
        if (index < played->count) {
            trial_run(&played->trials[index], queue->content);
        } else {
            descent_run(&played->descents[index - played->count], queue->content);
        }
        pthread_mutex_lock(&queue->lock);
        queue->finished++;
        show_progress(queue);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static void run_trials(const Content *content, const Played *played, PlayRequest request)
{
    Queue queue = {
        content, played, request.progress, PTHREAD_MUTEX_INITIALIZER, 0, 0, played->count + played->descent_count};
    pthread_t helpers[MAX_THREADS];
    int32_t count = 0;
    show_progress(&queue);
    json_object_seed(0); // jansson asks for this before threads use it
    while (count + 1 < request.threads && count + 1 < queue.count && count < MAX_THREADS &&
           pthread_create(&helpers[count], NULL, work, &queue) == 0) {
        count++;
    }
    work(&queue);
    while (count > 0) {
        pthread_join(helpers[--count], NULL);
    }
}

// An id may be anything, so only its plain characters go into a file's name. Its place keeps the names apart.
static const char *plain_path(Arena *arena, const char *folder, const char *kind, const char *id, int32_t place)
{
    char *name = arena_format(arena, "%.60s", id);
    for (char *at = name; *at; at++) {
        if (!strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", *at)) {
            *at = '_';
        }
    }
    return arena_format(arena, "%s/%s-%s-%d.json", folder, kind, name, place + 1);
}

static const char *replay_path(Arena *arena, const char *folder, const WaveDef *wave)
{
    return wave->number != NONE ? arena_format(arena, "%s/wave-%d.json", folder, wave->number)
                                : plain_path(arena, folder, "wave", wave->id, wave->place);
}

static void list_descents(Played *played, const Content *content, const char *folder)
{
    played->descent_count = content_count(content, &dungeon_table);
    played->descents = ARENA_NEW(&played->arena, Descent, played->descent_count);
    for (int32_t rank = 0; rank < played->descent_count; rank++) {
        Descent *descent = &played->descents[rank];
        descent->dungeon = dungeon_ranked(content, rank);
        descent->replay_path =
            folder ? plain_path(&played->arena, folder, "dungeon", dungeon_get(content, descent->dungeon)->id, rank)
                   : NULL;
    }
}

Played play_waves(const Content *content, PlayRequest request, Diagnostics *diagnostics)
{
    int32_t waves = content_count(content, &wave_table);
    Played played = {0};
    played.trials = ARENA_NEW(&played.arena, Trial, waves);
    float life = waves > 0 ? shooter_fair_life(content, wave_at_place(content, 0), game_def(content)->difficulty) : 0;
    for (int32_t place = 0; place < waves; place++) {
        int32_t wave = wave_at_place(content, place);
        const WaveDef *def = wave_get(content, wave);
        if (request.wave == NONE || request.wave == wave) {
            const char *path = request.replay_folder ? replay_path(&played.arena, request.replay_folder, def) : NULL;
            played.trials[played.count++] = (Trial){.wave = wave, .life = life, .replay_path = path};
        }
        life = float_min(life + wave_bonus_life(content, def), HEALTH_MAX_LIFE);
    }
    if (request.replay_folder) {
        file_make_folders(request.replay_folder); // a failure is reported by the writes
    }
    if (request.wave == NONE) {
        list_descents(&played, content, request.replay_folder);
    }
    run_trials(content, &played, request);
    verdict_report(content, played.trials, played.count, diagnostics);
    for (int32_t i = 0; i < played.descent_count; i++) {
        descent_report(&played.descents[i], content, diagnostics);
    }
    return played;
}

int32_t played_level_end(const Played *played, const Content *content, int32_t first)
{
    int32_t end = first + 1;
    while (end < played->count && !wave_get(content, played->trials[end].wave)->opens_level) {
        end++;
    }
    return end;
}

const char *trial_outcome(const Trial *trial)
{
    return trial->obstacle.cause  ? "cannot end"
           : trial->shown.cleared ? "cleared"
           : trial->shown.died    ? "died"
                                  : "out of time";
}

static json_t *rounded(float value)
{
    return encode_float(roundf(value * 100) / 100);
}

json_t *played_to_json(const Played *played, const Content *content)
{
    json_t *list = json_array();
    Arena arena = {0};
    for (const Trial *trial = played->trials; trial < played->trials + played->count; trial++) {
        const WaveDef *wave = wave_get(content, trial->wave);
        json_t *human = json_pack("{si si so so}", "attempts", trial->obstacle.cause ? 0 : TRIAL_HUMAN_ATTEMPTS,
                                  "cleared", trial->human_clears, "seconds", rounded(trial->human_seconds), "hitsTaken",
                                  rounded(trial->human_hits));
        json_t *fair = trial->fair_life == 0 ? NULL
                                             : json_pack("{so si si so}", "life", encode_float(trial->fair_life),
                                                         "attempts", TRIAL_FAIR_ATTEMPTS, "cleared", trial->fair_clears,
                                                         "seconds", rounded(trial->fair_seconds));
        json_array_append_new(
            list, json_pack("{so sb si si si ss so so so so* ss*}", "wave",
                            wave->number != NONE ? json_integer(wave->number) : json_string(wave->id), "cleared",
                            trial->shown.cleared, "steps", trial->shown.steps, "hitsTaken", trial->shown.hits_taken,
                            "peakBullets", trial->shown.peak_bullets, "outcome", trial_outcome(trial), "life",
                            encode_float(trial->life), "difficulty", rounded(trial->difficulty), "human", human, "fair",
                            fair, "replay", trial->replay_path ? text_printable(&arena, trial->replay_path) : NULL));
    }
    for (int32_t i = 0; i < played->descent_count; i++) {
        json_array_append_new(list, descent_to_json(&played->descents[i], content));
    }
    arena_free(&arena);
    return list;
}

static void print_waves(const Played *played, const Content *content, FILE *stream)
{
    Arena arena = {0};
    int32_t cleared = 0;
    fputs("  life  result          time  hits  peak bullets  difficulty  wave\n", stream);
    for (const Trial *trial = played->trials; trial < played->trials + played->count; trial++) {
        const WaveDef *wave = wave_get(content, trial->wave);
        const char *name =
            text_printable(&arena, arena_format(&arena, "%s%s%s", wave->id, wave->title[0] ? "  " : "", wave->title));
        fprintf(stream, "%6g  %-11s  %5.1f s  %4d  %12d  %10.1f  %s\n", (double)trial->life, trial_outcome(trial),
                (double)trial->shown.steps / STEPS_PER_SECOND, trial->shown.hits_taken, trial->shown.peak_bullets,
                (double)trial->difficulty, name);
        cleared += trial->shown.cleared;
    }
    fprintf(stream, "The autopilot cleared %d of %d wave%s.\n", cleared, played->count, played->count == 1 ? "" : "s");
    arena_free(&arena);
}

void played_print(const Played *played, const Content *content, FILE *stream)
{
    if (played->count > 0) {
        print_waves(played, content, stream);
    }
    if (played->descent_count > 0) {
        fputs(played->count > 0 ? "\n" : "", stream);
        descents_print(played->descents, played->descent_count, content, stream);
    }
}

void played_free(Played *played)
{
    for (int32_t i = 0; i < played->count; i++) {
        trial_free(&played->trials[i]);
    }
    arena_free(&played->arena);
}
