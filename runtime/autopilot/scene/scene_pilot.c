#include "autopilot/scene/scene_pilot.h"

#include "modes/scene/scene.h"

static void find_way(ScenePilot *guide, const Game *game)
{
    const World *world = game->world;
    if (!guide->visited || guide->game_step != world->state->step) {
        scene_pilot_free(guide);
        guide->visited = ARENA_NEW(&guide->arena, bool, content_count(world->content, &scene_table));
    }
    guide->visited[scene_state(world)->scene] = true;
    guide->way =
        scene_now(world)->is_toy ? (Way){0} : path_search_search(game, guide->visited, &guide->random, &guide->arena);
    guide->stride = guide->step = 0;
    guide->has_way = true;
}

InputState scene_pilot_input(ScenePilot *guide, const Game *game)
{
    const World *world = game->world;
    bool is_at_end = guide->way.is_whole && guide->stride == guide->way.count;
    bool has_jumped = guide->game_step != world->state->step;
    guide->has_way &= !is_at_end && !has_jumped;
    if (!guide->has_way && scene_state(world)->next == NONE && !game_is_over(game)) {
        find_way(guide, game);
    }
    guide->game_step = world->state->step + !game_is_over(game);
    if (!guide->has_way || guide->stride == guide->way.count) {
        return (InputState){0};
    }
    InputState input = path_search_input(&guide->way.strides[guide->stride], guide->step);
    if (++guide->step == guide->way.strides[guide->stride].steps) {
        guide->stride++;
        guide->step = 0;
    }
    return input;
}

bool scene_pilot_is_stuck(const ScenePilot *guide)
{
    return guide->has_way && !guide->way.is_whole && guide->stride == guide->way.count;
}

void scene_pilot_free(ScenePilot *guide)
{
    arena_free(&guide->arena);
    *guide = (ScenePilot){.random = guide->random};
}
