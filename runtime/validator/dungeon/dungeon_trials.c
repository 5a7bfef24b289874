// Plans a trial of each dungeon preset, and turns the results into diagnostics, text and JSON.
#include "base/text.h"
#include "validator/dungeon/report_dungeons.h"

static void plan(Trials *trials, int32_t only, const char *replay_folder, Arena *arena)
{
    for (int32_t rank = 0; rank < content_count(trials->content, &dungeon_table); rank++) {
        int32_t dungeon = dungeon_ranked(trials->content, rank);
        const char *id = dungeon_get(trials->content, dungeon)->id;
        if (only == NONE || only == dungeon) {
            ((DungeonTrial *)trials->items)[trials->count++] = (DungeonTrial){
                dungeon,
                .replay_path = replay_folder ? trial_replay_path(arena, replay_folder, "dungeon", id, rank) : NULL};
        }
    }
}

// Only the first run decides. A death or a dead end at human skill may be the autopilot's own fault.
static void diagnose(const Trials *trials, Diagnostics *diagnostics)
{
    const Content *content = trials->content;
    Loader loader = loader_begin(NULL, content, diagnostics);
    for (int32_t i = 0; i < trials->count; i++) {
        const DungeonTrial *trial = dungeon_trial_at(trials, i);
        const DungeonRun *run = trial->runs;
        const char *id = dungeon_get(content, trial->dungeon)->id;
        if (run->outcome != RUN_CLEARED) {
            loader_report(
                &loader, trial_warning(trials, trial->dungeon, "autopilot-failed"),
                "the autopilot got no further in the dungeon \"%s\" than the room \"%s\" on floor %d; watch it "
                "with --dungeon %s --seed %llu --life %d --autopilot",
                id, dungeon_run_last_layout(run, content)->id, run->floor_count, id, (unsigned long long)run->seed,
                TRIAL_AMPLE_LIFE);
        }
        trial_report_limits(&loader, trials, trial->dungeon, &trial->limits);
        if (trial->problems.count > 0) {
            diagnostics_add(diagnostics, trial->problems.items[0]);
        }
    }
    loader_end(&loader);
}

// A seed is written as text, since JSON's numbers do not hold 64 bits.
static json_t *to_json(const void *item, const Content *content, Arena *arena)
{
    const DungeonTrial *trial = item;
    json_t *human = json_array();
    for (const DungeonRun *run = trial->runs + 1; run < trial->runs + trial->run_count; run++) {
        json_array_append_new(human, json_pack("{ss ss si si si si}", "seed",
                                               arena_format(arena, "%llu", (unsigned long long)run->seed), "outcome",
                                               dungeon_run_outcome(run), "floor", run->floor_count, "steps", run->steps,
                                               "hitsTaken", run->hits_taken, "rooms", run->rooms));
    }
    const DungeonRun *run = trial->runs;
    return json_pack("{ss sb si si si si so ss*}", "dungeon", dungeon_get(content, trial->dungeon)->id, "cleared",
                     run->outcome == RUN_CLEARED, "steps", run->steps, "hitsTaken", run->hits_taken, "peakBullets",
                     run->peak_bullets, "rooms", run->rooms, "human", human, "replay",
                     trial->replay_path ? text_printable(arena, trial->replay_path) : NULL);
}

static void print(FILE *stream, const Trials *trials, Arena *arena)
{
    int32_t cleared = 0;
    fputs(" rooms  result          time  hits  peak bullets  human wins  dungeon\n", stream);
    for (int32_t i = 0; i < trials->count; i++) {
        const DungeonTrial *trial = dungeon_trial_at(trials, i);
        const DungeonRun *run = trial->runs;
        int32_t wins = 0;
        for (int32_t human = 1; human < trial->run_count; human++) {
            wins += trial->runs[human].outcome == RUN_CLEARED;
        }
        fprintf(stream, "%6d  %-9s  %5.1f min  %4d  %12d  %5d of %d  %s\n", run->rooms, dungeon_run_outcome(run),
                (double)run->steps / STEPS_PER_SECOND / 60, run->hits_taken, run->peak_bullets, wins,
                trial->run_count - 1, text_printable(arena, dungeon_get(trials->content, trial->dungeon)->id));
        cleared += run->outcome == RUN_CLEARED;
    }
    fprintf(stream, "The autopilot cleared %d of %d dungeon%s.\n", cleared, trials->count,
            trials->count == 1 ? "" : "s");
}

const TrialType dungeon_trial_type = {
    .size = sizeof(DungeonTrial),
    .plan = plan,
    .run = dungeon_trial_run,
    .diagnose = diagnose,
    .to_json = to_json,
    .print = print,
    .release = dungeon_trial_free,
    .write_report = {[REPORT_INTRODUCTION] = report_dungeons_introduction,
                     [REPORT_TILES] = report_dungeons_tiles,
                     [REPORT_DETAILS] = report_dungeons_details},
    .single_place_help = "play just this dungeon preset",
    .progress_noun = "dungeons",
};
