// Plays scenes: it searches for a path through each scene, and then follows that path. It has only one skill.
#include "autopilot/autopilot.h"
#include "autopilot/scene/path_search.h"
#include "modes/scene/scene.h"

typedef struct {
    Arena arena;
    Random random;
    bool *visited; // for each scene
    ScenePath path;
    int32_t stride, step; // how far along the path the pilot is
    int32_t game_step;    // the step that the pilot expects next
    bool has_path;
} ScenePilot;

static void forget(void *state)
{
    ScenePilot *pilot = state;
    arena_free(&pilot->arena);
    *pilot = (ScenePilot){.random = pilot->random};
}

static void find_path(ScenePilot *pilot, const Game *game)
{
    const World *world = game->world;
    if (!pilot->visited || pilot->game_step != world->state->step) {
        forget(pilot);
        pilot->visited = ARENA_NEW(&pilot->arena, bool, content_count(world->content, &scene_table));
    }
    pilot->visited[scene_state(world)->scene] = true;
    pilot->path = scene_now(world)->is_toy ? (ScenePath){0}
                                           : path_search_run(game, pilot->visited, &pilot->random, &pilot->arena);
    pilot->stride = pilot->step = 0;
    pilot->has_path = true;
}

static InputState next_input(void *state, const Game *game)
{
    ScenePilot *pilot = state;
    const World *world = game->world;
    bool is_at_end = pilot->path.is_whole && pilot->stride == pilot->path.count;
    bool has_jumped = pilot->game_step != world->state->step;
    pilot->has_path &= !is_at_end && !has_jumped;
    if (!pilot->has_path && scene_state(world)->next == NONE) {
        find_path(pilot, game);
    }
    pilot->game_step = world->state->step + 1;
    if (!pilot->has_path || pilot->stride == pilot->path.count) {
        return (InputState){0};
    }
    InputState input = path_search_input(&pilot->path.strides[pilot->stride], pilot->step);
    if (++pilot->step == pilot->path.strides[pilot->stride].steps) {
        pilot->stride++;
        pilot->step = 0;
    }
    return input;
}

static void open_pilot(void *state, const Content *content, Skill skill, uint64_t seed)
{
    (void)content, (void)skill;
    ((ScenePilot *)state)->random = random_stream(seed, "explorer");
}

static bool is_stuck(const void *state)
{
    const ScenePilot *pilot = state;
    return pilot->has_path && !pilot->path.is_whole && pilot->stride == pilot->path.count;
}

const PilotType scene_pilot = {
    .size = sizeof(ScenePilot), .open = open_pilot, .input = next_input, .is_stuck = is_stuck, .close = forget};
