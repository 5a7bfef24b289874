// Follows a line of waypoints. The `path` component and the `path` move of `movements` both use this.
#pragma once

#include "content/loader.h"
#include "world/tiles.h"

enum { WAYPOINTS_LONGEST_TIME = 1000000 };

typedef enum { REPEAT_BACK_AND_FORTH, REPEAT_LOOP, REPEAT_ONCE } PathRepeat;

typedef struct {
    Vec2 point;
    float distance; // along the line from its start
} Waypoint;

typedef struct {
    LIST(Waypoint) line; // it starts at (0, 0), and a loop ends there too
    float speed;
    int32_t wait, repeat;
    // With this, the follower covers the same distance in every step, even round a corner, and rests only at the ends.
    // Without it, the follower heads for each waypoint from wherever it is, and rests at each.
    Flag keeps_pace;
} Waypoints;

// How far a follower has come. A zeroed one is at the start.
typedef struct {
    int32_t leg;  // the legs that it has finished in this round, counting those of the way back
    int32_t wait; // the steps for which it still rests
    int32_t time; // the steps into its leg, if it keeps pace. The whole line is then one leg
} WaypointProgress;

// Where a follower is. One that keeps pace needs none of this.
typedef struct {
    Vec2 origin, position;
    bool walks; // it is a character, which cannot stop exactly on a point
    Vec2 side;  // for a platformer, the one axis along which it can go; otherwise zero
} Follower;

// For a `finish`: fills in `line` from the points that follow (0, 0). Set `repeat` first. Returns false after reporting
// that the content is too large.
bool waypoints_lay(Loader *loader, const Node *node, Waypoints *waypoints, PointList points, bool is_smooth);

// Returns the steps that one pass along the line takes at a steady pace.
int32_t waypoints_steps(const Waypoints *waypoints);

// Advances by a step, and returns the way that the follower should go. That is no longer than the speed, unless the
// follower walks.
Vec2 waypoints_follow(const Waypoints *waypoints, WaypointProgress *progress, Follower follower);
