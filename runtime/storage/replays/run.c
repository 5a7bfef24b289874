// Keeps a game, its replay and its rewind keyframes in step with each other.
#include "storage/replays/run.h"

#include "content/export.h"
#include "world/state.h"

static void start_segment(Run *run, Game *game)
{
    run->game = game;
    replay_add_segment(&run->replay, game->world);
    rewind_clear(&run->rewind);
    rewind_note(&run->rewind, game->world, 0);
}

void run_begin(Run *run, Game *game, GameOptions options)
{
    *run = (Run){0};
    replay_begin(&run->replay, game->world->content, options);
    start_segment(run, game);
}

void run_resume(Run *run, Game *game, Replay *earlier)
{
    *run = (Run){.replay = *earlier};
    *earlier = (Replay){0};
    start_segment(run, game);
    replay_note_content(&run->replay, game->world->content);
}

void run_switch_game(Run *run, Game *game)
{
    replay_seal(&run->replay, run->game->world);
    game_destroy(run->game);
    start_segment(run, game);
}

void run_change_content(Run *run, Game *game)
{
    run->replay.content = run->replay.content ? run->replay.content : content_export(run->game->world->content);
    run_switch_game(run, game);
    if (replay_note_content(&run->replay, game->world->content)) {
        game_mark_practice(game);
        replay_last(&run->replay)->practice = true;
    }
}

void run_take_over(Run *run, Replay *replay, Playback *playback, int32_t history)
{
    *run = (Run){0};
    int64_t position = playback->position;
    int32_t back = playback->offset < history ? playback->offset : history;
    playback_seek(playback, position - back);
    do {
        rewind_note(&run->rewind, playback->game->world, playback->offset);
    } while (playback->position < position && playback_step(playback));

    int32_t segments = playback->segment + 1;
    int32_t steps = playback->offset;
    run->game = playback->game;
    playback->game = NULL;
    playback_close(playback);
    run->replay = *replay;
    *replay = (Replay){0};
    replay_keep_segments(&run->replay, segments);
    replay_cut(&run->replay, steps);
    if (steps == 0) {
        // The playback may have diverged at its very start.
        replay_last(&run->replay)->hashes[0] = state_hash(run->game->world);
    }
    run->replay.rules = GAME_RULES_VERSION;
    game_mark_practice(run->game);
}

void run_note_step(Run *run)
{
    replay_add_step(&run->replay, run->game->world);
    rewind_note(&run->rewind, run->game->world, replay_last(&run->replay)->steps);
}

void run_step(Run *run, const InputState *input)
{
    bool can_step = game_can_step(run->game);
    game_step(run->game, input);
    if (can_step) {
        run_note_step(run);
    }
}

int32_t run_rewindable(const Run *run)
{
    int32_t offset = replay_last(&run->replay)->steps;
    return offset - rewind_earliest(&run->rewind, offset);
}

int32_t run_rewind(Run *run, int32_t steps)
{
    steps = steps < run_rewindable(run) ? steps : run_rewindable(run);
    if (steps <= 0) {
        return 0;
    }
    replay_cut(&run->replay, replay_last(&run->replay)->steps - steps);
    rewind_to(&run->rewind, run->game, replay_last(&run->replay), replay_last(&run->replay)->steps);
    game_mark_practice(run->game);
    return steps;
}

int32_t run_rewind_cost(const Run *run, int32_t steps)
{
    steps = steps < run_rewindable(run) ? steps : run_rewindable(run);
    return steps > 0 ? rewind_steps_to_replay(&run->rewind, replay_last(&run->replay)->steps - steps) : 0;
}

void run_end(Run *run)
{
    game_destroy(run->game);
    replay_free(&run->replay);
    rewind_clear(&run->rewind);
    run->game = NULL;
}
