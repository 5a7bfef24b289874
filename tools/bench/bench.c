// Implements the functions that all workloads share: checks, scratch files, and starting and playing games.
#include "bench/bench.h"

#include "base/file.h"
#include "bench/timing.h"
#include "content/load.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void bench_fail(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fputs("starcrypt-bench: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _Exit(EXIT_FAILURE);
}

bool bench_is_near(double value, double wanted, double share)
{
    return fabs(value - wanted) <= share * wanted;
}

const char *bench_count(Bench *bench, double count)
{
    long whole = lround(count);
    return whole < 1000
               ? arena_format(&bench->arena, "%ld", whole)
               : arena_format(&bench->arena, "%s,%03ld", bench_count(bench, floor((double)whole / 1000)), whole % 1000);
}

const char *bench_scratch_path(Bench *bench, const char *name)
{
    return file_join(&bench->arena, bench->scratch, name);
}

FILE *bench_open_file(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    BENCH_CHECK(file, "cannot open %s: %s", path, strerror(errno));
    return file;
}

void bench_close_file(FILE *file)
{
    BENCH_CHECK(!ferror(file) && fclose(file) == 0, "cannot write a temporary file: %s", strerror(errno));
}

void overlay_begin(Overlay *overlay)
{
    overlay->stream = open_memstream(&overlay->text, &overlay->size);
    BENCH_CHECK(overlay->stream, "out of memory");
}

void overlay_add(Overlay *overlay, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vfprintf(overlay->stream, pattern, arguments);
    va_end(arguments);
}

static Content *load(const Bench *bench, const char *folder, const ContentText *text)
{
    Diagnostics diagnostics = {0};
    ContentRequest request = {.schema = &bench->schema,
                              .home = BENCH_HOME,
                              .pack = folder,
                              .texts = text,
                              .text_count = text != NULL,
                              .missing_asset = SEVERITY_ERROR};
    Content *content = content_load(&request, &diagnostics);
    // A warning about generated content may mean that a key was ignored, so the workload would do less than it claims.
    if (!content || (text && diagnostics.warnings > 0)) {
        diagnostics_print(&diagnostics, stderr);
        bench_fail("%s has problems", folder ? folder : "the built-in pack");
    }
    diagnostics_free(&diagnostics);
    return content;
}

Content *bench_load(const Bench *bench, const char *folder)
{
    return load(bench, folder, NULL);
}

const char *overlay_end(Bench *bench, Overlay *overlay)
{
    bench_close_file(overlay->stream);
    char *text = arena_text(&bench->arena, overlay->text, overlay->size);
    free(overlay->text);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return text;
}

Game *bench_start(Bench *bench, const char *pack, Overlay *overlay)
{
    const char *text = overlay_end(bench, overlay);
    const char *folder = file_join(&bench->arena, BENCH_HOME "/tools/bench/packs", pack);
    return game_create(load(bench, folder, &(ContentText){"overlay.json", text}), GAME_OPTIONS(1));
}

void bench_end(Game *game)
{
    Content *content = (Content *)game->world->content;
    game_destroy(game);
    content_free(content);
}

double bench_play(Game *game, InputState input, int32_t steps)
{
    double began = thread_seconds();
    for (int32_t i = 0; i < steps; i++) {
        game_step(game, &input);
    }
    double seconds = thread_seconds() - began;
    BENCH_CHECK(!game_is_over(game), "the game ended at step %d", game->world->state->step);
    for (const Pool *pool = game->world->pools; pool < game->world->pools + game->world->pool_count; pool++) {
        BENCH_CHECK(!pool->overflowed, "the pool of %s is full", pool->type->name);
    }
    for (WorkKind kind = 0; kind < WORK_KIND_COUNT; kind++) {
        BENCH_CHECK(!game->world->work->was_cut[kind], "a step used up its budget of work");
    }
    return seconds / steps;
}

bool bench_can_run_bare(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return true;
#endif
}
