// Watches a path search, and then plays its result on a game of its own.
#include "validator/scene/scene_trial.h"

#include "autopilot/answers.h"
#include "combat/shots/bullets_controller.h"
#include "modes/scene/scene.h"
#include "storage/replays/replay_file.h"
#include "world/transform.h"

#include <string.h>

enum {
    LEAST_STEPS = 60 * STEPS_PER_SECOND, // a scene that was not cleared is played for this long, to show what builds up
    MOST_ROUTE_POINTS = 5000,
    MOST_HITS = 500,
};

// The route gets a new point when the hero has gone this many pixels. A longer move in one step is a teleport.
#define ROUTE_SPACING 10.0F
#define LONGEST_MOVE 64.0F

static GameOptions options_for(const SceneTrial *trial, const Content *content)
{
    GameOptions options = GAME_OPTIONS(SCENE_TRIAL_SEED);
    options.mode = mode_index(content, &scene_mode);
    options.place = trial->scene;
    return options;
}

Game *scene_trial_start(const SceneTrial *trial, const Content *content)
{
    return game_create(content, options_for(trial, content));
}

// Returns false if there is no hero.
static bool find_hero(const World *world, Vec2 *position)
{
    bool exists = object_exists(world, player_hero(world, 0));
    *position = exists ? transform_world(world, player_hero(world, 0))->position : *position;
    return exists;
}

// Counts, for each cell of a grid, what happened there in the search's tries.
typedef struct {
    SceneTrial *trial;
    NavGrid grid;
    bool *is_explored;
    int32_t *deaths;
} SearchWatcher;

static void watch(void *context, const World *world, bool is_fatal)
{
    SearchWatcher *watcher = context;
    trial_note_limits(&watcher->trial->limits, world, &watcher->trial->arena);
    Vec2 at = {0, 0};
    const Health *health = component_get(world, player_hero(world, 0), &health_component);
    if (find_hero(world, &at) && !(health && health_is_dead(health))) {
        watcher->is_explored[nav_cell(&watcher->grid, at)] = true;
    }
    for (const Event *event = world->events; is_fatal && event < world->events + world->event_count; event++) {
        if (event->type == &died_event && strcmp(event->object_name, "hero") == 0) {
            watcher->deaths[nav_cell(&watcher->grid, event->position)]++;
        }
    }
}

// Joins the explored cells of each row into rectangles.
static void keep_findings(const SearchWatcher *watcher)
{
    SceneTrial *trial = watcher->trial;
    const NavGrid *grid = &watcher->grid;
    for (int32_t cell = 1; cell < nav_cell_count(grid); cell++) {
        Vec2 centre = nav_centre(grid, cell);
        Rect box = rect_around(centre, (Vec2){grid->cell_size / 2, grid->cell_size / 2});
        if (watcher->is_explored[cell] && watcher->is_explored[cell - 1]) {
            trial->explored[trial->explored_count - 1].right = box.right;
        } else if (watcher->is_explored[cell]) {
            ARENA_PUSH(&trial->arena, trial->explored, trial->explored_count, box);
        }
        if (watcher->deaths[cell] > 0) {
            ARENA_PUSH(&trial->arena, trial->deaths, trial->death_spot_count,
                       ((DeathSpot){centre, watcher->deaths[cell]}));
            trial->death_count += watcher->deaths[cell];
        }
    }
}

static const char *excuse_for(const SceneGoals *goals, const World *world)
{
    if (scene_now(world)->is_toy) {
        return "the scene is a toy";
    }
    if (!object_exists(world, player_hero(world, 0))) {
        return "the scene starts without a hero";
    }
    if (goals->asks_about_game) {
        return "the scene was played alone, and its rules test what earlier scenes may give";
    }
    return goals->has_foreign_code ? "the program has parts of its own, which the autopilot knows nothing of" : NULL;
}

static ScenePath search_scene(SceneTrial *trial, const World *world)
{
    Arena scratch = {0};
    SearchWatcher watcher = {trial, .grid = nav_create(world, &scratch)};
    watcher.is_explored = ARENA_NEW(&scratch, bool, nav_cell_count(&watcher.grid));
    watcher.deaths = ARENA_NEW(&scratch, int32_t, nav_cell_count(&watcher.grid));
    Game *copy = game_create_empty(world->content);
    PathSearch *search =
        path_search_create((SearchRequest){world, copy, SCENE_TRIAL_SEED, .watch = watch, .context = &watcher});
    while (trial->outcome == SEARCH_GOES_ON) {
        trial->outcome = path_search_advance(search);
    }
    const SceneGoals *goals = path_search_goals(search);
    trial->progress = path_search_progress(search);
    trial->is_walled_off = path_search_is_walled_off(search);
    trial->excuse = excuse_for(goals, world);
    trial->roles = arena_copy(&trial->arena, goals->roles, (size_t)content_count(world->content, &blueprint_table));
    ScenePath path = path_search_result(search, &trial->arena);
    keep_findings(&watcher);
    path_search_destroy(search);
    game_destroy(copy);
    arena_free(&scratch);
    return path;
}

// Once the route is full, its last point still follows the hero.
static void extend_route(SceneTrial *trial, Vec2 before, Vec2 at)
{
    RoutePoint point = {at, trial->route_count == 0 || vec_length(vec_subtract(at, before)) > LONGEST_MOVE};
    int32_t count = trial->route_count;
    bool is_new = count < 2 || point.is_after_jump || trial->route[count - 1].is_after_jump ||
                  vec_length(vec_subtract(at, trial->route[count - 2].at)) > ROUTE_SPACING;
    if (is_new && count < MOST_ROUTE_POINTS) {
        ARENA_PUSH(&trial->arena, trial->route, trial->route_count, point);
    } else {
        trial->route[count - 1] = (RoutePoint){at, is_new};
    }
}

static void note_path_step(SceneTrial *trial, const World *world, Vec2 *hero)
{
    Vec2 before = *hero;
    bool has_left = scene_state(world)->scene != trial->scene;
    if (!has_left && find_hero(world, hero)) {
        extend_route(trial, before, *hero);
    }
    if (players_tally(world).hits_taken > trial->hits_taken && trial->hit_count < MOST_HITS) {
        ARENA_PUSH(&trial->arena, trial->hits, trial->hit_count, *hero);
    }
    trial->hits_taken = players_tally(world).hits_taken;
    trial->steps = world->state->step;
    trial->next = has_left ? scene_state(world)->scene : scene_state(world)->next;
}

void scene_trial_run(void *item, const Content *content)
{
    SceneTrial *trial = item;
    Game *game = scene_trial_start(trial, content);
    const World *world = game->world;
    trial_note_limits(&trial->limits, world, &trial->arena);
    ScenePath path = search_scene(trial, world);
    Replay replay = {0};
    if (trial->replay_path) {
        replay_begin(&replay, content, options_for(trial, content));
        replay_add_segment(&replay, world);
    }
    Vec2 hero = {0, 0};
    Answers answers = {0};
    note_path_step(trial, world, &hero);
    int32_t least = trial->outcome == SEARCH_FOUND ? 0 : LEAST_STEPS;
    while (!game_is_over(game) &&
           (!scene_path_is_over(&path) || (world->state->step < least && scene_state(world)->scene == trial->scene))) {
        bool is_on_path = !scene_path_is_over(&path);
        InputState inputs[WORLD_MAX_PLAYERS] = {
            answers_apply(&answers, SCENE_TRIAL_SEED, world, scene_path_next(&path))};
        game_step(game, inputs);
        if (trial->replay_path) {
            replay_add_step(&replay, world);
        }
        if (is_on_path) {
            note_path_step(trial, world, &hero);
        }
        trial_note_limits(&trial->limits, world, &trial->arena);
        int32_t bullets = bullets_count(world);
        trial->peak_bullets = bullets > trial->peak_bullets ? bullets : trial->peak_bullets;
    }
    trial->steps = trial->outcome == SEARCH_NO_GOAL ? world->state->step : trial->steps;
    trial->next = world->state->status == STATUS_WON ? NONE : trial->next;
    if (trial->replay_path && !replay_write(&replay, world, trial->replay_path, &trial->problems)) {
        trial->replay_path = NULL;
    }
    replay_free(&replay);
    game_destroy(game);
}

void scene_trial_free(void *item)
{
    SceneTrial *trial = item;
    arena_free(&trial->arena);
    diagnostics_free(&trial->problems);
}

const char *scene_trial_outcome(const SceneTrial *trial)
{
    if (trial->outcome == SEARCH_FOUND) {
        return "cleared";
    }
    return trial->outcome == SEARCH_NO_GOAL ? "no goal" : "gave up";
}

static const char *describe_reach(const SceneTrial *trial, Arena *arena)
{
    if (trial->route_count == 0) {
        return "";
    }
    Vec2 end = trial->route[trial->route_count - 1].at;
    const char *share =
        arena_format(arena, ", which seems to be %.0f%% of the way", floor(100 * (double)trial->progress.share));
    return arena_format(arena, "it got as far as (%.0f, %.0f)%s; ", (double)end.x, (double)end.y,
                        trial->progress.share >= 0.01F ? share : "");
}

const char *scene_trial_account(const SceneTrial *trial, const Content *content, Arena *arena)
{
    if (trial->outcome == SEARCH_FOUND) {
        return trial->next == NONE ? "the autopilot won the game"
                                   : arena_format(arena, "the autopilot reached the way to the scene \"%s\"",
                                                  scene_get(content, trial->next)->id);
    }
    if (trial->outcome == SEARCH_NO_GOAL) {
        return "no rule wins the game or leads to another scene, so the autopilot only played for a while";
    }
    return arena_format(arena, "%s%safter trying %.0f minutes of play, it %s%s%s", describe_reach(trial, arena),
                        trial->is_walled_off ? "the terrain seems to wall off the goal; " : "",
                        ceil((double)trial->progress.steps / STEPS_PER_SECOND / 60),
                        trial->outcome == SEARCH_EXHAUSTED ? "was finding nothing new"
                                                           : "reached its limit of work, with more still to try",
                        trial->excuse ? "; " : "", trial->excuse ? trial->excuse : "");
}

SceneTotals scene_trials_total(const Trials *trials)
{
    SceneTotals totals = {0};
    for (int32_t i = 0; i < trials->count; i++) {
        totals.cleared += scene_trial_at(trials, i)->outcome == SEARCH_FOUND;
        totals.with_goal += scene_trial_at(trials, i)->outcome != SEARCH_NO_GOAL;
    }
    return totals;
}
