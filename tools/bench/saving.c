// Times a large save: the part that a frame waits for, and its effect on another pack's saves in the same folder.
#include "base/file.h"
#include "bench/storm.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "storage/pack_folder.h"
#include "storage/saves/saves.h"
#include "world/snapshot.h"

enum { BULLETS = 48000, LARGE_SAVES = 6 };

typedef struct {
    Bench *bench;
    const Game *game;
    const char *save_folder;
    int32_t count;
} Saving;

// The game takes a snapshot into new memory, and another thread writes that snapshot.
static double time_snapshot(void *context)
{
    Snapshot snapshot = {0};
    double began = thread_seconds();
    snapshot_take(&snapshot, ((const Saving *)context)->game->world);
    double seconds = thread_seconds() - began;
    snapshot_free(&snapshot);
    return seconds;
}

static const char *pack_folder(const Saving *saving, Diagnostics *diagnostics)
{
    return pack_folder_open(saving->save_folder, saving->game->world->game->id, &saving->bench->arena, diagnostics);
}

static double time_write(void *context)
{
    Saving *saving = context;
    Diagnostics diagnostics = {0};
    const char *slot = arena_format(&saving->bench->arena, "%d", saving->count++);
    double began = thread_seconds();
    SaveResult result = saves_write(pack_folder(saving, &diagnostics), slot, saving->game, NULL, &diagnostics);
    BENCH_CHECK(result == SAVE_DONE, "a save failed: %s", diagnostics.items[0].message);
    return thread_seconds() - began;
}

void run_saving(Bench *bench)
{
    Storm storm = storm_start(bench, (StormPlan){.bullets = bench->quick ? STORM_QUICK_BULLETS : BULLETS});
    Saving large = {bench, storm.game, bench_scratch_path(bench, "crowded"), 0};
    double whole = time_write(&large);
    int64_t size = 0;
    file_kind(file_join(&bench->arena, pack_folder(&large, &(Diagnostics){0}), "save.json"), &size);
    while (large.count < LARGE_SAVES) {
        time_write(&large);
    }

    Game *small = game_create(bench_load(bench, NULL), GAME_OPTIONS(1));
    Saving beside = {bench, small, large.save_folder, 0};
    Saving alone = {bench, small, bench_scratch_path(bench, "empty"), 0};
    Contestant sides[] = {{.run = time_snapshot, .context = &large},
                          {.run = time_write, .context = &beside},
                          {.run = time_write, .context = &alone}};
    race(bench, sides, COUNT_OF(sides));
    table_add_row(bench, (TableRow){"a save of 48,000 bullets: the frame's share", sides[0].best * 1e3, whole * 1e3,
                                    "ms", "the whole write", .most = 0.05});
    table_add_row(bench, (TableRow){"another pack's save, beside six of those", sides[1].best * 1e3,
                                    sides[2].best * 1e3, "ms", "an empty save folder", .most = 1.5});
    table_add_note(bench, "The large save takes %s bytes.", bench_count(bench, (double)size));
    bench_end(small);
    bench_end(storm.game);
}
