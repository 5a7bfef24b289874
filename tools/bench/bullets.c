// Times storms of bullets against plain C, against Node, and against each other.
#include "bench/baselines/bare.h"
#include "bench/process.h"
#include "bench/storm.h"
#include "bench/table.h"
#include "bench/timing.h"

#include <stdlib.h>

#define UNIT "ns a bullet"

enum {
    MANY = 100000,
    MILLION = 1000000,
    BARE_STEPS = 40,
    BASELINE_WARM_STEPS = 5 * STORM_LIFE, // their bullets all start at once, and take a few lives to spread out
};

static int32_t sized(const Bench *bench, int32_t bullets)
{
    return bench->quick ? STORM_QUICK_BULLETS : bullets;
}

static double time_bare(void *context)
{
    BareStorm *storm = context;
    double began = thread_seconds();
    for (int32_t i = 0; i < BARE_STEPS; i++) {
        bare_storm_step(storm);
    }
    return (thread_seconds() - began) / BARE_STEPS / storm->count;
}

static BareStorm *start_bare(Bench *bench, int32_t count)
{
    BareStorm *storm = bare_storm_create(&bench->arena, count);
    while (storm->steps < BASELINE_WARM_STEPS) {
        bare_storm_step(storm);
    }
    storm->steps = storm->fired = storm->hits = 0;
    return storm;
}

// A quick run has too few hits to compare.
static void check_baseline(const Bench *bench, const char *name, StormCensus its, StormCensus ours)
{
    BENCH_CHECK(bench_is_near(its.life, ours.life, bench->quick ? 0.25 : 0.05),
                "a bullet lasts %.0f steps in %s, and %.0f in ours", its.life, name, ours.life);
    BENCH_CHECK(bench->quick || bench_is_near(its.hit_share, ours.hit_share, 0.25),
                "%.2f%% of bullets hit in %s, and %.2f%% in ours", 100 * its.hit_share, name, 100 * ours.hit_share);
}

static void note(Bench *bench, const char *workload, StormCensus census)
{
    table_add_note(bench, "%s: %s on average, which last %.0f steps; %.1f%% end on the hero.", workload,
                   bench_count(bench, census.count), census.life, 100 * census.hit_share);
}

// Returns the seconds that it takes to step one bullet.
static double race_bare(Bench *bench, const char *workload, Storm *storm, StormCensus *census)
{
    BareStorm *bare = bench_can_run_bare() ? start_bare(bench, storm->wanted) : NULL;
    Contestant sides[] = {{.run = storm_time, .context = storm}, {.run = bare ? time_bare : NULL, .context = bare}};
    race(bench, sides, COUNT_OF(sides));
    *census = storm_check(storm);
    if (bare) {
        StormCensus its = {.life = (double)(bare->count * bare->steps) / (double)bare->fired,
                           .hit_share = (double)bare->hits / (double)bare->fired};
        check_baseline(bench, "C", its, *census);
    }
    table_add_row(bench, (TableRow){workload, sides[0].best * 1e9, sides[1].best * 1e9, UNIT, "bare C", .most = 1.5,
                                    .skipped = bare ? NULL : BENCH_NO_BARE});
    note(bench, workload, *census);
    return sides[0].best;
}

void run_bullets(Bench *bench)
{
    const char *workload = "100,000 straight bullets";
    Storm storm = storm_start(bench, (StormPlan){.bullets = sized(bench, MANY)});
    StormCensus census;
    double ours = race_bare(bench, workload, &storm, &census);
    bench_end(storm.game);

    json_t *node = process_run_node(bench, "storm.js", storm.wanted, BASELINE_WARM_STEPS);
    if (node) {
        StormCensus its = {.life = json_number_value(json_object_get(node, "life")),
                           .hit_share = json_number_value(json_object_get(node, "hitShare"))};
        check_baseline(bench, "Node", its, census);
    }
    table_add_row(bench, (TableRow){workload, ours * 1e9, json_number_value(json_object_get(node, "seconds")) * 1e9,
                                    UNIT, "Node", .most = 0.2, .target = "at most 0.2x (5x faster)",
                                    .skipped = node ? NULL : BENCH_NO_NODE});
    json_decref(node);
}

// This process is new, so all its growth in memory belongs to the storm, including the content, world and events.
void run_million(Bench *bench)
{
    const char *workload = "1,000,000 straight bullets";
    double before = process_resident_bytes(bench);
    Storm storm = storm_start(bench, (StormPlan){.bullets = sized(bench, MILLION)});
    double growth = process_resident_bytes(bench) - before;
    StormCensus census;
    race_bare(bench, workload, &storm, &census);
    table_add_row(bench, (TableRow){"1,000,000 straight bullets: memory", growth / census.count, 64, "bytes a bullet",
                                    "limit", .most = 1, .target = "under the limit"});
    bench_end(storm.game);
}

typedef struct {
    const char *workload;
    double most;
    StormPlan plan;
} Variant;

enum { MOST_VARIANTS = 5 };

// Times some kinds of storm against as many straight bullets in the open.
static void race_variants(Bench *bench, int32_t bullets, const char *against, const Variant *variants, int32_t count)
{
    assert(count <= MOST_VARIANTS);
    Storm storms[MOST_VARIANTS + 1];
    Contestant sides[MOST_VARIANTS + 1];
    for (int32_t i = 0; i <= count; i++) {
        StormPlan plan = i < count ? variants[i].plan : (StormPlan){0};
        plan.bullets = bullets;
        storms[i] = storm_start(bench, plan);
        sides[i] = (Contestant){.run = storm_time, .context = &storms[i]};
    }
    race(bench, sides, count + 1);
    for (int32_t i = 0; i <= count; i++) {
        StormCensus census = storm_check(&storms[i]);
        if (i < count) {
            table_add_row(bench, (TableRow){variants[i].workload, sides[i].best * 1e9, sides[count].best * 1e9, UNIT,
                                            against, .most = variants[i].most});
            note(bench, variants[i].workload, census);
        }
        bench_end(storms[i].game);
    }
}

// Each kind of bullet steers for its whole life. Its speed makes that life as long as a straight bullet's.
void run_steering(Bench *bench)
{
    static const Variant variants[] = {
        {"100,000 bullets with a lifetime", 1.3, {.keys = "'lifetime': 320, 'speed': {'min': 0.9, 'max': 1.4}"}},
        {"100,000 weaving bullets", 4, {.keys = "'weaveDegrees': 30, 'speed': {'min': 1.3, 'max': 2.35}", true}},
        {"100,000 curving bullets", 4, {.keys = "'curveDegrees': 0.1, 'speed': {'min': 1.25, 'max': 2.25}", true}},
        {"100,000 accelerating bullets", 4, {.keys = "'acceleration': 0.004, 'speed': {'min': 0.5, 'max': 1.5}", true}},
        {"100,000 homing bullets",
         4,
         {.keys = "'homingDegrees': 0.1, 'homingSteps': 1200, 'speed': {'min': 1.25, 'max': 2.25}", true}},
    };
    race_variants(bench, sized(bench, MANY), "ours, straight", variants, COUNT_OF(variants));
}

// Returns a scene of so many tiles across and down, with the wave's emitters in its middle and the hero below them. It
// has a wall all round, a pillar every six tiles, and `movers` solid blocks that go to and fro between the pillars.
static const char *hall(Bench *bench, int32_t columns, int32_t rows, int32_t movers)
{
    enum { TILE = 32, SPACING = 6, MOVER_ROWS = 10 };
    Arena *arena = &bench->arena;
    const int32_t middle_column = columns / 2;
    const int32_t middle_row = rows / 2;
    const char *lines = "";
    for (int32_t row = 0; row < rows; row++) {
        char *cells = ARENA_NEW(arena, char, columns + 1);
        for (int32_t column = 0; column < columns; column++) {
            bool is_wall = row == 0 || row == rows - 1 || column == 0 || column == columns - 1;
            bool is_pillar = abs(row - middle_row) % SPACING == 3 && abs(column - middle_column) % SPACING == 3;
            cells[column] = is_wall || is_pillar ? '#' : ' ';
        }
        lines = arena_format(arena, "%s'%s',", lines, cells);
    }
    const int32_t left = 640 - middle_column * TILE;
    const int32_t top = 300 - middle_row * TILE;
    const char *objects = "{'tags': ['hero'], 'position': [640, 420], 'components': {'health': {'life': 1000000}, "
                          "'hurtbox': {'shape': 'circle', 'width': 8, 'height': 8}}},";
    for (int32_t i = 0; i < STORM_EMITTERS; i++) {
        objects = arena_format(
            arena, "%s{'position': [%d, 300], 'components': {'weapons': {'weapons': [{'weapon': 'ring'}]}}},", objects,
            190 + 100 * i);
    }
    for (int32_t i = 0; i < movers; i++) {
        int32_t x = left + (2 * (i / MOVER_ROWS) + 1 + i % 2) * (columns - 3) * TILE / (2 * movers / MOVER_ROWS + 1);
        int32_t y = top + (2 * (i % MOVER_ROWS) + 1) * rows * TILE / (2 * MOVER_ROWS);
        objects =
            arena_format(arena,
                         "%s{'position': [%d, %d], 'body': {'width': 24, 'height': 24}, 'components': {'solid': {}, "
                         "'path': {'points': [[48, 0]], 'speed': 1}}},",
                         objects, x, y);
    }
    return arena_format(
        arena,
        "'waves': {'1': null}, 'enemies': {'emitter': null}, 'tilesets': {'hall': {'size': %d, 'tiles': "
        "{'wall': {'char': '#', 'solid': true}}}}, 'scenes': {'hall': {'tileMaps': {'tileset': 'hall', "
        "'position': [%d, %d], 'rows': [%s]}, 'objects': [%s]}}",
        TILE, left, top, lines, objects);
}

// The first two halls have a size at which a bullet lasts as long as in the open, so the same guns keep up as many.
// The third is one screen, where the guns must fire faster.
void run_walls(Bench *bench)
{
    enum { BULLETS = 70000, QUICK_BULLETS = 15000 };
    const Variant variants[] = {
        {"70,000 bullets in a walled tile map with pillars", 3, {.scene = hall(bench, 64, 40, 0)}},
        {"the same with 100 moving solids", 3, {.scene = hall(bench, 100, 60, 100)}},
        {"the same solids crowded into one screen", 0, {.scene = hall(bench, 40, 23, 100), .life = 96}},
    };
    race_variants(bench, bench->quick ? QUICK_BULLETS : BULLETS, "ours, in the open", variants, COUNT_OF(variants));
}
