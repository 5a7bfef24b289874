// Times bullets that run scripts against libbulletml, which plays the same file, and against straight bullets.
#include "bench/baselines/libbulletml.h"
#include "bench/storm.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "combat/shots/bullets_controller.h"

// These are as in packs/slalom.
enum { EMITTER_Y = 300, BULLETS_A_STEP = 10, LONGEST_LIFE = 361 };

enum { MANY = 100000, WARM_STEPS = LONGEST_LIFE + 10, OUR_STEPS = 50, REFERENCE_STEPS = 5 };

#define UNIT "ns a bullet"

static double time_ours(void *context)
{
    Game *game = context;
    int64_t bullet_steps = 0;
    double began = thread_seconds();
    for (int32_t i = 0; i < OUR_STEPS; i++) {
        game_step(game, &(InputState){0});
        bullet_steps += bullets_pool(game->world, BULLETS_SCRIPTED)->count;
    }
    return (thread_seconds() - began) / (double)bullet_steps;
}

static double time_reference(void *context)
{
    Reference *reference = context;
    double began = thread_seconds();
    for (int32_t i = 0; i < REFERENCE_STEPS; i++) {
        reference_step(reference);
    }
    return (thread_seconds() - began) / REFERENCE_STEPS / reference->count;
}

// Returns the mean distance of our bullets from the height of the emitter.
static double our_spread(const Game *game)
{
    Bullets bullets = bullets_of(game->world, BULLETS_SCRIPTED);
    double sum = 0;
    for (int32_t i = 0; i < bullets.count; i++) {
        sum += fabsf(bullets.y[i] - EMITTER_Y);
    }
    return sum / bullets.count;
}

static double reference_spread(const Reference *reference)
{
    double sum = 0;
    for (int32_t i = 0; i < reference->count; i++) {
        sum += fabs(reference->bullets[i].y);
    }
    return sum / reference->count;
}

// `term` is the length of each change, in steps.
static void race_slalom(Bench *bench, Storm *straight, int32_t term)
{
    const int32_t life = LONGEST_LIFE / (2 * term) * 2 * term;
    const int32_t emitters = (int32_t)lround((double)straight->wanted / life / BULLETS_A_STEP);
    const double rank = (term + 0.001) / 100;
    Overlay overlay;
    overlay_begin(&overlay);
    overlay_add(&overlay,
                "{'game': {'rank': %g, 'limits': {'bullets': %d}}, 'enemyWeapons': {'slalom': {'count': %d%s}}}", rank,
                2 * straight->wanted, emitters, emitters > 1 ? ", 'spreadDegrees': 360" : "");
    Game *game = bench_start(bench, "slalom", &overlay);
    bench_play(game, (InputState){0}, WARM_STEPS);
    Reference reference = {rank, .capacity = 2 * straight->wanted, .emitter_count = emitters};
    bool has_reference = reference_start(&reference, BENCH_HOME "/tools/bench/packs/slalom/content/slalom.xml");
    while (has_reference && reference.step < WARM_STEPS) {
        reference_step(&reference);
    }

    Contestant sides[] = {{.run = time_ours, .context = game},
                          {.run = storm_time, .context = straight},
                          {.run = has_reference ? time_reference : NULL, .context = &reference}};
    race(bench, sides, COUNT_OF(sides));
    const int32_t count = bullets_pool(game->world, BULLETS_SCRIPTED)->count;
    BENCH_CHECK(bench_is_near(count, straight->wanted, bench->quick ? 0.25 : 0.05), "there are %d scripted bullets",
                count);
    if (has_reference) {
        BENCH_CHECK(bench_is_near(reference.count, count, 0.05), "libbulletml has %d bullets", reference.count);
        BENCH_CHECK(bench_is_near(reference_spread(&reference), our_spread(game), 0.05),
                    "the bullets spread over %.0f pixels in libbulletml, and %.0f in ours",
                    reference_spread(&reference), our_spread(game));
        reference_end(&reference);
    }
    const char *workload =
        arena_format(&bench->arena, "100,000 scripted bullets, on a new course every %d steps", term);
    table_add_row(bench, (TableRow){workload, sides[0].best * 1e9, sides[2].best * 1e9, UNIT, "libbulletml",
                                    .most = 0.05, .target = "at most 0.05x (20x faster)",
                                    .skipped = has_reference ? NULL : LIBBULLETML_ABSENT});
    table_add_row(bench,
                  (TableRow){workload, sides[0].best * 1e9, sides[1].best * 1e9, UNIT, "ours, straight", .most = 5});
    table_add_note(bench, "%s: %s at the end, which last %d steps.", workload, bench_count(bench, count), life);
    bench_end(game);
}

// The terms are the quartiles of the lengths of gradual changes, in the 244 files that the tests play.
void run_scripted(Bench *bench)
{
    Storm straight = storm_start(bench, (StormPlan){.bullets = bench->quick ? STORM_QUICK_BULLETS : MANY});
    for (int32_t term = 20; term <= 60; term += 20) {
        race_slalom(bench, &straight, term);
    }
    storm_check(&straight);
    bench_end(straight.game);
}
