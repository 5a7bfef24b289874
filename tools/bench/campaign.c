// Times the steps and the snapshots of the built-in campaign, without any drawing.
#include "bench/recording.h"
#include "bench/storm.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "modes/shooter/shooter.h"
#include "world/snapshot.h"
#include "world/state.h"

enum { QUICK_STEPS = 300, PLAYS = 5, COPIES = 50, STORM_BULLETS = 100000 };

static bool watch_campaign(const World *world, void *bench)
{
    return !((const Bench *)bench)->quick || world->state->step < QUICK_STEPS;
}

void run_campaign(Bench *bench)
{
    Content *content = bench_load(bench, NULL);
    Game *game = game_create(content, GAME_OPTIONS(RECORDING_SEED));
    Recording recording = recording_make(bench, game, watch_campaign, bench);
    BENCH_CHECK(bench->quick || game->world->state->status == STATUS_WON, "the autopilot lost the campaign");
    uint64_t hash = state_hash(game->world);
    game_destroy(game);

    double best = INFINITY;
    for (int32_t play = 0; play < PLAYS; play++) {
        game = game_create(content, GAME_OPTIONS(RECORDING_SEED));
        double began = thread_seconds();
        for (int32_t step = 0; step < recording.count; step++) {
            game_step(game, &recording.inputs[step]);
        }
        best = fmin(best, thread_seconds() - began);
        BENCH_CHECK(state_hash(game->world) == hash, "the recorded campaign played out differently");
        game_destroy(game);
    }
    table_add_figure(bench, "steps a second on the campaign", "%s, over the %s steps of a win",
                     bench_count(bench, recording.count / best), bench_count(bench, recording.count));
    content_free(content);
}

typedef struct {
    Snapshot snapshot;
    World *world;
} Copier;

static double time_take(void *context)
{
    Copier *copier = context;
    double began = thread_seconds();
    for (int32_t i = 0; i < COPIES; i++) {
        snapshot_take(&copier->snapshot, copier->world);
    }
    return (thread_seconds() - began) / COPIES;
}

static double time_restore(void *context)
{
    Copier *copier = context;
    double began = thread_seconds();
    for (int32_t i = 0; i < COPIES; i++) {
        snapshot_restore(&copier->snapshot, copier->world);
    }
    return (thread_seconds() - began) / COPIES;
}

static void time_snapshots(Bench *bench, const char *name, Game *game)
{
    uint64_t hash = state_hash(game->world);
    Copier copier = {.world = game->world};
    Contestant sides[] = {{.run = time_take, .context = &copier}, {.run = time_restore, .context = &copier}};
    race(bench, sides, COUNT_OF(sides));
    game_step(game, &(InputState){0});
    BENCH_CHECK(state_hash(game->world) != hash, "the game is not running");
    snapshot_restore(&copier.snapshot, game->world);
    BENCH_CHECK(state_hash(game->world) == hash, "a snapshot did not bring the game back");
    table_add_figure(bench, name, "%.1f µs and %.1f µs, for %s bytes", sides[0].best * 1e6, sides[1].best * 1e6,
                     bench_count(bench, (double)copier.snapshot.size));
    snapshot_free(&copier.snapshot);
}

typedef struct {
    Bench *bench;
    Snapshot latest, largest;
} Fullest;

static bool keep_fullest(const World *world, void *context)
{
    Fullest *fullest = context;
    snapshot_take(&fullest->latest, world);
    if (fullest->latest.size > fullest->largest.size && world->state->status == STATUS_PLAYING) {
        snapshot_take(&fullest->largest, world);
    }
    return watch_campaign(world, fullest->bench);
}

void run_snapshots(Bench *bench)
{
    Content *content = bench_load(bench, NULL);
    GameOptions options = GAME_OPTIONS(RECORDING_SEED);
    options.place = wave_at_rank(content, content_count(content, &wave_table) - 1);
    Game *game = game_create(content, options);
    Fullest fullest = {.bench = bench};
    recording_make(bench, game, keep_fullest, &fullest);
    snapshot_restore(&fullest.largest, game->world);
    snapshot_free(&fullest.latest);
    snapshot_free(&fullest.largest);
    time_snapshots(bench, "a snapshot and a restore, at the last wave's fullest", game);
    bench_end(game);

    Storm storm = storm_start(bench, (StormPlan){.bullets = bench->quick ? STORM_QUICK_BULLETS : STORM_BULLETS});
    time_snapshots(bench, "a snapshot and a restore, with 100,000 bullets", storm.game);
    bench_end(storm.game);
}
