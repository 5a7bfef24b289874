// Records the autopilot's input, and writes it as a file for --input.
#include "bench/recording.h"

#include "autopilot/autopilot.h"

#include <string.h>

enum { LONGEST_GAME_STEPS = 3 * 60 * 60 * STEPS_PER_SECOND };

Recording recording_make(Bench *bench, Game *game, RecordingWatcher *watcher, void *context)
{
    Recording recording = {0};
    Autopilot *autopilot = autopilot_create(game->world->content, SKILL_BEST, RECORDING_SEED);
    for (bool goes_on = true; goes_on && !game_is_over(game); goes_on = watcher(game->world, context)) {
        BENCH_CHECK(recording.count < LONGEST_GAME_STEPS && !autopilot_is_stuck(autopilot), "the autopilot is stuck");
        InputState input = autopilot_input(autopilot, game);
        ARENA_PUSH(&bench->arena, recording.inputs, recording.count, input);
        game_step(game, &input);
    }
    autopilot_destroy(autopilot);
    return recording;
}

static void write_actions(FILE *file, const GameDef *game, int32_t step, uint32_t actions, bool down)
{
    for (int32_t action = 0; action < ACTION_FIRST_OF_PACK + INPUT_PACK_ACTIONS; action++) {
        if (actions & action_bit(action)) {
            fprintf(file, "{\"step\": %d, \"%s\": %s},\n", step, action_name(game, action), down ? "true" : "false");
        }
    }
}

static double axis(int32_t value)
{
    return (double)value / INPUT_AXIS_FULL;
}

static void write_change(FILE *file, const GameDef *game, int32_t step, const InputState *before, const InputState *now)
{
    fprintf(file, "{\"step\": %d, \"moveX\": %g, \"moveY\": %g, \"aimX\": %g, \"aimY\": %g, \"pointer\": ", step,
            axis(now->move_x), axis(now->move_y), axis(now->aim_x), axis(now->aim_y));
    if (now->pointing) {
        fprintf(file, "{\"x\": %.4f, \"y\": %.4f}},\n", (double)input_pointer(now).x, (double)input_pointer(now).y);
    } else {
        fputs("null},\n", file);
    }
    // An input file has no key for a press, so a press is written as the action going up and down again in one step.
    write_actions(file, game, step, before->held & now->pressed, false);
    write_actions(file, game, step, now->pressed | (now->held & ~before->held), true);
    write_actions(file, game, step, (before->held | now->pressed) & ~now->held, false);
}

void recording_write(Recording recording, const Content *content, const char *path)
{
    FILE *file = bench_open_file(path, "w");
    fputs("[\n", file);
    InputState before = {0};
    for (int32_t step = 0; step < recording.count; step++) {
        const InputState *now = &recording.inputs[step];
        if (now->pressed || memcmp(now, &before, sizeof before) != 0) {
            write_change(file, game_def(content), step, &before, now);
        }
        before = *now;
    }
    fputs("]\n", file);
    bench_close_file(file);
}
