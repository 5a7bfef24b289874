// Plans a trial of each wave, and prints the results as text and JSON.
#include "base/text.h"
#include "content/encode.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/hero.h"
#include "modes/shooter/shooter.h"
#include "validator/shooter/report_waves.h"
#include "validator/shooter/verdict.h"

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

static json_t *rounded(float value)
{
    return encode_float(roundf(value * 100) / 100);
}

static json_t *to_json(const void *item, const Content *content)
{
    const WaveTrial *trial = item;
    Arena arena = {0};
    const WaveDef *wave = wave_get(content, trial->wave);
    json_t *human = json_pack("{si si so so}", "attempts", trial->obstacle.cause ? 0 : TRIAL_HUMAN_ATTEMPTS, "cleared",
                              trial->human_clears, "seconds", rounded(trial->human_seconds), "hitsTaken",
                              rounded(trial->human_hits));
    json_t *fair = trial->fair_life == 0 ? NULL
                                         : json_pack("{so si si so}", "life", encode_float(trial->fair_life),
                                                     "attempts", TRIAL_FAIR_ATTEMPTS, "cleared", trial->fair_clears,
                                                     "seconds", rounded(trial->fair_seconds));
    json_t *json =
        json_pack("{so sb si si si ss so so so so* ss*}", "wave",
                  wave->number != NONE ? json_integer(wave->number) : json_string(wave->id), "cleared",
                  trial->shown.cleared, "steps", trial->shown.steps, "hitsTaken", trial->shown.hits_taken,
                  "peakBullets", trial->shown.peak_bullets, "outcome", wave_trial_outcome(trial), "life",
                  encode_float(trial->life), "difficulty", rounded(trial->difficulty), "human", human, "fair", fair,
                  "replay", trial->replay_path ? text_printable(&arena, trial->replay_path) : NULL);
    arena_free(&arena);
    return json;
}

static void print_waves(const Trials *trials, FILE *stream)
{
    Arena arena = {0};
    int32_t cleared = 0;
    fputs("  life  result          time  hits  peak bullets  difficulty  wave\n", stream);
    for (int32_t i = 0; i < trials->count; i++) {
        const WaveTrial *trial = wave_trial_at(trials, i);
        const WaveDef *wave = wave_get(trials->content, trial->wave);
        const char *name =
            text_printable(&arena, arena_format(&arena, "%s%s%s", wave->id, wave->title[0] ? "  " : "", wave->title));
        fprintf(stream, "%6g  %-11s  %5.1f s  %4d  %12d  %10.1f  %s\n", (double)trial->life, wave_trial_outcome(trial),
                (double)trial->shown.steps / STEPS_PER_SECOND, trial->shown.hits_taken, trial->shown.peak_bullets,
                (double)trial->difficulty, name);
        cleared += trial->shown.cleared;
    }
    fprintf(stream, "The autopilot cleared %d of %d wave%s.\n", cleared, trials->count, trials->count == 1 ? "" : "s");
    arena_free(&arena);
}

const TrialType shooter_trial_type = {
    .size = sizeof(WaveTrial),
    .plan = plan,
    .run = wave_trial_run,
    .diagnose = verdict_report,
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
