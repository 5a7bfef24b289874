// Times the autopilot's search through each built-in scene, against playing the path that it finds.
#include "autopilot/scene/path_search.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "modes/scene/scene.h"

enum { SEEDS = 5 };

// The sums over some searches.
typedef struct {
    double seconds, longest_piece;
    int64_t steps;
    double path_seconds;
    int64_t path_steps;
} SearchCost;

static void play_path(Game *game, ScenePath path, SearchCost *cost)
{
    double began = thread_seconds();
    while (!scene_path_is_over(&path)) {
        InputState input = scene_path_next(&path);
        game_step(game, &input);
    }
    cost->path_seconds += thread_seconds() - began;
    cost->path_steps += game->world->state->step;
}

// Reading the thread's clock costs as much as a small piece does, so the pieces are timed in batches.
static SearchOutcome run_batch(PathSearch *search, SearchCost *cost)
{
    enum { BATCH = 32 };
    SearchOutcome outcome = SEARCH_GOES_ON;
    double began = thread_seconds();
    for (int32_t i = 0; i < BATCH; i++) {
        outcome = path_search_advance(search);
    }
    double seconds = thread_seconds() - began;
    cost->seconds += seconds;
    cost->longest_piece = fmax(cost->longest_piece, seconds);
    return outcome;
}

static void search_scene(Bench *bench, const Content *content, int32_t scene, uint64_t seed, SearchCost *cost)
{
    GameOptions options = GAME_OPTIONS(seed);
    options.mode = mode_index(content, &scene_mode);
    options.place = scene;
    Game *game = game_create(content, options);
    Game *copy = game_create_empty(content);
    double began = thread_seconds();
    PathSearch *search = path_search_create((SearchRequest){game->world, copy, .seed = seed});
    cost->seconds += thread_seconds() - began;
    while (run_batch(search, cost) == SEARCH_GOES_ON) {
    }
    cost->steps += path_search_progress(search).steps;
    play_path(game, path_search_result(search, &bench->arena), cost);
    BENCH_CHECK(game->world->state->status == STATUS_WON || scene_state(game->world)->next != NONE,
                "the autopilot found no way through the scene %s with seed %d", scene_get(content, scene)->id,
                (int)seed);
    path_search_destroy(search);
    game_destroy(copy);
    game_destroy(game);
}

void run_search(Bench *bench)
{
    Content *content = bench_load(bench, NULL);
    SearchCost all = {0};
    int32_t searches = 0;
    for (int32_t scene = 0; scene < content_count(content, &scene_table) && !(bench->quick && searches > 0); scene++) {
        SearchCost before = all;
        int32_t seeds = bench->quick ? 1 : SEEDS;
        if (scene_get(content, scene)->is_toy) {
            continue;
        }
        for (int32_t seed = 1; seed <= seeds; seed++, searches++) {
            search_scene(bench, content, scene, (uint64_t)seed, &all);
        }
        table_add_note(bench,
                       "A search through the scene `%s` takes %s steps and %.2f s on average, for a path of %s steps.",
                       scene_get(content, scene)->id, bench_count(bench, (double)(all.steps - before.steps) / seeds),
                       (all.seconds - before.seconds) / seeds,
                       bench_count(bench, (double)(all.path_steps - before.path_steps) / seeds));
    }
    table_add_row(bench, (TableRow){.workload = "the autopilot's search through a scene",
                                    .ours = all.seconds / searches * 1e3,
                                    .baseline = all.path_seconds / searches * 1e3,
                                    .unit = "ms",
                                    .against = "playing the path that it finds"});
    table_add_figure(bench, "steps that the autopilot tries in a scene",
                     "%s on average, which is %.1f for each step of the path",
                     bench_count(bench, (double)all.steps / searches), (double)all.steps / (double)all.path_steps);
    table_add_figure(bench, "the longest that 32 pieces of a search take", "%.1f ms", all.longest_piece * 1e3);
    content_free(content);
}
