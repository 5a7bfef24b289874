// Guesses what is left to do in a scene, and which way the hero should go to do it.
//
// A task is an object that the scene's rules seem to care about: an exit, a key, a switch, an enemy whose death counts,
// or a crate that can be pushed onto a plate. The guesses only decide what the path search tries first.
#pragma once

#include "autopilot/scene/goals.h"
#include "autopilot/scene/nav_grid.h"

enum {
    GUIDE_GROUPS = 16, // the tasks of one blueprint are a group, and in a scene with more blueprints they share groups
    GUIDE_MOST_PLATES = 32,
};

// Distances and effort are in the costs of a NavGrid, so about in cells.
typedef struct {
    float effort;                     // for all the tasks that are left, without the ways between them
    uint16_t distances[GUIDE_GROUPS]; // from the hero to the nearest task of each group, or NAV_UNREACHED
    uint64_t tasks;                   // a hash of which tasks are left, and of how far each has got
} Estimate;

// Where the hero should go next.
typedef struct {
    Vec2 way;       // from the hero to a point a cell or two ahead; zero if there is no way
    Vec2 to_foe;    // from the hero to the enemy that it should attack, or zero
    bool is_deadly; // a kill zone lies just ahead
} Heading;

typedef struct {
    NavGrid grid;
    const SceneGoals *goals;
    int32_t group_blueprints[GUIDE_GROUPS];
    int32_t group_count;
    ObjectId plates[GUIDE_MOST_PLATES];
    int32_t plate_count;
    uint16_t *plate_distances; // for a crate
    uint16_t *goal_distances;  // for the hero, as if all doors were open; NULL if no goal has a place
    Vec2 goal;                 // the place of the first goal
    uint16_t *distances;       // scratch space
} Guide;

// `goals` must outlive the guide.
Guide guide_create(const World *world, const SceneGoals *goals, Arena *arena);

// Does a little of the work that must come before the functions below. Returns true once all of it is done. The world
// must be the same in each call.
bool guide_prepare(Guide *guide, const World *world, Arena *arena);

// Returns an estimate without its distances, which cost far more.
Estimate guide_estimate(Guide *guide, const World *world);
void guide_measure(Guide *guide, const World *world, Estimate *estimate);

// Returns whether goals have places, and the terrain leaves no way from a point to any of them.
bool guide_is_walled_off(const Guide *guide, Vec2 point);

// Returns the distance from a point to the nearest goal, as if all doors were open. From a point that is walled off, it
// is the distance in a straight line. If no goal has a place, it is 0.
float guide_goal_distance(const Guide *guide, Vec2 point);

// Returns the way toward the nearest task of a group.
Heading guide_heading(Guide *guide, const World *world, int32_t group);
