#include "check/descents.h"

#include "autopilot/autopilot.h"
#include "base/text.h"
#include "combat/bullets_controller.h"
#include "content/loader.h"
#include "modes/dungeon/dungeon.h"
#include "storage/replays/replay_file.h"

enum { USUAL_SEED = 1, AMPLE_LIFE = 100000 };

void descent_run(Descent *descent, const Content *content)
{
    const DungeonDef *def = dungeon_get(content, descent->dungeon);
    GameOptions options = {.seed = dungeon_seed(def, USUAL_SEED, USUAL_SEED),
                           .mode = MODE_DUNGEON,
                           .place = descent->dungeon,
                           .difficulty = NONE,
                           .life = AMPLE_LIFE};
    Game *game = game_create(content, options);
    const DungeonState *state = dungeon_state(game->world);
    Autopilot *autopilot = autopilot_create(content, SKILL_BEST, options.seed);
    Replay replay = {0};
    if (descent->replay_path) {
        replay_begin(&replay, content, options);
        replay_add_segment(&replay, game->world);
    }
    while (!game_is_over(game) && state->floor <= DESCENT_MOST_FLOORS && !autopilot_is_stuck(autopilot)) {
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
        if (descent->replay_path) {
            replay_add_step(&replay, game->world);
        }
        int32_t bullets = bullets_of(game->world).count;
        descent->peak_bullets = bullets > descent->peak_bullets ? bullets : descent->peak_bullets;
    }
    descent->is_cleared = game->world->state->status == STATUS_WON || state->floor > DESCENT_MOST_FLOORS;
    descent->steps = game->world->state->step;
    descent->hits_taken = state->tally.hits_taken;
    descent->rooms = state->tally.rooms;
    descent->floor = state->floor;
    descent->layout = dungeon_here(game->world)->layout;
    descent->seed = options.seed;
    if (descent->replay_path && !replay_write(&replay, game->world, descent->replay_path, &descent->problems)) {
        descent->replay_path = NULL;
    }
    replay_free(&replay);
    autopilot_destroy(autopilot);
    game_destroy(game);
}

void descent_report(Descent *descent, const Content *content, Diagnostics *diagnostics)
{
    if (!descent->is_cleared) {
        Loader loader = loader_begin(NULL, content, diagnostics);
        const char *id = dungeon_get(content, descent->dungeon)->id;
        loader_report(&loader,
                      (Problem){SEVERITY_WARNING, "autopilot-failed",
                                content_table(content, &dungeon_table)->entries[descent->dungeon].node->origin, AT_KEY,
                                NULL},
                      "the autopilot got no further in the dungeon \"%s\" than the room \"%s\" on floor %d; watch it "
                      "with --dungeon %s --seed %llu --life %d --autopilot",
                      id, layout_get(content, descent->layout)->id, descent->floor, id,
                      (unsigned long long)descent->seed, AMPLE_LIFE);
        loader_end(&loader);
    }
    if (descent->problems.count > 0) {
        diagnostics_add(diagnostics, descent->problems.items[0]);
    }
    diagnostics_free(&descent->problems);
}

json_t *descent_to_json(const Descent *descent, const Content *content)
{
    Arena arena = {0};
    json_t *json = json_pack("{ss sb si si si si ss*}", "dungeon", dungeon_get(content, descent->dungeon)->id,
                             "cleared", descent->is_cleared, "steps", descent->steps, "hitsTaken", descent->hits_taken,
                             "peakBullets", descent->peak_bullets, "rooms", descent->rooms, "replay",
                             descent->replay_path ? text_printable(&arena, descent->replay_path) : NULL);
    arena_free(&arena);
    return json;
}

void descents_print(const Descent *descents, int32_t count, const Content *content, FILE *stream)
{
    Arena arena = {0};
    int32_t cleared = 0;
    fputs(" rooms  result          time  hits  peak bullets  dungeon\n", stream);
    for (const Descent *descent = descents; descent < descents + count; descent++) {
        fprintf(stream, "%6d  %-9s  %5.1f min  %4d  %12d  %s\n", descent->rooms,
                descent->is_cleared ? "cleared" : "stuck", (double)descent->steps / STEPS_PER_SECOND / 60,
                descent->hits_taken, descent->peak_bullets,
                text_printable(&arena, dungeon_get(content, descent->dungeon)->id));
        cleared += descent->is_cleared;
    }
    fprintf(stream, "The autopilot cleared %d of %d dungeon%s.\n", cleared, count, count == 1 ? "" : "s");
    arena_free(&arena);
}
