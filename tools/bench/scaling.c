// Times each crowd against a tenth of that crowd at the same density, to find work that grows faster than the crowd.
#include "bench/table.h"
#include "bench/timing.h"
#include "combat/shots/bullets_controller.h"
#include "kit/health.h"
#include "kit/rules/signals.h"
#include "world/tags.h"
#include "world/transform.h"

#include <string.h>

enum { TIMES = 10, MOST_TIMES_THE_COST = 13, TIMED_STEPS = 12 };

typedef struct {
    Game *game;
    InputState input;
} Crowd;

static double time_crowd(void *context)
{
    Crowd *crowd = context;
    return bench_play(crowd->game, crowd->input, TIMED_STEPS);
}

// Both games play the same steps, so that their guns and paths are in the same part of their cycles.
static void race_crowds(Bench *bench, const char *workload, Game *whole, Game *tenth, InputState input)
{
    Crowd crowds[] = {{whole, input}, {tenth, input}};
    Contestant sides[] = {{.run = time_crowd, .context = &crowds[0]}, {.run = time_crowd, .context = &crowds[1]}};
    race(bench, sides, COUNT_OF(sides));
    table_add_row(bench, (TableRow){workload, sides[0].best * 1e3, sides[1].best * 1e3, "ms a step", "a tenth",
                                    .most = MOST_TIMES_THE_COST});
}

// Fails unless `wanted` objects besides the hero have a health, and most of them moved in the last step.
static void check_movers(const World *world, int32_t wanted)
{
    const Pool *healths = component_pool(world, &health_component)->pool;
    int32_t count = 0;
    int32_t moving = 0;
    for (int32_t i = 0; i < healths->count; i++) {
        const Health *health = pool_at(healths, i);
        count += health->now.team != TEAM_HERO;
        moving += !vec_is_zero(transform_travel(world, health->base.owner));
    }
    BENCH_CHECK(count == wanted && moving > wanted * 3 / 4, "%d of %d are there, and %d move", count, wanted, moving);
}

// The field grows by lanes, side by side, so that a bullet's way through it stays the same.
enum { LANE_WIDTH = 800, LANE_GUNS = 20, LANE_COLUMNS = 10, LANE_ROWS = 10, LANE_BULLETS = 1000 };

// A bullet lasts about 300 steps, but one that finds a gap lasts far longer.
enum { LANE_WARM_STEPS = 1000 };

static const InputState firing = {.held = 1U << ACTION_FIRE};

static Game *start_lanes(Bench *bench, int32_t lanes)
{
    int32_t middle = lanes * LANE_WIDTH / 2;
    Overlay overlay;
    overlay_begin(&overlay);
    overlay_add(&overlay, "{'game': {'width': %d}, 'hero': {'position': [%d, 980]}, 'ladder': {'1': {'weapons': [",
                2 * middle, middle);
    for (int32_t gun = 0; gun < lanes * LANE_GUNS; gun++) {
        overlay_add(&overlay, "{'weapon': 'pea', 'position': [%d, 0]},",
                    (2 * gun + 1) * LANE_WIDTH / LANE_GUNS / 2 - middle);
    }
    overlay_add(&overlay,
                "]}}, 'waves': {'1': {'delay': 0, 'enemies': [{'id': 'drone', 'position': [%d, 480], 'formation': "
                "{'shape': 'grid', 'count': %d, 'rows': %d, 'spacing': {'x': %d, 'y': 96}}}]}}}",
                middle, lanes * LANE_COLUMNS, LANE_ROWS, LANE_WIDTH / LANE_COLUMNS);
    Game *game = bench_start(bench, "crowd", &overlay);
    bench_play(game, firing, LANE_WARM_STEPS);
    return game;
}

// Returns the sum of the objects' life. Each hit takes one point from it.
static double total_life(const World *world)
{
    const Pool *healths = component_pool(world, &health_component)->pool;
    double life = 0;
    for (int32_t i = 0; i < healths->count; i++) {
        life += (double)((const Health *)pool_at(healths, i))->now.life;
    }
    return life;
}

static void check_lanes(Bench *bench, Game *game, int32_t lanes)
{
    enum { STEPS = 30 };
    const World *world = game->world;
    double life = total_life(world);
    bench_play(game, firing, STEPS);
    double hits = life - total_life(world);
    int32_t bullets = world_pool(world, &bullet_pool)->count;
    int32_t enemies = lanes * LANE_COLUMNS * LANE_ROWS;
    check_movers(world, enemies);
    BENCH_CHECK(bench_is_near(bullets, lanes * LANE_BULLETS, 0.2), "there are %d bullets, not %d", bullets,
                lanes * LANE_BULLETS);
    BENCH_CHECK(hits > lanes * STEPS, "only %.0f bullets hit in %d steps", hits, STEPS);
    table_add_note(bench, "%s hero bullets among %s enemies: %.1f hits a step.", bench_count(bench, bullets),
                   bench_count(bench, enemies), hits / STEPS);
    bench_end(game);
}

void run_crowd(Bench *bench)
{
    int32_t lanes = bench->quick ? 2 : TIMES;
    Game *whole = start_lanes(bench, lanes);
    Game *tenth = start_lanes(bench, 1);
    race_crowds(bench, "10,000 hero bullets among 1,000 enemies", whole, tenth, firing);
    check_lanes(bench, whole, lanes);
    check_lanes(bench, tenth, 1);
}

// The map repeats this room, across and down.
static const char *const room[] = {
    "####################", //
    "#                  #", //
    "#  w  w      w  w  #", //
    "# ------    ------ #", //
    "#  f          f    #", //
    "# w   w  <>  w   w #", //
    "####################", //
};

enum { ROOM_CHARACTERS = 10, TILE_SIZE = 32 };

typedef struct {
    int32_t across, down;
} Rooms;

static Game *start_rooms(Bench *bench, Rooms rooms)
{
    Overlay overlay;
    overlay_begin(&overlay);
    overlay_add(&overlay, "{'scenes': {'caves': {'tileMaps': [{'tileset': 'cave', 'rows': [");
    for (int32_t row = 0; row < rooms.down * COUNT_OF(room); row++) {
        overlay_add(&overlay, "'");
        for (int32_t i = 0; i < rooms.across; i++) {
            overlay_add(&overlay, "%s", room[row % COUNT_OF(room)]);
        }
        overlay_add(&overlay, "',");
    }
    overlay_add(&overlay, "]}]}}}");
    Game *game = bench_start(bench, "characters", &overlay);
    bench_play(game, (InputState){0}, 300);
    return game;
}

static void check_rooms(Bench *bench, Game *game, Rooms rooms)
{
    const World *world = game->world;
    int32_t count = rooms.across * rooms.down * ROOM_CHARACTERS;
    check_movers(world, count);
    Rect map = {0, 0, (float)(rooms.across * (int32_t)strlen(room[0]) * TILE_SIZE),
                (float)(rooms.down * COUNT_OF(room) * TILE_SIZE)};
    Label fighter = tag_named(world, "fighter");
    Query query = {.labels = &fighter, .label_count = 1};
    for (ObjectId id; query_next(world, &query, &id);) {
        BENCH_CHECK(rect_contains(map, transform_world(world, id)->position), "a character has left the map");
    }
    BENCH_CHECK(kit_stats(world)->hits > 0, "no character has hit another");
    table_add_note(bench, "%s kit characters: %.1f hits a step.", bench_count(bench, count),
                   (double)kit_stats(world)->hits / world->state->step);
    bench_end(game);
}

void run_characters(Bench *bench)
{
    Rooms many = bench->quick ? (Rooms){2, 2} : (Rooms){TIMES, 20};
    Rooms few = bench->quick ? (Rooms){1, 1} : (Rooms){4, 5};
    Game *whole = start_rooms(bench, many);
    Game *tenth = start_rooms(bench, few);
    race_crowds(bench, "2,000 kit characters in a tile map", whole, tenth, (InputState){0});
    check_rooms(bench, whole, many);
    check_rooms(bench, tenth, few);
}
