// Reports waves that cannot end, that the autopilot fails, that are unfair to retry, or that are suddenly harder.
#include "validator/shooter/verdict.h"

#include "content/loader.h"
#include "modes/shooter/bonuses.h"

// A wave is a jump if it is JUMP_FACTOR times as hard as the hardest of the few waves before it, and also harder by
// JUMP_LEAST, which is more than chance adds to an easy wave. A wave with a boss may be twice as hard as that.
enum { WAVES_COMPARED = 5 };
#define JUMP_FACTOR 2.5F
#define JUMP_LEAST 2.0F

static const Node *wave_node(const Content *content, const WaveTrial *trial)
{
    return content_table(content, &wave_table)->entries[trial->wave].node;
}

static void report_obstacle(Loader *loader, const WaveTrial *trial)
{
    const Content *content = loader->content;
    const WaveDef *wave = wave_get(content, trial->wave);
    Obstacle obstacle = trial->obstacle;
    const TableType *ships = obstacle.is_bonus ? &bonus_ship_table : &enemy_table;
    const WaveSpawn *spawn = &(obstacle.is_bonus ? wave->bonuses : wave->enemies).items[obstacle.spawn];
    const Node *list = node_get(wave_node(content, trial), obstacle.is_bonus ? "bonuses" : "enemies");
    loader_error(loader, node_at(&list->children[spawn->source_index], "id"), "endless-wave",
                 "wave %s can never end, because of the %s \"%s\": %s", wave->id, ships->noun,
                 content_id(content, ships, spawn->entry), obstacle.cause);
}

static void report_failure(Loader *loader, const WaveTrial *trial)
{
    const char *how = trial->shown.died
                          ? arena_format(&loader->scratch, "it died after %.0f s, starting with life %g",
                                         (double)trial->shown.steps / STEPS_PER_SECOND, (double)trial->life)
                          : arena_format(&loader->scratch, "it would take more than %d minutes", TRIAL_MAX_MINUTES);
    Problem problem = {SEVERITY_WARNING, "autopilot-failed", wave_node(loader->content, trial)->origin, AT_KEY, NULL};
    loader_report(loader, problem, "the autopilot failed to clear wave %s: %s; a person may still manage it",
                  wave_get(loader->content, trial->wave)->id, how);
}

static void check_fairness(Loader *loader, const WaveTrial *trial)
{
    if (wave_trial_is_unfair(trial)) {
        Problem problem = {SEVERITY_WARNING, "unfair-retry", wave_node(loader->content, trial)->origin, AT_KEY, NULL};
        loader_report(loader, problem,
                      "a retry of wave %s may start with life %g, and with that the autopilot's human skill cleared it "
                      "%d of %d times; raise its \"fairLife\"",
                      wave_get(loader->content, trial->wave)->id, (double)trial->fair_life, trial->fair_clears,
                      TRIAL_FAIR_ATTEMPTS);
    }
}

static void check_jump(Loader *loader, const WaveTrial *trials, int32_t index)
{
    const WaveTrial *trial = &trials[index];
    const WaveTrial *hardest = NULL;
    for (int32_t i = index - 1; i >= 0 && i >= index - WAVES_COMPARED; i--) {
        if (!trials[i].obstacle.cause && (!hardest || trials[i].difficulty > hardest->difficulty)) {
            hardest = &trials[i];
        }
    }
    const WaveDef *wave = wave_get(loader->content, trial->wave);
    float allowed = hardest ? float_max(hardest->difficulty * JUMP_FACTOR, hardest->difficulty + JUMP_LEAST) : INFINITY;
    if (hardest && trial->difficulty > allowed * (wave->has_boss ? 2.0F : 1.0F)) {
        Problem problem = {SEVERITY_WARNING, "difficulty-jump", wave_node(loader->content, trial)->origin, AT_KEY,
                           NULL};
        loader_report(loader, problem,
                      "difficulty jumps to %.1f at wave %s; the hardest of the waves just before it, wave %s, is %.1f",
                      (double)trial->difficulty, wave->id, wave_get(loader->content, hardest->wave)->id,
                      (double)hardest->difficulty);
    }
}

void verdict_report(const Trials *trials, Diagnostics *diagnostics)
{
    Loader loader = loader_begin(NULL, trials->content, diagnostics);
    bool told_of_replays = false;
    for (int32_t i = 0; i < trials->count; i++) {
        const WaveTrial *trial = wave_trial_at(trials, i);
        if (trial->obstacle.cause) {
            report_obstacle(&loader, trial);
            continue;
        }
        if (!trial->shown.cleared) {
            report_failure(&loader, trial);
        } else {
            check_fairness(&loader, trial);
        }
        check_jump(&loader, trials->items, i);
        if (trial->diagnostics.count > 0 && !told_of_replays) {
            diagnostics_add(diagnostics, trial->diagnostics.items[0]);
            told_of_replays = true;
        }
    }
    loader_end(&loader);
}
