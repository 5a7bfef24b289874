// Times objects that are packed into one place against a tenth as many in the same place. Work that compares every
// object with every other shows here, although it would not in a crowd that is spread out.
#include "bench/table.h"
#include "bench/timing.h"
#include "kit/health.h"
#include "kit/solids.h"
#include "world/snapshot.h"
#include "world/transform.h"

enum { TIMES = 10, MOST_TIMES_THE_COST = 13, STEPS = 60, GNAT_LIFE = 1000000 };

// Each run plays the same first second again, because a pile is at its worst when it appears.
typedef struct {
    Game *game;
    Snapshot start;
} Pile;

static double time_pile(void *context)
{
    Pile *pile = context;
    snapshot_restore(&pile->start, pile->game->world);
    return bench_play(pile->game, (InputState){0}, STEPS);
}

typedef struct {
    const char *workload;
    Game *(*start)(Bench *bench, int32_t count);
    void (*check)(Bench *bench, const World *world, int32_t count);
} PileType;

static void race_piles(Bench *bench, PileType type, int32_t count)
{
    const int32_t counts[] = {count, count / TIMES};
    Pile piles[COUNT_OF(counts)] = {0};
    Contestant sides[COUNT_OF(counts)];
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        piles[i].game = type.start(bench, counts[i]);
        snapshot_take(&piles[i].start, piles[i].game->world);
        sides[i] = (Contestant){.run = time_pile, .context = &piles[i]};
    }
    race(bench, sides, COUNT_OF(sides));
    table_add_row(bench, (TableRow){type.workload, sides[0].best * 1e3, sides[1].best * 1e3, "ms a step", "a tenth",
                                    .most = MOST_TIMES_THE_COST});
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        type.check(bench, piles[i].game->world, counts[i]);
        snapshot_free(&piles[i].start);
        bench_end(piles[i].game);
    }
}

// The gnats fill a square that is `side` pixels wide, in ten rows. The limits leave room to record every victim.
static Game *start_gnats(Bench *bench, int32_t count, int32_t life, double side)
{
    Overlay overlay;
    overlay_begin(&overlay);
    overlay_add(&overlay,
                "{'game': {'limits': {'bullets': 400000}}, 'hero': {'life': %d}, 'waves': {'1': {'enemies': [{'id': "
                "'gnat', 'position': [320, 160], 'formation': {'shape': 'grid', 'count': %d, 'rows': 10, 'spacing': "
                "{'x': %g, 'y': %g}}}]}}}",
                life, count / 10, side * 10 / count, side / 10);
    return bench_start(bench, "piles", &overlay);
}

static Game *start_plasma(Bench *bench, int32_t count)
{
    return start_gnats(bench, count, 1, 200);
}

static Game *start_laser(Bench *bench, int32_t count)
{
    return start_gnats(bench, count, 2, 0);
}

static void check_gnats(Bench *bench, const World *world, int32_t count)
{
    const Pool *healths = component_pool(world, &health_component)->pool;
    double hits = 0;
    int32_t hurt = 0;
    for (const Health *health = healths->items, *end = health + healths->count; health < end; health++) {
        hits += health->now.team == TEAM_HERO ? 0 : (double)(GNAT_LIFE - health->now.life);
        hurt += health->now.team != TEAM_HERO && health->now.life < GNAT_LIFE;
    }
    BENCH_CHECK(hurt > count * 9 / 10, "only %d of %d gnats were hurt", hurt, count);
    table_add_note(bench, "Piercing shots among %s enemies: %s hits a step.", bench_count(bench, count),
                   bench_count(bench, hits / STEPS));
}

static Game *start_crates(Bench *bench, int32_t count)
{
    Overlay overlay;
    overlay_begin(&overlay);
    overlay_add(
        &overlay,
        "{'waves': {'1': null}, 'enemies': {'gnat': null}, 'scenes': {'yard': {'solids': [{'left': -50000, 'top': 400, "
        "'width': 100000, 'height': 80}], 'objects': [");
    for (int32_t i = 0; i < count; i++) {
        overlay_add(&overlay, "'crate',");
    }
    overlay_add(&overlay, "]}}}");
    return bench_start(bench, "piles", &overlay);
}

static void check_crates(Bench *bench, const World *world, int32_t count)
{
    (void)bench;
    BENCH_CHECK(world->object_pool->count == count, "there are %d crates, not %d", world->object_pool->count, count);
    for (int32_t slot = 0; slot < count; slot++) {
        ObjectId id = object_in_slot(world, slot);
        Gap gap = solids_gap(world, &(CollisionFilter){.self = id, .margin = 1}, transform_world(world, id)->position,
                             transform_half_body(world, id));
        BENCH_CHECK(gap.distance > -1, "crate %d of %d is still inside another", slot, count);
    }
}

void run_piles(Bench *bench)
{
    int32_t count = bench->quick ? 200 : 1000;
    race_piles(bench, (PileType){"piercing bullets through 1,000 enemies", start_plasma, check_gnats}, count);
    race_piles(bench, (PileType){"lasers through 1,000 enemies on one spot", start_laser, check_gnats}, count);
    race_piles(bench, (PileType){"1,000 crates that start on one spot", start_crates, check_crates}, count);
}
