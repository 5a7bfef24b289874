#include "storage/take.h"

#include "game/reload.h"

void take_note(Take *take, const World *world, const InputState *input)
{
    int32_t offset = world->state->step - take->first_step;
    if (!take->is_open || offset < 0 || offset > take->inputs.steps) {
        take_free(take);
        snapshot_take(&take->start, world);
        take->first_step = world->state->step;
        take->is_open = true;
        offset = 0;
    }
    segment_cut(&take->inputs, offset);
    segment_add_input(&take->inputs, &take->arena, take->inputs.steps++, *input);
}

static Game *game_at_start(const Take *take, const Content *content)
{
    Game *game = take->inputs.steps > 0 ? game_create_empty(content) : NULL;
    if (game) {
        snapshot_restore(&take->start, game->world);
    }
    return game;
}

Game *take_rewind(Take *take, const Content *content)
{
    take->is_open = take->inputs.steps > 0;
    return game_at_start(take, content);
}

bool take_input(const Take *take, const World *world, InputState *input)
{
    int32_t offset = world->state->step - take->first_step;
    bool is_within = take->is_open && offset >= 0 && offset < take->inputs.steps;
    if (is_within) {
        *input = segment_input(&take->inputs, offset);
    }
    return is_within;
}

void take_reload(Take *take, const Content *from, const Content *to)
{
    Game *was = game_at_start(take, from);
    Game *now = was ? game_reload(was, to) : NULL;
    if (now) {
        snapshot_take(&take->start, now->world);
    } else {
        take_free(take);
    }
    game_destroy(was);
    game_destroy(now);
}

void take_free(Take *take)
{
    arena_free(&take->arena);
    snapshot_free(&take->start);
    *take = (Take){0};
}
