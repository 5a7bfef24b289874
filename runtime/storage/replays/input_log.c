// Keeps a snapshot of the start of a place and the inputs since, for playing that place again.
#include "storage/replays/input_log.h"

#include "game/reload.h"

void input_log_note(InputLog *input_log, const World *world, const InputState *input)
{
    int32_t offset = world->state->step - input_log->first_step;
    if (!input_log->is_open || offset < 0 || offset > input_log->inputs.steps) {
        input_log_free(input_log);
        snapshot_take(&input_log->start, world);
        input_log->first_step = world->state->step;
        input_log->is_open = true;
        offset = 0;
    }
    segment_cut(&input_log->inputs, offset);
    segment_add_input(&input_log->inputs, &input_log->arena, input_log->inputs.steps++, *input);
}

static Game *game_at_start(const InputLog *input_log, const Content *content)
{
    Game *game = input_log->inputs.steps > 0 ? game_create_empty(content) : NULL;
    if (game) {
        snapshot_restore(&input_log->start, game->world);
    }
    return game;
}

Game *input_log_rewind(InputLog *input_log, const Content *content)
{
    input_log->is_open = input_log->inputs.steps > 0;
    return game_at_start(input_log, content);
}

bool input_log_input(const InputLog *input_log, const World *world, InputState *input)
{
    int32_t offset = world->state->step - input_log->first_step;
    bool is_within = input_log->is_open && offset >= 0 && offset < input_log->inputs.steps;
    if (is_within) {
        *input = segment_input(&input_log->inputs, offset);
    }
    return is_within;
}

void input_log_reload(InputLog *input_log, const Content *from, const Content *to)
{
    Game *was = game_at_start(input_log, from);
    Game *now = was ? game_reload(was, to) : NULL;
    if (now) {
        snapshot_take(&input_log->start, now->world);
    } else {
        input_log_free(input_log);
    }
    game_destroy(was);
    game_destroy(now);
}

void input_log_free(InputLog *input_log)
{
    arena_free(&input_log->arena);
    snapshot_free(&input_log->start);
    *input_log = (InputLog){0};
}
