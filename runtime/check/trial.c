#include "check/trial.h"

#include "combat/bullets_controller.h"
#include "modes/shooter/shooter.h"
#include "storage/replay_file.h"
#include "world/tags.h"

enum {
    MAX_STEPS = TRIAL_MAX_MINUTES * 60 * STEPS_PER_SECOND,
    HOPELESS_AFTER_STEPS = 60 * STEPS_PER_SECOND,
};

// So many seconds of dodging count as much as one hit. Hits alone are too few to tell easy waves apart.
#define DODGING_SECONDS_PER_HIT 10.0F

// An attempt that ends in death counts as if all of the wave had gone like the part that it got through, or this part.
// Otherwise no wave could be harder than the life that it starts with.
#define LEAST_PROGRESS 0.1F

static double enemy_life(const World *world)
{
    const Pool *ships = component_pool(world, &enemy_component)->pool;
    double life = 0;
    for (int32_t i = 0; i < ships->count; i++) {
        const Health *health = component_get(world, ((const Component *)pool_at(ships, i))->owner, &health_component);
        life += health ? health->now.life : 0;
    }
    return life;
}

// Whether, at its pace so far, the attempt would need several times the time that it has. `most_life` is kept for it.
static bool is_hopeless(const World *world, double *most_life)
{
    int32_t step = world->state->step;
    double life = enemy_life(world);
    *most_life = life > *most_life ? life : *most_life;
    return step - shooter_wave(world)->delay >= HOPELESS_AFTER_STEPS &&
           (*most_life - life) / step * 4 * MAX_STEPS < *most_life;
}

static int32_t count_hits(const World *world, ObjectId hero)
{
    int32_t hits = 0;
    for (int32_t i = 0; i < world->event_count; i++) {
        hits += world->events[i].type == &damaged_event && object_same(world->events[i].object, hero);
    }
    return hits;
}

static Attempt attempt(Trial *trial, const Content *content, float life, Skill skill, uint64_t seed,
                       const char *replay_path)
{
    GameOptions options = GAME_OPTIONS(seed);
    options.wave = trial->wave;
    options.life = life;
    Game *game = game_create(content, options);
    const World *world = game->world;
    Autopilot *autopilot = autopilot_create(content, skill, seed);
    Replay replay = {0};
    if (replay_path) {
        replay_begin(&replay, content, options);
        replay_add_segment(&replay, world);
    }

    Attempt result = {.seed = seed, .skill = skill};
    ObjectId hero = world_hero(world);
    double most_life = 0;
    int32_t limit = shooter_wave(world)->delay + MAX_STEPS;
    while (!result.cleared && !game_is_over(game) && result.steps < limit && !is_hopeless(world, &most_life)) {
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
        if (replay_path) {
            replay_add_step(&replay, world);
        }
        int32_t bullets = world_pool(world, &bullet_pool)->count;
        result.steps++;
        result.hits_taken += count_hits(world, hero);
        result.peak_bullets = bullets > result.peak_bullets ? bullets : result.peak_bullets;
        result.cleared = world->state->status == STATUS_WON || shooter_state(world)->wave != trial->wave;
    }
    result.died = world->state->status == STATUS_LOST;
    result.progress = result.cleared ? 1 : most_life > 0 ? (float)(1 - fmin(enemy_life(world) / most_life, 1)) : 0;
    result.dodging_steps = autopilot_dodging_steps(autopilot);
    if (replay_path) {
        replay_write(&replay, world, replay_path, &trial->diagnostics);
    }
    replay_free(&replay);
    autopilot_destroy(autopilot);
    game_destroy(game);
    return result;
}

static void measure_difficulty(Trial *trial, const Content *content)
{
    for (int32_t i = 0; i < TRIAL_HUMAN_ATTEMPTS; i++) {
        Attempt human = attempt(trial, content, trial->life, SKILL_HUMAN, (uint64_t)i + 1, NULL);
        float dodging_seconds = (float)human.dodging_steps / STEPS_PER_SECOND;
        trial->human_clears += human.cleared;
        trial->human_hits += (float)human.hits_taken / TRIAL_HUMAN_ATTEMPTS;
        trial->human_seconds += (float)human.steps / STEPS_PER_SECOND / TRIAL_HUMAN_ATTEMPTS;
        float toll = (float)human.hits_taken + dodging_seconds / DODGING_SECONDS_PER_HIT;
        trial->difficulty += toll / (human.died ? float_max(human.progress, LEAST_PROGRESS) : 1) / TRIAL_HUMAN_ATTEMPTS;
        trial->shown = human.cleared && !trial->shown.cleared ? human : trial->shown;
    }
}

static void measure_fairness(Trial *trial, const Content *content)
{
    trial->fair_life = shooter_fair_life(content, trial->wave, game_def(content)->difficulty);
    for (int32_t i = 0; i < TRIAL_FAIR_ATTEMPTS; i++) {
        Attempt human = attempt(trial, content, trial->fair_life, SKILL_HUMAN, (uint64_t)i + 1, NULL);
        trial->fair_clears += human.cleared;
        trial->fair_seconds += (float)human.steps / STEPS_PER_SECOND / TRIAL_FAIR_ATTEMPTS;
    }
}

void trial_run(Trial *trial, const Content *content)
{
    trial->obstacle = reach_find_obstacle(content, trial->wave, trial->life, &trial->arena);
    if (trial->obstacle.cause) {
        trial->replay_path = NULL;
        return;
    }
    trial->shown = attempt(trial, content, trial->life, SKILL_BEST, 1, trial->replay_path);
    // Another seed may save it from dying, but not from running out of time.
    for (uint64_t seed = 2; seed <= TRIAL_BEST_ATTEMPTS && trial->shown.died; seed++) {
        Attempt again = attempt(trial, content, trial->life, SKILL_BEST, seed, NULL);
        trial->shown = again.cleared ? again : trial->shown;
    }
    measure_difficulty(trial, content);
    if (wave_get(content, trial->wave)->fair_life > 0) {
        measure_fairness(trial, content);
    }
    if (trial->replay_path && (trial->shown.seed != 1 || trial->shown.skill != SKILL_BEST)) {
        attempt(trial, content, trial->life, trial->shown.skill, trial->shown.seed, trial->replay_path);
    }
}

void trial_free(Trial *trial)
{
    arena_free(&trial->arena);
    diagnostics_free(&trial->diagnostics);
}
