// Implements the sources of input that need no window. Each has input for seat 0, and leaves other seats idle.
#include "session/input_source.h"

#include "world/player.h"

#include <assert.h>

// A stuck autopilot is still asked, since that is how it notices a load or a rewind.
static bool read_autopilot(void *autopilot, const Game *game, int32_t seat, InputState *input)
{
    bool is_stuck = autopilot_is_stuck(autopilot);
    if (seat == 0) {
        *input = autopilot_input(autopilot, game);
    }
    return !is_stuck;
}

static void close_autopilot(void *autopilot)
{
    autopilot_destroy(autopilot);
}

bool input_source_open(InputSource *source, StandIn stand_in, const Content *content, uint64_t seed,
                       Diagnostics *diagnostics)
{
    assert(content);
    *source = (InputSource){0};
    if (stand_in.autopilot != NONE) {
        Autopilot *autopilot = autopilot_create(content, (Skill)stand_in.autopilot, seed);
        *source = (InputSource){read_autopilot, close_autopilot, autopilot, autopilot};
    } else if (stand_in.input_file) {
        return input_script_open(source, stand_in.input_file, content, diagnostics);
    }
    return true;
}

void input_source_close(InputSource *source)
{
    if (source->close) {
        source->close(source->context);
    }
    *source = (InputSource){0};
}

static bool read_log(void *input_log, const Game *game, int32_t seat, InputState *input)
{
    return seat != 0 || input_log_input(input_log, game->world, input);
}

InputSource input_source_of_log(InputLog *input_log)
{
    return (InputSource){.read = read_log, .context = input_log};
}

static bool read_playback(void *playback, const Game *game, int32_t seat, InputState *input)
{
    (void)game;
    return seat != 0 || playback_input(playback, input);
}

InputSource input_source_of_playback(Playback *playback)
{
    return (InputSource){.read = read_playback, .context = playback};
}

bool input_source_read(const InputSource *source, const Game *game, InputState *inputs)
{
    assert(game);
    bool has_input = true;
    for (int32_t seat = 0; seat < player_count(game->world); seat++) {
        inputs[seat] = (InputState){0};
        has_input &= !source->read || source->read(source->context, game, seat, &inputs[seat]);
    }
    return has_input;
}
