// Plans a trial of each scene, and turns the results into diagnostics, text and JSON.
#include "base/text.h"
#include "content/encode.h"
#include "modes/scene/scene.h"
#include "validator/scene/report_scenes.h"

static void add_trial(Trials *trials, int32_t scene, bool *is_planned)
{
    if (!is_planned[scene]) {
        is_planned[scene] = true;
        ((SceneTrial *)trials->items)[trials->count++].scene = scene;
    }
}

// Each scene of the menu is followed by the scenes that it leads to. The scenes that nothing leads to come last.
static void plan_all(Trials *trials, bool *is_planned)
{
    const Content *content = trials->content;
    for (int32_t i = 0; i < content_count(content, &offered_scene_table); i++) {
        int32_t next = trials->count;
        add_trial(trials, content_find(content, &scene_table, content_id(content, &offered_scene_table, i)),
                  is_planned);
        for (; next < trials->count; next++) {
            Arena scratch = {0};
            SceneExits exits = goals_list_exits(content, scene_trial_at(trials, next)->scene, &scratch);
            for (int32_t exit = 0; exit < exits.count; exit++) {
                add_trial(trials, exits.scenes[exit], is_planned);
            }
            arena_free(&scratch);
        }
    }
    for (int32_t scene = 0; scene < content_count(content, &scene_table); scene++) {
        add_trial(trials, scene, is_planned);
    }
}

static void plan(Trials *trials, int32_t only, const char *replay_folder, Arena *arena)
{
    const Content *content = trials->content;
    plan_all(trials, ARENA_NEW(arena, bool, content_count(content, &scene_table)));
    int32_t kept = 0;
    for (int32_t rank = 0; rank < trials->count; rank++) {
        int32_t scene = scene_trial_at(trials, rank)->scene;
        if (only == NONE || only == scene) {
            const char *id = scene_get(content, scene)->id;
            *(SceneTrial *)trials_at(trials, kept++) = (SceneTrial){
                .scene = scene,
                .replay_path = replay_folder ? trial_replay_path(arena, replay_folder, "scene", id, rank) : NULL};
        }
    }
    trials->count = kept;
}

// A search that gives up proves nothing. It is worth a warning only if it ran out of things to try, in a scene that it
// had a fair chance in.
static bool is_suspect(const SceneTrial *trial)
{
    return trial->outcome == SEARCH_EXHAUSTED && !trial->excuse;
}

static void diagnose(const Trials *trials, Diagnostics *diagnostics)
{
    Loader loader = loader_begin(NULL, trials->content, diagnostics);
    bool told_of_replays = false;
    for (int32_t i = 0; i < trials->count; i++) {
        const SceneTrial *trial = scene_trial_at(trials, i);
        const char *id = scene_get(trials->content, trial->scene)->id;
        if (is_suspect(trial)) {
            loader_report(
                &loader, trial_warning(trials, trial->scene, "autopilot-failed"),
                "the autopilot found no way through the scene \"%s\": %s; a person may still find a way; watch it "
                "with --scene %s --seed %d --autopilot",
                id, scene_trial_account(trial, trials->content, &loader.scratch), id, SCENE_TRIAL_SEED);
        }
        trial_report_limits(&loader, trials, trial->scene, &trial->limits);
        if (trial->problems.count > 0 && !told_of_replays) {
            diagnostics_add(diagnostics, trial->problems.items[0]);
            told_of_replays = true;
        }
    }
    loader_end(&loader);
}

static json_t *search_to_json(const SceneTrial *trial)
{
    static const char *const endings[] = {[SEARCH_FOUND] = "found",
                                          [SEARCH_NO_GOAL] = "no goal",
                                          [SEARCH_EXHAUSTED] = "nothing new",
                                          [SEARCH_OUT_OF_WORK] = "out of work"};
    return json_pack("{ss sI si so}", "ended", endings[trial->outcome], "steps", (json_int_t)trial->progress.steps,
                     "deaths", trial->death_count, "progress", encode_float(floorf(100 * trial->progress.share) / 100));
}

static json_t *to_json(const void *item, const Content *content, Arena *arena)
{
    const SceneTrial *trial = item;
    const RoutePoint *end = trial->route_count > 0 ? &trial->route[trial->route_count - 1] : NULL;
    return json_pack("{ss sb si si si ss ss* so* so ss*}", "scene", scene_get(content, trial->scene)->id, "cleared",
                     trial->outcome == SEARCH_FOUND, "steps", trial->steps, "hitsTaken", trial->hits_taken,
                     "peakBullets", trial->peak_bullets, "outcome", scene_trial_outcome(trial), "next",
                     trial->next != NONE ? scene_get(content, trial->next)->id : NULL, "reached",
                     end ? json_pack("[oo]", encode_float(roundf(end->at.x)), encode_float(roundf(end->at.y))) : NULL,
                     "search", search_to_json(trial), "replay",
                     trial->replay_path ? text_printable(arena, trial->replay_path) : NULL);
}

static void print(FILE *stream, const Trials *trials, Arena *arena)
{
    fputs("result      time  hits  peak bullets  steps searched  scene\n", stream);
    for (int32_t i = 0; i < trials->count; i++) {
        const SceneTrial *trial = scene_trial_at(trials, i);
        const SceneDef *scene = scene_get(trials->content, trial->scene);
        const char *name = arena_format(arena, "%s%s%s", scene->id, scene->title[0] ? "  " : "", scene->title);
        fprintf(stream, "%-7s  %5.1f s  %4d  %12d  %14lld  %s\n", scene_trial_outcome(trial),
                (double)trial->steps / STEPS_PER_SECOND, trial->hits_taken, trial->peak_bullets,
                (long long)trial->progress.steps, text_printable(arena, name));
    }
    SceneTotals totals = scene_trials_total(trials);
    if (totals.with_goal > 0) {
        fprintf(stream, "The autopilot cleared %d of %d scene%s%s.\n", totals.cleared, totals.with_goal,
                totals.with_goal == 1 ? "" : "s", totals.with_goal < trials->count ? " with a goal" : "");
    }
    for (int32_t i = 0; i < trials->count; i++) {
        const SceneTrial *trial = scene_trial_at(trials, i);
        const char *id = scene_get(trials->content, trial->scene)->id;
        if (trial->outcome != SEARCH_FOUND) {
            const char *lead = trial->outcome == SEARCH_NO_GOAL ? "In" : "The autopilot gave up on";
            fprintf(stream, "%s\n",
                    text_printable(arena, arena_format(arena, "%s \"%s\"%s %s.", lead, id,
                                                       trial->outcome == SEARCH_NO_GOAL ? "," : ":",
                                                       scene_trial_account(trial, trials->content, arena))));
        }
    }
    if (totals.cleared < totals.with_goal) {
        fputs("A search that gives up has not shown that a scene is impossible.\n", stream);
    }
}

const TrialType scene_trial_type = {
    .size = sizeof(SceneTrial),
    .plan = plan,
    .run = scene_trial_run,
    .diagnose = diagnose,
    .to_json = to_json,
    .print = print,
    .release = scene_trial_free,
    .write_report = {[REPORT_INTRODUCTION] = report_scenes_introduction,
                     [REPORT_TILES] = report_scenes_tiles,
                     [REPORT_DETAILS] = report_scenes_details},
    .single_place_help = "play just this scene",
    .progress_noun = "scenes",
};
