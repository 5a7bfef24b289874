// Plays scenes: it searches for a path through each scene, and then follows that path. It has only one skill.
#include "autopilot/scene/path_search.h"
#include "modes/scene/scene.h"

typedef struct {
    Pilot base;    // its arena holds `visited` and the paths
    bool *visited; // for each scene
    ScenePath path;
    int32_t step; // how far along the path the pilot is
    bool has_path;
} ScenePilot;

static void find_path(ScenePilot *pilot, const World *world)
{
    if (!pilot->visited || pilot->base.has_jumped) {
        arena_free(&pilot->base.arena);
        pilot->visited = ARENA_NEW(&pilot->base.arena, bool, content_count(world->content, &scene_table));
    }
    pilot->visited[scene_state(world)->scene] = true;
    pilot->path = scene_now(world)->is_toy ? (ScenePath){0} : path_search_run(&pilot->base, world, pilot->visited);
    pilot->step = 0;
    pilot->has_path = true;
}

static InputState next_input(Pilot *base, const Game *game)
{
    ScenePilot *pilot = (ScenePilot *)base;
    const ScenePath *path = &pilot->path;
    bool has_arrived = path->is_whole && pilot->step == path->count;
    pilot->has_path &= !has_arrived && !base->has_jumped;
    if (!pilot->has_path && scene_state(game->world)->next == NONE) {
        find_path(pilot, game->world);
    }
    InputState input = pilot->has_path && pilot->step < path->count ? path->inputs[pilot->step++] : (InputState){0};
    base->is_stuck = pilot->has_path && !path->is_whole && pilot->step == path->count;
    return input;
}

const PilotType scene_pilot = {.size = sizeof(ScenePilot), .stream = "explorer", .input = next_input};
