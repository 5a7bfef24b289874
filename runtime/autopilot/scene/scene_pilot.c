// Plays scenes: it searches for a path through each scene, and then follows that path. It has only one skill.
#include "autopilot/scene/path_search.h"
#include "modes/scene/scene.h"

typedef struct {
    Pilot base;         // its arena holds `visited` and the paths
    bool *visited;      // for each scene
    PathSearch *search; // or NULL while the pilot is not searching
    ScenePath path;
    bool has_path, leaves_scene;
} ScenePilot;

static void end_search(Pilot *base)
{
    ScenePilot *pilot = (ScenePilot *)base;
    path_search_destroy(pilot->search);
    pilot->search = NULL;
    base->is_searching = false;
}

static void begin(Pilot *base, const Game *game)
{
    ScenePilot *pilot = (ScenePilot *)base;
    const World *world = game->world;
    if (base->has_jumped) {
        end_search(base);
        arena_free(&base->arena);
        pilot->visited = ARENA_NEW(&base->arena, bool, content_count(world->content, &scene_table));
        pilot->path = (ScenePath){0};
    }
    if (base->has_jumped || (pilot->leaves_scene && scene_path_is_over(&pilot->path))) {
        pilot->has_path = pilot->leaves_scene = base->has_given_up = false;
    }
    if (pilot->has_path || scene_state(world)->next != NONE) {
        return;
    }
    pilot->visited[scene_state(world)->scene] = true;
    if (scene_now(world)->is_toy) {
        pilot->has_path = true;
    } else {
        pilot->search = path_search_create((SearchRequest){world, base->copy, base->seed, .visited = pilot->visited});
        base->is_searching = true;
        base->progress = (SearchProgress){0};
    }
}

static bool think(Pilot *base)
{
    ScenePilot *pilot = (ScenePilot *)base;
    if (!pilot->search) {
        return true;
    }
    SearchOutcome outcome = path_search_advance(pilot->search);
    base->progress = path_search_progress(pilot->search);
    if (outcome != SEARCH_GOES_ON) {
        ScenePath retreat = outcome == SEARCH_FOUND ? (ScenePath){0} : path_search_retreat(pilot->search, &base->arena);
        pilot->path = retreat.count > 0 ? retreat : path_search_result(pilot->search, &base->arena);
        pilot->has_path = true;
        pilot->leaves_scene = outcome == SEARCH_FOUND || retreat.count > 0;
        base->has_given_up = !pilot->leaves_scene;
        end_search(base);
    }
    return !pilot->search;
}

static InputState next_input(Pilot *base, const Game *game)
{
    (void)game;
    ScenePilot *pilot = (ScenePilot *)base;
    InputState input = scene_path_next(&pilot->path);
    base->is_stuck = pilot->has_path && !pilot->leaves_scene && scene_path_is_over(&pilot->path);
    return input;
}

const PilotType scene_pilot = {.size = sizeof(ScenePilot),
                               .stream = "explorer",
                               .input = next_input,
                               .begin = begin,
                               .think = think,
                               .release = end_search};
