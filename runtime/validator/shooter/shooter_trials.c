// Plans a trial of each wave, and turns the results into diagnostics, text and JSON.
#include "base/text.h"
#include "content/encode.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/hero.h"
#include "modes/shooter/shooter.h"
#include "validator/shooter/report_waves.h"

static const char *replay_path(Arena *arena, const char *folder, const WaveDef *wave)
{
    return wave->number != NONE ? arena_format(arena, "%s/wave-%d.json", folder, wave->number)
                                : trial_replay_path(arena, folder, "wave", wave->id, wave->rank);
}

// Each wave starts with the life that the bonus ships before it allow, so that one failure hides nothing after it.
static void plan(Trials *trials, int32_t only, const char *replay_folder, Arena *arena)
{
    const Content *content = trials->content;
    int32_t waves = content_count(content, &wave_table);
    float life = waves > 0 ? shooter_fair_life(content, wave_at_rank(content, 0), game_def(content)->difficulty) : 0;
    for (int32_t place = 0; place < waves; place++) {
        int32_t wave = wave_at_rank(content, place);
        const WaveDef *def = wave_get(content, wave);
        if (only == NONE || only == wave) {
            const char *path = replay_folder ? replay_path(arena, replay_folder, def) : NULL;
            ((WaveTrial *)trials->items)[trials->count++] =
                (WaveTrial){.wave = wave, .life = life, .replay_path = path};
        }
        life = float_min(life + wave_bonus_life(content, def), HEALTH_MAX_LIFE);
    }
}

// A wave is a jump if it is JUMP_FACTOR times as hard as the hardest of the few waves before it, and also harder by
// JUMP_LEAST, which is more than chance adds to an easy wave. A wave with a boss may be twice as hard as that.
enum { WAVES_COMPARED = 5 };
#define JUMP_FACTOR 2.5F
#define JUMP_LEAST 2.0F

static void report_obstacle(Loader *loader, const WaveTrial *trial)
{
    const Content *content = loader->content;
    const WaveDef *wave = wave_get(content, trial->wave);
    Obstacle obstacle = trial->obstacle;
    const TableType *ships = obstacle.is_bonus ? &bonus_ship_table : &enemy_table;
    const WaveSpawn *spawn = &(obstacle.is_bonus ? wave->bonuses : wave->enemies).items[obstacle.spawn];
    const Node *list = node_get(content_table(content, &wave_table)->entries[trial->wave].node,
                                obstacle.is_bonus ? "bonuses" : "enemies");
    loader_error(loader, node_at(&list->children[spawn->source_index], "id"), "endless-wave",
                 "wave %s can never end, because of the %s \"%s\": %s", wave->id, ships->noun,
                 content_id(content, ships, spawn->entry), obstacle.cause);
}

static void report_failure(Loader *loader, const Trials *trials, const WaveTrial *trial)
{
    const char *how = trial->shown.died
                          ? arena_format(&loader->scratch, "it died after %.0f s, starting with life %g",
                                         (double)trial->shown.steps / STEPS_PER_SECOND, (double)trial->life)
                          : arena_format(&loader->scratch, "it would take more than %d minutes", TRIAL_MAX_MINUTES);
    loader_report(loader, trial_warning(trials, trial->wave, "autopilot-failed"),
                  "the autopilot failed to clear wave %s: %s; a person may still manage it",
                  wave_get(loader->content, trial->wave)->id, how);
}

static void check_jump(Loader *loader, const Trials *trials, int32_t index)
{
    const WaveTrial *trial = wave_trial_at(trials, index);
    const WaveTrial *hardest = NULL;
    for (int32_t i = index - 1; i >= 0 && i >= index - WAVES_COMPARED; i--) {
        const WaveTrial *before = wave_trial_at(trials, i);
        if (!before->obstacle.cause && (!hardest || before->difficulty > hardest->difficulty)) {
            hardest = before;
        }
    }
    const WaveDef *wave = wave_get(loader->content, trial->wave);
    float allowed = hardest ? float_max(hardest->difficulty * JUMP_FACTOR, hardest->difficulty + JUMP_LEAST) : INFINITY;
    if (hardest && trial->difficulty > allowed * (wave->has_boss ? 2.0F : 1.0F)) {
        loader_report(loader, trial_warning(trials, trial->wave, "difficulty-jump"),
                      "difficulty jumps to %.1f at wave %s; the hardest of the waves just before it, wave %s, is %.1f",
                      (double)trial->difficulty, wave->id, wave_get(loader->content, hardest->wave)->id,
                      (double)hardest->difficulty);
    }
}

// Reports waves that cannot end, that the autopilot fails, that are unfair to retry, or that are suddenly harder.
static void diagnose(const Trials *trials, Diagnostics *diagnostics)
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
            report_failure(&loader, trials, trial);
        } else if (wave_trial_is_unfair(trial)) {
            loader_report(
                &loader, trial_warning(trials, trial->wave, "unfair-retry"),
                "a retry of wave %s may start with life %g, and with that the autopilot's human skill cleared it "
                "%d of %d times; raise its \"fairLife\"",
                wave_get(trials->content, trial->wave)->id, (double)trial->fair_life, trial->fair_clears,
                TRIAL_FAIR_ATTEMPTS);
        }
        check_jump(&loader, trials, i);
        trial_report_limits(&loader, trials, trial->wave, &trial->limits);
        if (trial->diagnostics.count > 0 && !told_of_replays) {
            diagnostics_add(diagnostics, trial->diagnostics.items[0]);
            told_of_replays = true;
        }
    }
    loader_end(&loader);
}

static json_t *rounded(float value)
{
    return encode_float(roundf(value * 100) / 100);
}

static json_t *to_json(const void *item, const Content *content, Arena *arena)
{
    const WaveTrial *trial = item;
    const WaveDef *wave = wave_get(content, trial->wave);
    json_t *human = json_pack("{si si so so}", "attempts", trial->obstacle.cause ? 0 : TRIAL_HUMAN_ATTEMPTS, "cleared",
                              trial->human_clears, "seconds", rounded(trial->human_seconds), "hitsTaken",
                              rounded(trial->human_hits));
    json_t *fair = trial->fair_life == 0 ? NULL
                                         : json_pack("{so si si so}", "life", encode_float(trial->fair_life),
                                                     "attempts", TRIAL_FAIR_ATTEMPTS, "cleared", trial->fair_clears,
                                                     "seconds", rounded(trial->fair_seconds));
    return json_pack("{so sb si si si ss so so so so* ss*}", "wave",
                     wave->number != NONE ? json_integer(wave->number) : json_string(wave->id), "cleared",
                     trial->shown.cleared, "steps", trial->shown.steps, "hitsTaken", trial->shown.hits_taken,
                     "peakBullets", trial->shown.peak_bullets, "outcome", wave_trial_outcome(trial), "life",
                     encode_float(trial->life), "difficulty", rounded(trial->difficulty), "human", human, "fair", fair,
                     "replay", trial->replay_path ? text_printable(arena, trial->replay_path) : NULL);
}

static void print_waves(FILE *stream, const Trials *trials, Arena *arena)
{
    int32_t cleared = 0;
    fputs("  life  result          time  hits  peak bullets  difficulty  wave\n", stream);
    for (int32_t i = 0; i < trials->count; i++) {
        const WaveTrial *trial = wave_trial_at(trials, i);
        const WaveDef *wave = wave_get(trials->content, trial->wave);
        const char *name =
            text_printable(arena, arena_format(arena, "%s%s%s", wave->id, wave->title[0] ? "  " : "", wave->title));
        fprintf(stream, "%6g  %-11s  %5.1f s  %4d  %12d  %10.1f  %s\n", (double)trial->life, wave_trial_outcome(trial),
                (double)trial->shown.steps / STEPS_PER_SECOND, trial->shown.hits_taken, trial->shown.peak_bullets,
                (double)trial->difficulty, name);
        cleared += trial->shown.cleared;
    }
    fprintf(stream, "The autopilot cleared %d of %d wave%s.\n", cleared, trials->count, trials->count == 1 ? "" : "s");
}

const TrialType shooter_trial_type = {
    .size = sizeof(WaveTrial),
    .plan = plan,
    .run = wave_trial_run,
    .diagnose = diagnose,
    .to_json = to_json,
    .print = print_waves,
    .release = wave_trial_free,
    .write_report = {[REPORT_INTRODUCTION] = report_waves_introduction,
                     [REPORT_TILES] = report_waves_tiles,
                     [REPORT_CHARTS] = report_waves_curve,
                     [REPORT_DETAILS] = report_waves_tables},
    .single_place_help = "play just this wave",
    .progress_noun = "waves",
    .foundation = &ladder_table,
};
