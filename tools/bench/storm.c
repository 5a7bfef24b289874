// Starts and times a storm of bullets, and checks that the storm does the work that it claims.
#include "bench/storm.h"

#include "bench/timing.h"
#include "combat/shots/bullets_controller.h"
#include "kit/health.h"
#include "world/player.h"
#include "world/tags.h"

// A float can exactly hold a million minus any multiple of this damage, so the hero's life counts the hits.
#define HIT_POINTS 0.125F

enum {
    EMITTER_Y = 300,
    WARM_STEPS = 3 * STORM_LIFE, // hardly a bullet lasts longer
    TIMED_STEPS = 40,
};

Storm storm_start(Bench *bench, StormPlan plan)
{
    int32_t life = plan.life > 0 ? plan.life : STORM_LIFE;
    Overlay overlay;
    overlay_begin(&overlay);
    long count = lround((double)plan.bullets / life / STORM_EMITTERS);
    const char *spread = count > 1 ? "" : "'spreadDegrees': null,"; // the loader warns of a spread on a single shot
    overlay_add(&overlay, "{'game': {'limits': {'bullets': %d}}, 'enemyWeapons': {'ring': {'count': %ld, %s %s}}, %s}",
                plan.bullets + plan.bullets / 4, count, spread, plan.keys ? plan.keys : "",
                plan.scene ? plan.scene : "");
    Storm storm = {
        .game = bench_start(bench, "storm", &overlay), .wanted = plan.bullets, .life = life, .steers = plan.steers};
    bench_play(storm.game, (InputState){0}, WARM_STEPS);
    return storm;
}

static float hero_life(const World *world)
{
    return health_above(world, player_hero(world, 0))->now.life;
}

double storm_time(void *context)
{
    Storm *storm = context;
    const World *world = storm->game->world;
    const Pool *bullets = world_pool(world, &bullet_pool);
    float life = hero_life(world);
    int64_t bullet_steps = 0;
    double began = thread_seconds();
    for (int32_t i = 0; i < TIMED_STEPS; i++) {
        game_step(storm->game, &(InputState){0});
        bullet_steps += bullets->count;
    }
    double seconds = thread_seconds() - began;
    storm->steps += TIMED_STEPS;
    storm->bullet_steps += bullet_steps;
    storm->hits += lroundf((life - hero_life(world)) / HIT_POINTS);
    return seconds / (double)bullet_steps;
}

StormCensus storm_check(Storm *storm)
{
    const World *world = storm->game->world;
    bench_play(storm->game, (InputState){0}, 1);
    Bullets bullets = bullets_of(world, BULLETS_PLAIN);
    int32_t fired = 0;
    int32_t straight = 0;
    for (int32_t i = 0; i < bullets.count; i++) {
        int32_t moves = world->state->step - bullets.born[i] + 1;
        fired += moves == 1;
        // Only a bullet that has kept its velocity, and has moved in every step, traces back to the emitters.
        straight += fabsf(bullets.y[i] - bullets.vy[i] * (float)moves - EMITTER_Y) < 0.1F;
    }
    BENCH_CHECK(fired > 0 && storm->hits > 0, "no bullet was fired, or none hit the hero");
    BENCH_CHECK(storm->steers ? straight < bullets.count / 5 : straight == bullets.count,
                "%d of %d bullets have flown straight", straight, bullets.count);

    double count = (double)storm->bullet_steps / (double)storm->steps;
    StormCensus census = {count, count / fired, (double)storm->hits / (double)storm->steps / fired};
    BENCH_CHECK(bench_is_near(census.life, storm->life, 0.1), "a bullet lasts %.0f steps", census.life);
    BENCH_CHECK(bench_is_near(count, storm->wanted, 0.1), "there are %.0f bullets, not %d", count, storm->wanted);
    return census;
}
