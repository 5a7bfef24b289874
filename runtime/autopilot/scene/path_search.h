// Finds a path through a scene by trying inputs on a copy of the game.
//
// The search keeps a snapshot of each new situation. It goes back to one that seems near the goal, or that it has
// seldom tried, and plays on from there. The path works but is not graceful. If the search finds none, one may still
// exist.
//
// The search advances in pieces of about one step of the game. Its result depends only on the world and the seed.
#pragma once

#include "autopilot/autopilot.h"
#include "autopilot/scene/strides.h"

typedef enum {
    SEARCH_GOES_ON,
    SEARCH_FOUND,       // the path wins, or leads to a scene that has not been visited
    SEARCH_NO_GOAL,     // no rule wins or leads to another scene, so the search only looked around for a while
    SEARCH_EXHAUSTED,   // for a long time, the search came to no new situation
    SEARCH_OUT_OF_WORK, // the search was still coming to new situations when it reached its limit
} SearchOutcome;

typedef struct {
    const World *world;
    Game *copy; // the search plays on this game, which must outlive it and have the world's content
    uint64_t seed;
    const bool *visited; // a flag for each scene, or NULL if only the world's scene has been visited

    // If this is given, it is called after each step of the copy in the scene. `is_fatal` says that the hero died in
    // it.
    void (*watch)(void *context, const World *world, bool is_fatal);
    void *context;
} SearchRequest;

typedef struct PathSearch PathSearch;

// Begins a search from the world as it is now. The search keeps no pointer to that world.
PathSearch *path_search_create(SearchRequest request);
void path_search_destroy(PathSearch *search);

// Does one small piece of the search, unless the search has ended.
SearchOutcome path_search_advance(PathSearch *search);

SearchProgress path_search_progress(const PathSearch *search);
const SceneGoals *path_search_goals(const PathSearch *search);

// Returns whether the terrain seems to leave no way from where the search began to any goal.
bool path_search_is_walled_off(const PathSearch *search);

// Returns the path that was found, or else the path to the moment that seemed nearest to the goal. The hero does not
// die on it.
ScenePath path_search_result(const PathSearch *search, Arena *arena);

// Returns a path to a scene that has not been visited but is no way onward, or an empty path. That scene is an earlier
// one, or one that follows the hero's death.
ScenePath path_search_retreat(const PathSearch *search, Arena *arena);
