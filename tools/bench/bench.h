// Declares the workloads of the benchmark, and the functions that they share.
//
// Each workload runs in its own process, so that none inherits another's heap or SDL. A failed check ends that process.
#pragma once

#include "game/game.h"

#include <stdio.h>

typedef struct {
    Arena arena;
    Schema schema;
    bool quick;           // tiny sizes, whose times mean nothing
    const char *laseroid; // the folder of laseroid's pack, which may be absent
    const char *scratch;  // a folder that is removed at the end
} Bench;

_Noreturn void bench_fail(const char *pattern, ...) PRINTF_LIKE(1, 2);

#define BENCH_CHECK(condition, ...) ((condition) ? (void)0 : bench_fail(__VA_ARGS__))

// Returns whether `value` differs from `wanted` by no more than the fraction `share` of `wanted`.
bool bench_is_near(double value, double wanted, double share);

// Returns a whole number as text, with commas between its thousands.
const char *bench_count(Bench *bench, double count);

const char *bench_scratch_path(Bench *bench, const char *name);
FILE *bench_open_file(const char *path, const char *mode);
void bench_close_file(FILE *file);

// Holds JSON that is being written in pieces. Do not move an Overlay in memory until it has been loaded.
typedef struct {
    FILE *stream;
    char *text;
    size_t size;
} Overlay;

void overlay_begin(Overlay *overlay);

// Appends formatted JSON. Single quotes become double quotes, because JSON in C is easier to read with single ones.
void overlay_add(Overlay *overlay, const char *pattern, ...) PRINTF_LIKE(2, 3);

// Returns the JSON, which lasts as long as the bench, and frees the overlay.
const char *overlay_end(Bench *bench, Overlay *overlay);

// Starts a game of one of packs/, with the overlay as a mod, and frees the overlay. Even a warning is a failure.
Game *bench_start(Bench *bench, const char *pack, Overlay *overlay);

// Frees a game and its content.
void bench_end(Game *game);

// Loads the pack in `folder`, or the built-in pack if `folder` is NULL.
Content *bench_load(const Bench *bench, const char *folder);

// Plays `steps` steps with one input, and returns the mean seconds of a step. Fails if the game ends before that.
double bench_play(Game *game, InputState input, int32_t steps);

// Returns whether this processor can run baselines/bare.c.
bool bench_can_run_bare(void);

#define BENCH_NO_BARE "the processor lacks AVX2"
#define BENCH_NO_NODE "node was not found"

void run_bullets(Bench *bench);
void run_million(Bench *bench);
void run_steering(Bench *bench);
void run_scripted(Bench *bench);
void run_walls(Bench *bench);
void run_piles(Bench *bench);
void run_crowd(Bench *bench);
void run_characters(Bench *bench);
void run_objects(Bench *bench);
void run_sprites(Bench *bench);
void run_boss(Bench *bench);
void run_dungeon(Bench *bench);
void run_loading(Bench *bench);
void run_typos(Bench *bench);
void run_search(Bench *bench);
void run_campaign(Bench *bench);
void run_snapshots(Bench *bench);
void run_saving(Bench *bench);
void run_startup(Bench *bench);
void run_paused(Bench *bench);
