// Has the autopilot make one run through each dungeon, and reports where it got stuck.
#include "autopilot/autopilot.h"
#include "base/text.h"
#include "combat/shots/bullets_controller.h"
#include "modes/dungeon/dungeon.h"
#include "storage/replays/replay_file.h"
#include "validator/trials.h"

enum {
    USUAL_SEED = 1,
    AMPLE_LIFE = 100000, // the hero must not die, or one bad fight would hide everything after it
    MOST_FLOORS = 3,     // a longer or endless run counts as cleared after this many floors
};

typedef struct {
    int32_t dungeon;
    const char *replay_path; // or NULL

    bool is_cleared;
    int32_t steps, hits_taken, peak_bullets, rooms;
    int32_t floor, layout; // where the run ended
    uint64_t seed;
    Diagnostics problems; // from writing the replay
} DungeonTrial;

static void plan(Trials *trials, int32_t only, const char *replay_folder, Arena *arena)
{
    assert(only == NONE);
    (void)only;
    trials->count = content_count(trials->content, &dungeon_table);
    for (int32_t rank = 0; rank < trials->count; rank++) {
        DungeonTrial *trial = trials_at(trials, rank);
        trial->dungeon = dungeon_ranked(trials->content, rank);
        const char *id = dungeon_get(trials->content, trial->dungeon)->id;
        trial->replay_path = replay_folder ? trial_replay_path(arena, replay_folder, "dungeon", id, rank) : NULL;
    }
}

static void run(void *item, const Content *content)
{
    DungeonTrial *trial = item;
    const DungeonDef *def = dungeon_get(content, trial->dungeon);
    GameOptions options = {.seed = dungeon_seed(def, USUAL_SEED, USUAL_SEED),
                           .mode = mode_index(content, &dungeon_mode),
                           .place = trial->dungeon,
                           .difficulty = NONE,
                           .life = AMPLE_LIFE};
    Game *game = game_create(content, options);
    const DungeonState *state = dungeon_state(game->world);
    Autopilot *autopilot = autopilot_create(content, SKILL_BEST, options.seed);
    Replay replay = {0};
    if (trial->replay_path) {
        replay_begin(&replay, content, options);
        replay_add_segment(&replay, game->world);
    }
    while (!game_is_over(game) && state->floor <= MOST_FLOORS && !autopilot_is_stuck(autopilot)) {
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
        if (trial->replay_path) {
            replay_add_step(&replay, game->world);
        }
        int32_t bullets = bullets_of(game->world).count;
        trial->peak_bullets = bullets > trial->peak_bullets ? bullets : trial->peak_bullets;
    }
    trial->is_cleared = game->world->state->status == STATUS_WON || state->floor > MOST_FLOORS;
    trial->steps = game->world->state->step;
    trial->hits_taken = players_tally(game->world).hits_taken;
    trial->rooms = state->tally.rooms;
    trial->floor = state->floor;
    trial->layout = dungeon_here(game->world)->layout;
    trial->seed = options.seed;
    if (trial->replay_path && !replay_write(&replay, game->world, trial->replay_path, &trial->problems)) {
        trial->replay_path = NULL;
    }
    replay_free(&replay);
    autopilot_destroy(autopilot);
    game_destroy(game);
}

static void diagnose(const Trials *trials, Diagnostics *diagnostics)
{
    const Content *content = trials->content;
    Loader loader = loader_begin(NULL, content, diagnostics);
    for (int32_t i = 0; i < trials->count; i++) {
        const DungeonTrial *trial = trials_at(trials, i);
        const char *id = dungeon_get(content, trial->dungeon)->id;
        if (!trial->is_cleared) {
            loader_report(
                &loader, trial_warning(trials, trial->dungeon, "autopilot-failed"),
                "the autopilot got no further in the dungeon \"%s\" than the room \"%s\" on floor %d; watch it "
                "with --dungeon %s --seed %llu --life %d --autopilot",
                id, layout_get(content, trial->layout)->id, trial->floor, id, (unsigned long long)trial->seed,
                AMPLE_LIFE);
        }
        if (trial->problems.count > 0) {
            diagnostics_add(diagnostics, trial->problems.items[0]);
        }
    }
    loader_end(&loader);
}

static json_t *to_json(const void *item, const Content *content, Arena *arena)
{
    const DungeonTrial *trial = item;
    return json_pack("{ss sb si si si si ss*}", "dungeon", dungeon_get(content, trial->dungeon)->id, "cleared",
                     trial->is_cleared, "steps", trial->steps, "hitsTaken", trial->hits_taken, "peakBullets",
                     trial->peak_bullets, "rooms", trial->rooms, "replay",
                     trial->replay_path ? text_printable(arena, trial->replay_path) : NULL);
}

static void print(FILE *stream, const Trials *trials, Arena *arena)
{
    int32_t cleared = 0;
    fputs(" rooms  result          time  hits  peak bullets  dungeon\n", stream);
    for (int32_t i = 0; i < trials->count; i++) {
        const DungeonTrial *trial = trials_at(trials, i);
        fprintf(stream, "%6d  %-9s  %5.1f min  %4d  %12d  %s\n", trial->rooms, trial->is_cleared ? "cleared" : "stuck",
                (double)trial->steps / STEPS_PER_SECOND / 60, trial->hits_taken, trial->peak_bullets,
                text_printable(arena, dungeon_get(trials->content, trial->dungeon)->id));
        cleared += trial->is_cleared;
    }
    fprintf(stream, "The autopilot cleared %d of %d dungeon%s.\n", cleared, trials->count,
            trials->count == 1 ? "" : "s");
}

static void release(void *item)
{
    diagnostics_free(&((DungeonTrial *)item)->problems);
}

const TrialType dungeon_trial_type = {
    .size = sizeof(DungeonTrial),
    .plan = plan,
    .run = run,
    .diagnose = diagnose,
    .to_json = to_json,
    .print = print,
    .release = release,
};
