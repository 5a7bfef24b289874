// Plays the attempts of a wave's trial, and measures the wave's difficulty from them.
#include "validator/shooter/wave_trial.h"

#include "combat/shots/bullets_controller.h"
#include "kit/scripts/dialogue.h"
#include "modes/shooter/shooter.h"
#include "storage/replays/replay_file.h"
#include "world/player.h"
#include "world/tags.h"

enum {
    MAX_STEPS = TRIAL_MAX_MINUTES * 60 * STEPS_PER_SECOND,
    HOPELESS_AFTER_STEPS = 60 * STEPS_PER_SECOND,
    CUTSCENE_GAP_STEPS = 20 * STEPS_PER_SECOND, // a cutscene is taken to go on for this long after each of its lines
};

// So many seconds of dodging count as much as one hit. Hits alone are too few to tell easy waves apart.
#define DODGING_SECONDS_PER_HIT 10.0F

// An attempt that ends in death is scaled up to the whole wave, as if it had got through at least this share. Without
// that scaling, no wave could be harder than the life that it starts with.
#define LEAST_PROGRESS 0.1F

// Returns the life of a ship that has yet to appear.
static float life_on_arrival(const World *world, const WaveSpawn *spawn)
{
    const HealthDef *health = blueprint_settings(&spawn->hostile->ship.blueprint, &health_component);
    float scale = health->dies_at_one_hit ? 1 : difficulty_get(world->content, world->state->difficulty)->enemy_life;
    return float_min(health->life * scale, HEALTH_MAX_LIFE);
}

// Returns the life that must still be shot away, with reinforcements. A ship's parts die with it, and do not count.
static double life_left(const World *world)
{
    const Pool *ships = component_pool(world, &enemy_component)->pool;
    double life = 0;
    for (int32_t i = 0; i < ships->count; i++) {
        const Health *health = component_get(world, ((const Component *)pool_at(ships, i))->owner, &health_component);
        life += health ? health->now.life : 0;
    }
    const ShooterState *state = shooter_state(world);
    const WaveDef *wave = shooter_wave(world);
    for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
        const WaveSpawn *spawn = wave_spawn_at(wave, i);
        life += state->delay > 0 || spawn->delay > state->clock ? life_on_arrival(world, spawn) : 0;
    }
    return life;
}

static float progress_of(const World *world, const Attempt *attempt)
{
    return attempt->damage > 0 ? (float)(attempt->damage / (attempt->damage + life_left(world))) : 0;
}

// Returns whether, at its pace so far, the attempt would need several times the time that it has. `steps` leaves out
// the cutscenes.
static bool is_hopeless(const World *world, const Attempt *attempt, int32_t steps)
{
    return steps - shooter_wave(world)->delay >= HOPELESS_AFTER_STEPS &&
           attempt->damage / steps * 4 * MAX_STEPS < attempt->damage + life_left(world);
}

static void count_step(Attempt *attempt, const World *world, ObjectId hero)
{
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == &damaged_event && object_same(event->object, hero)) {
            attempt->hits_taken++;
        } else if (event->type == &damaged_event) {
            attempt->damage += event->amount;
        }
    }
    int32_t bullets = bullets_count(world);
    attempt->peak_bullets = bullets > attempt->peak_bullets ? bullets : attempt->peak_bullets;
    attempt->steps++;
}

static Attempt attempt(WaveTrial *trial, const Content *content, float life, Skill skill, uint64_t seed,
                       const char *replay_path)
{
    GameOptions options = GAME_OPTIONS(seed);
    options.place = trial->wave;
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
    ObjectId hero = player_hero(world, 0);
    int32_t limit = shooter_wave(world)->delay + MAX_STEPS;
    trial_note_limits(&trial->limits, world, &trial->arena);
    int32_t cutscene_steps = 0;
    int32_t cutscene_until = 0;
    while (!result.cleared && !game_is_over(game) && result.steps - cutscene_steps < limit &&
           !is_hopeless(world, &result, result.steps - cutscene_steps)) {
        cutscene_until = dialogue_speech(world).line ? result.steps + CUTSCENE_GAP_STEPS : cutscene_until;
        cutscene_steps += result.steps < cutscene_until && cutscene_steps < MAX_STEPS;
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
        if (replay_path) {
            replay_add_step(&replay, world);
        }
        trial_note_limits(&trial->limits, world, &trial->arena);
        count_step(&result, world, hero);
        result.cleared = world->state->status == STATUS_WON || shooter_state(world)->wave != trial->wave;
    }
    result.died = world->state->status == STATUS_LOST;
    result.progress = result.cleared ? 1 : progress_of(world, &result);
    result.dodging_steps = autopilot_dodging_steps(autopilot);
    if (replay_path) {
        replay_write(&replay, world, replay_path, &trial->diagnostics);
    }
    replay_free(&replay);
    autopilot_destroy(autopilot);
    game_destroy(game);
    return result;
}

static void measure_difficulty(WaveTrial *trial, const Content *content)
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

static void measure_fairness(WaveTrial *trial, const Content *content)
{
    trial->fair_life = shooter_fair_life(content, trial->wave, game_def(content)->difficulty);
    for (int32_t i = 0; i < TRIAL_FAIR_ATTEMPTS; i++) {
        Attempt human = attempt(trial, content, trial->fair_life, SKILL_HUMAN, (uint64_t)i + 1, NULL);
        trial->fair_clears += human.cleared;
        trial->fair_seconds += (float)human.steps / STEPS_PER_SECOND / TRIAL_FAIR_ATTEMPTS;
    }
}

void wave_trial_run(void *item, const Content *content)
{
    WaveTrial *trial = item;
    trial->obstacle = reach_find_obstacle(content, trial->wave, trial->life, &trial->arena);
    if (trial->obstacle.cause) {
        trial->replay_path = NULL;
        return;
    }
    trial->shown = attempt(trial, content, trial->life, SKILL_BEST, 1, trial->replay_path);
    // Another seed may save the hero from dying, but not from running out of time.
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
    trial->replay_path = trial->diagnostics.errors > 0 ? NULL : trial->replay_path;
}

void wave_trial_free(void *item)
{
    WaveTrial *trial = item;
    arena_free(&trial->arena);
    diagnostics_free(&trial->diagnostics);
}

const char *wave_trial_outcome(const WaveTrial *trial)
{
    if (trial->obstacle.cause) {
        return "cannot end";
    }
    if (trial->shown.cleared) {
        return "cleared";
    }
    return trial->shown.died ? "died" : "out of time";
}
