// Times parents that move and turn and whose children bob, against flat arrays in C and classes in Node.
#include "bench/baselines/bare.h"
#include "bench/process.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "world/transform.h"

#define WORKLOAD "20,000 objects: 5,000 parents with three bobbing children each"

// Positions may differ by this many pixels, because the runtime and the two baselines round differently.
#define TOLERANCE 0.1F

enum { PARENTS = 5000, QUICK_PARENTS = 50, FAMILY = 1 + FAMILY_CHILDREN, WARM_STEPS = 100, TIMED_STEPS = 20 };

// Returns the starting values of a parent. baselines/families.js uses the same values.
static Parent parent_at(int32_t index)
{
    int32_t row = index / 100;
    return (Parent){.position = {(float)(index % 100 * 40), (float)(row * 40)},
                    .velocity = {(float)(index % 7 - 3) / 4, ((float)(index % 5) - 1.5F) / 4},
                    .degrees = (float)(index % 360)};
}

static Game *start(Bench *bench, const Parent *parents, int32_t count)
{
    Overlay overlay;
    overlay_begin(&overlay);
    overlay_add(&overlay, "{'game': {'limits': {'objects': %d}}, 'scenes': {'sea': {'objects': [", count * FAMILY);
    for (const Parent *parent = parents; parent < parents + count; parent++) {
        overlay_add(&overlay,
                    "{'prefab': 'parent', 'position': [%g, %g], 'rotationDegrees': %g,"
                    " 'components': {'drift': {'velocity': [%g, %g]}}},",
                    (double)parent->position.x, (double)parent->position.y, (double)parent->degrees,
                    (double)parent->velocity.x, (double)parent->velocity.y);
    }
    overlay_add(&overlay, "]}}}");
    return bench_start(bench, "objects", &overlay);
}

static double time_ours(void *game)
{
    return bench_play(game, (InputState){0}, TIMED_STEPS);
}

static double time_bare(void *families)
{
    double began = thread_seconds();
    for (int32_t i = 0; i < TIMED_STEPS; i++) {
        bare_families_step(families);
    }
    return (thread_seconds() - began) / TIMED_STEPS;
}

// `child` counts through all the families. A scene fills the slots in order, with each parent before its children.
static void check_child(const World *world, int32_t child, const char *baseline, Vec2 its)
{
    int32_t slot = child / FAMILY_CHILDREN * FAMILY + 1 + child % FAMILY_CHILDREN;
    Vec2 ours = transform_world(world, object_in_slot(world, slot))->position;
    BENCH_CHECK(vec_length(vec_subtract(ours, its)) < TOLERANCE, "child %d is at (%g, %g), but in %s at (%g, %g)",
                child, (double)ours.x, (double)ours.y, baseline, (double)its.x, (double)its.y);
}

void run_objects(Bench *bench)
{
    int32_t count = bench->quick ? QUICK_PARENTS : PARENTS;
    Parent *parents = ARENA_NEW(&bench->arena, Parent, count);
    for (int32_t i = 0; i < count; i++) {
        parents[i] = parent_at(i);
    }
    Game *game = start(bench, parents, count);
    const World *world = game->world;
    BENCH_CHECK(world->object_pool->count == count * FAMILY, "there are %d objects", world->object_pool->count);
    bench_play(game, (InputState){0}, WARM_STEPS);

    json_t *node = process_run_node(bench, "families.js", count, WARM_STEPS);
    if (node) {
        check_child(world, count * FAMILY_CHILDREN - 1, "Node",
                    (Vec2){(float)json_number_value(json_object_get(node, "x")),
                           (float)json_number_value(json_object_get(node, "y"))});
    }
    BareFamilies *bare = bench_can_run_bare() ? bare_families_create(&bench->arena, parents, count) : NULL;
    for (int32_t i = 0; bare && i < WARM_STEPS; i++) {
        bare_families_step(bare);
    }
    Contestant sides[] = {{.run = time_ours, .context = game}, {.run = bare ? time_bare : NULL, .context = bare}};
    race(bench, sides, COUNT_OF(sides));
    for (int32_t child = 0; bare && child < count * FAMILY_CHILDREN; child++) {
        check_child(world, child, "C", (Vec2){bare->world_x[child], bare->world_y[child]});
    }

    table_add_row(bench, (TableRow){WORKLOAD, sides[0].best * 1e3, sides[1].best * 1e3, "ms a step", "bare C",
                                    .most = 1.1, .skipped = bare ? NULL : BENCH_NO_BARE});
    table_add_row(bench,
                  (TableRow){WORKLOAD, sides[0].best * 1e3, json_number_value(json_object_get(node, "seconds")) * 1e3,
                             "ms a step", "Node", .skipped = node ? NULL : BENCH_NO_NODE});
    json_decref(node);
    bench_end(game);
}
